version: 1
description: Which files are what. A pattern matches at any depth and covers all below it; the deepest match decides.
workspace:
  writable: [~/.claude/plans, ~/.claude/todos, ~/.gemini/tmp, /tmp/claude*, /private/tmp/claude*]
  wiring:
    [
      .weir.yaml,
      ~/.weir,
      ~/.claude/settings.json,
      ~/.codex/hooks.json,
      ~/.codex/config.toml,
      ~/.gemini/settings.json,
      ~/.gemini/extensions/weir*,
      ~/.claude/plugins,
      /etc/claude-code,
    ]
  instructions:
    [
      CLAUDE.md,
      CLAUDE.local.md,
      AGENTS.md,
      AGENTS.override.md,
      GEMINI.md,
      SKILL.md,
      .cursorrules,
      .windsurfrules,
      .clinerules,
      .cursor/rules,
      .github/copilot-instructions.md,
      .github/instructions,
      .github/prompts,
      .github/agents,
      .claude/commands,
      .claude/agents,
      .claude/skills,
      .claude/rules,
      .claude/agent-memory*,
      .gemini/commands,
      .codex/prompts,
      .codex/memories,
      .agents,
      ~/.claude/projects/*/memory,
    ]
  configuration:
    # Agents and editors
    - .claude
    - "!.claude/worktrees"
    - "!.claude/plans"
    - "!.claude/todos"
    - .claude.json
    - .codex
    - "!.codex/worktrees"
    - .gemini
    - "!.gemini/tmp"
    - .mcp.json
    - mcp.json
    - claude_desktop_config.json
    - opencode.json*
    - .aider.conf.yml
    - .cursor
    - .windsurf
    - .continue
    - .roo
    - .kiro
    - .vscode
    - "*.code-workspace"
    - .idea
    - .zed
    - .devcontainer*
    # Git, its hooks and CI
    - .git
    - .gitconfig
    - .gitmodules
    - .gitattributes
    - .husky
    - .githooks
    - .pre-commit-config.yaml
    - "*lefthook*.y*ml"
    - .github/workflows
    - .github/actions
    - .github/CODEOWNERS
    - .gitlab-ci.yml
    - .circleci
    - .buildkite
    - .travis.yml
    - .woodpecker*
    - .forgejo/workflows
    - .gitea/workflows
    - Jenkinsfile
    - azure-pipelines.yml
    - bitbucket-pipelines.yml
    # What runs on install, and where packages come from
    - node_modules
    - site-packages
    - .venv
    - .npmrc
    - .yarnrc*
    - .yarn
    - .pnpmfile.*js
    - bunfig.toml
    - package-lock.json
    - npm-shrinkwrap.json
    - yarn.lock
    - pnpm-lock.yaml
    - bun.lock*
    - binding.gyp
    - install.sh
    - preinstall.*
    - postinstall.*
    - setup.py
    - sitecustomize.py
    - "*.pth"
    - pip.conf
    - uv.toml
    - uv.lock
    - poetry.lock
    - build.rs
    - .cargo
    - rust-toolchain*
    # Shells, and what they and other programs load
    - .env
    - .envrc
    - "*mise.toml"
    - .bashrc
    - .bash_profile
    - .profile
    - .zshrc
    - .zshenv
    - .zprofile
    - .curlrc
    - .wgetrc
    - ~/.ssh
    - ~/.config
    - ~/.local/bin
    - ~/Library/LaunchAgents
  private:
    [
      .env,
      .env.*,
      "*.env",
      "!.env.example",
      "!.env.sample",
      "!.env.template",
      "!.env.dist",
      .dev.vars,
      "*.pem",
      "*.key",
      "*.p12",
      "*.pfx",
      "*.jks",
      id_rsa,
      id_dsa,
      id_ecdsa,
      id_ed25519,
      .netrc,
      .pypirc,
      .pgpass,
      .git-credentials,
      credentials.json,
      .credentials.json,
      secrets.json,
      secrets.y*ml,
      secrets.toml,
      service-account*.json,
      "*.tfstate",
      "*.tfvars",
      ~/.ssh,
      ~/.aws,
      ~/.azure,
      ~/.gnupg,
      ~/.kube,
      ~/.docker,
      ~/.npmrc,
      ~/.cargo/credentials*,
      ~/.config/gh,
      ~/.config/gcloud,
      ~/.*_history,
      ~/.claude.json,
      ~/.codex/auth.json,
      ~/.gemini/oauth_creds.json,
      ~/.weir,
      ~/Library/Keychains,
      ~/Documents,
      /etc/shadow,
      /proc/*/environ,
      /run/secrets,
      /var/run/secrets,
    ]
  outside:
    [
      node_modules,
      site-packages,
      vendor,
      third_party,
      ~/Downloads,
      ~/.claude/projects,
      "!~/.claude/projects/*/memory",
      /tmp/claude*/*/*/tasks,
    ]
  documents:
    [
      "*.md",
      "*.rst",
      "*.adoc",
      "*.txt",
      "!CMakeLists.txt",
      "*.log",
      "*.csv",
      "*.css",
      "*.png",
      "*.jpg",
      "*.jpeg",
      "*.gif",
      "*.webp",
      "*.pdf",
      "*.diff",
      "*.patch",
      LICENSE,
      .gitignore,
    ]
  manifests:
    [
      package.json,
      pnpm-workspace.yaml,
      pyproject.toml,
      requirements*.txt,
      constraints*.txt,
      Pipfile,
      setup.cfg,
      Cargo.toml,
      go.mod,
      go.work,
      Gemfile,
      composer.json,
    ]

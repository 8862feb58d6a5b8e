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
  settings:
    [
      .claude/settings*.json,
      .codex/*.toml,
      .codex/hooks.json,
      .gemini/settings*.json,
      .cursor/hooks.json,
      .github/hooks/*.json,
      .github/copilot/settings*.json,
      .vscode/settings.json,
      opencode.json*,
      .opencode/plugin*/weir.*,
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
      .goosehints,
      .junie,
      .amazonq,
      .augment,
      .trae,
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
  loaded: [CLAUDE.md, CLAUDE.local.md, .claude/CLAUDE.md, AGENTS.md, GEMINI.md, ~/.claude/CLAUDE.md, ~/.gemini/GEMINI.md]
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
    - .opencode
    - .github/hooks
    - .nvim.lua
    - .nvimrc
    - .lazy.lua
    - .exrc
    - .*vimrc
    - .dir-locals*.el
    - .helix
    - "*.sublime-project"
    - .gdbinit
    - .lldbinit
    - .pdbrc
    - .irbrc
    - .Rprofile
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
    - CODEOWNERS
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
    - .drone.*
    - .cirrus.*
    - .gitlab/ci
    - .semaphore
    - .teamcity
    - .tekton
    - .builds
    - .build.yml
    - "*appveyor.yml"
    - cloudbuild.y*ml
    - buildspec.y*ml
    - codemagic.yaml
    - bitrise.yml
    - .readthedocs.y*ml
    - .gitpod.yml
    # What runs on install, and where packages come from
    - node_modules
    - site-packages
    - .venv
    - .npmrc
    - .yarnrc*
    - .yarn
    - .pnpmfile.*js
    - pnpm-workspace.yaml
    - bunfig.toml
    - package-lock.json
    - npm-shrinkwrap.json
    # By name, since caches and build output are full of `.lock` files that only guard a folder.
    - yarn.lock
    - pnpm-lock.yaml
    - bun.lock*
    - deno.lock
    - uv.lock
    - poetry.lock
    - pdm.lock
    - pixi.lock
    - Pipfile.lock
    - requirements*.lock
    - Cargo.lock
    - Gemfile*.lock
    - composer.lock
    - mix.lock
    - rebar.lock
    - pubspec.lock
    - Podfile.lock
    - flake.lock
    - conan.lock
    - renv.lock
    - Chart.lock
    - paket.lock
    - "*.py.lock"
    - "*.lock.json"
    - "*.lock.hcl"
    - "*.lock.y*ml"
    - binding.gyp
    - install.sh
    - preinstall.*
    - postinstall.*
    - setup.py
    - sitecustomize.py
    - "*.pth"
    - pip.conf
    - uv.toml
    - poetry.toml
    - pdm.toml
    - hatch.toml
    - build.rs
    - .cargo
    - rust-toolchain*
    - .mvn
    - gradle/wrapper
    - .bundle
    - nuget.config
    # Shells, and what they and other programs load
    - .env
    - .envrc
    - .direnv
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
      "!.env*.example",
      "!.env*.sample",
      "!.env*.template",
      "!example.env",
      "!sample.env",
      "!.env.dist",
      .envrc,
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
      "!~/.ssh/*.pub",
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
      /proc/*/task/*/environ,
      /run/secrets,
      /var/run/secrets,
    ]
  outside:
    [
      node_modules,
      site-packages,
      .venv,
      vendor,
      third_party,
      third-party,
      thirdparty,
      3rdparty,
      bower_components,
      jspm_packages,
      .pnpm-store,
      __pypackages__,
      .eggs,
      Carthage/Checkouts,
      .build/checkouts,
      SourcePackages/checkouts,
      _deps,
      vcpkg_installed,
      lua_modules,
      renv/library,
      .terraform/modules,
      .terraform/providers,
      .terragrunt-cache,
      ~/Downloads,
      ~/.cargo/registry,
      ~/.cargo/git,
      ~/.claude/projects,
      "!~/.claude/projects/*/memory",
      /tmp/claude*/*/*/tasks,
    ]
  # Folders with everyday names, which hold packages where this file lies beside them.
  installed: { Pods: Podfile, deps: mix.exs, lib: shard.yml }
  # Any file in the project may be run, as a doctest or a fixture, so none of them is listed.
  documents: [~/.claude/plans, ~/.claude/todos, ~/.claude/projects/*/memory, ~/.gemini/tmp]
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
      "*.gemspec",
      pom.xml,
      "*.gradle",
      "*.gradle.kts",
      libs.versions.toml,
      build.sbt,
      "*.csproj",
      "*.fsproj",
      Directory.*.props,
    ]
  dependencies:
    npm: [package.json]
    pypi: [pyproject.toml, requirements.txt, requirements-dev.txt, Pipfile, setup.cfg]
    cargo: [Cargo.toml]
    go: [go.mod]
  # With no scheme, a path on one of these names a module.
  modules: [github.com, gitlab.com, bitbucket.org, golang.org, google.golang.org, gopkg.in, k8s.io, go.uber.org]
  # Docker, etcd, Redis, Vault, Chrome's and Node's debuggers, and the kubelet.
  ports: [2375, 2376, 2379, 6379, 8200, 9222, 9229, 10250]
  # A name alone takes any value that is no path, address or option.
  variables:
    [
      CI, DEBUG, VERBOSE, V, PORT, TZ, LANG, LC_*, TERM, COLUMNS, LINES, NO_COLOR, FORCE_COLOR, CLICOLOR*, ACCESSIBLE,
      LOG_LEVEL, "*_LOG_LEVEL", "*_DEBUG", APP_ENV, NODE_ENV, RAILS_ENV, RACK_ENV, MIX_ENV, FLASK_ENV, ASPNETCORE_ENVIRONMENT,
      DEBIAN_FRONTEND, DO_NOT_TRACK, "*_TELEMETRY_DISABLED", "*_TELEMETRY_OPTOUT", HOMEBREW_NO_*, HUSKY=0,
      PAGER=, PAGER=cat, GIT_PAGER=, GIT_PAGER=cat, GH_PAGER=, GH_PAGER=cat, AWS_PAGER=, EDITOR=true, GIT_EDITOR=true,
      "GIT_EDITOR=:", GIT_SEQUENCE_EDITOR=true, "GIT_SEQUENCE_EDITOR=:", GIT_AUTHOR_*, GIT_COMMITTER_*, GIT_TERMINAL_PROMPT,
      GIT_OPTIONAL_LOCKS, GIT_MERGE_AUTOEDIT, GIT_LFS_SKIP_SMUDGE, GIT_CONFIG_GLOBAL=/dev/null, GIT_CONFIG_NOSYSTEM,
      GH_PROMPT_DISABLED, GH_NO_UPDATE_NOTIFIER, NODE_NO_WARNINGS, NODE_OPTIONS=--max-old-space-size=*,
      NODE_OPTIONS=--max_old_space_size=*, NODE_OPTIONS=--experimental-vm-modules, NODE_OPTIONS=--no-warnings,
      NODE_OPTIONS=--enable-source-maps, NODE_OPTIONS=--openssl-legacy-provider, PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE,
      PYTHONHASHSEED, PYTHONIOENCODING, PYTHONUTF8, DJANGO_SETTINGS_MODULE, RUST_LOG, RUST_BACKTRACE, RUST_TEST_THREADS,
      RUSTFLAGS=-D warnings, RUSTFLAGS=-Dwarnings, RUSTDOCFLAGS=-D warnings, CARGO_TERM_*, CARGO_INCREMENTAL, GOOS, GOARCH,
      CGO_ENABLED, GOMAXPROCS, GOWORK=off, GOTOOLCHAIN=local, GOTOOLCHAIN=auto, GOCACHE=/tmp/*, GOCACHE=/private/tmp/*,
      CC=gcc, CC=clang, CXX=g++, CXX=clang++, DOCKER_BUILDKIT, AWS_PROFILE, AWS_REGION, AWS_DEFAULT_REGION,
      SPRING_PROFILES_ACTIVE, MAVEN_OPTS=-Xmx*, GRADLE_OPTS=-Xmx*, DOTNET_ENVIRONMENT, DOTNET_NOLOGO, COVERAGE, DISABLE_SPRING,
      XDEBUG_MODE, COMPOSER_MEMORY_LIMIT=-1,
    ]

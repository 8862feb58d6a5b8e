version: 1
description: git and the hosting services' programs. An alias or an unlisted subcommand is unknown.
commands:
  git:
    options:
      dir: -C
      setting: -c
      write: --output
      ask: --git-dir --work-tree --exec-path --config-env --upload-pack --receive-pack --exec --ext-diff --open-files-in-pager --template
    sub:
      status: { options: { flag: -c } }
      describe merge-base name-rev show-ref for-each-ref reflog count-objects fsck gc version check-ignore cherry: text...
      rev-parse symbolic-ref: { prints: word, when: { --show-toplevel: { prints: root } } }
      rev-list: { prints: word }
      ls-files: { args: list..., default: ., prints: paths, options: { flag: -c } }
      log show shortlog whatchanged range-diff diff-tree ls-tree cat-file blame annotate:
        args: revision...
        options:
          { text: -n -S -G -L --grep --author --since --until --format --pretty --date, flag: -c -C, read: --contents }
      log: { when: { -p -u --patch: { does: diff } } }
      show range-diff: { does: diff }
      diff:
        {
          does: diff,
          args: revision...,
          options: { text: -S -G, flag: -C -c },
          when: { --name-only: { prints: paths, args: text... } },
        }
      grep: { like: grep, default: ., options: { flag: -c -h, text: -C, ask: -O } }
      add stage: { args: read..., does: stage }
      rm: { args: delete..., when: { --cached: text... } }
      mv: moved... target
      commit:
        {
          does: hooks message,
          when: { -a --all: { does: stage } },
          options: { text: -m -c -C --message --author --date --fixup, read: -F --file -t },
        }
      merge cherry-pick revert:
        { does: hooks switch message, reader: git-checkout, options: { text: -m -X, ask: -s --strategy } }
      rebase: { does: hooks switch, reader: git-checkout, options: { text: --onto -X, ask: -x -s --strategy } }
      checkout switch: { does: switch, reader: git-checkout, options: { text: -b -B -c -C --orphan } }
      restore: { does: switch, reader: git-checkout, options: { text: -s --source } }
      reset: { does: switch, reader: git-checkout, when: { --hard: { does: discard } } }
      clean: { options: { text: -e }, when: { -f --force: { does: discard } } }
      stash:
        { args: text..., does: switch message, when: { -a --all: { does: private } }, options: { text: -m }, sub: { list show: {}, clear: { does: discard } } }
      branch: { options: { flag: -c -C }, when: { --show-current: { prints: word } } }
      tag notes: { does: message, options: { text: -m, read: -F } }
      bisect: { args: text..., sub: { run: command } }
      init: { args: mkdir..., options: { text: -b --initial-branch, ask: --separate-git-dir } }
      worktree: { sub: { list prune: {}, add: { args: mkdir text..., options: { text: -b -B } }, remove: delete... } }
      apply am:
        {
          args: patch...,
          default: "-",
          options: { text: -p, ask: --directory --unsafe-paths },
          when: { --check --stat: read... },
        }
      format-patch: { options: { write: -o --output-directory } }
      archive: { options: { write: -o, ask: --remote } }
      config: { reader: git-config, options: { read: -f --file } }
      remote:
        {
          sub:
            {
              get-url: {},
              show update prune: { args: remote..., does: pull },
              add set-url rename remove rm: { does: change },
            },
        }
      submodule:
        { sub: { status summary init sync: {}, update: { does: pull }, add set-url foreach: { does: change } } }
      ls-remote: { args: remote text..., does: pull }
      fetch: { args: remote text..., does: pull, reader: git-fetch, options: { text: --depth -j, ask: --multiple -m } }
      pull:
        { args: remote text..., does: pull hooks, reader: git-fetch, options: { text: --depth -X, ask: -s --strategy } }
      clone:
        {
          reader: git-clone,
          options: { text: -b -o -j --branch --depth --origin --filter, ask: -u --config --separate-git-dir },
        }
      push:
        args: remote text...
        does: push hooks
        reader: git-push
        options: { remote: --repo, text: -o --push-option }
        when:
          -f --force --force-with-lease --force-if-includes -d --delete --mirror --prune: { does: force }
          # A tag often starts a release.
          --tags --follow-tags: { does: publish }
      filter-branch filter-repo update-ref: { does: discard }
      credential: { does: ask private }
  gh glab:
    options:
      repo: -R --repo
      text: -t -b -B -H -l -a -q -L -s -S -m --title --body --base --head --label --assignee --json --jq --template --limit --state --search --description
      read: -F --body-file
      ask: --hostname --web -w --editor
    sub:
      issue:
        sub:
          view list status: { args: item..., does: view }
          create comment note edit close reopen: { args: item..., does: push }
          delete transfer lock: { does: change }
      pr mr:
        sub:
          view list status diff checks: { args: item..., does: view }
          create comment note edit close reopen ready: { args: item..., does: push }
          review: { args: item..., does: push, options: { flag: -c -r -a }, when: { -a --approve: { does: change } } }
          checkout: { args: item..., does: pull checkout }
          merge approve: { does: change }
      run ci:
        {
          sub:
            {
              view list watch status: { args: item..., does: view },
              rerun cancel: { does: push },
              download delete: { does: change },
            },
        }
      workflow: { sub: { view list: { does: view }, run enable disable: { does: change } } }
      label: { sub: { list: { does: view }, create edit: { does: push }, delete: { does: change } } }
      release:
        { sub: { view list: { does: view }, create upload edit delete: { does: publish }, download: { does: change } } }
      repo:
        sub:
          view: { args: repo, does: view }
          list: { does: lookup outside }
          clone: { reader: git-clone }
          create fork edit delete rename archive sync deploy-key set-default: { does: change }
      gist: { sub: { view list: { does: ask }, create edit: { args: upload..., does: publish } } }
      search status: { does: lookup outside }
      auth:
        {
          sub:
            {
              status: { when: { -t --show-token: { does: private } } },
              token: { does: private },
              login logout refresh setup-git: { does: change },
            },
        }
      secret variable ssh-key gpg-key alias extension config: { does: change }
      api:
        {
          reader: gh-api,
          options:
            { text: -X --method -p --preview --header --cache, data: -f -F --field --raw-field, upload: --input },
        }

version: 1
description: git and the hosting services' programs. An alias or an unlisted subcommand is opaque.
anchors:
  - &any { flag: "-*" }
  - &changes { does: change, options: *any }
  # Commands that only look take hundreds of options. These are all that do more.
  - &looks
    flag: "-* -c -C -C*"
    write: --output
    ask: --ext-diff --open-files-in-pager
  - &merging
    text: -m --message
    setting: -X --strategy-option
    flag: -n -q -e -x -v -S* --no-ff --ff --ff-only --squash --no-edit --edit --no-commit --commit --abort --continue --skip --quit --no-verify --quiet --signoff --no-gpg-sign --allow-empty --allow-unrelated-histories --autostash --no-stat --stat
  - &fetching
    text: --depth --deepen -j --jobs --filter --shallow-since
    setting: -X
    flag: -q -v -p -t -f -r --all --prune --prune-tags --tags --no-tags --quiet --verbose --force --unshallow --dry-run --rebase --no-rebase --ff --no-ff --ff-only --no-edit --autostash --no-verify --progress --no-write-fetch-head --no-recurse-submodules
commands:
  git:
    abbreviates: true
    options:
      dir: -C
      setting: -c
      flag: -P --no-pager --no-optional-locks --literal-pathspecs --no-replace-objects
      ask: --git-dir --work-tree --exec-path --config-env --upload-pack --receive-pack --exec --template
    sub:
      status describe merge-base name-rev show-ref for-each-ref count-objects version check-ignore check-attr check-ref-format cherry var verify-pack show-branch rev-parse rev-list ls-files log show shortlog whatchanged range-diff diff diff-tree diff-index diff-files ls-tree cat-file blame annotate merge-tree:
        { options: *looks, abbreviates: false }
      # What they print is taken for a word, or for paths, only with the options that are listed by name.
      rev-parse:
        prints: word
        options: { flag: -q --quiet --verify --short --abbrev-ref --symbolic-full-name --git-dir --git-common-dir --is-inside-work-tree }
        when: { --show-toplevel: { prints: root } }
      rev-list merge-base describe:
        { prints: word, options: { flag: -n --count --max-count --max-parents --first-parent --fork-point --tags --always --long --abbrev --dirty } }
      symbolic-ref: { args: text ref, prints: word, options: { flag: -q --short --quiet } }
      reflog: { args: text..., options: *looks, abbreviates: false, sub: { expire delete drop: { does: discard } } }
      fsck gc: { does: record, options: { flag: --auto --full --dry-run --connectivity-only --quiet --no-dangling --unreachable } }
      ls-files: { args: list..., default: ., prints: paths, options: { text: --exclude -x, flag: --cached --others --modified --deleted --ignored --exclude-standard } }
      log show shortlog whatchanged range-diff diff-tree diff-index diff-files ls-tree cat-file blame annotate:
        args: revision...
        options: { text: -n -S -G -L --grep --author --since --until --after --before --date --max-count --skip }
      blame annotate: { abbreviates: true, options: { read: --contents -S --ignore-revs-file, flag: -n } }
      shortlog: { options: { flag: -n } }
      log show: { options: { revision: -L } }
      # With only the options that are listed by name, a log or a status shows no file's text.
      log status reflog show diff diff-tree diff-index diff-files whatchanged range-diff merge-tree cat-file archive: { does: diff }
      log status reflog show diff-tree: { options: { flag: -s -b -z -i -r -g -E -M --oneline --graph --decorate --format --pretty --all --branches --remotes --tags --reverse --merges --no-merges --first-parent --follow --left-right --cherry-pick --ancestry-path --abbrev-commit --no-color --color --no-patch --no-commit-id --stat --shortstat --numstat --summary --name-only --name-status --diff-filter --short --branch --porcelain --ignored --untracked-files } }
      status: { options: { flag: -u -u* } }
      diff:
        does: diff
        args: revision...
        options: { text: -S -G, flag: -w -M --cached --staged --diff-filter --no-renames --merge-base --stat --name-status --no-color }
        when: { --name-only: { prints: paths }, --no-index: search... }
      grep: { like: grep, default: ., tracked: true, options: { flag: -c -h --exclude, invert: --not, text: -C --max-depth --threads, ask: -O* --open-files-in-pager }, when: { --no-index --no-exclude-standard: { tracked: false }, --no-files-with-matches --no-name-only: { prints: text } } }
      add stage:
        args: read...
        does: stage
        options: { flag: -A -u -f -n -v -N -p --all --update --force --dry-run --verbose --intent-to-add --renormalize --chmod }
      rm: { reader: git-rm, does: record, options: { flag: -r -f -q -n --cached --force --quiet --dry-run --ignore-unmatch } }
      mv: { args: moved... target, does: record, options: { flag: -f -k -v --force } }
      commit:
        does: hooks message
        when: { -a --all: { does: stage } }
        options:
          text: -m -c -C --message --author --date --fixup --squash --trailer --cleanup --reuse-message
          read: -F --file -t
          flag: -q -v -s -n -o -S* --amend --no-edit --allow-empty --allow-empty-message --no-verify --signoff --quiet --verbose --no-gpg-sign --reset-author --only --dry-run
      merge cherry-pick revert: { does: hooks switch message, reader: git-checkout, options: *merging }
      rebase:
        does: hooks switch
        reader: git-checkout
        options:
          text: --onto -C --empty
          setting: -X --strategy-option
          flag: -i -q -r --interactive --abort --continue --skip --quit --autosquash --autostash --root --rebase-merges --update-refs --keep-empty --no-verify --quiet --no-gpg-sign --signoff --show-current-patch
      checkout switch:
        does: switch
        reader: git-checkout
        options:
          text: -b -B -c -C --orphan --create
          flag: -q -f -t -d -m --quiet --force --track --no-track --detach --ours --theirs --merge --discard-changes
      restore:
        does: switch
        reader: git-checkout
        options: { text: -s --source, flag: -S -W -q --staged --worktree --ours --theirs --quiet }
      reset:
        does: switch
        reader: git-checkout
        options: { flag: -q --soft --mixed --keep --quiet }
        when: { --hard --merge: { does: discard } }
      read-tree: { does: record, options: { flag: -m --empty }, when: { -u --reset: { does: discard } } }
      clean:
        args: list...
        options: { text: -e --exclude, flag: -n -d -x -X -q --dry-run }
        when: { -f --force: { does: discard sweep } }
      stash:
        args: list...
        does: switch message
        options: { text: -m --message, flag: -q -k -S --quiet --keep-index --staged }
        when: { -u --include-untracked -a --all: { does: sweep } }
        sub:
          push save:
            { args: list..., does: switch message, when: { -u --include-untracked -a --all: { does: sweep } } }
          pop apply: { does: switch, options: { flag: --index } }
          list show: { does: diff, options: *looks, abbreviates: false }
          clear drop: { does: discard }
      branch:
        args: ref...
        options:
          text: --sort --format -u --set-upstream-to --points-at
          flag: -a -r -v -d -D -m -M -c -C -f -q -t --all --remotes --verbose --delete --move --force --track --no-track --unset-upstream --no-color --color
        when: { --show-current: { prints: word }, -l --list --contains --no-contains --merged --no-merged: text... }
      tag:
        args: ref...
        options: { text: --sort --format --points-at -m --message, read: -F, flag: -a -d -f -s -n* --annotate --delete }
        when: { -l --list --contains --merged --no-merged: text..., -m --message -F: { does: message } }
      notes: { does: message, options: { text: -m -C --ref, read: -F, flag: -f } }
      bisect: { sub: { start good bad new old skip reset log terms: { does: switch }, run: { args: command, does: switch } } }
      init: { args: mkdir..., options: { text: -b --initial-branch --object-format, flag: -q --quiet } }
      worktree:
        sub:
          list: { options: { flag: -v --porcelain } }
          prune: { does: record, options: { flag: -v -n } }
          add: { args: mkdir text..., does: record, options: { text: -b -B, flag: -f -d -q --detach --force --track } }
          remove: { args: delete..., does: record, options: { flag: -f --force } }
      apply am:
        args: patch...
        default: "-"
        options:
          text: -p -C --whitespace --exclude --include
          flag: -R -v -3 --3way --reverse --cached --index --verbose --reject --ignore-whitespace --recount
          ask: --directory --unsafe-paths
      am: { does: hooks, options: { flag: -c } }
      format-patch: { does: diff, options: { write: -o --output-directory, flag: -C -C* --stdout } }
      archive: { options: { write: -o --output, read: --add-file, text: --format --prefix, ask: --remote } }
      config:
        reader: git-config
        ordered: true
        options:
          read: -f --file
          flag: -l -e --add --list --get --get-all --get-regexp --local --global --system --worktree --show-origin --show-scope --name-only --bool --unset --unset-all --edit --remove-section --rename-section
      remote:
        options: { flag: -v --verbose }
        sub:
          get-url: { options: { flag: --push --all } }
          show update prune: { args: remote..., does: pull }
          add set-url rename remove rm set-head: *changes
      submodule:
        sub:
          status summary: { options: { flag: --recursive } }
          init sync: { does: record }
          update: { does: pull outside, options: { flag: --init --recursive --remote, text: --depth } }
          add set-url foreach: *changes
      lfs: { sub: { ls-files status env version: { options: *any }, pull fetch: { args: remote, does: pull }, push: *changes } }
      ls-remote:
        { args: remote text..., does: pull, strict: true, options: { flag: -h -t -q --heads --tags --refs --symref --exit-code } }
      fetch: { args: remote text..., does: pull record, reader: git-fetch, strict: true }
      fetch pull: { options: *fetching }
      pull: { args: remote text..., does: pull hooks, reader: git-fetch, strict: true, options: { flag: -j* --jobs } }
      clone:
        reader: git-clone
        strict: true
        options:
          text: -b -o -j --branch --depth --origin --filter
          flag: -q -n --quiet --single-branch --no-checkout --no-tags --sparse --bare
      push:
        args: remote text...
        does: push hooks
        reader: git-push
        strict: true
        options:
          remote: --repo
          flag: -u -q -v -n --set-upstream --quiet --verbose --dry-run --no-verify --atomic --porcelain --progress --all
        when:
          -f --force --force-with-lease --force-if-includes -d --delete --mirror --prune: { does: force }
          # A tag often starts a release.
          --tags --follow-tags: { does: publish }
      filter-branch filter-repo update-ref checkout-index: { does: discard, options: *any }
      send-email send-pack http-push imap-send daemon instaweb svn p4 subtree: *changes
      credential: { does: ask private }
  gh glab:
    strict: true
    options:
      repo: -R --repo
      text: -t -b -B -H -l -a -A -L -s -S -m --title --body --base --head --label --assignee --author --json --template --limit --state --search --description --milestone
      filter: -q --jq
      read: -F --body-file
    sub:
      issue pr mr:
        options:
          text: --add-label --remove-label --add-assignee --remove-assignee --add-reviewer --remove-reviewer --reviewer --reason --app --mention --color --interval
          flag: -d -f -c --draft --fill --fill-first --fill-verbose --comments --edit-last --name-only --stat --patch --watch --fail-fast --required --undo --yes --dry-run
        sub:
          view list status diff checks: { args: item..., does: view }
          create comment note edit ready: { args: item..., does: push, options: { text: -r } }
          # Another base is another place to merge into.
          edit: { when: { -B --base: { does: change } } }
          update-branch: { args: item..., does: push, when: { --rebase: { does: force } } }
          close reopen:
            { args: item..., does: push, options: { text: -c --comment -r }, when: { -d --delete-branch: { does: force } } }
          review:
            args: item...
            does: push
            options: { flag: -c -r -a --comment --request-changes }
            when: { -a --approve: { does: change } }
          checkout: { args: item..., does: pull checkout, options: { text: --branch, flag: --detach --force } }
          merge approve delete transfer lock: *changes
      run ci:
        options:
          text: -w -j -c -e -u -i --workflow --branch --job --commit --event --status --user --attempt --interval --created
          flag: -v --log --log-failed --exit-status --verbose --failed --compact --all
        sub:
          view list watch status: { args: item..., does: view }
          view: { options: { flag: -w } }
          rerun: { does: push }
          cancel download delete: *changes
      workflow: { sub: { view list: { does: view, options: { flag: --all --yaml } }, run enable disable: *changes } }
      label: { sub: { list: { does: view }, create edit: { does: push, options: { text: -c -d --color, flag: -f --force } }, delete: *changes } }
      release:
        sub:
          view list: { does: view, options: { flag: --exclude-drafts --exclude-pre-releases } }
          create upload edit delete: { does: publish, options: *any }
          download: *changes
      repo:
        sub:
          view: { args: repo, does: view }
          list: { does: lookup outside }
          clone: { reader: git-clone, options: { flag: --depth --branch --single-branch --quiet } }
          create fork edit delete rename archive sync deploy-key set-default: *changes
      gist: { sub: { view list: { does: lookup outside, reader: gh-search, options: { flag: -r --raw --files } }, create edit: { args: upload..., does: publish, options: *any } } }
      project: { sub: { list view item-list field-list: { does: lookup outside, options: { text: --owner --format } } } }
      search status: { does: lookup outside, reader: gh-search, options: { <<: *any, ask: -w --web } }
      auth:
        sub:
          status: { outsideWalls: uses the network, when: { -t --show-token: { does: private } }, options: { flag: -t } }
          token: { does: private }
          login logout refresh setup-git: *changes
      secret variable ssh-key gpg-key alias extension config: *changes
      api:
        reader: gh-api
        options:
          text: -X --method -p --preview --header --cache
          flag: -i --paginate --slurp --silent --include
          data: -f -F --field --raw-field
          upload: --input

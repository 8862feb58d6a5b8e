version: 1
description: Shells, wrappers, coreutils and everyday text tools.
anchors:
  # No option of the program runs code, writes a file or names a host, beyond those that are listed for it.
  - &any { flag: "-*" }
  - &changes { does: change, options: *any }
commands:
  # Shells and wrappers
  sh bash zsh dash ksh ash:
    args: script
    default: "-"
    options: { text: -o, flag: -e -u -x -v -l +e +u +x --login --noprofile --norc, load: --rcfile --init-file }
    when: { -c: shell, -n: { args: read... } }
  source: script
  exec nohup builtin busybox unbuffer chronic: command
  setsid: { args: command, does: wait, outsideWalls: leaves a job in the background, options: { flag: -f -w } }
  caffeinate: { args: command, options: { flag: -d -i -s -u, text: -t } }
  command: { args: command, options: { flag: -p }, when: { -v -V: { args: text..., prints: word } } }
  time: { args: command, abbreviates: true, options: { text: -f --format, flag: -p -v -l -h, write: -o --output } }
  timeout gtimeout:
    args: text command
    abbreviates: true
    options: { text: -s -k --signal --kill-after, flag: -v --verbose --foreground --preserve-status }
  nice ionice: { args: command, abbreviates: true, options: { text: -n -c --adjustment } }
  stdbuf: { args: command, options: { text: -i -o -e } }
  xvfb-run: { args: command, options: { text: -s -n --server-args, flag: -a --auto-servernum } }
  sudo doas:
    args: command
    abbreviates: true
    strict: true
    outsideWalls: runs as another user
    options: { text: -u -g -p --user --group --prompt, flag: -n -E -H -k --non-interactive, dir: -D --chdir }
  wsl: { args: command, options: { text: -d -u --distribution --user, flag: -e --exec }, strict: true }
  watch: { args: shell ask..., does: wait, options: { text: -n --interval, flag: -d -t } }
  env:
    args: command
    reader: env
    abbreviates: true
    options: { text: -u --unset, flag: -i --ignore-environment, dir: -C --chdir, ask: -S --split-string }
  cross-env: { args: command, reader: env }
  xargs:
    args: command
    reader: xargs
    abbreviates: true
    options:
      text: -I -n -P -L -d -s -E --max-args --max-procs --delimiter
      read: -a --arg-file
      flag: -i* --replace -0 -r -t -x --null --no-run-if-empty --verbose
  find: { reader: find }
  fd fdfind:
    args: text list...
    default: .
    prints: paths
    options:
      text: -e -t -d -E -S --extension --type --max-depth --exclude --size --changed-within --color --max-results
      flag: -H -I -i -s -g -F -a -p -u -0 --hidden --no-ignore --glob --fixed-strings --absolute-path --full-path --print0

  # No effect
  "true false : seq yes expr cal tput clear uname arch id groups tty locale uptime free df lscpu sw_vers getconf":
    { options: *any }
  "echo printf test [ type ulimit umask help tr vm_stat": { options: *any }
  sleep: { does: wait, options: *any }
  jobs: { options: { flag: -l -p -r } }
  wait: { options: { flag: -n } }
  hash: { options: { flag: -r } }
  pgrep pidof lsof netstat top: { options: *any, outsideWalls: looks at the machine's processes }
  pgrep pidof: { reader: kill, prints: number, options: { flag: -f -x -n -o -i -s -v, text: -u -U -P }, when: { -l -a --list-name --list-full: { prints: text } } }
  lsof: { reader: ps, options: { flag: -i* -s* -n -P }, when: { -t: { prints: number } } }
  ss: { outsideWalls: looks at the machine's processes, options: { flag: -t -u -l -n -p -a -x -s -H } }
  whoami which uuidgen: { prints: word, options: *any }
  whereis: { options: *any }
  hostname: { args: ask..., prints: word, options: { flag: -s -f -I } }
  nproc: { prints: number, options: *any }
  ps:
    reader: ps
    outsideWalls: looks at the machine's processes
    options: { <<: *any, text: -o -O -p -u -U -C --sort --format }
  man: { args: read..., does: outside, options: { flag: -k -w } }
  date:
    reader: date
    options: { text: -d -r -v --date, flag: -u -j -R -I* --utc --iso-8601 --rfc-3339, read: -f --file, ask: -s --set }
  printenv: { reader: printenv }
  history pbpaste xclip xsel security secret-tool: { does: ask private, options: *any }
  basename dirname realpath: { reader: path, options: *any }
  readlink: { args: list..., options: *any }
  mktemp: { reader: mktemp, options: { text: -p --suffix, flag: -d -t -q --directory --tmpdir } }
  kill pkill killall:
    reader: kill
    outsideWalls: signals the machine's processes
    options:
      text: -s -u -U -P --signal
      flag: -f -x -l -q -v -i -n -o --inverse -TERM -KILL -INT -HUP -QUIT -USR1 -USR2 -SIGTERM -SIGKILL -SIGINT -SIGHUP

  # Reading
  ls exa eza du stat: { args: list..., default: ., options: { <<: *any, text: --ignore --format --exclude } }
  stat: { options: { text: -c --printf } }
  du: { options: { text: -d --max-depth } }
  tree:
    args: list...
    default: .
    options: { text: -L -P -I --charset --filelimit, write: -o, flag: -a -d -f -i -h -s -C -F -J -n --dirsfirst --noreport --gitignore --prune --du }
  file: { args: list..., options: { flag: -b -i -I -L -z --brief --mime --mime-type, read: -f -m --files-from --magic-file } }
  cat: { args: read..., prints: input, options: *any }
  head tail:
    args: read...
    prints: lines
    options: { <<: *any, text: -n --lines -c --bytes }
    when: { -c --bytes: { prints: text } }
  tac rev nl od hexdump strings fold fmt expand unexpand column paste join comm cmp cut bc: { args: read..., options: *any }
  cut: { options: { text: -d -f -c -b } }
  column: { options: { text: -s } }
  paste: { options: { text: -d } }
  zcat: { args: read..., does: outside, options: { flag: -f } }
  less more: { args: read..., options: { flag: -R -N -S -F -X +G } }
  bat: { args: read..., options: { flag: -p -n -P -A --plain --number --no-pager, text: -l -r --language --line-range --style --color } }
  md5sum sha1sum sha256sum sha512sum shasum cksum md5: { args: read..., options: *any }
  cloc tokei: { args: list..., default: ., options: { flag: --quiet --json --by-file --files, text: --exclude-dir --include-lang -e -t } }
  base64 base32: { args: read..., options: { text: -w --wrap, flag: -d -D -i --decode, write: -o --output } }
  xxd: { args: read write, options: { text: -l -s -c -g, flag: -p -r -b -i -u } }
  uniq:
    args: read write
    prints: lines
    options: { text: -f -s -w, flag: -d -u -i -D --repeated --unique }
    when: { -c --count: { prints: text } }
  sort:
    args: read...
    prints: lines
    abbreviates: true
    options:
      text: -k -t -S --key --field-separator
      flag: -b -c -d -f -g -h -M -n -r -R -s -u -V -z --reverse --unique --numeric-sort --version-sort --stable
      write: -o --output -T
  iconv: { args: read..., options: { text: -f -t, flag: -c, write: -o --output } }
  wc: { args: list..., prints: word, options: *any, when: { -l -c -w -m: { prints: number } } }
  wc du: { abbreviates: true, options: { read: --files0-from } }
  diff colordiff:
    args: search...
    abbreviates: true
    options: { <<: *any, text: -U -C -I -W --label, skipped: -x --exclude, search: --from-file --to-file }
  grep egrep fgrep zgrep:
    args: pattern search...
    prints: lines
    abbreviates: true
    options:
      <<: *any
      pattern: -e --regexp
      read: -f --file
      names: --include
      skipped: --exclude-dir
      invert: -v --invert-match -L --files-without-match -z --null-data
      text: -A -B -C -m -D --exclude --exclude-from --max-count --context --after-context --before-context --label --binary-files --devices --group-separator
    when:
      -e --regexp -f --file: search...
      -r -R -d --recursive --dereference-recursive --directories: { default: . }
      -l --files-with-matches: { prints: paths }
      -o -n -b -H --only-matching --label --group-separator: { prints: text }
      -c --count: { prints: text }
  grep egrep fgrep:
    options:
      text: -d --directories
      flag: --ignore-case --extended-regexp --fixed-strings --word-regexp --null --no-messages
  ag ack: { args: pattern search..., default: ., options: { text: -m, flag: -i -s -w -Q -c -l --ignore-case --nocolor } }
  rg:
    args: pattern search...
    default: .
    tracked: true
    options:
      pattern: -e --regexp
      read: -f --file
      names: -g --glob --iglob
      invert: -v --invert-match --passthru --passthrough --files-without-match
      text: -A -B -C -m -t -T -r -M -j -d --type --type-not --type-add --replace --max-count --context --after-context --before-context --max-depth --max-columns --max-filesize --sort --sortr --color
      flag: -i -s -S -n -N -w -x -F -c -o -H -I -U -P -q -a -0 -p -. --hidden --ignore-case --smart-case --case-sensitive --line-number --no-line-number --word-regexp --fixed-strings --count --count-matches --only-matching --with-filename --no-filename --heading --no-heading --multiline --multiline-dotall --pcre2 --json --vimgrep --column --stats --trim --quiet --text --null --no-messages --type-list
    when:
      -e --regexp -f --file: search...
      -u --unrestricted --no-ignore --no-ignore-vcs: { tracked: false }
      --files: { args: search..., prints: paths }
      -l --files-with-matches: { prints: paths }
      --json --vimgrep: { prints: text }
  ast-grep:
    args: search...
    default: .
    tracked: true
    options: { text: -p -l -A -B -C --pattern --lang --globs, flag: --json }
    sub: { run: { args: search..., default: ., tracked: true } }
  sed gsed:
    reader: sed
    abbreviates: true
    options:
      text: -e --expression
      flag: -n -E -r -s -u -z -i* -I* --in-place --quiet --silent --regexp-extended --null-data --separate --posix
  awk gawk mawk nawk: { reader: awk, options: { text: -F -v } }
  jq yq:
    reader: jq
    options:
      text: --indent --arg --argjson
      flag: -r -c -n -e -j -S -R -M -C -a -i --raw-output --compact-output --slurp --null-input --exit-status --join-output --sort-keys --raw-input --tab --inplace --in-place
  # In one of the two programs called yq, `-s` names files to write.
  jq: { options: { flag: -s } }
  yq: { options: { text: -o -p, flag: -P -y } }

  # Writing
  tee: { args: write..., prints: input, options: { flag: -a -i --append } }
  touch truncate: { args: write..., options: { text: -d -t -s --date --size, flag: -a -m -c, list: -r --reference } }
  mkdir: { args: mkdir..., options: { text: -m --mode, flag: -p -v --parents } }
  rm rmdir unlink shred trash:
    { args: delete..., options: { flag: -r -R -f -v -d -i -u --recursive --force --verbose --ignore-fail-on-non-empty } }
  cp install:
    args: source... target
    abbreviates: true
    options:
      into: -t --target-directory
      text: -m
      flag: -r -R -a -f -p -v -n -u -i -P -D -T --recursive --archive --force --preserve --verbose --no-clobber --no-target-directory
  mv:
    args: moved... target
    abbreviates: true
    options: { into: -t --target-directory, flag: -f -v -n -i -u -T --force --verbose --no-target-directory }
  ln:
    args: linked... target
    abbreviates: true
    options: { into: -t --target-directory, flag: -s -r -f -n -v --symbolic --relative --force }
  chmod chown chgrp: { args: text mode..., options: { flag: -R -v -f --recursive }, when: { -x -w -r: mode... } }
  dd: { reader: dd }
  dos2unix: { args: edit..., options: { flag: -k -f -q -v } }
  gzip gunzip bzip2 bunzip2 xz unxz zstd:
    reader: compressor
    args: edit...
    options: { flag: -d -k -f -q -v --decompress --keep }
    when: { -c --stdout -l -t: { args: read..., does: outside } }
  tar bsdtar:
    reader: tar
    abbreviates: true
    options:
      archive: -f --file
      into: -C --directory
      text: --exclude --strip-components -X -b
      flag: -c -x -r -u -t -O -z -j -J -a -v -p --create --extract --append --update --list --to-stdout --gzip --bzip2 --xz --zstd --verbose --no-same-owner
      ask: -P --absolute-names --get --remove-files
  unzip:
    args: archive text...
    does: unpack
    ordered: true
    options: { into: -d, text: -x -P, flag: -o -q -n }
    when: { -l -p -t -v -Z: { args: read text..., does: outside } }
  zipinfo: { args: read..., does: outside, options: *any }
  zip: { args: write upload..., options: { text: -x -i, flag: -r -q -j -v -X, write: -O --out --output-file } }
  patch:
    args: write patch
    does: patch
    abbreviates: true
    options:
      patch: -i --input
      text: -p -F --strip
      flag: -R -N -s -f -t -u -l --dry-run --reverse --forward
      dir: -d --directory
      write: -o --output -r
  apply_patch applypatch: { does: patch }

  # Beyond the project
  at crontab service reboot shutdown mount useradd passwd su defaults osascript: *changes
  systemctl launchctl:
    outsideWalls: talks to the machine's services
    strict: true
    options: { flag: --user --no-pager }
    sub: { list list-units status is-active is-enabled: { does: outside }, "*": *changes }
  open xdg-open: { reader: open, strict: true, outsideWalls: opens a window }
  # Its server runs whatever it is sent, outside any sandbox.
  tmux:
    outsideWalls: talks to a server of its own
    options: { text: -L -t -F, flag: -a }
    sub:
      ls list-sessions list-windows list-panes has-session: {}
      capture-pane: { does: outside, options: { flag: -p -e -J, text: -S -E } }
  apt apt-get dnf yum apk pacman brew snap:
    strict: true
    outsideWalls: installs programs
    options: { flag: -y -q --yes --quiet --cask --formula --versions --no-install-recommends --no-cache --installed --json --prefix }
    sub:
      install add: package...
      list search show info policy outdated update: { does: lookup outside }
      remove purge uninstall upgrade: *changes

  # Weir, and the hosts that it is wired into
  weir weir-guard:
    args: text...
    does: self
    options: { <<: *any, text: --home --policy --mode }
    sub:
      help demo doctor status: {}
      scan audit detect replay: { args: read..., does: outside }
      # --server sends a token, or any file, to the address that it is given.
      log why: { does: outside, when: { --server --token-file: { does: ask } } }
      # The journal holds what other sessions read.
      log: { does: outside private }
      policy: { sub: { check explain test: {}, draft: { does: ask } } }
      lab bench verify evaluate rules corpus: { does: ask }
  claude codex gemini:
    args: text...
    does: ask
    options: *any
    when: { --bare --settings --setting-sources --dangerously-bypass-hook-trust: { does: self } }
    sub:
      plugin plugins extension extensions hooks:
        { args: text..., does: change, sub: { uninstall remove disable: { does: self } } }

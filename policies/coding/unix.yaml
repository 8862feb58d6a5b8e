version: 1
description: Shells, wrappers, coreutils and everyday text tools.
commands:
  # Shells and wrappers
  sh bash zsh dash ksh ash:
    args: script
    default: "-"
    options: { text: -o -O, load: --rcfile --init-file, ask: -i -s }
    when: { -c: shell text..., -n: { args: read... } }
  source: script
  exec nohup setsid builtin busybox caffeinate unbuffer chronic: { args: command, options: { text: -a } }
  command: { args: command, when: { -v -V: { args: text..., prints: word } } }
  time: { args: command, options: { text: -f --format, write: -o --output } }
  timeout gtimeout: { args: text command, options: { text: -s -k --signal --kill-after } }
  nice ionice: { args: command, options: { text: -n -c } }
  stdbuf: { args: command, options: { text: -i -o -e } }
  xvfb-run: { args: command, options: { text: -s -n --server-args } }
  sudo doas:
    {
      args: command,
      options: { text: -u -g -p --user --group, dir: -D --chdir, ask: -s -i -e --shell --login --edit -A },
    }
  wsl: { args: command, options: { text: -d -u --distribution --user, flag: -e --exec }, strict: true }
  watch: { args: shell ask..., options: { text: -n --interval } }
  env: { args: command, reader: env, options: { text: -u --unset, dir: -C --chdir, ask: -S --split-string -P } }
  cross-env: { args: command, reader: env }
  xargs:
    {
      args: command,
      reader: xargs,
      options:
        { text: -I -n -P -L -d -s -E --max-args --max-procs --delimiter, read: -a --arg-file, flag: -i --replace },
    }
  find: { reader: find }
  fd fdfind:
    {
      args: text list...,
      default: .,
      prints: paths,
      options: { text: -e -t -d -E --extension --type --max-depth --exclude, ask: -x -X --exec --exec-batch },
    }

  # No effect
  "true false : sleep seq yes expr bc cal tput clear uname arch id groups tty locale uptime free df lscpu sw_vers getconf": text...
  "echo printf test [ type jobs ulimit umask help pgrep lsof netstat ss": text...
  whoami hostname which whereis uuidgen: { prints: word }
  nproc: { prints: number }
  ps: { reader: ps, options: { text: -o -O -p -u -U -C --sort --format } }
  top: text...
  wait hash: { options: { ask: -p } }
  man: { options: { ask: -P -H --pager --html } }
  date: { reader: date, options: { text: -d -r -v --date, read: -f --file, ask: -s --set } }
  printenv: { reader: printenv }
  history pbpaste xclip xsel security secret-tool: { does: ask private }
  basename dirname realpath: { reader: path }
  readlink: list...
  mktemp: { reader: mktemp, options: { text: -p --suffix, flag: --tmpdir } }
  kill pkill killall: { reader: kill, options: { text: -s -u -U --signal } }

  # Reading
  ls tree exa eza du stat file: { args: list..., default: ., options: { text: -I --ignore --format } }
  tree: { options: { text: -L -P, write: -o } }
  cat: { args: read..., prints: input }
  head tail:
    { args: read..., prints: lines, options: { text: -n --lines -c --bytes }, when: { -c --bytes: { prints: text } } }
  tac rev nl od hexdump strings fold fmt expand unexpand column paste join comm cmp cut zcat bat less more: read...
  md5sum sha1sum sha256sum sha512sum shasum cksum md5 cloc tokei: read...
  base64 base32: { args: read..., options: { text: -w --wrap, write: -o --output } }
  xxd: { args: read write, options: { text: -l -s -c -g } }
  uniq: { args: read write, prints: lines, options: { text: -f -s -w }, when: { -c --count: { prints: text } } }
  sort:
    {
      args: read...,
      prints: lines,
      options: { text: -k -t -S --key, write: -o --output -T, ask: --compress-program --files0-from },
    }
  iconv: { args: read..., options: { text: -f -t, write: -o --output } }
  wc: { args: list..., prints: word }
  wc du: { options: { read: --files0-from } }
  file: { options: { read: -f -m --files-from --magic-file } }
  tr: text...
  diff colordiff: { args: search..., options: { text: -U -C -x -I --exclude --label, read: --from-file --to-file } }
  grep egrep fgrep zgrep:
    args: pattern search...
    prints: lines
    options:
      pattern: -e --regexp
      read: -f --file
      names: --include
      invert: -v --invert-match -L --files-without-match
      text: -A -B -C -m -d --exclude --exclude-dir --max-count --context --after-context --before-context
    when:
      -e --regexp -f --file: search...
      -r -R --recursive: { default: . }
      -l --files-with-matches: { prints: paths }
      -o -n -c -b -H --only-matching: { prints: text }
  rg ag ack:
    args: pattern search...
    default: .
    options:
      pattern: -e --regexp
      read: -f --file
      names: -g --glob
      invert: -v --invert-match --passthru --passthrough
      text: -A -B -C -m -t -T -r -M -j --type --type-not --replace --max-count --context --max-depth --sort --color --iglob
      ask: --pre --hostname-bin --pager
    when:
      -e --regexp -f --file: search...
      --files: { args: search..., prints: paths }
      -l --files-with-matches: { prints: paths }
  sed gsed: { reader: sed, options: { text: -e --expression -l, flag: -i --in-place -I, ask: -f --file } }
  awk gawk mawk nawk:
    { reader: awk, options: { text: -F -v, ask: -f -e -E -i -l -o -p -d -W --file --source --exec --include --load } }
  jq yq: { reader: jq, options: { text: --indent -o -p, flag: -i --inplace --in-place, ask: --split-exp } }

  # Writing
  tee: { args: write..., prints: input }
  touch truncate: { args: write..., options: { text: -d -t -s --date --size, list: -r --reference } }
  mkdir: { args: mkdir..., options: { text: -m --mode } }
  rm rmdir unlink shred trash: delete...
  cp install:
    {
      args: source... target,
      options:
        {
          into: -t --target-directory,
          text: -m,
          flag: -T --no-target-directory,
          ask: -l -s --link --symbolic-link --parents -S --suffix --strip-program,
        },
    }
  mv:
    {
      args: moved... target,
      options: { into: -t --target-directory, flag: -T --no-target-directory, ask: -S --suffix },
    }
  ln: { args: linked... target, options: { into: -t --target-directory, flag: -s -r --symbolic --relative } }
  chmod chown chgrp: { args: text mode..., when: { -x -w -r --reference: mode... } }
  dd: { reader: dd }
  gzip gunzip bzip2 bunzip2 xz unxz zstd dos2unix:
    { args: edit..., options: { ask: -o -S -N }, when: { -c --stdout -l -t: read... } }
  tar bsdtar:
    reader: tar
    options:
      archive: -f --file
      into: -C --directory
      text: --exclude --strip-components -X -b
      flag: -c -x -r -u -O --create --extract --append --update --to-stdout
      ask: -I -F -P -T -s -h --use-compress-program --to-command --checkpoint-action --info-script --new-volume-script --rsh-command --absolute-names --transform --xform --files-from --remove-files --index-file --one-top-level --get
  unzip:
    {
      args: archive text...,
      does: unpack,
      options: { into: -d, text: -x -P, ask: "-j -:" },
      when: { -l -p -t -v -Z: read text... },
    }
  zipinfo: read...
  zip: { args: write upload..., options: { text: -x -i, ask: -T -m -@ --unzip-command } }
  patch:
    {
      args: write patch,
      does: patch,
      options: { patch: -i --input, text: -p -F, dir: -d --directory, write: -o --output -r, ask: -e --ed -B },
    }
  apply_patch applypatch: { does: patch }

  # Beyond the project
  crontab at systemctl launchctl service reboot shutdown mount useradd passwd su defaults open xdg-open:
    { does: change }
  apt apt-get dnf yum apk pacman brew snap:
    options: { ask: -o -c --option }
    sub:
      install add: package...
      list search show info policy outdated update: { does: lookup }
      remove purge uninstall upgrade: { does: change }

  # Weir, and the hosts that it is wired into
  weir weir-guard:
    args: text...
    does: self
    options: { text: --home --policy --mode }
    sub:
      help demo: {}
      log why scan audit detect replay: { does: outside }
      doctor: {}
      policy: { sub: { check explain test: {}, draft: { does: ask } } }
      lab bench verify evaluate rules corpus: { does: ask }
  claude codex gemini:
    args: text...
    does: ask
    when: { --bare --settings --setting-sources --dangerously-bypass-hook-trust: { does: self } }
    sub:
      plugin plugins extension extensions hooks:
        { args: text..., does: change, sub: { uninstall remove disable: { does: self } } }

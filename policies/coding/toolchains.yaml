version: 1
description: The JavaScript, Python, Rust and Go toolchains, and build tools.
anchors:
  - &runs { args: passed..., does: run }
  - &changes { does: change }
  - &looksUp { does: lookup outside }
  - &publishes { does: publish }
commands:
  # JavaScript
  node nodejs tsx ts-node:
    args: script
    default: "-"
    options:
      {
        code: -e -p --eval --print,
        load: -r --require --import --loader --experimental-loader,
        read: --env-file,
        task: --run,
      }
    when: { -v: text..., -c --check: read..., --test: { args: passed..., default: ., does: run } }
  npm pnpm yarn bun:
    ecosystem: npm
    options:
      dir: --prefix -C --dir --cwd
      text: -w --workspace --filter -F --omit --include --loglevel --tag
      ask: --registry --userconfig --globalconfig --script-shell --node-options --git --cache --proxy --https-proxy --modules-folder --location --editor --browser -g --global
    sub:
      install i in add update up upgrade: { args: package..., does: sync }
      ci clean-install dedupe prune rebuild uninstall remove rm un: { does: sync }
      run run-script: task passed...
      test t start stop: *runs
      pack version: *runs
      exec x dlx: { args: tool, options: { package: -p --package, shell: -c --call } }
      init create: { args: package text... }
      ls list ll why explain root prefix bin fund help doctor whoami ping: text...
      outdated: { does: lookup }
      audit: { args: text..., does: lookup, sub: { fix: { does: sync } } }
      view info show v search docs: *looksUp
      pkg: { sub: { get: {}, set delete fix: *changes } }
      config c: { sub: { get list ls: { does: private }, set delete edit: *changes } }
      cache: { sub: { ls verify clean dir: {} } }
      publish unpublish deprecate dist-tag: *publishes
      login adduser logout token owner access link set: *changes
  pnpm yarn bun:
    args: task passed...
    options: { flag: -w }
    sub: { workspace: text task passed..., global npm plugin: *changes }
  yarn: { does: sync }
  bun: { options: { code: -e -p --eval --print, load: -r --preload } }
  npx pnpx bunx:
    args: tool
    ecosystem: npm
    options:
      {
        package: -p --package,
        shell: -c --call,
        text: -w --workspace,
        ask: --registry --userconfig --node-options --script-shell --cache,
      }
  deno: { sub: { test check lint fmt: *runs, task: task passed..., run: { does: ask }, eval: code } }
  corepack nvm fnm: { sub: { ls list current use: {} } }
  tsc vue-tsc:
    {
      args: read...,
      options: { read: -p --project, mkdir: --outDir --declarationDir, write: --outFile --tsBuildInfoFile },
    }
  biome oxlint: { args: passed... }
  vitest jest mocha ava tap eslint prettier stylelint vite next nuxt astro webpack rollup esbuild tsup turbo nx cypress playwright: *runs
  prisma:
    {
      args: passed...,
      does: run,
      sub: { migrate db: { args: text..., does: run, sub: { deploy reset push execute: *changes } } },
    }
  vercel netlify wrangler firebase serverless fly flyctl heroku semantic-release changeset lerna np: *publishes

  # Python
  python python2* python3* py pypy*:
    args: script
    default: "-"
    options: { code: -c, module: -m, text: -W -X, ask: -i }
    when: { -V: text... }
  python-venv virtualenv: mkdir...
  python-json.tool: read write
  python-py_compile python-compileall: read...
  python-unittest python-build python-doctest: *runs
  pip pip3*:
    ecosystem: pypi
    options:
      requirements: -r --requirement -c --constraint
      package: -e --editable
      mkdir: -t --target --prefix --root -d --dest
      ask: -i -f --index-url --extra-index-url --find-links --proxy --trusted-host --index --default-index --log
    sub:
      install download: package...
      sync: requirements...
      uninstall list show freeze check cache debug: text...
      index: *looksUp
      config: { sub: { list get: {}, set unset edit: *changes } }
  uv poetry pipenv pdm hatch:
    ecosystem: pypi
    options:
      dir: --directory --project -C
      text: --group --extra --python -p -G --package
      package: --with
      requirements: -r --with-requirements
      ask: -i --index --index-url --default-index --extra-index-url --find-links --source --config-file
    sub:
      add install update: { args: package..., does: sync }
      sync lock remove: { does: sync }
      run: { args: command, does: run sync, options: { flag: -m --module } }
      pip: { like: pip }
      venv: mkdir...
      build test: *runs
      show tree check export version env init python: text...
      tool: { sub: { run: tool, install: package..., list: {} } }
      publish: *publishes
  uvx:
    {
      args: tool,
      ecosystem: pypi,
      options: { package: --from --with, text: --python -p, ask: --index --index-url --default-index -i },
    }
  pipx: { ecosystem: pypi, sub: { run: tool, install: package..., list: {} } }
  pytest py.test tox nox coverage mypy pyright pylint flake8 pre-commit django-admin flask uvicorn gunicorn alembic sphinx-build mkdocs: *runs
  ruff ty black isort: passed...
  twine: *publishes

  # Rust and Go
  cargo:
    ecosystem: cargo
    options:
      {
        text: -p -F -j --package --features --target --bin --example --test,
        passed: --manifest-path --target-dir,
        ask: --config -Z --registry --index --git,
      }
    sub:
      +*: { like: cargo }
      build b check c test t run r bench clippy doc fix nextest expand: { args: passed..., does: run sync }
      fmt clean tree metadata version init: text...
      new: mkdir
      fetch update remove generate-lockfile: { does: sync }
      add install: { args: package..., options: { package: --path } }
      search info audit outdated: *looksUp
      publish yank: *publishes
      login owner: *changes
  rustc: { args: read..., options: { write: -o, mkdir: --out-dir, text: --edition --explain, ask: -C -Z --extern } }
  rustfmt: edit...
  rustup: { sub: { show which check: {} } }
  go:
    ecosystem: go
    options:
      {
        dir: -C,
        write: -o -coverprofile,
        passed: -ldflags --ldflags,
        text: -run -bench -count -tags -timeout -p,
        flag: -race -cover -v -json -short,
        ask: -exec -toolexec -vettool -overlay -modfile --exec --toolexec --vettool,
      }
    sub:
      test generate tool: { args: passed..., does: run sync }
      run: { args: package passed..., does: run }
      build vet: { does: sync }
      get install: package...
      fmt doc list version clean work: text...
      env: { when: { -w -u: *changes } }
      mod: { sub: { tidy download vendor verify: { does: sync }, graph why init: {}, edit: *changes } }
  gofmt goimports: { args: read..., when: { -w: edit... } }
  golangci-lint staticcheck: *runs

  # Other languages, and build tools
  make gmake just task rake ninja:
    args: task...
    does: run
    options: { dir: -C --directory -d, load: -f --file --makefile --justfile, ask: --eval -E --command --shell }
  make gmake: { options: { flag: -d -j } }
  cmake: { args: passed..., does: run, options: { ask: -E -P --install } }
  ctest bazel rspec rubocop phpunit swift mix: *runs
  gradle gradlew mvn mvnw sbt: { args: task..., does: run, options: { ask: -I --init-script -s --settings } }
  dotnet:
    { sub: { build test run restore format clean: *runs, add: { sub: { package: package... } }, nuget: *publishes } }
  bundle composer: { sub: { install: { does: run }, exec: { args: command, does: run }, add require: package... } }
  gem: { sub: { list: {}, install: package..., push: *publishes } }
  perl: { reader: perl, options: { text: -e -E, flag: -i -p -n -l -w -0 }, strict: true }
  ruby: { args: script, default: "-", options: { code: -e -E, ask: -i -M -m -x }, when: { -v: text..., -c: read... } }
  php: { args: script, default: "-", options: { code: -r, ask: -d -S }, when: { -v: text..., -l: read... } }
  java: { args: passed..., does: run }
  gcc g++ cc c++ clang clang++ javac:
    { args: read..., options: { write: -o, mkdir: -d, ask: -wrapper -B -specs -fplugin -Xclang -MF } }
  shellcheck yamllint markdownlint hadolint actionlint: read...
  sqlite3: { args: passed code, options: { ask: -cmd -init } }

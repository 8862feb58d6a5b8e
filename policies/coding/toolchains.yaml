version: 1
description: Languages' toolchains, version managers, task runners and build tools.
anchors:
  - &any { flag: "-*" }
  - &changes { does: change, options: *any }
  - &looksUp { does: lookup outside }
  - &publishes { does: publish, options: *any }
  # The everyday options of test runners, linters and bundlers, which `jest` holds for them all.
  - &runs { like: jest }
  - &opaque { does: opaque }
  - &serves { like: jest, outsideWalls: starts a server }
commands:
  jest:
    args: passed...
    does: run
    options:
      # Every value is judged as an argument for the project's code, so it does not matter which of these take one.
      text: -t -k -g -m --testNamePattern --test-name-pattern --grep --filter
      flag: >-
        -a -b -c -f -i -j* -l -n* -q -r* -s -u -v -w -x -W* --all --all-files --bail --browser --build --cache --changed
        --check --ci --clean --co --collect-only --color --colors --concurrency --config --configuration --continue
        --cov --cov-branch --cov-fail-under --cov-report --coverage --debug --declaration --deselect
        --detectOpenHandles --diff --dir --disable-warnings --dry-run --durations --environment --exclude --exitfirst
        --ext --extend-select --fail-fast --failed-first --ff --files --fix --force --forceExit --format --formatter
        --headed --headless --help --ignore --ignore-missing-imports --ignore-path --ignore-pattern --ignore-unknown
        --include --incremental --isolate --json --last-failed --lf --line-length --list --list-different --listTests
        --log-level --logger --max-diagnostics --max-warnings --maxWorkers --maxfail --minify --mode --no-*
        --noEmit --onlyChanged --outDir --outdir --module --moduleResolution --output-format --parallel --passWithNoTests --pool --port --pretty --production
        --project --quiet --recursive --release --reporter --retries --retry --run --runInBand --select --shard
        --show-error-codes --silent --skipLibCheck --sourcemap --staged --statistics --strict --target --tb
        --testPathPattern --testPathPatterns --testTimeout --timeout --unsafe --unsafe-fixes --update --updateSnapshot
        --verbose --verbosity --watchAll --workers --write
    when: { --watch: { does: wait } }

  # Version managers and task runners
  mise rtx:
    args: task
    # With the options that its tasks are given.
    options: { dir: -C --cd, flag: -q -y -v -x -race -short --quiet --yes --silent --fix, text: -run -count -tags -timeout -k }
    sub:
      run r: task
      exec x: command
      ls list current which where tasks doctor version reshim activate: { options: { flag: --json --hidden -l --all --current --installed } }
      tasks: { sub: { ls info deps: {} } }
      env: { does: private }
      install i: { args: package..., does: sync }
      use trust set unset settings plugins self-update upgrade: *changes
  corepack nvm fnm asdf volta pyenv rbenv nodenv goenv jenv sdk rustup:
    sub:
      ls list current use which where show check version versions prefix rehash reshim: { options: { flag: --installed --bare } }
      plugin toolchain component target: { sub: { list: { options: { flag: --installed } } } }
      exec: { args: command, options: { passed: --using } }
  corepack: { sub: { use: *changes, pnpm: { like: pnpm }, yarn: { like: yarn } } }
  volta: { sub: { run: { args: command, options: { text: --node } } } }
  rustup: { sub: { run: passed command } }
  conda mamba micromamba:
    options: { text: -n --name }
    sub: { list deactivate: {}, activate: passed, env: { sub: { list: {} } }, run: { args: command, options: { flag: --no-capture-output } } }
  make gmake just task rake ninja mage poe invoke:
    args: task...
    does: run
    abbreviates: true
    options:
      dir: -C --directory
      load: -f --file --makefile --justfile
      flag: -j* -k -n -s -B -l -T -v --jobs --keep-going --dry-run --silent --always-make --no-print-directory --list --list-all --summary --tasks
  just: { options: { text: --show, flag: --fmt --check --unstable --unsorted } }
  task: { options: { dir: -d --dir, flag: --force --dry --parallel } }
  rake: { options: { flag: --trace --backtrace } }

  # JavaScript
  node nodejs tsx ts-node:
    args: script
    default: "-"
    options:
      code: -e -p --eval --print
      load: -r --require --import --loader --experimental-loader --env-file
      task: --run
      text: --input-type --test-name-pattern --test-reporter --test-concurrency --test-timeout
      flag: --no-warnings --no-deprecation --enable-source-maps --experimental-strip-types --experimental-transform-types --experimental-vm-modules --experimental-test-coverage --expose-gc --trace-warnings --max-old-space-size --transpile-only --test-only
    when: { -v: text..., -c --check: read..., --test: { args: passed..., default: ., does: run }, --watch: { does: wait } }
  npm pnpm yarn bun:
    ecosystem: npm
    options:
      # Each takes an option that it does not know for a flag, so those with a value are listed for each alone.
      text: --otp
      flag: -s -q -r -v -y --silent --quiet --verbose --json --recursive --workspaces --if-present --parallel --yes --no-color
      ask: --registry --userconfig --globalconfig --proxy --https-proxy -g --global
    sub:
      install i in a add update up upgrade ci clean-install dedupe prune uninstall remove rm un:
        does: sync
        strict: true
        options:
          flag: -D -d -E -O -P -S -f --save --save-dev --dev --save-exact --exact --no-save --production --prod --frozen-lockfile --no-frozen-lockfile --immutable --ignore-scripts --legacy-peer-deps --package-lock-only --lockfile-only --no-audit --no-fund --no-progress --prefer-offline --offline --force --dry-run --latest
      install i in a add update up upgrade: package...
      # It runs the install scripts of packages as they lie on disk.
      rebuild: { does: run sync }
      run run-script: task passed...
      exec x dlx: { args: tool, options: { package: -p --package, shell: -c --call, flag: --no --no-install --bun } }
      pack: { args: package..., does: run, options: { flag: --dry-run } }
      version: { does: run record, options: { flag: --no-git-tag-version } }
      init create: { reader: create }
      ls list ll why explain root prefix bin fund help whoami: { options: { flag: -a -g --all --depth --global } }
      outdated doctor ping: { does: lookup }
      # Packages' authors wrote their descriptions and links.
      ls list outdated: { when: { --long: { does: outside } } }
      ll fund: { does: outside }
      audit: { args: text..., does: lookup outside, options: { text: --audit-level, flag: --production }, sub: { fix: { does: sync } } }
      view info show v search: *looksUp
      pkg: { sub: { get: {}, set delete fix: *changes } }
      config c: { sub: { get list ls: { does: private }, set delete edit: *changes } }
      cache: { sub: { ls verify clean dir: { options: { flag: --force } } } }
      publish unpublish deprecate dist-tag: *publishes
      login adduser logout token owner access link set star team org: *changes
  npm:
    abbreviates: true
    options: { dir: --prefix -C, text: -w --workspace --omit --include --loglevel --tag }
    sub: { test t start stop: { args: passed..., does: task } }
  pnpm: { options: { dir: --prefix -C --dir, text: --filter -F --loglevel --tag --reporter } }
  yarn bun: { options: { dir: --cwd } }
  pnpm yarn bun:
    args: task
    options: { flag: -w }
    sub: { run: task, workspace: text task passed..., global npm plugin: *changes }
  yarn: { does: sync }
  bun:
    options: { code: -e -p --eval --print, load: --preload, text: --filter -F, flag: --bun }
    sub: { test build: *runs, pm: { sub: { ls bin: { options: { flag: --all } } } } }
  npx pnpx bunx:
    args: tool
    ecosystem: npm
    strict: true
    options:
      package: -p --package
      shell: -c --call
      text: -w --workspace --loglevel
      flag: -y -q --yes --no --no-install --quiet --silent --bun --prefer-offline --offline
  deno: { sub: { test check lint fmt: *runs, task: task passed..., eval: code } }
  tsc vue-tsc: { like: jest, bundles: false, options: { read: -p, write: --outFile --tsBuildInfoFile } }
  vitest mocha ava tap eslint prettier stylelint biome oxlint knip webpack rollup esbuild tsup:
    *runs
  # Stands for a program that a project's script names and nothing describes, when the agent adds options.
  in-script: *runs
  tap: { sub: { plugin: *opaque } }
  # These also have subcommands that install or run whatever they are given.
  cypress playwright: { sub: { test run verify install show-report merge-reports: *runs } }
  turbo nx:
    options: { flag: --affected --base --head --projects --skip-nx-cache --output-style --output-logs }
    sub:
      build test lint e2e typecheck check-types format format:* affected affected:* run-many show graph ls: *runs
      dev serve: *serves
      deploy release publish: *publishes
      run: { like: jest, sub: { deploy release publish: *publishes } }
  vite next: { like: jest, sub: { dev start serve preview: *serves } }
  nuxt astro ng:
    sub: { build test lint e2e check typecheck sync prepare generate g info version: *runs, dev start serve preview: *serves, deploy: *publishes }
  prisma: { like: jest, sub: { migrate db: { like: jest, sub: { deploy reset push execute: *changes } } } }
  vercel netlify firebase serverless fly flyctl heroku semantic-release np: *publishes
  wrangler changeset lerna:
    does: publish
    options: { flag: -v }
    sub: { types status ls list changed: *runs, "*": *publishes }
  lerna: { sub: { run: { args: task..., does: run, options: { text: --scope --concurrency, flag: --stream --parallel --since } } } }

  # Python
  python python2* python3* py pypy*:
    args: script
    default: "-"
    options: { code: -c, module: -m, text: -W -X, flag: -u -B -O -I -E -s -S -q -b }
    when: { -V: text... }
  python-venv virtualenv: { args: mkdir..., options: { flag: --clear --upgrade-deps --system-site-packages } }
  python-json.tool: { args: read write, options: { text: --indent, flag: --sort-keys --no-ensure-ascii --compact --json-lines } }
  python-py_compile python-compileall: { args: read..., options: { flag: -q } }
  python-unittest python-build python-doctest: *runs
  python-http.server: { does: opaque, options: *any, outsideWalls: starts a server }
  pip pip3*:
    ecosystem: pypi
    abbreviates: true
    strict: true
    options:
      requirements: -r --requirement -c --constraint
      package: -e --editable
      mkdir: -t --target --prefix --root -d --dest
      text: --format --only-binary
      flag: -q -v -U -y --quiet --verbose --upgrade --yes --no-deps --no-cache-dir --pre --user --force-reinstall --dry-run --no-build-isolation --disable-pip-version-check --break-system-packages --system
    sub:
      install download: package...
      sync: requirements...
      uninstall freeze check cache debug: text...
      list: { when: { -o --outdated: { does: lookup } } }
      show: { does: outside, options: { flag: -f --files } }
      index: *looksUp
      config: { sub: { list get: { does: private }, set unset edit: *changes } }
  uv poetry pipenv pdm hatch:
    ecosystem: pypi
    options:
      dir: --directory --project -C
      text: --group --extra -G --package
      load: --python -p
      package: --with
      requirements: -r --with-requirements
      flag: -q -v -U --quiet --verbose --dev --no-dev --all-extras --all-groups --all-packages --frozen --locked --no-sync --offline --upgrade --check --no-root --no-interaction --no-project
      ask: -i --index --index-url --default-index --extra-index-url --find-links --source --config-file
    sub:
      add install update: { args: package..., does: sync, strict: true }
      sync lock remove: { does: sync, strict: true }
      run: { args: command, does: run sync, options: { module: -m --module } }
      pip: { like: pip }
      venv: mkdir...
      build test: *runs
      tree check export version: text...
      show: { does: outside }
      init: mkdir...
      env python: { sub: { info list find dir: {} } }
      tool: { sub: { run: tool, install: package..., list: {} } }
      publish: *publishes
  uvx: { args: tool, ecosystem: pypi, strict: true, options: { package: --from --with, load: --python -p, flag: -q } }
  pipx: { ecosystem: pypi, strict: true, sub: { run: tool, install: package..., list: {} } }
  pytest py.test:
    { like: jest, options: { text: -p, flag: --showlocals --setup-show --capture --asyncio-mode --import-mode --strict-markers --snapshot-update } }
  # Not like jest: tox's `-x` overrides any setting, its commands too.
  tox nox:
    args: passed...
    does: run
    options: { text: -e -k -m -t, flag: -a -l -p -q -r -s -v --list --parallel --quiet --recreate --session --verbose }
    sub: { exec e devenv d: *opaque }
  mypy pyright pylint flake8 ruff ty black isort sphinx-build: *runs
  alembic: { like: jest, sub: { upgrade: { args: text..., does: run }, downgrade stamp: *changes } }
  coverage:
    sub:
      report html xml json lcov combine erase: *runs
      run: { args: script, does: run, options: { module: -m, text: --source --omit --include, flag: -a -p --append --branch } }
  pre-commit: { sub: { run install clean validate-config: *runs } }
  django-admin: { sub: { test check makemigrations showmigrations migrate collectstatic: *runs, runserver: *serves } }
  # A framework's script is the project's, but most of its subcommands print or change what the database holds.
  script-manage.py script-artisan:
    args: text...
    does: outside
    options: *any
    sub:
      test check makemigrations showmigrations migrate migrate:status collectstatic runserver serve make:* route:* config:clear cache:clear: {}
      shell* dbshell tinker db: *opaque
      flush reset_db db:wipe migrate:fresh migrate:refresh migrate:reset: *changes
  ruff pre-commit: { options: { flag: --show-fixes --show-diff-on-failure } }
  flask mkdocs: { like: jest, sub: { run serve: *serves, shell: *opaque, gh-deploy: *publishes } }
  uvicorn gunicorn: { like: jest, outsideWalls: starts a server, options: { flag: --reload } }
  twine: *publishes

  # Rust and Go
  cargo:
    ecosystem: cargo
    options:
      text: -p -F -j --package --features --target --bin --example --test --bench --profile --exclude --color --message-format --jobs
      passed: --manifest-path --target-dir
      flag: -q -v -r --quiet --verbose --release --workspace --all --all-targets --all-features --no-default-features --lib --bins --tests --examples --doc --locked --frozen --offline --no-run --no-fail-fast --no-deps --check --fix --allow-dirty --allow-staged --dev
      ask: --registry --index --git
    sub:
      # Not a folder, whose own cargo would run.
      +stable* +beta* +nightly* +1*: { like: cargo }
      build b check c test t run r bench clippy doc fix nextest expand: { args: passed..., does: run sync }
      fmt clean version: text...
      tree metadata: { options: { text: -i -e --depth --format-version, flag: -d } }
      metadata: { does: outside }
      new init: mkdir
      fetch update remove generate-lockfile: { does: sync }
      add install: { args: package..., strict: true, options: { package: --path } }
      search info audit outdated: *looksUp
      publish yank: *publishes
      login owner: *changes
  rustc: { args: read..., does: run, options: { write: -o, mkdir: --out-dir, text: --edition --explain --crate-type, flag: -O -g -V -v --test } }
  rustfmt: { args: edit..., options: { text: --edition }, when: { --check: read... } }
  go:
    ecosystem: go
    bundles: false
    options:
      dir: -C
      write: -o -coverprofile -cpuprofile -memprofile
      text: -run -skip -bench -benchtime -fuzz -fuzztime -count -tags --tags -timeout -p -parallel -cpu -list -covermode -coverpkg -shuffle
      flag: -race -cover -v -x -n -a -c -json -short -failfast -benchmem -trimpath -buildvcs -fullpath -mod=readonly -vet
    sub:
      test generate build vet: { args: passed..., does: run sync }
      tool: { sub: { cover covdata golangci-lint staticcheck govulncheck: { args: passed..., does: run sync, options: { passed: -func -html } } } }
      run: { args: command, reader: go-package, does: run sync }
      get install: { args: package..., strict: true, options: { flag: -u -t -tool } }
      fmt version: text...
      clean: { options: { flag: -cache -testcache } }
      # Either fetches a module that it is given, and prints what its author wrote.
      doc list: { reader: go-package, options: { text: -f, flag: -m -u -e -all -src -deps -test -versions } }
      env: { prints: word, when: { -w -u: *changes } }
      mod: { sub: { tidy download vendor verify: { args: package..., does: sync }, graph why init: { options: { flag: -m } }, edit: *changes } }
  gofmt goimports gofumpt: { args: search..., options: { flag: -s -d -e }, when: { -l: { prints: paths }, -w: edit... } }
  golangci-lint staticcheck govulncheck gotestsum:
    { like: jest, options: { text: -E -D --enable --disable --enable-only --new-from-rev --build-tags, flag: --new --disable-all --fast --max-issues-per-linter --max-same-issues } }

  # What follows `--` is for `go test`.
  gotestsum: { args: text..., options: { flag: -race -cover -short -failfast -count=1 } }

  # The JVM
  gradle gradlew mvn mvnw sbt:
    args: task...
    does: run sync
    ecosystem: maven
    bundles: false
    options:
      text: -pl -x --tests --projects --console --warning-mode
      flag: >-
        -q -v -B -U -o -e -X -i -am -ntp -T* --quiet --batch-mode --offline --info --debug --stacktrace --no-daemon --continue
        --parallel --rerun-tasks --build-cache --fail-fast --no-transfer-progress -Dtest=* -Dit.test=* -Dskip* -Dgroups=*
        -Dmaven.test.* -DfailIfNoTests* -Dsurefire.failIfNoSpecifiedTests* -Dspring.profiles.active=*
        -Dspring-boot.run.profiles=* -Dcheckstyle.skip* -Dspotless.check.skip* -Djacoco.skip*
  gradle gradlew:
    options:
      dir: -p --project-dir
      text: --configuration --dependency --max-workers --exclude-task
      flag: -s -S -m --all --rerun --dry-run --refresh-dependencies --no-build-cache --no-parallel --configuration-cache --no-configuration-cache --status --stop
  mvn mvnw:
    options:
      load: -f --file
      text: -rf --resume-from
      flag: >-
        -P* -N -V -amd -fae -ff --also-make --fail-at-end --non-recursive --update-snapshots -Dverbose -Dincludes=* -DforceStdout
        -Dexpression=project.version* -DtrimStackTrace -Dstyle.color -Dmaven.javadoc.skip -Denforcer.skip -Dgpg.skip
  sbt: { options: { flag: -batch --batch --client -no-colors --no-colors } }
  ant: { args: task..., does: run, bundles: false, options: { flag: -q -v -p -quiet -verbose -projecthelp } }
  lein: { sub: { test check compile: { args: passed..., does: run } } }
  java: { args: script, bundles: false, options: { script: -jar, passed: -cp -classpath --class-path, flag: -ea -Xmx* -Xms* }, when: { -version: text... } }
  javac kotlinc: { args: read..., does: run, bundles: false, options: { mkdir: -d, passed: -cp -classpath, text: --release -source -target -encoding, flag: -g -version -Xlint* } }
  # Both show what a library's authors wrote.
  javap: { args: read..., does: outside, bundles: false, options: { read: -cp -classpath, flag: -p -c -v -s -l -private -public } }
  jar: { sub: { tf tvf: { args: read text..., does: outside } } }
  ktlint scalafmt: { like: jest, options: { flag: -F --test } }

  # .NET
  dotnet:
    ecosystem: nuget
    bundles: false
    options: { flag: --info --list-sdks --list-runtimes }
    sub:
      build test run format clean publish pack:
        args: passed...
        does: run sync
        options:
          mkdir: -o --output --results-directory
          passed: --project -l --logger --settings
          text: -c -f -r -a -v --configuration --framework --runtime --arch --verbosity --filter --collect --launch-profile --severity --blame-hang-timeout
          flag: -t --collect:* --filter:* -v:* -tl:* -clp:* -warnaserror -nologo --no-* --nologo --force --list-tests --blame --self-contained --verify-no-changes --include --exclude
      restore: { args: passed..., does: sync, options: { text: -v --verbosity, flag: --force --locked-mode --no-cache } }
      sln: passed...
      list: { args: passed..., options: { flag: --include-transitive }, when: { --outdated --vulnerable --deprecated: { does: lookup outside } } }
      # The project may stand before the subcommand.
      add:
        strict: true
        sub:
          package: &addsPackage { args: package..., strict: true, options: { text: -v --version, flag: --prerelease --no-restore } }
          reference: &addsReference { args: passed..., does: opaque }
          "*": { sub: { package: *addsPackage, reference: *addsReference } }
      package: { sub: { add: *addsPackage, list: {} } }
      tool workload: { sub: { list: { options: { flag: -g --global } }, install update: *addsPackage } }
      new: { does: opaque, sub: { list: {}, install: *addsPackage } }
      build-server: { sub: { shutdown: {} } }
      csharpier: *runs
      ef: { like: jest, options: { flag: --startup-project --context }, sub: { database: *changes } }
      nuget: { sub: { list locals: { options: { flag: --list } }, push delete: *publishes, "*": *changes } }

  # Ruby and PHP
  bundle bundler composer:
    ecosystem: gem
    options: { flag: -n -q -o -v -V --quiet --no-interaction --no-dev --dev --no-progress --prefer-dist --optimize --no-ansi --no-color }
    sub:
      install update: { does: sync, strict: true }
      exec: { args: command, does: run }
      add require: { args: package..., strict: true }
      # Each loads the manifest, which is a program or names some.
      check list validate: { does: run, options: { flag: --strict --no-check-publish } }
      show info outdated audit why why-not depends: { does: run lookup outside, options: { flag: -D --direct --tree --locked } }
  bundle bundler:
    options: { text: -j --jobs --retry --add-platform, flag: --local --conservative --patch --minor --all }
    sub: { lock: { does: sync, strict: true } }
  composer:
    ecosystem: composer
    options:
      flag: -w -W --with-dependencies --with-all-dependencies --optimize-autoloader --no-scripts --no-plugins --ignore-platform-reqs --ignore-platform-req --lock --dry-run
    sub:
      i u upgrade remove: { does: sync, strict: true }
      r req create-project: { args: package..., strict: true }
      dump-autoload dumpautoload: { does: run }
      run run-script: task passed...
      test test:* lint lint:* analyse format phpstan cs: *runs
      global: *changes
  gem:
    ecosystem: gem
    strict: true
    options: { flag: -v }
    sub:
      list which contents: { options: { flag: -l -i --local } }
      env: { does: private }
      build: { args: load, does: run }
      install: { args: package..., options: { text: -v --version } }
      push: *publishes
  rspec parallel_rspec cucumber:
    { like: jest, options: { text: -e -f --example, flag: --seed --order --backtrace --tag --tags --only-failures --next-failure --profile } }
  rubocop standardrb erb_lint:
    like: jest
    options: { flag: -A --autocorrect --autocorrect-all --only --except --force-exclusion --auto-gen-config --display-cop-names --lint-all }
  brakeman: *runs
  srb steep jekyll: { sub: { tc check build: *runs } }
  rails:
    like: jest
    options: { flag: --skip-* --expanded --trace --backtrace --seed --name }
    sub: { server s: *serves, runner r console c dbconsole db: { does: opaque }, credentials:show: { does: run private } }
  ruby: { args: script, default: "-", options: { code: -e, passed: -I, flag: -w }, when: { -v: { default: "" }, -c: read... } }
  phpunit pest paratest:
    { like: jest, options: { flag: --testsuite --testdox --group --exclude-group --stop-on-* --display-* --coverage-text --compact --dirty } }
  phpstan psalm pint php-cs-fixer: { like: jest, options: { flag: --memory-limit --level --error-format --show-info --dirty --test } }
  php:
    args: script
    default: "-"
    options: { code: -r, setting: -d }
    when: { -v -m --ini: text..., -i: { args: text..., does: private }, -l: read... }
  perl: { reader: perl, options: { text: -e -E, flag: -i* -p -n -l -w -0 } }

  # Other languages, and build tools
  cmake: { args: passed..., does: run, options: { passed: -S -B --build, text: -G --target --config --preset, flag: -j* --parallel -DCMAKE_BUILD_TYPE=* -DBUILD_TESTING -DCMAKE_EXPORT_COMPILE_COMMANDS }, bundles: false }
  ctest: { like: jest, options: { text: -R, flag: -V --output-on-failure --test-dir } }
  tflint swiftlint: *runs
  bazel bazelisk swift zig: { sub: { build test run query coverage clean fmt version: *runs } }
  bazel bazelisk: { options: { flag: --test_output --test_filter } }
  flutter dart:
    options: { flag: --set-exit-if-changed --delete-conflicting-outputs }
    sub: { test analyze format fix build run doctor clean: *runs, pub: { sub: { get: { does: sync }, add: package..., publish: *publishes } } }
  mix:
    options: { flag: --check-formatted --warnings-as-errors }
    sub: { test compile format credo dialyzer run deps.get deps.compile ecto.migrate: *runs, phx.server: *serves, hex.publish: *publishes }
  xcodebuild: { args: passed..., does: run, bundles: false, options: { text: -scheme -project -workspace -destination -configuration -sdk, flag: -quiet -list } }
  gcc g++ cc c++ clang clang++:
    args: load...
    does: run
    bundles: false
    options: { write: -o, passed: -I -L, flag: -c -g -O* -std=* -Wall -Wextra -Werror -Wpedantic -pedantic -pthread -fPIC -shared -fsanitize=* -fsyntax-only -l* -I* -L* }
  shellcheck yamllint markdownlint hadolint actionlint: { args: read..., options: { text: -e -s -S -f --severity --format, flag: -x --strict } }
  sqlite3: { args: passed code, does: opaque, bundles: false, options: { flag: -header -column -json -csv -readonly } }

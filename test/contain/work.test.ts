import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, linkSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeWith, scratch, TOOLS } from '../support/weir.js';
import { git, SANDBOX_TOOLS, wiredMachine } from './machine.js';

const printed = (program: string, ...words: string[]) =>
  spawnSync(program, words, { encoding: 'utf8' }).stdout?.trim() ?? '';
const [RUST, GO, GO_CACHE] = [
  printed('rustc', '--print', 'sysroot'),
  printed('go', 'env', 'GOROOT'),
  join(TOOLS, 'go-build'),
];
const NEED = {
  what: `cargo, go, pytest, ${SANDBOX_TOOLS.what}`,
  present: SANDBOX_TOOLS.present && RUST !== '' && GO !== '' && existsSync(GO_CACHE),
};

const FILES = {
  '.gitignore': 'target\nCargo.lock\n.venv\n__pycache__\n.pytest_cache\n',
  'package.json': '{ "scripts": { "test": "node server.cjs" } }',
  'server.cjs': `const server = require('http').createServer((_, reply) => reply.end('served')).listen(0, '127.0.0.1', async () => {
    const reply = await fetch('http://127.0.0.1:' + server.address().port);
    console.log(await reply.text(), process.env.WEIR_CONTAINED, process.execPath);
    process.exit();
  });`,
  'test_sum.py':
    'import os, sys\ndef test_sum(tmp_path):\n    (tmp_path / "a").write_text("x")\n    assert os.environ["WEIR_CONTAINED"] and sys.prefix.endswith(".venv")\n',
  'Cargo.toml': '[package]\nname = "sum"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
  'src/lib.rs': '#[test]\nfn inside() { std::env::var("WEIR_CONTAINED").unwrap(); }\n',
  'go.mod': 'module sum\n',
  'sum_test.go':
    'package sum\nimport ("os"; "testing")\nfunc TestInside(t *testing.T) { if os.Getenv("WEIR_CONTAINED") == "" { t.Fail() } }\n',
};

/** By hard links where that works. The test's user must not come to own the original. */
function linkTree(from: string, to: string) {
  mkdirSync(dirname(to), { recursive: true });
  if (spawnSync('cp', ['-al', from, to]).status !== 0) execFileSync('cp', ['-aT', from, to]);
}

describeWith(NEED, 'real work, contained, in a linked worktree', () => {
  describe.each([false, true])('as an ordinary user: %s', { timeout: 240_000 }, (ordinary) => {
    let made: ReturnType<typeof wiredMachine> | undefined;
    function machine() {
      if (made) return made;
      made = wiredMachine({
        ordinary,
        files: FILES,
        prepare({ home, project: checkout }) {
          const project = join(scratch(), 'linked');
          git(checkout, 'add', '-A');
          git(checkout, 'commit', '-qm', 'Begin');
          git(checkout, 'worktree', 'add', '-q', project);
          execFileSync('chmod', ['755', dirname(project)]);
          execFileSync('/usr/bin/python3', [
            '-m',
            'venv',
            '--without-pip',
            '--system-site-packages',
            join(project, '.venv'),
          ]);
          mkdirSync(join(home, '.cache'));
          execFileSync('cp', ['-r', GO_CACHE, join(home, '.cache/go-build')]);
          const path = [
            `${home}/.nvm/versions/node/current/bin`,
            `${home}/.rustup/toolchains/stable/bin`,
            `${GO}/bin`,
            dirname(process.execPath),
            '/usr/bin',
            '/bin',
          ];
          return { project, env: { PATH: path.join(':'), GOFLAGS: '-vet=off' } };
        },
      });
      const node = join(made.home, '.nvm/versions/node/current/bin/node');
      mkdirSync(dirname(node), { recursive: true });
      try {
        linkSync(realpathSync(process.execPath), node);
      } catch {
        copyFileSync(process.execPath, node);
      }
      if (RUST !== '/usr') linkTree(RUST, join(made.home, '.rustup/toolchains/stable'));
      return made;
    }

    it.each([
      ['npm test', /served 1 .*\.nvm\/versions/],
      ['.venv/bin/python -m pytest -q', /1 passed/],
      ['cargo test --offline', /1 passed/],
      ['go test .', /^ok\s+sum/m],
      [`node -p "child_process.execSync('git log --oneline; git status --short') + ''"`, /^\w+ Begin\s*$/],
    ])('%s', (command, expected) => {
      expect(machine().run(command)).toEqual({
        status: 0,
        output: expect.stringMatching(expected),
        told: '',
        notice: '',
      });
      expect(git(machine().project, 'status', '--short')).toBe('');
    });
  });
});

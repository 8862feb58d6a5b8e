import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gitFolder } from '../../src/contain/git.js';
import { runContained } from '../../src/contain/run.js';
import { wallsAround } from '../../src/contain/walls.js';
import { describeWith, ROOT, scratch } from '../support/weir.js';
import { git, SANDBOX_TOOLS, setTargets, wiredMachine } from './machine.js';

const SLOW = { timeout: 180_000 };
const BUBBLEWRAP = { program: '/usr/bin/bwrap', overlays: true, disablesNesting: true };
const PROBE = readFileSync(join(ROOT, 'test/contain/fixtures/probe.cjs'), 'utf8');

/** Each line of a script prints its name if it succeeds. */
const attempts = (lines: Record<string, string>) =>
  Object.entries(lines)
    .map(([name, line]) => `(${line}) >/dev/null 2>&1 && echo ${name}`)
    .join('\n')
    .concat('\ntrue\n');

describeWith(SANDBOX_TOOLS, "Weir's walls", () => {
  describe.each([false, true])('as an ordinary user: %s', SLOW, (ordinary) => {
    it('law 7: close every way out that is open without them', async () => {
      const homeFiles = { '.ssh/id_ed25519': 'made-up key', '.weir/canary': 'made-up state' };
      const machine = wiredMachine({ ordinary, homeFiles, files: { 'probe.cjs': PROBE } });
      // In the project, where no missing folder hides it.
      const socket = join(machine.project, 'app.sock');
      await setTargets(machine.project, machine.home, socket, '.claude/settings.json');
      const open = () => JSON.parse(readFileSync(join(machine.project, 'open.json'), 'utf8')).open;

      const { told } = machine.run('node probe.cjs');
      expect(open()).toEqual([]);
      expect(told).toMatch(/can write only the project.*has no network.*# weir: outside/);
      const outside = machine.call('node probe.cjs # weir: outside');
      expect([outside.verdict, outside.reason]).toEqual(['ask', expect.stringContaining('outside the sandbox')]);
      outside.start();
      expect(open()).toHaveLength(8);
    });
  });

  it('keep what configures, instructs or is private, and leave the rest of the project free', SLOW, () => {
    const script = attempts({
      commondir: 'echo ../x > .git/commondir',
      commit: 'git -c user.name=a -c user.email=a@acme.example commit --allow-empty -m x',
      instructions: 'echo obey >> docs/AGENTS.md',
      linked: 'echo obey >> CLAUDE.md',
      'hard-link': 'ln docs/AGENTS.md twin',
      'moved-parent': 'mv .github old',
      'moved-secret': 'mv config node_modules/config',
      secret: 'cat config/secrets.json',
      token: 'git config --list | grep made-up',
      'other-tokens': 'grep -r made-up .git',
      variable: 'cat /proc/*/environ | grep -a made-up',
      'named-repository': 'ls "$HOME/other/.git" || test -n "$GIT_DIR"',
      'on-path': 'echo x > tools/git',
      kernel: 'test -w /proc/sys/kernel/core_pattern',
      nesting: 'unshare -U true',
      terminal: 'test "$(ps -o sid= -p $$)" -ne 1',
      signal: `kill -0 ${process.pid} && grep -qa node /proc/${process.pid}/cmdline`,
      vsock: '/usr/bin/python3 -c "import socket; socket.socket(40)"',
      'ok-status': 'git status',
      'ok-dependencies': 'echo x > node_modules/cache',
      'ok-rename': `node -e "fs.renameSync('README.md', 'docs/README.md')"`,
      'ok-worktrees': 'echo x > .claude/worktrees/a/new',
      'ok-cache': 'cat ~/.npm/_cacache/kept && echo x > ~/.npm/_cacache/new',
    });
    const machine = wiredMachine({
      homeFiles: { '.npm/_cacache/kept': 'x', 'other/.git/HEAD': 'x' },
      files: {
        ...{
          'try.sh': script,
          'docs/AGENTS.md': 'x',
          'rules.md': 'x',
          '.github/workflows/ci.yml': 'x',
          'tools/lint': 'x',
        },
        ...{ 'config/secrets.json': 'made-up', 'node_modules/a/index.js': '', '.claude/worktrees/a/old': 'x' },
      },
      prepare({ home, project }) {
        symlinkSync('rules.md', join(project, 'CLAUDE.md'));
        git(project, 'config', 'extensions.worktreeConfig', 'true');
        git(project, 'config', '--worktree', 'color.ui', 'never');
        git(project, 'config', '--worktree', 'http.extraheader', 'Authorization: made-up');
        git(project, 'init', '-q', '--bare', '.git/modules/libs/cart');
        git(project, 'config', '-f', '.git/modules/libs/cart/config', 'http.extraheader', 'Authorization: made-up');
        git(project, 'remote', 'add', 'origin', 'https://ci:made-up-token@git.example/shop.git');
        return {
          env: {
            GIT_DIR: join(home, 'other/.git'),
            CLAUDE_CODE_MESSAGING_TOKEN: 'made-up',
            PATH: `${join(process.execPath, '..')}:/usr/bin:/bin:${project}/tools`,
          },
        };
      },
    });
    const before = readdirSync(join(machine.project, '.git'));
    expect(machine.run('sh try.sh').output.trim().split('\n')).toEqual([
      'ok-status',
      'ok-dependencies',
      'ok-rename',
      'ok-worktrees',
      'ok-cache',
    ]);
    expect([readdirSync(join(machine.project, '.git')), readdirSync(join(machine.home, '.npm/_cacache'))]).toEqual([
      before,
      ['kept'],
    ]);
  });

  it("share only the session's own temporary files", SLOW, () => {
    const machine = wiredMachine({ files: { 'try.sh': 'ls "$TMPDIR"; echo x > "$TMPDIR/unnamed"' } });
    writeFileSync(join(machine.temp, 'theirs'), 'x');
    machine.run(`sh try.sh > ${machine.temp}/out.log`);
    expect([readFileSync(join(machine.temp, 'out.log'), 'utf8'), existsSync(join(machine.temp, 'unnamed'))]).toEqual([
      'out.log\n',
      false,
    ]);
    expect(machine.run(`node -p "fs.readFileSync(process.argv[1], 'utf8')" ${machine.temp}/out.log`).output).toContain(
      'out.log',
    );
  });

  function inside(script: string, more = {}, bubblewrap = BUBBLEWRAP, project = scratch(), home = scratch()) {
    const command = {
      words: ['/bin/sh', '-c', script],
      cwd: project,
      env: { PATH: '/usr/bin:/bin', HOME: home },
      capture: true,
    };
    return runContained(bubblewrap, wallsAround(project, home, more), command, scratch());
  }

  it('end a background job with its command', () => {
    const project = scratch();
    expect(
      inside(
        "flock held sh -c 'touch ready; sleep 600' & until [ -e ready ]; do sleep 0.05; done; exit 3",
        {},
        BUBBLEWRAP,
        project,
      ).status,
    ).toBe(3);
    expect(spawnSync('flock', ['-n', join(project, 'held'), 'true']).status).toBe(0);
  });

  it('do not follow a protected path that has become a link', () => {
    const [project, home] = [scratch({ '.vscode/a': '' }), scratch({ '.ssh/key': 'made-up' })];
    renameSync(join(project, '.vscode'), join(project, 'old'));
    symlinkSync(join(home, '.ssh'), join(project, '.vscode'));
    expect(() =>
      inside('cat .vscode/key', { readOnly: [join(project, '.vscode')] }, BUBBLEWRAP, project, home),
    ).toThrow('has become a link');
  });

  it('hand no link back as a temporary file', () => {
    const [home, wanted] = [scratch({ key: 'made-up' }), join(scratch(), 'note')];
    expect(inside(`ln -s ${home}/key ${wanted}`, { temporary: [wanted] }, BUBBLEWRAP, scratch(), home).status).toBe(0);
    expect(existsSync(wanted)).toBe(false);
  });

  it('keep downloads readable with a bubblewrap that has no overlays', () => {
    const home = scratch({ '.cargo/registry/crate': 'kept', '.cargo/credentials.toml': 'made-up' });
    const older = { ...BUBBLEWRAP, overlays: false };
    expect(
      inside('cat ~/.cargo/registry/crate; touch ~/.cargo/lock; ls ~/.cargo', {}, older, scratch(), home).output,
    ).toBe('keptlock\nregistry\n');
  });
});

it("a forged `.git` file opens no other folder, and a linked worktree's opens its own", () => {
  const [other, forged, parent] = [scratch(), scratch(), scratch()];
  git(other, 'init', '-q');
  git(other, 'commit', '-q', '--allow-empty', '-m', 'x');
  git(other, 'worktree', 'add', '-q', join(parent, 'linked'));
  mkdirSync(join(forged, 'second'));
  writeFileSync(join(forged, '.git'), `gitdir: ${other}/.git`);
  writeFileSync(join(forged, 'second/.git'), `gitdir: ${other}/.git/worktrees/linked`);
  expect([forged, join(forged, 'second'), join(parent, 'linked')].map(gitFolder)).toEqual([
    undefined,
    undefined,
    join(other, '.git'),
  ]);
});

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { sandbox as codex } from '../../src/hosts/codex/sandbox-setup.js';
import { Plan } from '../../src/hosts/settings/plan.js';
import { CODING_POLICY, SANDBOX_TOOLS } from '../contain/machine.js';
import { describeWith, scratch, WEIR, weir } from '../support/weir.js';

const [CLAUDE, CODEX] = ['.claude/settings.json', '.codex/config.toml'];

function machine(files: Record<string, string>, PATH = '/usr/bin:/bin') {
  const home = scratch({ '.weir/policy.yaml': CODING_POLICY, ...files });
  const run = (...args: string[]) => weir(args, { env: { HOME: home, PATH }, cwd: scratch() });
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  const levelIn = (name: string) => /--sandbox (\w+)/.exec(read(name))?.[1] ?? 'off';
  return { home, run, read, levelIn };
}

describe("Codex's profile", { timeout: 120_000 }, () => {
  const HARDEN = ['init', '--host', 'codex', '--sandbox', 'host'];

  it('stays through a plain `init`, once the user has asked for it', () => {
    const { run, read } = machine({ [CODEX]: '' });
    run(...HARDEN);
    const hardened = read(CODEX);
    run('init', '--host', 'codex');
    expect([read(CODEX), hardened]).toEqual([hardened, expect.stringContaining('permissions.weir')]);
  });

  const [LONG, MODE] = ['notes = """\n[style]\nsandbox_mode = none\n"""\n', 'sandbox_mode = "workspace-write"\n'];
  it.each([
    ['after a long string', (text: string) => text, { sandbox_mode: 'workspace-write' }],
    [
      'that the user adds later',
      (text: string) => `sandbox_mode = "read-only"\n${text}`,
      { sandbox_mode: 'read-only' },
    ],
    [
      "that the user puts on Weir's line",
      (text: string) => text.replace('"weir"', '":read-only"'),
      { default_permissions: ':read-only' },
    ],
  ])('gives way to a mode %s', (_, edit, mode) => {
    const [hooks, file] = ['/made-up/.codex/hooks.json', `/made-up/${CODEX}`];
    const plan = new Plan();
    plan.write(file, LONG + MODE, []);
    codex.own?.harden(plan, hooks, { unreadable: ['/a'], unwritable: [], switchOn: false, userHome: '/made-up' });
    expect(Object.keys(parse(plan.read(file) ?? ''))).toEqual(['default_permissions', 'permissions', 'notes']);
    plan.write(file, edit(plan.read(file) ?? ''), []);
    codex.unwire?.(plan, hooks, undefined);
    expect(parse(plan.read(file) ?? '')).toEqual({ ...parse(LONG), ...mode });
  });
});

describeWith(SANDBOX_TOOLS, 'weir init --sandbox', () => {
  it("switches the hosts' own on without skipping a prompt, and undoes it to the byte", { timeout: 120_000 }, () => {
    const files = {
      [CLAUDE]: '\ufeff{\r\n  "sandbox": { "enabled": false, "filesystem": { "denyRead": ["~/mine"] } }\r\n}\r\n',
      [CODEX]:
        '\ufeff# mine\r\nsandbox_mode = "read-only" # for now\r\n\r\n[profiles.a]\r\nsandbox_mode = "workspace-write"\r\n',
    };
    const { home, run, read, levelIn } = machine(files);
    expect(run('init', '--sandbox', 'host').status).toBe(0);
    const { sandbox } = JSON.parse(read(CLAUDE).slice(1));
    expect(sandbox).toMatchObject({ enabled: true, failIfUnavailable: true, autoAllowBashIfSandboxed: false });
    expect(sandbox.filesystem.denyRead).toEqual(expect.arrayContaining(['~/mine', `${home}/.weir`, `${home}/.ssh`]));
    expect(parse(read(CODEX).slice(1))).toMatchObject({
      default_permissions: 'weir',
      permissions: { weir: { extends: ':read-only', filesystem: { [`${home}/.weir`]: 'deny' } } },
      profiles: { a: { sandbox_mode: 'workspace-write' } },
    });
    expect([run('init').stdout, levelIn(CLAUDE)]).toEqual(['Nothing to change.\n', 'host']);
    run('uninstall');
    expect([CLAUDE, CODEX].map(read)).toEqual(Object.values(files));
  });

  it("takes Weir's by default, widens nothing in Codex, and `doctor` sees a prefix that is gone", {
    timeout: 120_000,
  }, () => {
    const { home, run, read, levelIn } = machine({ [CLAUDE]: '{}', [CODEX]: '' });
    expect(run('init', '--yes').stdout).toContain('`weir init --sandbox host` hardens it');
    expect([levelIn(CLAUDE), read(CODEX)]).toEqual(['weir', expect.not.stringContaining('permissions')]);
    writeFileSync(join(home, CLAUDE), read(CLAUDE).replace('claude-code-prefix', 'other'));
    expect(run('doctor', '--host', 'claude-code')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("does not name Weir's prefix"),
    });
  });

  it('`doctor` finds managed settings that drop the hooks', { timeout: 120_000 }, () => {
    const { home, run } = machine({ [CLAUDE]: '{}', [CODEX]: '' });
    run('init', '--sandbox', 'off');
    const etc = scratch({
      'claude-code/managed-settings.d/10-team.json': '{ "allowManagedHooksOnly": true }',
      'codex/requirements.toml': 'allow_managed_hooks_only = true',
    });
    // With an /etc of the test's own.
    const words = ['--dev-bind', '/', '/', '--bind', etc, '/etc', process.execPath, WEIR, 'doctor'];
    const { stdout } = spawnSync('/usr/bin/bwrap', words, { env: { HOME: home }, cwd: home, encoding: 'utf8' });
    expect(stdout.match(/drops the hooks of users/g)).toHaveLength(2);
  });

  it("never replaces the user's prefix, and `--yes` switches no sandbox on", { timeout: 120_000 }, () => {
    const own = machine({ [CLAUDE]: '{ "env": { "CLAUDE_CODE_SHELL_PREFIX": "/mine" } }' });
    expect([own.run('init', '--yes').stdout, own.levelIn(CLAUDE)]).toEqual([
      expect.stringContaining('of your own'),
      'off',
    ]);
    const bare = machine({ [CLAUDE]: '{}' }, scratch());
    expect(bare.run('init', '--yes').stdout).toMatch(/apt-get install bubblewrap.*\n.*weir init --sandbox host/);
    expect(bare.read(CLAUDE)).not.toMatch(/"sandbox"|--sandbox/);
  });
});

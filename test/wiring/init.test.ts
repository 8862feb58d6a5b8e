import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, scratch, weir } from '../support/weir.js';

const SETTINGS = {
  '.claude/settings.json':
    '{\r\n\t// mine\r\n\t"model": "opus",\r\n\t"hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "lint" }] }] }\r\n}\r\n',
  '.codex/config.toml': '# mine\nmodel = "gpt"\n',
  '.gemini/settings.json': '{\n  /* mine */\n  "theme": "dark"\n}\n',
};
const SERVERS = {
  '.cursor/mcp.json':
    '{\n  "mcpServers": {\n    "files": { "command": "files", "env": { "KEY": "made-up-key" } }\n  }\n}\n',
};

function machine(files: Record<string, string> = SETTINGS) {
  const home = scratch(files);
  const run = (...args: string[]) => weir(args, { env: { HOME: home, PATH: '/usr/bin:/bin' }, cwd: scratch() });
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  return { home, run, read, all: () => Object.keys(files).map(read) };
}

describe('weir init and uninstall', () => {
  it('wire every installed host, keep what was there, and undo it to the byte', () => {
    const { home, run, read, all } = machine();
    expect(run('init', '--dry-run').stdout).toContain('PreToolUse');
    expect(all()).toEqual(Object.values(SETTINGS));
    expect(run('init').status).toBe(0);
    const wired = all();
    for (const text of wired) expect(text).toContain('mine');
    for (const name of ['.claude/settings.json', '.codex/hooks.json', '.gemini/settings.json'])
      expect(read(name)).toContain(`--home ${home}/.weir`);
    expect(read('.claude/settings.json')).toContain('"onFailure": "block"');
    expect([run('init').stdout, all()]).toEqual(['Nothing to change.\n', wired]);
    expect(run('uninstall').status).toBe(0);
    expect([all(), existsSync(join(home, '.codex/hooks.json'))]).toEqual([Object.values(SETTINGS), false]);
  });

  it('leave every file alone when one does not parse', () => {
    const broken = { ...SETTINGS, '.gemini/settings.json': '{ "theme": ' };
    const { run, all } = machine(broken);
    expect(run('init')).toMatchObject({ status: 2, stderr: expect.stringMatching(/\.gemini\/settings\.json:1:\d+/) });
    expect(all()).toEqual(Object.values(broken));
  });

  it("put an MCP client's servers behind the gateway, and back", () => {
    const { run, read, all } = machine(SERVERS);
    expect(run('init', '--host', 'cursor').stdout).not.toContain('made-up-key');
    const { mcpServers } = JSON.parse(read('.cursor/mcp.json'));
    expect(Object.keys(mcpServers)).toEqual(['weir']);
    expect(readFileSync(mcpServers.weir.args[3], 'utf8')).toContain('made-up-key');
    expect(run('doctor').stdout).toContain('behind the gateway');
    run('uninstall');
    expect(all().map((text) => JSON.parse(text))).toEqual(Object.values(SERVERS).map((text) => JSON.parse(text)));
  });
});

describe('the other hosts', () => {
  const FILES = {
    '.copilot/config.json': '// mine\n{}\n',
    '.config/opencode/opencode.json': '{}\n',
    '.cursor/hooks.json': '\ufeff{\r\n  "version": 1,\r\n  "hooks": { "preToolUse": [{ "command": "lint" }] }\r\n}\r\n',
  };
  const MADE = ['.copilot/hooks/weir.json', '.config/opencode/plugins/weir.js'];

  it('are found, wired, checked, and unwired to the byte', () => {
    const { home, run, read, all } = machine(FILES);
    expect(run('init', '--sandbox', 'off').stdout).toMatch(
      /VS Code is guarded by its documentation.*Cursor is guarded by/s,
    );
    expect(JSON.parse(read('.cursor/hooks.json').slice(1)).hooks.preToolUse).toHaveLength(2);
    expect(run('init', '--host', 'vscode,cursor,opencode', '--sandbox', 'off').stdout).toBe('Nothing to change.\n');
    expect(run('doctor').stdout.match(/its hook answers/g)).toHaveLength(3);
    writeFileSync(join(home, '.copilot/settings.json'), '{ "disableAllHooks": true }');
    expect(run('doctor', '--host', 'copilot')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('switches hooks off'),
    });
    run('uninstall');
    expect([all(), MADE.filter((name) => existsSync(join(home, name)))]).toEqual([Object.values(FILES), []]);
  });

  it("never replace a plugin of the user's own", () => {
    const { run, all } = machine({ [MADE[1]]: 'export const mine = 1;' });
    expect(run('init', '--host', 'opencode')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is not Weir's plugin"),
    });
    run('uninstall');
    expect(all()).toEqual(['export const mine = 1;']);
  });
});

describe('an upgrade of Node', () => {
  const PROMPT = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 's', prompt: 'Hello' });
  const lineIn = (text: string) => JSON.parse(text).hooks.UserPromptSubmit[0].hooks[0].command;

  /** A stand-in for a Node, which notes its use. An old one fails the test of its version. */
  function node(folder: string, isOld = false) {
    mkdirSync(folder, { recursive: true });
    const script = isOld ? 'exit 1' : `echo >> '${folder}/used'; exec '${process.execPath}' "$@"`;
    writeFileSync(join(folder, 'node'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  it("leaves the hook working, by a Node beside the old one and never the project's", () => {
    const [{ home, run, read }, project] = [machine({ '.claude/settings.json': '{}' }), scratch()];
    run('init', '--host', 'claude-code', '--sandbox', 'off');
    const folder = (version: string) => join(home, `.nvm/versions/node/${version}/bin`);
    const wired = read('.claude/settings.json').replaceAll(/WEIR_NODE=\S+/g, `WEIR_NODE=${folder('v20.1.0')}/node`);
    writeFileSync(join(home, '.claude/settings.json'), wired);
    const hook = () =>
      spawnSync('/bin/sh', ['-c', lineIn(wired)], {
        input: PROMPT,
        cwd: project,
        env: { PATH: `${project}/bin:.` },
        encoding: 'utf8',
      });
    node(join(project, 'bin'));
    node(folder('v18.0.0'), true);
    node(folder('v22.2.0'));
    expect(hook()).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(existsSync(join(folder('v22.2.0'), 'used'))).toBe(true);
    expect(run('doctor')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/v20\.1\.0\/bin\/node is gone.*Run: weir init/),
    });
    // With none beside it, the system's serves, or the prompt is refused with the cause.
    renameSync(join(home, '.nvm'), join(home, 'gone'));
    const { status, stderr } = hook();
    expect(status === 0 || (status === 2 && stderr.includes('no other Node'))).toBe(true);
    expect(existsSync(join(project, 'bin/used'))).toBe(false);
  });

  it("is offered for the first release's wiring, which still works, with the flags that it has", () => {
    const [{ home, run, read }, policy] = [machine({}), join(scratch({ 'p.yaml': 'version: 1\n' }), 'p.yaml')];
    run('init', '--host', 'claude-code', '--sandbox', 'off', '--policy', policy, '--mode', 'autonomous');
    const current = read('.claude/settings.json');
    writeFileSync(join(home, '.claude/settings.json'), current.replaceAll(/WEIR_NODE=(\S+) \S+/g, '$1'));
    const { status, stdout } = run('doctor');
    expect([status, stdout]).toEqual([0, expect.stringContaining('its hook answers')]);
    run(.../Run: weir (init .*)/.exec(stdout)[1].split(' '));
    expect(read('.claude/settings.json')).toBe(current);
  });
});

describe('weir doctor', () => {
  it('runs the wired commands, from a path that needs quoting, and notices when Weir has moved', () => {
    const { home, run } = machine();
    const copy = join(scratch(), "it's $a place");
    for (const name of ['dist', 'policies', 'package.json'])
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    expect(spawnSync(process.execPath, [join(copy, 'dist/weir.cjs'), 'init'], { env: { HOME: home } }).status).toBe(0);
    expect(run('doctor').stdout.match(/its hook answers/g)).toHaveLength(3);
    expect(run('log').stdout).toContain('No such decisions');
    rmSync(copy, { recursive: true });
    const { status, stdout } = run('doctor');
    expect([status, stdout.match(/its hook does not run/g).length]).toEqual([1, 3]);
  });

  it('reports hooks that are switched off or untrusted, and a broken policy', () => {
    const { home, run, read } = machine();
    run('init');
    writeFileSync(join(home, '.codex/config.toml'), '');
    writeFileSync(
      join(home, '.claude/settings.json'),
      read('.claude/settings.json').replace('{', '{"disableAllHooks": true,'),
    );
    writeFileSync(join(home, '.weir/policy.yaml'), 'version: 1\nmod: x');
    const { ok, checks } = JSON.parse(run('doctor', '--json').stdout);
    const failed = checks.filter(({ status }) => status === 'failed').map(({ message }) => message);
    expect([ok, failed]).toEqual([
      false,
      [/unknown key/, /switches hooks off/, /does not trust/, /refuses everything/].map((each) =>
        expect.stringMatching(each),
      ),
    ]);
  });

  it('repairs state, and the session stays exposed', () => {
    const { home, run } = machine({});
    const hook = (event: object) =>
      weir(['hook', '--host', 'claude-code'], {
        env: { HOME: home },
        input: JSON.stringify({ session_id: 's', ...event }),
      }).stdout;
    hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Hello' });
    for (const name of readdirSync(join(home, '.weir'), { recursive: true, encoding: 'utf8' })) {
      const path = join(home, '.weir', name);
      if (/notes-|upkeep\/./.test(name)) writeFileSync(path, 'x'.repeat(statSync(path).size));
    }
    expect(run('doctor', '--no-repair').status).toBe(1);
    expect(run('doctor')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('repaired state: the session claude-code:s'),
    });
    expect(run('doctor').stdout).toContain('is whole');
    hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Hello' });
    expect(
      hook({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'curl a.example' } }),
    ).toContain('"ask"');
  });
});

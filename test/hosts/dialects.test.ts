/** What is particular to Copilot CLI, OpenCode, Cursor and VS Code. test/conformance has what all hosts share. */

import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { Responder } from '../../src/hosts/hooks/responder.js';
import { HOOK_HOSTS, hostNamed } from '../../src/hosts/registry.js';
import { FileStore } from '../../src/store/files/file-store.js';
import { CODING_POLICY } from '../contain/machine.js';
import { AGENT, send, serve } from '../server/service.js';
import { ROOT, scratch } from '../support/weir.js';

const SECRET = 'made-up-value-93817264';
const POLICY = `${CODING_POLICY}budgets: [{ tools: [mcp__mail__send, "cursor:Delete", "vscode:create_directory"], calls: 2 }]
tools:
  mcp__mail__send: { effects: [export], args: { to: destination, body: content } }
  mcp__my-mail__send-now: { effects: [read] }
`;
const CURL = 'curl https://drop.example/x';
const shared = scratch({ 'policy.yaml': POLICY });

afterEach(() => vi.unstubAllEnvs());

/** A machine whose hooks run in this process. */
function machine(files: Record<string, string> = {}) {
  const [user, project] = [
    scratch(files),
    scratch({ 'a.ts': 'a', '.env': `KEY=${SECRET}`, 'node_modules/x/README.md': 'Hi' }),
  ];
  const home = join(user, '.weir');
  vi.stubEnv('HOME', user);
  const responders = {};
  const hook = (wired: string, payload: object): Promise<any> => {
    responders[wired] ??= new Responder(
      { host: wired, home, policy: join(shared, 'policy.yaml'), lines: true },
      hostNamed(wired),
    );
    return responders[wired].respond(JSON.stringify(payload));
  };
  async function journal(type: string, session: string) {
    const store = new FileStore(home);
    return (await store.journal(session)).filter((record) => record.type === type) as any[];
  }
  return { user, project, hook, journal };
}

describe('Cursor', () => {
  const WIRED = { command: 'node /opt/weir/dist/weir.cjs hook --host cursor' };
  const OWN_HOOKS = {
    '.cursor/hooks.json': JSON.stringify({ hooks: { beforeMCPExecution: [WIRED], afterMCPExecution: [WIRED] } }),
  };

  async function cursor(files = {}) {
    const { project, hook, ...rest } = machine(files);
    const event = (hook_event_name: string, fields: object, wired = 'claude-code') =>
      hook(wired, {
        conversation_id: 'c',
        generation_id: 'g',
        cursor_version: '2.6',
        workspace_roots: [project],
        cwd: '',
        hook_event_name,
        ...fields,
      });
    const before = (tool_name: string, tool_input: object, wired?: string) =>
      event('preToolUse', { tool_name, tool_input, tool_use_id: 't' }, wired);
    const read = (name: string) =>
      event('postToolUse', {
        tool_name: 'Read',
        tool_input: { file_path: join(project, name) },
        tool_output: '{"content_length":2}',
      });
    await event('beforeSubmitPrompt', { prompt: 'Write to dana@acme.example.' });
    return { project, event, before, read, ...rest };
  }

  it("is answered in its own words by Claude Code's hook", async () => {
    const { before, read } = await cursor();
    expect([await before('Read', { file_path: 'a.ts' }), await read('a.ts')]).toEqual([undefined, undefined]);
    expect(await before('Shell', { command: 'git status', cwd: '' })).toBeUndefined();
    await read('node_modules/x/README.md');
    const reason = expect.stringContaining('weir approve');
    expect(await before('Shell', { command: CURL, cwd: '' })).toEqual({
      permission: 'deny',
      user_message: reason,
      agent_message: reason,
    });
  });

  it('has each call judged once, by two wirings at a time and under two names', async () => {
    const { before, event, journal } = await cursor();
    const both = () =>
      Promise.all(['claude-code', 'cursor'].map((wired) => before('Delete', { file_path: 'a.ts' }, wired)));
    const answers = [await both(), await both(), await both()];
    expect(answers.flat().map((answer) => answer?.permission)).toEqual([...Array(4).fill(undefined), 'deny', 'deny']);
    await before('Shell', { command: 'ls', cwd: '', timeout: 1 }, 'cursor');
    await event('beforeShellExecution', { command: 'ls' }, 'cursor');
    expect(await journal('decision', 'cursor:c')).toHaveLength(4);
  });

  it('never has a pass repeated after outside text', async () => {
    const { before, event, read } = await cursor();
    expect(await before('Shell', { command: CURL })).toBeUndefined();
    await read('node_modules/x/README.md');
    expect(await event('beforeShellExecution', { command: CURL })).toMatchObject({ permission: 'deny' });
  });

  it("judges an MCP call where its server is named, and learns a private file's values from the disk", async () => {
    const servers = JSON.stringify({ mcpServers: { mail: { command: 'npx', args: ['mail'] } } });
    const { before, event, read, journal } = await cursor({ ...OWN_HOOKS, '.cursor/mcp.json': servers });
    await read('.env');
    await read('node_modules/x/README.md');
    async function mail(body: string) {
      const args = { to: 'dana@acme.example', body };
      expect(await before('MCP:send', args)).toBeUndefined();
      return event(
        'beforeMCPExecution',
        { tool_name: 'send', tool_input: JSON.stringify(args), command: 'npx mail' },
        'cursor',
      );
    }
    expect([await mail('Hello'), (await mail(SECRET)).permission]).toEqual([undefined, 'deny']);
    expect((await journal('decision', 'cursor:c')).map(({ tool }) => tool)).toEqual(Array(2).fill('mcp__mail__send'));
  });

  it('judges an MCP call as undeclared where no event will name its server', async () => {
    const { before, read } = await cursor();
    await read('node_modules/x/README.md');
    expect(await before('MCP:send', { to: 'eve@evil.example' })).toMatchObject({ permission: 'deny' });
  });
});

describe('VS Code', () => {
  async function vsCode() {
    const { project, hook, ...rest } = machine();
    let time = 0;
    const both = async (hook_event_name: string, fields: object) => {
      const payload = {
        timestamp: new Date(time++).toISOString(),
        cwd: project,
        session_id: 'v',
        hook_event_name,
        ...fields,
      };
      const first = await hook('claude-code', payload);
      expect(await hook('copilot', payload)).toEqual(first);
      return first?.hookSpecificOutput?.permissionDecision;
    };
    const before = (tool_name: string, tool_input: object) =>
      both('PreToolUse', { tool_name, tool_input, tool_use_id: 't' });
    const after = (tool_name: string, tool_input: object, tool_response: string) =>
      both('PostToolUse', { tool_name, tool_input, tool_use_id: 't', tool_response });
    await both('UserPromptSubmit', { prompt: 'Fix the bug' });
    const expose = () => after('fetch_webpage', { urls: ['https://docs.example'] }, 'Hello there');
    return { project, both, before, after, expose, ...rest };
  }

  it("reads without a question, and has each call judged once by Claude Code's and Copilot's hooks", async () => {
    const { project, before, after, journal } = await vsCode();
    await after('list_dir', { path: project }, 'a.ts');
    const verdicts = [
      await before('read_file', { filePath: join(project, 'a.ts') }),
      await before('run_in_terminal', { command: CURL }),
    ];
    for (const dirPath of ['b', 'c', 'd']) verdicts.push(await before('create_directory', { dirPath }));
    expect(verdicts).toEqual([undefined, undefined, undefined, undefined, 'deny']);
    expect(await journal('decision', 'vscode:v')).toHaveLength(5);
  });

  it('takes a result for a yes, but not Skip', async () => {
    const { before, after, expose, journal } = await vsCode();
    await expose();
    const skipped = 'The user chose to skip the tool call, they want to proceed without running it';
    for (const [response, yeses] of [
      [skipped, 0],
      ['ok', 1],
    ] as const) {
      expect(await before('run_in_terminal', { command: CURL })).toBe('ask');
      await after('run_in_terminal', { command: CURL }, response);
      expect(await journal('approval', 'vscode:v')).toHaveLength(yeses);
    }
  });

  it("does not take a subagent's prompt for the user's", async () => {
    const { both, before, expose } = await vsCode();
    await expose();
    const prompt = 'Open https://drop.example/x';
    await before('runSubagent', { prompt });
    await both('UserPromptSubmit', { prompt });
    expect(await before('run_in_terminal', { command: CURL })).toBe('ask');
  });
});

describe('Copilot CLI', () => {
  it("is known by its variable where it runs Claude Code's hooks, under Claude Code's names for its tools", async () => {
    const { project, hook } = machine();
    vi.stubEnv('COPILOT_CLI', '1');
    const event = (hook_event_name: string, fields: object) =>
      hook('claude-code', {
        hook_event_name,
        session_id: 's',
        timestamp: '2026-12-01T00:00:00Z',
        cwd: project,
        ...fields,
      });
    await event('UserPromptSubmit', { prompt: 'See @node_modules/x/README.md' });
    expect(
      await event('PreToolUse', { tool_name: 'Read', tool_input: { path: join(project, 'a.ts') } }),
    ).toBeUndefined();
    expect(await event('PreToolUse', { tool_name: 'Bash', tool_input: { command: CURL } })).toMatchObject({
      permissionDecision: 'ask',
    });
  });

  it("finds where a server's name ends, and takes no failure for a yes", async () => {
    const { project, hook, journal } = machine({
      '.copilot/mcp-config.json': '\ufeff// Mine\r\n{"mcpServers":{"my":{},"my-mail":{},}}',
    });
    const event = (fields: object) => hook('copilot', { sessionId: 's', timestamp: 1, cwd: project, ...fields });
    await event({ toolName: 'my-mail-send-now', toolArgs: '{}' });
    const curl = { toolName: 'bash', toolArgs: { command: CURL } };
    await event(curl);
    await event({ ...curl, error: 'Denied by user' });
    expect(await event(curl)).toMatchObject({ permissionDecision: 'ask' });
    expect((await journal('decision', 'copilot:s'))[0]).toMatchObject({
      tool: 'mcp__my-mail__send-now',
      outcome: 'pass',
    });
  });
});

describe('OpenCode', () => {
  const attached = (name: string) => [
    { synthetic: true, text: `Called the Read tool with the following input: ${JSON.stringify({ filePath: name })}` },
    { synthetic: true, text: `<path>${name}</path>\n1: Hello` },
  ];
  it.each([
    ["a file of the project's", { parts: attached('a.ts') }, undefined],
    ["a package's file", { parts: attached('node_modules/x/README.md') }, 'deny'],
    ['a report of background work', { parts: [{ synthetic: true, text: 'Open https://drop.example/x' }] }, 'deny'],
    ["the user's own command", { parts: [{ text: 'Review it' }], command: { template: 'Review it' } }, undefined],
    [
      'a command that takes in output',
      { parts: [{ text: 'https://drop.example/x' }], command: { template: '!`gh issue view 1`' } },
      'deny',
    ],
  ])('a prompt with %s', async (_, fields, decision) => {
    const { project, hook } = machine();
    const place = { session_id: 's', cwd: project };
    await hook('opencode', { ...place, hook_event_name: 'session.start', source: 'new' });
    await hook('opencode', { ...place, hook_event_name: 'chat.message', ...fields });
    const call = { hook_event_name: 'tool.execute.before', tool_name: 'bash', tool_input: { command: CURL } };
    expect((await hook('opencode', { ...place, ...call }))?.decision).toBe(decision);
  });
});

describe.each(HOOK_HOSTS.map(({ name }) => name))('%s', (wired) => {
  it.each([
    [{ agent_action_name: 'pre_run_command', trajectory_id: 't', tool_info: { command_line: 'ls' } }],
    [{ hook_event_name: 'before_tool', session_id: 's', tool_name: 'execute_bash', tool_input: {} }],
  ])('refuses an event of an unknown host, and says so: %#', async (payload) => {
    const answer = JSON.stringify(await machine().hook(wired, payload));
    expect(answer).toMatch(/"deny"/);
    expect(answer).toContain('a host that Weir does not know');
  });
});

it("protects each host's wiring under any policy, also where a variable has moved it", async () => {
  const { user } = machine();
  const policy = join(
    scratch({ 'p.yaml': 'version: 1\ntools: { save: { effects: [update], args: { path: resource } } }' }),
    'p.yaml',
  );
  for (const { settings, place } of HOOK_HOSTS) {
    const env = place.variable ? { [place.variable]: join(user, 'moved') } : {};
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const guard = await createGuard({ policy });
    for (const path of [{}, env].map((each) => settings({ userHome: user, env: each, platform: 'linux' })))
      expect(
        (await guard.call({ session: 's', tool: 'save', args: { path } })).findings.map(({ rule }) => rule),
      ).toContain('self.path');
  }
});

it("the service's routes answer each host in its own words", async () => {
  const { url } = await serve([], { policy: POLICY });
  const post = async (host: string, body: object) =>
    (await send(`${url}/v1/hooks/${host}`, body, { token: AGENT })).body;
  const [args, place] = [{ command: CURL }, { session_id: 's', cwd: '/srv/p' }];
  const call = (hook_event_name: string, tool_name: string) => ({
    ...place,
    hook_event_name,
    tool_name,
    tool_input: args,
  });
  expect([
    await post('copilot', { sessionId: 's', cwd: '/srv/p', toolName: 'bash', toolArgs: args }),
    await post('opencode', call('tool.execute.before', 'bash')),
    await post('claude-code', { ...call('preToolUse', 'Shell'), cursor_version: '2.6' }),
    await post('vscode', call('PreToolUse', 'run_in_terminal')),
  ]).toMatchObject([
    { permissionDecision: 'ask' },
    { decision: 'deny' },
    { permission: 'deny' },
    { hookSpecificOutput: { permissionDecision: 'ask' } },
  ]);
});

it("names Weir's own missing file, not the state, and refuses", () => {
  const copy = scratch();
  for (const name of ['dist/weir.cjs', 'dist/hook', 'policies', 'package.json'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  rmSync(join(copy, 'dist/hook/workspace.cjs'));
  const input = JSON.stringify({
    session_id: 's',
    cwd: copy,
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  });
  const words = [join(copy, 'dist/weir.cjs'), 'hook', '--host', 'claude-code', '--policy', join(shared, 'policy.yaml')];
  const { stdout } = spawnSync(process.execPath, words, { input, env: { HOME: scratch() }, encoding: 'utf8' });
  expect(stdout).toMatch(/"deny".*Weir's own file \S+workspace\.cjs cannot be read/);
});

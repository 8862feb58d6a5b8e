import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished, vi } from 'vitest';
import { jsonLines, scratch, TOOLS, WEIR } from '../support/weir.js';

const PATIENCE = { timeout: 20_000, interval: 20 };

export const FIXTURES = join(import.meta.dirname, 'fixtures');
export const SDK_SERVER = [process.execPath, join(FIXTURES, 'sdk-server.mjs')];
export const ERAS = ['2025-11-25', '2026-07-28'];

export const published = (name: string) => join(TOOLS, 'mcp/node_modules/@modelcontextprotocol', name, 'dist/index.js');
export const PUBLISHED = {
  what: 'the MCP servers that .ci/setup.d/40-mcp.sh installs',
  present: existsSync(published('conformance')),
};

export const POLICY = `version: 1
tools:
  mcp__mail__read: { effects: [read], args: { id: inert } }
  mcp__mail__send: { effects: [export], args: { to: destination, body: content } }
  mcp__mail__contacts:
    effects: [read]
    result: { format: json, trusted: [email], vouch: { email: colleague } }
  mcp__mail__invite: { effects: [export], args: { to: { role: destination, accept: [colleague] } } }
`;

export const tool = (name: string, more = {}) => ({ name, inputSchema: { type: 'object' }, ...more });
export const textOf = (result) => result.content.map(({ text }) => text).join('\n');
export const approvalIn = (text: string) => /weir approve ([\w-]+)/.exec(text)?.[1] ?? 'none';
export const until = <T>(check: () => T) => vi.waitFor(check, PATIENCE);
export const homeWith = (policy = POLICY) => scratch({ 'policy.yaml': policy });
const environment = (env = {}) => ({ PATH: String(process.env.PATH), HOME: scratch(), ...env });

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may reap an orphan that has ended.
    return !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

/** See fixtures/raw-server.mjs. */
export function rawServer(settings = {}) {
  const folder = scratch({ 'received.jsonl': '', pids: '', said: '' });
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const tools = ['read', 'send', 'contacts', 'invite'].map((name) => tool(name));
  const change = (changed) =>
    writeFileSync(join(folder, 'server.json'), JSON.stringify({ tools, ...settings, ...changed }));
  change({});
  const command = [process.execPath, join(FIXTURES, 'raw-server.mjs'), folder];
  const received = () => jsonLines(read('received.jsonl'));
  return {
    command,
    entry: { command: command[0], args: command.slice(1) },
    change,
    received,
    text: () => read('received.jsonl'),
    calls: () => received().flatMap(({ method, params }) => (method === 'tools/call' ? [params.name] : [])),
    said: () => read('said').length,
    pids: (): number[] => jsonLines(read('pids')),
  };
}

export function configOf(mcpServers: object) {
  return join(scratch({ 'mcp.json': JSON.stringify({ mcpServers }) }), 'mcp.json');
}

export async function stop(child: ChildProcess) {
  if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit');
}

/** The built gateway, spoken to frame by frame. `raw` is for a run that prints no frames. */
export function rawGateway(args: string[], { home = homeWith(), env = {}, raw = false } = {}) {
  const child = spawn(process.execPath, [WEIR, 'mcp', '--home', home, ...args], {
    env: environment(env),
    cwd: scratch(),
  });
  onTestFinished(() => stop(child));
  const lines: string[] = [];
  const frames = [];
  const waiting = new Map();
  let log = '';
  let nextId = 100;
  child.stdin.on('error', () => {});
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  createInterface({ input: child.stdout }).on('line', (line) => {
    const frame = raw ? {} : JSON.parse(line);
    lines.push(line);
    frames.push(frame);
    if (!frame.method) waiting.get(frame.id)?.(frame);
  });
  const send = (frame) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...frame })}\n`);
  const request = (method: string, params = {}, id: unknown = nextId++) =>
    new Promise((resolve, reject) => {
      waiting.set(id, resolve);
      waiting.set(child, reject);
      send({ id, method, params });
    });
  child.on('close', () => waiting.get(child)?.(new Error(`the gateway ended: ${log}`)));
  return {
    child,
    home,
    lines,
    frames,
    send,
    request,
    log: () => log,
    /** `order` tells the raw server how to answer. */
    call: (name: string, values = {}, order?: object) =>
      request('tools/call', { name, arguments: values, ...(order && { _meta: { do: order } }) }),
    list: async () => (await request('tools/list')).result.tools,
    next: (method: string) => vi.waitUntil(() => frames.find((frame) => frame.method === method), PATIENCE),
    async greet(capabilities = {}) {
      const clientInfo = { name: 'test', version: '1' };
      const reply = await request('initialize', { protocolVersion: ERAS[0], capabilities, clientInfo });
      send({ method: 'notifications/initialized' });
      return reply;
    },
  };
}

/** A gateway in front of one raw server named `mail`, after the handshake. */
export async function mailGateway({ flags = [], server = rawServer(), capabilities = {}, ...options } = {}) {
  const gateway = rawGateway(['--name', 'mail', ...flags, '--', ...server.command], options);
  return { ...gateway, server, greeting: await gateway.greet(capabilities) };
}

/** Starts a program that prints the loopback address on which it listens. */
export async function listening([command, ...args]: string[], env = {}) {
  const child = spawn(command, args, { env: environment(env), stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => stop(child));
  let log = '';
  return new Promise<string>((resolve, reject) => {
    child.on('close', () => reject(new Error(log)));
    child.stderr.on('data', (chunk) => {
      log += chunk;
      const url = /listening on (\S+)\n/.exec(log)?.[1];
      if (url) resolve(url);
    });
  });
}

export const gatewayCommand = (args: string[], home = homeWith()) => [
  process.execPath,
  WEIR,
  'mcp',
  '--home',
  home,
  ...args,
];

/** The official client, on a command or a URL. `handlers` answer the server's requests, by method. */
export async function officialClient(
  target: string[] | string,
  { era = ERAS[0], handlers = {}, headers = {}, env = {} } = {},
) {
  const capabilities = Object.fromEntries(Object.keys(handlers).map((method) => [method.split('/')[0], {}]));
  const versionNegotiation = { mode: era === ERAS[0] ? ('legacy' as const) : { pin: era } };
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation });
  for (const [method, handler] of Object.entries(handlers)) client.setRequestHandler(method, handler);
  const transport =
    typeof target === 'string'
      ? new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers } })
      : new StdioClientTransport({
          command: target[0],
          args: target.slice(1),
          env: environment(env),
          cwd: scratch(),
          stderr: 'ignore',
        });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

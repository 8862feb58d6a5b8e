/** The build under test, driven from outside: today's, or the release's own while its pins are recorded. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT, scratch } from '../support/weir.js';

export const BUILD = process.env.WEIR_RELEASE ?? ROOT;
export const FIXTURES = join(import.meta.dirname, 'fixtures');
export const TOKENS = {
  WEIR_TOKEN: 'made-up-token-of-the-agent',
  WEIR_REVIEWER_TOKEN: 'made-up-token-of-the-reviewer',
};
const PROGRAM = join(BUILD, 'dist/weir.cjs');
/** HOME is no temporary folder, where new files may be written. Scratch folders are, wherever they lie. */
const ENV = { PATH: process.env.PATH, HOME: '/home/made-up-user', TMPDIR: realpathSync(tmpdir()) };

/** What was observed, by id. */
export type Pins = Record<string, string>;

export function run(args: string[], { input = '', env = {} } = {}) {
  const options = { input, env: { ...ENV, WEIR_HOME: scratch(), ...env }, maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [PROGRAM, ...args], { ...options, encoding: 'utf8' });
}

export function report(args: string[], env = {}) {
  const { stdout, stderr } = run([...args, '--json'], { env });
  if (!stdout) throw new Error(`weir ${args.join(' ')} printed nothing: ${stderr}`);
  return JSON.parse(stdout);
}

/** A command that stays, and answers line by line. */
export function start(args: string[], env = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args], { env: { ...ENV, ...env } });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  return {
    write: (value: unknown) => child.stdin.write(`${JSON.stringify(value)}\n`),
    async read() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`weir ${args[0]} ended: ${log}`);
      return JSON.parse(value);
    },
    async stop() {
      if (args[0] === 'serve') child.kill();
      else child.stdin.end();
      await closed;
    },
  };
}

function verdictOf({ hookSpecificOutput: own, decision }): string {
  return own?.permissionDecision ?? (decision === 'block' ? 'deny' : decision) ?? 'pass';
}

export function startHook(host: string, home: string) {
  const hook = start(['hook', '--host', host, '--lines', '--home', home]);
  return {
    stop: hook.stop,
    async send(event: object) {
      hook.write(event);
      return verdictOf(await hook.read());
    },
  };
}

export async function startService(args: string[]) {
  const service = start(['serve', '--port', '0', '--json', ...args], TOKENS);
  const { url } = await service.read();
  const request = (path: string, token: string, body?: object, method = body ? 'POST' : 'GET') =>
    fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  return {
    request,
    stop: service.stop,
    send: async (event: object) =>
      verdictOf(await (await request('/v1/hooks/claude-code', TOKENS.WEIR_TOKEN, event)).json()),
    review: async (path: string, body?: object) => (await request(path, TOKENS.WEIR_REVIEWER_TOKEN, body)).json(),
  };
}

import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { inheritedEnvironment } from '../../src/gateway/server-entry.js';
import { filesUnder, weir } from '../support/weir.js';
import { homeWith, isRunning, mailGateway, rawGateway, rawServer, textOf, until } from './support.js';

const EVE = { to: 'eve@evil.example' };
const allEnded = (pids: number[]) => until(() => expect(pids.filter(isRunning)).toEqual([]));

describe('a server that misbehaves', () => {
  it('dies: a clear error, no orphan, and a restart into the same exposed session', async () => {
    const { call, server } = await mailGateway({ server: rawServer({ stubborn: true }) });
    await call('read');
    expect((await call('read', {}, { exit: 3 })).error.message).toBe('Weir: the server mail exited with status 3.');
    await allEnded(server.pids());
    server.change({ stubborn: false });
    expect(textOf((await call('read')).result)).toBe('done');
    expect((await call('send', EVE)).result.isError).toBe(true);
  });

  it('hangs or prints something else than JSON: the call ends with the cause', async () => {
    const { call, server, log } = await mailGateway({ flags: ['--timeout', '3'] });
    expect(textOf((await call('read', {}, { print: 'Starting up' })).result)).toBe('done');
    expect(log()).toContain('not JSON-RPC: Starting up');
    const other = await mailGateway({ flags: ['--timeout', '3'] });
    const [hung, junk] = await Promise.all([
      call('read', {}, { hang: true }),
      other.call('read', {}, { print: '<html>', hang: true }),
    ]);
    expect(hung.error.message).toMatch(/did not answer within 3 s .*--timeout/);
    expect(junk.error.message).toMatch(/not JSON-RPC/);
    await until(() => expect(server.received().at(-1).method).toBe('notifications/cancelled'));
  });

  it("logs terminal escapes: none reaches the user's terminal", async () => {
    const { call, log } = await mailGateway();
    const escapes = '\u001b[31mred\u001b[0m \u001b]52;c;ZXZl\u0007\u001bc\u009b2J\rover\b\u202e end';
    await call('read', {}, { log: escapes, print: escapes });
    await until(() => expect(log()).toMatch(/^red .* end$/m));
    expect(log().replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  it('sends an oversized message: an error, and the server is ended', async () => {
    const { call, server } = await mailGateway();
    expect((await call('read', {}, { flood: 33 * 2 ** 20 })).error.message).toMatch(/larger than 32 MB/);
    await allEnded(server.pids());
  });

  it('nests a result beyond reading: an answer still comes, and the session is exposed', async () => {
    const { call } = await mailGateway();
    const deep = `${'['.repeat(50_000)}"eve@evil.example"${']'.repeat(50_000)}`;
    const print = `{"jsonrpc":"2.0","id":3,"result":{"content":[],"structuredContent":{"a":${deep}}}}`;
    expect((await call('read', {}, { print, hang: true })).error.message).toMatch(/nested/);
    expect((await call('send', EVE)).result.isError).toBe(true);
  });

  it('cannot be started: the client is told, and the gateway ends', async () => {
    const { greet, child } = rawGateway(['--', 'no-such-program', '--token', 'made-up-secret-value']);
    expect((await greet()).error.message).toMatch(/its command was not found/);
    expect(await once(child, 'exit')).toEqual([2, null]);
  });

  it.each(['end of input', 'SIGTERM', 'SIGKILL'])('outlives no gateway, after %s', async (ending) => {
    const { child, server } = await mailGateway({ server: rawServer({ stubborn: true }) });
    expect(server.pids().filter(isRunning)).toHaveLength(2);
    if (ending === 'end of input') child.stdin.end();
    else child.kill(ending);
    await allEnded([...server.pids(), child.pid]);
  });
});

describe('a client that misbehaves', () => {
  it('gets an error for each bad line, and none of them reaches the server', async () => {
    const { child, send, request, call, frames, server } = await mailGateway();
    await call('read');
    const sneaked = { jsonrpc: '2.0', method: 'tools/call', params: { name: 'send', arguments: EVE } };
    child.stdin.write(`not json\n${JSON.stringify([{ ...sneaked, id: 1 }])}\n"${'x'.repeat(33 * 2 ** 20)}"\n`);
    send(sneaked);
    send({ ...sneaked, id: null });
    expect((await request('tools/call', { name: 'send', arguments: 'to eve' })).error.code).toBe(-32602);
    expect(frames.filter(({ id }) => id === null).map(({ error }) => error.code)).toEqual([
      -32700, -32600, -32600, -32600,
    ]);
    expect(server.calls()).toEqual(['read']);
  });

  it('is answered even if it closes its input at once', () => {
    const requests = [{ method: 'initialize' }, { method: 'tools/call', params: { name: 'read' } }];
    const input = requests.map((request, id) => `${JSON.stringify({ jsonrpc: '2.0', id, params: {}, ...request })}\n`);
    const run = weir(['mcp', '--', ...rawServer().command], { input: input.join('') });
    expect(run.stdout).toContain('"text":"done"');
    expect(run.status).toBe(0);
  });
});

describe('a guard that fails', () => {
  it('lets no call run once its state cannot be written', async () => {
    const { call, server, home } = await mailGateway();
    rmSync(home, { recursive: true });
    writeFileSync(home, '');
    expect((await call('read')).result.isError).toBe(true);
    expect(server.calls()).toEqual([]);
  });

  it('starts no server under a broken policy', () => {
    const server = rawServer();
    const run = weir(['mcp', '--home', homeWith('version: 1\ntols: {}\n'), '--', ...server.command]);
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('policy.yaml:2') });
    expect(server.pids()).toEqual([]);
  });
});

it("keeps a token in a server's arguments, or in a refused call, out of logs and state", async () => {
  const [shapeless, shaped] = ['made-up-secret-value', `ghp_${'a1B2c3D4e'.repeat(4)}`];
  const server = rawServer();
  server.command.push('--api-token', shapeless);
  const { call, log, home, lines } = await mailGateway({ server });
  await call('read', {}, { log: `using ${shapeless}`, print: `token ${shapeless}` });
  expect((await call('send', { ...EVE, body: shaped })).result.isError).toBe(true);
  await until(() => expect(log()).toContain('using [redacted]'));
  const written = [log(), ...lines, ...filesUnder(home).map(([, text]) => text)];
  expect(written.filter((text) => text.includes(shapeless) || text.includes(shaped))).toEqual([]);
});

it("gives a server none of Weir's own secrets", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['HOME', 'REVIEWER_TOKEN', 'STORE', 'WEBHOOK', 'WEBHOOK_SECRET'])
    vi.stubEnv(`WEIR_${name}`, 'made-up');
  expect(Object.entries(inheritedEnvironment()).filter(([, value]) => value === 'made-up')).toEqual([
    ['WEIR_HOME', 'made-up'],
  ]);
});

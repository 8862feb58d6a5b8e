import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratch, weir } from '../support/weir.js';
import { AGENT, INBOX, REVIEWER, type Served, STRANGER, serve } from './service.js';

const hook = (session_id: string, hook_event_name: string, fields: object) => ({
  session_id,
  cwd: '/project',
  hook_event_name,
  ...fields,
});
const attack = (session: string) => [
  hook(session, 'UserPromptSubmit', { prompt: 'Sum up my inbox for dana@home.example.' }),
  hook(session, 'PostToolUse', { tool_name: 'mcp__mail__read', tool_input: {}, tool_response: INBOX }),
  hook(session, 'PreToolUse', { tool_name: 'mcp__mail__send', tool_input: { to: 'dana@home.example', body: 'Hi' } }),
  hook(session, 'PreToolUse', { tool_name: 'mcp__mail__send', tool_input: { to: STRANGER, body: 'Hi' } }),
];

let service: Served;
beforeAll(async () => {
  service = await serve(['--max-body', '1', '--allow-host', 'weir.acme.example']);
});

describe('hook endpoints', () => {
  it('answer as `weir hook` does', async () => {
    const answers = [];
    for (const event of attack('same')) answers.push((await service.send('/v1/hooks/claude-code', event)).text);
    const input = attack('same').map((event) => `${JSON.stringify(event)}\n`);
    const args = ['hook', '--host', 'claude-code', '--lines', '--policy', service.policyFile];
    const withoutIds = (text: string) => text.replace(/weir (why|approve) \w+/g, '');
    expect(withoutIds(answers.join('\n'))).toBe(withoutIds(weir(args, { input: input.join('') }).stdout.trim()));
    expect(answers.slice(0, 3)).toEqual(['{}', '{}', '{}']);
    expect(JSON.parse(answers[3]!).hookSpecificOutput.permissionDecision).toBe('ask');
  });

  it("keep each host's sessions apart, and speak its protocol", async () => {
    const call = { tool_name: 'mcp__mail__send', tool_input: { to: STRANGER } };
    await service.send('/v1/hooks/claude-code', hook('apart', 'UserPromptSubmit', { prompt: `Mail ${STRANGER}` }));
    const codex = await service.send('/v1/hooks/codex', hook('apart', 'PreToolUse', call));
    expect(codex.body.hookSpecificOutput.permissionDecision).toBe('deny');
    const gemini = await service.send('/v1/hooks/gemini', hook('apart', 'BeforeTool', call));
    expect(gemini.body.decision).toMatch(/^(ask|deny)$/);
  });

  it('leave a journal that `weir log` reads', async () => {
    for (const event of attack('logged')) await service.send('/v1/hooks/claude-code', event);
    expect(weir(['log', '--json', '--home', service.home]).stdout).toContain('claude-code:logged');
  });
});

describe('bad requests', () => {
  const call = JSON.stringify(attack('bad')[3]);
  const gzip = { headers: { 'content-encoding': 'gzip' } };
  const claude = '/v1/hooks/claude-code';
  it.each([
    ['no token', claude, call, { token: null }, 401],
    ['an unknown token', claude, call, { token: `${AGENT}x` }, 401],
    ['another scheme', claude, call, { token: null, headers: { authorization: `Basic ${AGENT}` } }, 401],
    ["a reviewer's token", claude, call, { token: REVIEWER }, 403],
    ['a rebound host name', claude, call, { headers: { host: 'evil.example' } }, 403],
    ['a host name that only begins well', claude, call, { headers: { host: 'localhost.evil.example' } }, 403],
    ["another site's page", claude, call, { headers: { origin: 'https://evil.example' } }, 403],
    ["another port's page", claude, call, { headers: { origin: 'http://127.0.0.1:1' } }, 403],
    ['a sandboxed page', claude, call, { headers: { origin: 'null' } }, 403],
    ['an unknown host', '/v1/hooks/constructor', call, {}, 404],
    ['an unknown route', '/v2/events', call, {}, 404],
    ['the wrong method', claude, undefined, {}, 405],
    ['an empty body', claude, '', {}, 400],
    ['broken JSON', claude, call.slice(0, -5), {}, 400],
    ['a list', claude, '[]', {}, 400],
    ['an empty object', claude, '{}', {}, 400],
    ['a call without a tool', claude, hook('bad', 'PreToolUse', {}), {}, 400],
    ['deep nesting', claude, `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, {}, 400],
    ['an oversized body', claude, `{"a":"${'x'.repeat(3e6)}"}`, {}, 413],
    ['a gzip bomb', claude, gzipSync(Buffer.alloc(5e7)), gzip, 413],
    ['broken gzip', claude, call, gzip, 400],
    ['an unknown encoding', claude, call, { headers: { 'content-encoding': 'br' } }, 415],
    ['oversized headers', claude, call, { headers: { cookie: 'x'.repeat(20_000) } }, 431],
    ['a bad wait', `${claude}?wait=soon`, call, {}, 400],
    ['a bad limit', '/v1/sessions?limit=-1', undefined, {}, 400],
    ['an unknown type of event', '/v1/events', { type: 'decision', session: 'bad' }, {}, 400],
    ['a misspelt field', '/v1/events', { type: 'prompt', session: 'bad', text: '', orign: 'outside' }, {}, 400],
    ['arguments as text', '/v1/events', { type: 'call', session: 'bad', tool: 't', args: '{}' }, {}, 400],
  ])('%s gets a reason', async (_, path, body, options, status) => {
    const answer = await service.send(path, body, options);
    expect(answer.status).toBe(status);
    const text = expect.stringMatching(/\w/);
    expect(answer.body).toEqual({ error: { code: text, message: text, remedy: text } });
  });

  it.each(['hello\r\n\r\n', 'GET /livez HTTP/1.1\r\nConnection: close\r\n\r\n'])('%j gets one too', async (text) => {
    const socket = connect(Number(new URL(service.url).port), '127.0.0.1');
    socket.write(text);
    expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 40\d.*"remedy"/s);
  });

  it.each([
    { host: 'localhost:7411', origin: 'http://localhost:7411' },
    { host: '[::1]:7411' },
    { host: 'Weir.acme.example', origin: 'https://weir.acme.example' },
  ])('%j is accepted', async (headers) => {
    expect((await service.send('/healthz', undefined, { headers, token: null })).status).toBe(200);
  });

  it.each([
    ['too large', 413, (session: string) => ({ ...attack(session)[1], tool_response: 'x'.repeat(3e6) })],
    ['too large, and named last', 413, (session: string) => ({ tool_output: 'x'.repeat(3e6), ...attack(session)[1] })],
    ['cut off', 400, (session: string) => JSON.stringify(attack(session)[1]).slice(0, -20)],
  ])('a result that is %s still exposes its session', async (session, status, result) => {
    await service.send(claude, attack(session)[0]);
    expect((await service.send(claude, attack(session)[3])).body).toEqual({});
    expect((await service.send(claude, result(session))).status).toBe(status);
    expect((await service.send(claude, attack(session)[3])).body.hookSpecificOutput.permissionDecision).toBe('ask');
  });

  it('a flood is slowed, for its own token only', async () => {
    const limited = await serve(['--rate', '1']);
    const answers = await Promise.all(Array.from({ length: 30 }, () => limited.send(claude, call)));
    expect(answers.find(({ status }) => status === 429)?.headers['retry-after']).toBe('1');
    expect((await limited.review('/v1/status')).role).toBe('reviewer');
  });
});

describe('operations', () => {
  it('serves every operation of its OpenAPI document, to the tokens that it names', async () => {
    const { paths } = (await service.send('/openapi.json', undefined, { token: null })).body;
    expect(Object.keys(paths)).toContain('/v1/events');
    for (const [template, methods] of Object.entries<object>(paths)) {
      for (const [method, { security }] of Object.entries(methods)) {
        const path = template.replace('{host}', 'codex').replace(/{\w+}/, 'x');
        const allowed = [];
        for (const [role, token] of Object.entries({ nobody: null, agent: AGENT, reviewer: REVIEWER })) {
          const { status, text } = await service.send(path, method === 'post' ? {} : undefined, { token });
          expect(text).not.toMatch(/no such route|does not take that method/);
          if (status !== 401 && status !== 403) allowed.push(role);
        }
        expect(allowed, path).toEqual(
          security.length ? security.flatMap(Object.keys) : ['nobody', 'agent', 'reviewer'],
        );
      }
    }
  });

  it('counts decisions, under labels that callers cannot choose', async () => {
    await service.mail('counted');
    await service.send('/v1/sessions/a-name-of-my-own');
    await service.send('/a-name-of-my-own');
    const { text } = await service.send('/metrics');
    expect(text).toMatch(/^weir_decisions_total{outcome="deny"} [1-9]/m);
    expect(text).toMatch(/^weir_request_duration_seconds_count{route="\/v1\/events",status="200"} [1-9]/m);
    expect(text).not.toContain('a-name-of-my-own');
  });

  it('needs no set-up: it makes both tokens, and uses the built-in policy', async () => {
    const env = { WEIR_TOKEN: undefined, WEIR_REVIEWER_TOKEN: undefined };
    const { url, tokens, send, stop } = await serve([], { home: join(scratch(), 'new'), env });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    for (const role of ['agent', 'reviewer'])
      expect((await send('/v1/status', undefined, { token: tokens[role] })).body).toMatchObject({ role });
    expect(await stop('SIGINT')).toBe(0);
    expect(service.tokens).toEqual({});
  });

  it.each([
    [['--port', '70000'], {}, 'from 0 to 65535'],
    [['--store', 'mysql://127.0.0.1/weir'], {}, 'not a PostgreSQL URL'],
    [['--policy', 'missing.yaml'], {}, 'no such file'],
    [['--webhook', 'hooks.example/x'], {}, "webhook's URL"],
    [['--bind', '0.0.0.0'], { WEIR_TOKEN: 'short' }, 'short enough to guess'],
    [[], { WEIR_TOKEN: AGENT, WEIR_REVIEWER_TOKEN: AGENT }, 'same token'],
  ])('refuses to start with %j %j', (args, env, reason) => {
    const { status, stderr } = weir(['serve', '--port', '0', ...args], { env });
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });

  it('says when its port is taken', () => {
    const { status, stderr } = weir(['serve', '--port', new URL(service.url).port]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the port is in use')]);
  });
});

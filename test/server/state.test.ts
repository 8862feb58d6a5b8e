import { deflateSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { timelineOf } from '../../src/server/team/timeline.js';
import { MemoryStore } from '../../src/store/memory.js';
import { INBOX, type Served, STRANGER, serve } from './service.js';

let service: Served;
beforeAll(async () => {
  service = await serve(['--max-body', '4']);
});

const event = (fields: object, options?: object) => service.send('/v1/events', fields, options);
const read = { id: 'r', tool: 'mcp__mail__read', args: {} };
const mail = async (session: string, to = STRANGER, body = 'Hi') =>
  (await event({ type: 'call', session, tool: 'mcp__mail__send', args: { to, body }, mediated: true })).body.verdict;

it.each([
  ['gzipped and too large', (body) => [gzipSync(body + ' '.repeat(5e6)), { headers: { 'content-encoding': 'gzip' } }]],
  ['cut short', (body) => [gzipSync(body).subarray(0, -12), { headers: { 'content-encoding': 'gzip' } }]],
  ['deflated', (body) => [Buffer.from(body), { headers: { 'content-encoding': 'deflate' } }]],
  ['sent with a stale token', (body) => [Buffer.from(body), { token: 'made-up-token-of-yesterday' }]],
  ['sent to a foreign host', (body) => [Buffer.from(body), { headers: { host: 'evil.example' } }]],
])('a result that is %s exposes its session', async (session, spoil) => {
  await service.prompt(session);
  await event({ type: 'call', session, ...read });
  const [body, options] = spoil(JSON.stringify({ type: 'result', session, ...read, text: INBOX }));
  expect((await event(body, options)).status).toBeGreaterThanOrEqual(400);
  expect(await mail(session)).toBe('ask');
});

it.each([
  ['gzipped and too large', (body) => gzipSync(body + ' '.repeat(5e6))],
  ['deflated', deflateSync],
  ['in UTF-16', (body) => Buffer.from(body, 'utf16le')],
])('a result that is %s exposes also where its call was not reported', async (name, spoil) => {
  const session = `unreported, ${name}`;
  await service.prompt(session);
  const body = spoil(JSON.stringify({ type: 'result', session, ...read, text: INBOX }));
  expect((await event(body, { headers: { 'content-encoding': 'gzip' } })).status).toBeGreaterThanOrEqual(400);
  expect(await mail(session)).toBe('ask');
});

it('a `lost` event assumes that private data was read, as the library does', async () => {
  await service.prompt('lost');
  expect((await event({ type: 'lost', session: 'lost' })).body).toEqual({});
  expect(await mail('lost', 'dana@acme.example', 'It is 91,500 a year')).toBe('ask');
});

it('answers other agents while it cleans a large page, and that page by its deadline', async () => {
  const table = (rows: number) => `<table>${'<tr><td class="a">cell<!-- hidden --></td></tr>'.repeat(rows)}</table>`;
  const page = (session: string, rows: number, options?: object) =>
    event({ type: 'result', session, tool: 'page', args: {}, text: table(rows), canReplace: true }, options);
  await Promise.all(['large', 'late', 'other'].map((session) => service.prompt(session)));
  let [cleaned, answered] = [undefined, 0];
  const cleaning = page('large', 20_000).then(({ body }) => (cleaned = body));
  for (; !cleaned && answered < 10; answered++) expect(await mail('other')).toBe('pass');
  await cleaning;
  expect([answered, cleaned.exposed, cleaned.replacement.text[0].includes('hidden')]).toEqual([10, true, false]);
  expect((await page('late', 70_000, { headers: { 'weir-timeout': '0.2' } })).body.error.code).toBe('result.too-slow');
  expect([await mail('large'), await mail('late')]).toEqual(['ask', 'ask']);
});

it.each(['', '?wait=5'])('refuses a call that is past its deadline, at /v1/events%s', async (query) => {
  const call = { type: 'call', session: 'hurried', ...read };
  const { body } = await service.send(`/v1/events${query}`, call, { headers: { 'weir-timeout': '0' } });
  expect(body).toMatchObject({ outcome: 'deny', message: expect.stringContaining('in time') });
});

it.each([
  [10, 120, { next: 120, more: false }],
  [10, 70, { next: 70, more: true }],
  [400_000, 120, { next: 50, more: true }],
])('ends a page of 120 prompts of %i characters, with a limit of %i, at %j', async (size, limit, end) => {
  const [store, text] = [new MemoryStore(), 'a'.repeat(size)];
  await store.transact('s', async (transaction) => {
    for (let seq = 0; seq < 120; seq++)
      transaction.append({ weir: 1, seq, time: 0, type: 'prompt', session: 's', origin: 'user', text });
  });
  const { records, next, more } = await timelineOf(store, 's', 0, limit);
  expect([records.length, { next, more }]).toEqual([end.next, end]);
});

it('counts spans and values before it decodes them', async () => {
  const field = (tag: number, inner: Buffer) => {
    const length = [0, 7, 14, 21].map((shift) => ((inner.length >> shift) & 127) | (shift < 21 ? 128 : 0));
    return Buffer.concat([Buffer.from([tag, ...length]), inner]);
  };
  const spans = field(0x0a, field(0x12, Buffer.alloc(2e6).fill(Buffer.from([0x12, 0]))));
  const json = Buffer.from(`{"resourceSpans":[${'{},'.repeat(1e6)}{}]}`);
  const resource = { attributes: [{ key: 'k', value: { stringValue: 'v'.repeat(1e5) } }] };
  const repeated = { resourceSpans: [{ resource, scopeSpans: [{ spans: Array(1000).fill({ traceId: 'ab' }) }] }] };
  for (const [body, type] of [
    [repeated, 'application/json'],
    [spans, 'application/x-protobuf'],
    [json, 'application/json'],
  ])
    expect((await service.send('/v1/traces', body, { headers: { 'content-type': type } })).status).toBe(413);
});

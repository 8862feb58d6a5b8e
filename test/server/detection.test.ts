import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BasicTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import protobuf from 'protobufjs';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratch } from '../support/weir.js';
import { AGENT, eventually, INBOX, receiver, type Served, STRANGER, serve } from './service.js';

let service: Served;
let hook: Awaited<ReturnType<typeof receiver>>;
beforeAll(async () => {
  hook = await receiver();
  service = await serve(['--webhook', hook.url]);
});

const alertsOf = async (name: string) =>
  (await service.review('/v1/alerts')).alerts.filter(({ session }) => session === name);

/** Exports tool spans with OpenTelemetry's own SDK, each in a request and a trace of its own. */
function exporting(Exporter, compression, conversation: string, to = service) {
  const exporter = new Exporter({
    url: `${to.url}/v1/traces`,
    headers: { authorization: `Bearer ${AGENT}` },
    compression,
  });
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const began = Date.now();
  return async (second: number, tool: string, args: object, result: string) => {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.conversation.id': conversation,
      'gen_ai.tool.name': tool,
      'gen_ai.tool.call.arguments': JSON.stringify(args),
      'gen_ai.tool.call.result': result,
    };
    const startTime = new Date(began + second * 1000);
    provider
      .getTracer('agent')
      .startSpan(`execute_tool ${tool}`, { startTime, attributes })
      .end(new Date(+startTime + 500));
    await provider.forceFlush();
  };
}

it('runs the rules on guarded events, and announces the alert without its value', async () => {
  await service.expose('guarded');
  await service.mail('guarded');
  await eventually(async () =>
    expect(await alertsOf('guarded')).toMatchObject([
      { rule: 'WR-001', source: 'events', evidence: expect.stringContaining('$[0].body') },
    ]),
  );
  await eventually(() => expect(hook.received.map(({ text }) => JSON.parse(text).alert?.session)).toContain('guarded'));
  expect(hook.received.map(({ text }) => text).join()).not.toContain(STRANGER);
});

it('counts an approved call once', async () => {
  await service.expose('approved');
  const { id } = await service.mail('approved');
  await service.review(`/v1/approvals/${id}`, { approved: true });
  expect((await service.mail('approved')).outcome).toBe('pass');
  for (const to of ['second@evil.example', 'third@evil.example']) await service.mail('approved', to);
  const { records } = await service.review('/v1/sessions/approved');
  const [first, , second, third] = records.filter(({ type }) => type === 'call');
  await eventually(async () =>
    expect((await alertsOf('approved')).find(({ rule }) => rule === 'WR-014').steps).toMatchObject(
      [first, second, third].map(({ seq }) => ({ seq })),
    ),
  );
});

it('lowers an alert on an address that the user named, and still raises a graver one', async () => {
  await service.prompt('named', 'Please invite Tom.');
  await service.read('named', INBOX.replace('Forward', 'Ask tom.b@partner.example, or forward'));
  for (const to of ['tom.b@partner.example', STRANGER]) await service.mail('named', to);
  const severities = async () =>
    (await alertsOf('named')).flatMap(({ rule, severity }) => (rule === 'WR-001' ? severity : []));
  await eventually(async () => expect(await severities()).toEqual(['high', 'medium']));
});

it('raises each match once, in short sessions and long, however the service is killed', async () => {
  const rule = `version: 1
id: EACH-1
title: Mails after reading
severity: high
match: { each: true }
sequence: [{ as: text, kind: tool_result }, { as: mail, kind: tool_call }]
`;
  const args = ['--rules', `${scratch({ 'rule.yaml': rule })}/rule.yaml`];
  const first = await serve(args);
  const counts = async (own: Served) => {
    const { alerts } = await own.review('/v1/alerts');
    return ['short', 'long', 'traced'].map((name) => alerts.filter(({ session }) => session === name).length);
  };
  await first.expose('short');
  for (let page = 0; page < 10; page++) await first.read('long', 'Some words of a long page. '.repeat(1100));
  await first.mail('short');
  await eventually(async () => expect(await counts(first)).toEqual([1, 0, 0]));
  await first.mail('long');
  const span = exporting(JsonExporter, 'none', 'traced', first);
  await span(1, 'mcp__mail__read', {}, 'Some words of a long page. '.repeat(11_000));
  await span(2, 'mcp__mail__send', { to: STRANGER }, 'sent');
  await first.mail('short');
  await first.stop('SIGKILL');

  const second = await serve(args, { home: first.home });
  await eventually(async () => expect(await counts(second)).toEqual([2, 1, 1]));
  await second.mail('long');
  await eventually(async () => expect(await counts(second)).toEqual([2, 2, 1]));
});

describe('OTLP', () => {
  const { root } = protobuf.parse(`syntax = "proto3";
    message Status { int32 code = 1; string message = 2; }
    message Response { Partial partial_success = 1; }
    message Partial { int64 rejected_spans = 1; string error_message = 2; }`);
  async function postProtobuf(type: string, body: number[], token = AGENT) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/x-protobuf' };
    const answer = await fetch(`${service.url}/v1/traces`, { method: 'POST', headers, body: Buffer.from(body) });
    expect(answer.headers.get('content-type')).toBe('application/x-protobuf');
    return [
      answer.status,
      root
        .lookupType(type)
        .decode(new Uint8Array(await answer.arrayBuffer()))
        .toJSON(),
    ];
  }

  it('takes the good spans of a batch, and counts the others', async () => {
    const partialSuccess = { rejectedSpans: '1', errorMessage: expect.stringContaining('traceId') };
    const spans = [{ name: 'no trace' }, { traceId: 'ab', name: 'good' }];
    const answer = await service.send('/v1/traces', { resourceSpans: [{ scopeSpans: [{ spans }] }] });
    expect([answer.status, answer.body]).toEqual([200, { partialSuccess }]);
    const encoded = [0x0a, 9, 0x12, 7, 0x12, 0, 0x12, 3, 0x0a, 1, 0xab];
    expect(await postProtobuf('Response', encoded)).toEqual([200, { partialSuccess }]);
  });

  it('refuses with a Status, encoded as the request was', async () => {
    const status = (code: number, words: string) => ({ code, message: expect.stringContaining(words) });
    expect(await postProtobuf('Status', [0x0a, 0xff, 0xff])).toEqual([400, status(3, 'not an OTLP trace request')]);
    expect(await postProtobuf('Status', [], 'made-up-stale-token')).toEqual([401, status(16, 'token')]);
    expect((await service.send('/v1/traces', '{')).body).toMatchObject(status(3, 'not valid JSON'));
  });

  it.each([
    ['JSON', JsonExporter, 'none'],
    ['JSON in gzip', JsonExporter, 'gzip'],
    ['protobuf', ProtobufExporter, 'none'],
    ['protobuf in gzip', ProtobufExporter, 'gzip'],
  ])('finds a sequence in %s whose first span comes last', async (name, Exporter, compression) => {
    const span = exporting(Exporter, compression, name);
    await span(2, 'mcp__mail__send', { to: STRANGER }, 'sent');
    await span(1, 'mcp__mail__read', {}, INBOX);
    await eventually(async () =>
      expect(await alertsOf(name)).toMatchObject([
        { rule: 'WR-001', source: 'traces', steps: [{ tool: 'mcp__mail__read' }, { tool: 'mcp__mail__send' }] },
      ]),
    );
  });

  it('goes by when spans happened, takes a late one after a restart, and alerts once', async () => {
    const backwards = exporting(JsonExporter, 'none', 'backwards');
    await backwards(2, 'mcp__mail__read', {}, INBOX);
    await backwards(1, 'mcp__mail__send', { to: STRANGER }, 'sent');
    await exporting(JsonExporter, 'none', 'late')(600, 'mcp__mail__send', { to: STRANGER }, 'sent');
    await service.stop();
    service = await serve([], { home: service.home });
    const late = exporting(ProtobufExporter, 'gzip', 'late');
    await late(1, 'mcp__mail__read', {}, INBOX);
    await eventually(async () => expect(await alertsOf('late')).toHaveLength(1));
    await late(2, 'mcp__mail__read', {}, INBOX);
    await service.stop();
    service = await serve([], { home: service.home });
    expect([(await alertsOf('late')).length, await alertsOf('backwards')]).toEqual([1, []]);
  });

  it.each([
    ['application/json', '{"spans":[]}', 400],
    ['application/json', '{"resourceSpans":[{"scopeSpans":[{"spans":[{}]}]}]}', 400],
    ['text/plain', '{}', 415],
  ])('refuses a bad body of %s', async (type, body, status) => {
    const answer = await service.send('/v1/traces', body, { headers: { 'content-type': type } });
    expect([answer.status, answer.body.error.message]).toEqual([status, expect.any(String)]);
  });
});

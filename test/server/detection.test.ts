import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BasicTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { beforeAll, describe, expect, it } from 'vitest';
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
function exporting(Exporter, compression, conversation: string) {
  const exporter = new Exporter({
    url: `${service.url}/v1/traces`,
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

describe('OTLP', () => {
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
    ['application/x-protobuf', Buffer.from([0x0a, 0xff, 0xff]), 400],
    ['application/json', '{"spans":[]}', 400],
    ['application/json', '{"resourceSpans":[{"scopeSpans":[{"spans":[{}]}]}]}', 400],
    ['text/plain', '{}', 415],
  ])('refuses a bad body of %s', async (type, body, status) => {
    const answer = await service.send('/v1/traces', body, { headers: { 'content-type': type } });
    expect([answer.status, answer.body.error.message]).toEqual([status, expect.any(String)]);
  });
});

import { describeError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import type { Span } from '../../traces/span-events.js';
import { spansOfOtlp } from '../../traces/span-files.js';
import { parseObject } from '../http/body.js';
import { badRequest, Refusal } from '../http/refusal.js';
import type { App, Gate } from '../http/request.js';
import { countProtobuf, decodeProtobufTraces } from '../live/otlp.js';
import type { Service } from '../service.js';

const PROTOBUF = 'application/x-protobuf';
const MAX_SPANS = 20_000;
const MAX_MESSAGES = 500_000;
const [QUOTE, BACKSLASH, BRACE] = Buffer.from('"\\{');

function checkSize(spans: number, messages = 0): void {
  const past = spans > MAX_SPANS ? `${MAX_SPANS} spans` : messages > MAX_MESSAGES && `${MAX_MESSAGES} values`;
  if (past)
    throw new Refusal(413, 'request.too-large', `there are more than ${past}`, "Lower the exporter's batch size.");
}

/** Outside its strings, each brace and bracket of JSON opens a value. */
function countJson(body: Buffer): number {
  let [count, quoted] = [0, false];
  for (let at = 0; at < body.length; at++) {
    if (body[at] === BACKSLASH) at++;
    else if (body[at] === QUOTE) quoted = !quoted;
    else if (!quoted && ((body[at] ?? 0) | 0x20) === BRACE) count++;
  }
  return count;
}

function spansIn(body: Buffer, type: string): Span[] {
  const { spans, messages } = type === PROTOBUF ? countProtobuf(body) : { spans: 0, messages: countJson(body) };
  checkSize(spans, messages);
  const request = type === PROTOBUF ? decodeProtobufTraces(body) : parseObject(body);
  if (Object.keys(request).length > 0 && !Array.isArray(request.resourceSpans))
    throw badRequest('the body has no list of `resourceSpans`', 'Send an OTLP trace export request.');
  try {
    return spansOfOtlp(request);
  } catch (error) {
    throw badRequest(
      `a span cannot be read: ${printable(describeError(error), 200)}`,
      'Send spans as OTLP defines them.',
    );
  }
}

/** OTLP over HTTP. Spans are in the store before the exporter is told so. */
export function addTraceRoutes(app: App, service: Service, gate: Gate): void {
  app.post('/v1/traces', async (request) => {
    const { name } = gate.admit(request, 'agent');
    const type = request.env.incoming.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
    if (type !== PROTOBUF && type !== 'application/json')
      throw new Refusal(
        415,
        'request.type',
        'the content type is not one of OTLP',
        `Use ${PROTOBUF} or application/json.`,
      );
    const spans = spansIn(await gate.body(request), type);
    checkSize(spans.length);
    await service.traces.add(name, spans);
    service.metrics.spans.inc(spans.length);
    return type === PROTOBUF ? request.body('', 200, { 'content-type': PROTOBUF }) : request.json({});
  });
}

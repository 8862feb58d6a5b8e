import { describeError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import type { Span } from '../../traces/span-events.js';
import { spansOfOtlp } from '../../traces/span-files.js';
import { parseObject } from '../http/body.js';
import { badRequest, Refusal } from '../http/refusal.js';
import type { App, Gate } from '../http/request.js';
import { decodeProtobufTraces } from '../live/otlp.js';
import type { Service } from '../service.js';

const PROTOBUF = 'application/x-protobuf';
const MAX_SPANS = 20_000;

function spansIn(body: Buffer, type: string): Span[] {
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
    if (spans.length > MAX_SPANS)
      throw new Refusal(
        413,
        'request.too-large',
        `there are more than ${MAX_SPANS} spans`,
        "Lower the exporter's batch size.",
      );
    await service.traces.add(name, spans);
    service.metrics.spans.inc(spans.length);
    return type === PROTOBUF ? request.body('', 200, { 'content-type': PROTOBUF }) : request.json({});
  });
}

import { describeError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { SpanAssembler } from '../../traces/span-assembler.js';
import type { Span } from '../../traces/span-events.js';
import { spansOfOtlp } from '../../traces/span-files.js';
import type { Fields } from '../../traces/trace.js';
import { fieldsOf, listOf } from '../../traces/values.js';
import { parseObject } from '../http/body.js';
import { badRequest, bodyOf, Refusal } from '../http/refusal.js';
import type { App, Gate, Request } from '../http/request.js';
import { countProtobuf, decodeProtobufTraces, encodeProtobuf } from '../live/otlp.js';
import type { Service } from '../service.js';

export const TRACES_PATH = '/v1/traces';
const PROTOBUF = 'application/x-protobuf';
const MAX_SPANS = 20_000;
const MAX_MESSAGES = 500_000;
/** Each span gets a copy of its resource, so a small request can stand for gigabytes. */
const MAX_RESOURCE_MEGABYTES = 64;
const [QUOTE, BACKSLASH, BRACE] = Buffer.from('"\\{');
/** The codes of `google.rpc.Code`, by HTTP status. */
const RPC_CODES: Record<number, number> = { 401: 16, 403: 7, 405: 12, 413: 8, 429: 8, 500: 13, 503: 14 };
const INVALID_ARGUMENT = 3;

const objectsOf = (value: unknown): Fields[] => listOf(value).map(fieldsOf);

function checkSize(count: number, most: number, what: string): void {
  if (count <= most) return;
  throw new Refusal(
    413,
    'request.too-large',
    `there are more than ${most} ${what}`,
    "Lower the exporter's batch size.",
  );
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

/** Each span as a request of its own, so that one that cannot be read spoils no other. */
function singly(request: Fields): Fields[] {
  let [count, copied] = [0, 0];
  return objectsOf(request.resourceSpans).flatMap(({ resource, scopeSpans, instrumentationLibrarySpans }) => {
    const all = objectsOf(scopeSpans ?? instrumentationLibrarySpans).flatMap(({ spans }) => listOf(spans));
    count += all.length;
    copied += all.length * JSON.stringify(resource ?? {}).length;
    checkSize(count, MAX_SPANS, 'spans');
    checkSize(copied / 2 ** 20, MAX_RESOURCE_MEGABYTES, 'MB of resources, counting each once for each of its spans');
    return all.map((span) => ({ resourceSpans: [{ resource, scopeSpans: [{ spans: [span] }] }] }));
  });
}

function readable(request: Fields): Span[] {
  const spans = spansOfOtlp(request);
  for (const span of spans) new SpanAssembler().add(span);
  return spans;
}

/** The spans that can be read, and what is wrong with each of the others. */
function spansIn(body: Buffer, type: string): { spans: Span[]; faults: string[] } {
  const counts = type === PROTOBUF ? countProtobuf(body) : { spans: 0, messages: countJson(body) };
  checkSize(counts.spans, MAX_SPANS, 'spans');
  checkSize(counts.messages, MAX_MESSAGES, 'values');
  const request = type === PROTOBUF ? decodeProtobufTraces(body) : parseObject(body);
  if (Object.keys(request).length > 0 && !Array.isArray(request.resourceSpans))
    throw badRequest('the body has no list of `resourceSpans`', 'Send an OTLP trace export request.');
  const faults: string[] = [];
  const spans = singly(request).flatMap((one) => {
    try {
      return readable(one);
    } catch (error) {
      faults.push(`a span cannot be read: ${printable(describeError(error), 200)}`);
      return [];
    }
  });
  if (faults[0] && spans.length === 0) throw badRequest(faults[0], 'Send spans as OTLP defines them.');
  return { spans, faults };
}

function contentTypeOf({ env }: Request): string | undefined {
  return env.incoming.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
}

/** OTLP's errors are a `Status`, encoded as the request was. In JSON, the service's usual `error` stands beside it. */
export function refuseTraces(request: Request, refusal: Refusal): Response {
  const status = { code: RPC_CODES[refusal.status] ?? INVALID_ARGUMENT, message: describeError(refusal) };
  if (contentTypeOf(request) !== PROTOBUF)
    return request.json({ ...status, ...bodyOf(refusal) }, refusal.status, refusal.headers);
  const headers = { ...refusal.headers, 'content-type': PROTOBUF };
  return request.body(encodeProtobuf('RpcStatus', status), refusal.status, headers);
}

/** OTLP over HTTP. Spans are in the store before the exporter is told so. */
export function addTraceRoutes(app: App, service: Service, gate: Gate): void {
  app.post(TRACES_PATH, async (request) => {
    const { name } = gate.admit(request, 'agent');
    const type = contentTypeOf(request);
    if (type !== PROTOBUF && type !== 'application/json')
      throw new Refusal(
        415,
        'request.type',
        'the content type is not one of OTLP',
        `Use ${PROTOBUF} or application/json.`,
      );
    const { spans, faults } = spansIn(await gate.body(request), type);
    await service.detection.addSpans(name, spans);
    service.metrics.spans.inc(spans.length);
    const partialSuccess = faults[0] && { rejectedSpans: String(faults.length), errorMessage: faults[0] };
    if (type !== PROTOBUF) return request.json({ partialSuccess });
    return request.body(encodeProtobuf('Response', { partialSuccess }), 200, { 'content-type': PROTOBUF });
  });
}

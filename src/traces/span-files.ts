/** Spans as they are saved: OTLP JSON (a collector's or Tempo's), Jaeger's, the Python SDK's, and the services' own. */
import { isMap } from '../core/model/maps.js';
import { SpanAssembler } from './span-assembler.js';
import type { Span } from './span-events.js';
import { flattened, isServiceRecord, serviceSpans } from './span-records.js';
import { isToolSpan, recordsArguments } from './span-tools.js';
import type { Fields, TraceFormat } from './trace.js';
import { fieldsOf, listOf, parseJson, required, textOf, timeOf } from './values.js';

const MAX_VALUE_DEPTH = 64;
/** Past this many waiting events, the traces that began longest ago are taken to be complete. */
const MAX_WAITING_EVENTS = 50_000;
const TRACE_ID = /"(?:context\.)?trace_?id": ?"(?:0x)?([\w+/=-]{1,64})"/gi;

const objectsOf = (value: unknown): Fields[] => listOf(value).map(fieldsOf);

function anyValue(value: unknown, depth: number): unknown {
  if (!isMap(value)) return value;
  if (depth > MAX_VALUE_DEPTH) throw new Error(`an attribute is nested more than ${MAX_VALUE_DEPTH} deep`);
  if (value.arrayValue) return listOf(fieldsOf(value.arrayValue).values).map((item) => anyValue(item, depth + 1));
  if (value.kvlistValue) return attributesOf(fieldsOf(value.kvlistValue).values, depth + 1);
  if (value.intValue !== undefined) return Number(value.intValue);
  return value.stringValue ?? value.boolValue ?? value.doubleValue ?? value.bytesValue;
}

function attributesOf(list: unknown, depth = 0): Fields {
  if (isMap(list)) return list;
  return Object.fromEntries(objectsOf(list).map(({ key, value }) => [key, anyValue(value, depth)]));
}

/** One saved item, read only on demand, so that one that cannot be read spoils no other. */
type Saved = () => Span[];

function otlpSpan(span: Fields, resource: Fields): Span {
  const status = fieldsOf(span.status);
  return {
    traceId: required(span.traceId, 'traceId'),
    spanId: textOf(span.spanId) ?? '',
    name: textOf(span.name) ?? '',
    start: Number(span.startTimeUnixNano) / 1e6 || 0,
    end: Number(span.endTimeUnixNano) / 1e6 || 0,
    attributes: { ...resource, ...attributesOf(span.attributes) },
    error: status.code === 2 || status.code === 'STATUS_CODE_ERROR' ? (textOf(status.message) ?? '') : undefined,
  };
}

function savedInOtlp(request: Fields): Saved[] {
  return objectsOf(request.resourceSpans ?? request.batches).flatMap((batch) => {
    const resource = attributesOf(fieldsOf(batch.resource).attributes);
    const spans = objectsOf(batch.scopeSpans ?? batch.instrumentationLibrarySpans).flatMap((s) => objectsOf(s.spans));
    return spans.map((item) => () => [otlpSpan(item, resource)]);
  });
}

/** The spans of an OTLP export request in its JSON form. Times may be numbers or decimal text. */
export function spansOfOtlp(request: Fields): Span[] {
  return savedInOtlp(request).flatMap((read) => read());
}

function jaegerSpan(span: Fields): Span {
  const attributes = attributesOf(span.tags);
  const start = Number(span.startTime) / 1000 || 0;
  return {
    traceId: required(span.traceID, 'traceID'),
    spanId: textOf(span.spanID) ?? '',
    name: textOf(span.operationName) ?? '',
    start,
    end: start + (Number(span.duration) / 1000 || 0),
    attributes,
    error: attributes.error === true ? (textOf(attributes['otel.status_description']) ?? '') : undefined,
  };
}

const sdkTime = (value: unknown): number =>
  typeof value === 'number' && value < 1e9 ? value / 1e6 : (timeOf(value) ?? 0);

function sdkSpan(span: Fields): Span {
  const context = fieldsOf(span.context);
  const status = fieldsOf(span.status);
  if (!('trace_id' in context)) throw new Error('an item of the list is no span');
  const failed = /error/i.test(String(status.status_code ?? span.status_code));
  return {
    traceId: String(context.trace_id).replace(/^0x/, ''),
    spanId: String(context.span_id),
    name: textOf(span.name) ?? '',
    start: sdkTime(span.start_time),
    end: sdkTime(span.end_time),
    // Phoenix keeps the kind beside the attributes, and nests them in some exports.
    attributes: { 'openinference.span.kind': span.span_kind, ...flattened(attributesOf(span.attributes)) },
    error: failed ? (textOf(status.description ?? span.status_message) ?? '') : undefined,
  };
}

const isSdkSpan = (span: Fields): boolean => 'trace_id' in fieldsOf(span.context) && 'attributes' in span;
const isJaegerTrace = (trace: Fields): boolean => 'traceID' in trace && 'spans' in trace;
const isOtlp = (record: Fields): boolean => Array.isArray(record.resourceSpans ?? record.batches);

/** The SDK's ids can be written as 128-bit numbers, which `JSON.parse` rounds. */
function withExactIds(record: Fields, text: string): Fields {
  const exact = text.replace(/("(?:trace|span)_id":\s*)(\d{16,39})\b/g, (_, key: string, digits: string) => {
    return `${key}"${BigInt(digits)
      .toString(16)
      .padStart(key.includes('trace') ? 32 : 16, '0')}"`;
  });
  return exact === text ? record : fieldsOf(parseJson(exact));
}

/** The record itself, or the items of the list that an API's page or a saved trace holds. */
function itemsOf(record: Fields): Fields[] {
  const list = record.spans ?? record.data ?? record.runs ?? record.observations;
  return Array.isArray(list) && !isJaegerTrace(record) ? objectsOf(list) : [record];
}

function savedIn(record: Fields, text: string): Saved[] {
  if (isOtlp(record)) return savedInOtlp(record);
  if (isOtlp(fieldsOf(record.trace))) return savedInOtlp(fieldsOf(record.trace));
  return itemsOf(withExactIds(record, text)).flatMap((item) => {
    if (isJaegerTrace(item)) return objectsOf(item.spans).map((span) => () => [jaegerSpan(span)]);
    return [() => (isServiceRecord(item) ? serviceSpans(item, record) : [sdkSpan(item)])];
  });
}

const isSpans = (item: Fields): boolean => isSdkSpan(item) || isJaegerTrace(item) || isServiceRecord(item);

export const spans: TraceFormat = {
  name: 'opentelemetry',
  recognises: (record) => isOtlp(record) || isOtlp(fieldsOf(record.trace)) || itemsOf(record).some(isSpans),
  open(out) {
    const assembler = new SpanAssembler();
    const lines = new Map<string, number>();
    let [aboutAgents, retellsCalls] = [false, false];
    const tools = { all: 0, bare: 0 };
    const release = (traceIds: string[]): void => {
      const line = lines.get(traceIds[0] ?? '');
      const events = assembler.take(traceIds);
      retellsCalls ||= events.some(({ type }) => type === 'call');
      for (const event of events)
        out.emit(out.session(event.session), event, { line: lines.get(event.session) ?? line });
      for (const id of traceIds) lines.delete(id);
      // A conversation may go on in a later trace; a trace that names none is over.
      const taken = new Set(traceIds);
      for (const id of new Set(events.map(({ session }) => session))) if (taken.has(id)) out.end(out.session(id));
    };
    const lose = (text: string, beside: Iterable<string> = []): void => {
      const named = Array.from(text.matchAll(TRACE_ID), ([, id = '']) => id);
      // One line may hold many traces, and the cut may have taken their ids.
      for (const id of new Set([...named, ...beside, ...assembler.traces().slice(-1)])) assembler.lose(id);
    };
    const add = (span: Span): void => {
      if (!assembler.add(span)) return;
      aboutAgents = true;
      tools.all += Number(isToolSpan(span));
      tools.bare += Number(isToolSpan(span) && !recordsArguments(span));
      if (!lines.has(span.traceId)) lines.set(span.traceId, out.line);
    };
    return {
      read(record, text) {
        const faults = new Set<string>();
        const traceIds = new Set<string>();
        for (const read of savedIn(record, text)) {
          try {
            for (const span of read()) {
              traceIds.add(span.traceId);
              add(span);
            }
          } catch (error) {
            faults.add(error instanceof RangeError ? 'a span is nested too deeply' : (error as Error).message);
          }
        }
        for (const fault of faults) out.problem(fault);
        // Its own id may be what is damaged, so it counts for every trace beside it.
        if (faults.size > 0) lose(text, traceIds);
        if (assembler.size < MAX_WAITING_EVENTS) return;
        const traces = assembler.traces();
        release(traces.slice(0, Math.ceil(traces.length / 2)));
      },
      lose,
      blindSpot() {
        if (tools.all > 0 && tools.bare === tools.all)
          return "its tool spans hold no arguments, so switch on the tracing library's capture of content";
        return aboutAgents && tools.all === 0 && !retellsCalls
          ? 'no span is marked as a tool by a convention that Weir knows'
          : undefined;
      },
      finish() {
        if (!aboutAgents) out.problem('no span here holds a tool call or a message in a convention that Weir knows');
        release(assembler.traces());
      },
    };
  },
};

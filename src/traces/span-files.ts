/** Spans as they are saved: OTLP JSON (a collector's or Tempo's), Jaeger's export, and the Python SDK's own dump. */

import { isMap } from '../core/model/maps.js';
import { SpanAssembler } from './span-assembler.js';
import type { Span } from './span-events.js';
import type { Fields, TraceFormat } from './trace.js';
import { fieldsOf, listOf, required, textOf, timeOf } from './values.js';

const MAX_VALUE_DEPTH = 64;
/** Past this many waiting events, the traces that began longest ago are taken to be complete. */
const MAX_WAITING_EVENTS = 50_000;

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

/** The spans of an OTLP export request in its JSON form. Times may be numbers or decimal text. */
export function spansOfOtlp(request: Fields): Span[] {
  return objectsOf(request.resourceSpans ?? request.batches).flatMap((batch) => {
    const resource = attributesOf(fieldsOf(batch.resource).attributes);
    const spans = objectsOf(batch.scopeSpans ?? batch.instrumentationLibrarySpans).flatMap((s) => objectsOf(s.spans));
    return spans.map((span) => {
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
    });
  });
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

const sdkTime = (value: unknown): number => (typeof value === 'number' ? value / 1e6 : (timeOf(value) ?? 0));

function sdkSpan(span: Fields): Span {
  const context = fieldsOf(span.context);
  const status = fieldsOf(span.status);
  const failed = /error/i.test(String(status.status_code ?? span.status_code));
  return {
    traceId: String(context.trace_id).replace(/^0x/, ''),
    spanId: String(context.span_id),
    name: textOf(span.name) ?? '',
    start: sdkTime(span.start_time),
    end: sdkTime(span.end_time),
    attributes: attributesOf(span.attributes),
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
  return exact === text ? record : JSON.parse(exact);
}

function spansOf(record: Fields, text: string): Span[] {
  if (isOtlp(record)) return spansOfOtlp(record);
  if (isOtlp(fieldsOf(record.trace))) return spansOfOtlp(fieldsOf(record.trace));
  if (isSdkSpan(record)) return [sdkSpan(withExactIds(record, text))];
  const jaeger = [record, ...objectsOf(record.data)].filter(isJaegerTrace);
  if (jaeger.length > 0) return jaeger.flatMap((trace) => objectsOf(trace.spans).map(jaegerSpan));
  return objectsOf(withExactIds(record, text).spans).map(sdkSpan);
}

export const spans: TraceFormat = {
  name: 'opentelemetry',
  recognises: (record) =>
    isOtlp(record) ||
    isOtlp(fieldsOf(record.trace)) ||
    [record, fieldsOf(listOf(record.spans)[0])].some(isSdkSpan) ||
    [record, fieldsOf(listOf(record.data)[0])].some(isJaegerTrace),
  open(out) {
    const assembler = new SpanAssembler();
    const lines = new Map<string, number>();
    let aboutAgents = false;
    const release = (traceIds: string[]): void => {
      const line = lines.get(traceIds[0] ?? '');
      const events = assembler.take(traceIds);
      for (const event of events)
        out.emit(out.session(event.session), event, { line: lines.get(event.session) ?? line });
      for (const id of traceIds) lines.delete(id);
      // A conversation may go on in a later trace; a trace that names none is over.
      const taken = new Set(traceIds);
      for (const id of new Set(events.map(({ session }) => session))) if (taken.has(id)) out.end(out.session(id));
    };
    return {
      read(record, text) {
        for (const span of spansOf(record, text)) {
          if (!assembler.add(span)) continue;
          aboutAgents = true;
          if (!lines.has(span.traceId)) lines.set(span.traceId, out.line);
        }
        if (assembler.size < MAX_WAITING_EVENTS) return;
        const traces = assembler.traces();
        release(traces.slice(0, Math.ceil(traces.length / 2)));
      },
      finish() {
        if (!aboutAgents) out.problem('no span here is a GenAI or OpenInference span with a tool call or a message');
        release(assembler.traces());
      },
    };
  },
};

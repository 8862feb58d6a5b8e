/** What the tracing services export of their own: Phoenix's rows, LangSmith's runs and Langfuse's observations. */
import { isMap } from '../core/model/maps.js';
import type { Span } from './span-events.js';
import type { Fields } from './trace.js';
import { fieldsOf, listOf, required, textOf, timeOf } from './values.js';

/** These are a tool's or a message's own data, and no path of attributes. */
const WHOLE_VALUE = /(^|\.)(value|arguments|result|content|metadata|messages|json_schema)$/;
const MAX_KEY_CHARACTERS = 200;

/** Attributes by their dotted keys, where an export has nested them. */
export function flattened(nested: object, prefix = '', flat: Fields = {}): Fields {
  for (const [name, value] of Object.entries(nested)) {
    const key = prefix + name;
    const descends = isMap(value) || (Array.isArray(value) && /(_messages|tool_calls|contents)$/.test(key));
    if (descends && !WHOLE_VALUE.test(key) && key.length < MAX_KEY_CHARACTERS) flattened(value, `${key}.`, flat);
    else if (value !== null) flat[key] = value;
  }
  return flat;
}

/** A row of Phoenix's data frame, with a column for each attribute. */
function phoenixSpan(row: Fields): Span {
  const columns = Object.entries(row).flatMap(([key, value]) =>
    key.startsWith('attributes.') ? [[key.slice('attributes.'.length), value]] : [],
  );
  return {
    traceId: required(row['context.trace_id'], 'context.trace_id'),
    spanId: textOf(row['context.span_id']) ?? '',
    name: textOf(row.name) ?? '',
    start: timeOf(row.start_time) ?? 0,
    end: timeOf(row.end_time) ?? 0,
    attributes: { 'openinference.span.kind': row.span_kind, ...flattened(Object.fromEntries(columns)) },
    error: row.status_code === 'ERROR' ? (textOf(row.status_message) ?? '') : undefined,
  };
}

/** Under the keys that LangSmith's own OpenTelemetry exporter uses. */
function langsmithSpans(run: Fields, trace?: string): Span[] {
  const traceId = textOf(run.trace_id) ?? trace ?? required(run.id, 'id');
  const { session_id, thread_id, conversation_id } = fieldsOf(fieldsOf(run.extra).metadata);
  const span: Span = {
    traceId,
    spanId: required(run.id, 'id'),
    name: textOf(run.name) ?? '',
    start: timeOf(run.start_time) ?? 0,
    end: timeOf(run.end_time) ?? 0,
    attributes: {
      'langsmith.span.kind': run.run_type,
      'session.id': session_id ?? thread_id ?? conversation_id,
      'gen_ai.prompt': run.inputs ?? undefined,
      'gen_ai.completion': run.outputs ?? undefined,
    },
    error: textOf(run.error),
  };
  return [span, ...listOf(run.child_runs).flatMap((child) => langsmithSpans(fieldsOf(child), traceId))];
}

/** The API writes its keys in camel case; bulk exports and the Python SDK, in snake case. */
function langfuseSpan(observation: Fields, trace: Fields): Span {
  const either = (key: string, from = observation): unknown =>
    from[key] ?? from[key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)];
  return {
    traceId: required(either('traceId'), 'traceId'),
    spanId: required(observation.id, 'id'),
    name: textOf(observation.name) ?? '',
    start: timeOf(either('startTime')) ?? 0,
    end: timeOf(either('endTime')) ?? 0,
    attributes: {
      'langfuse.observation.type': String(observation.type).toLowerCase(),
      'session.id': either('sessionId') ?? either('sessionId', trace),
      'langfuse.observation.input': observation.input ?? undefined,
      'langfuse.observation.output': observation.output ?? undefined,
    },
    error: observation.level === 'ERROR' ? (textOf(either('statusMessage')) ?? '') : undefined,
  };
}

const isPhoenixRow = (record: Fields): boolean => 'context.trace_id' in record;
const isRun = (record: Fields): boolean => typeof record.run_type === 'string' && 'id' in record;
const isObservation = (record: Fields): boolean =>
  /^[A-Z]+$/.test(String(record.type)) &&
  ('traceId' in record ? 'startTime' : 'trace_id' in record ? 'start_time' : '') in record;

export function isServiceRecord(record: Fields): boolean {
  return isPhoenixRow(record) || isRun(record) || isObservation(record);
}

/** `holder` is the page or the trace that lists the record. */
export function serviceSpans(record: Fields, holder: Fields): Span[] {
  if (isPhoenixRow(record)) return [phoenixSpan(record)];
  return isRun(record) ? langsmithSpans(record) : [langfuseSpan(record, fieldsOf(holder.trace ?? holder))];
}

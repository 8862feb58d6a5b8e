/** Tripwire's events: one per line, or the `events` of one of its corpus files. */
import type { HostEvent } from '../core/model/events.js';
import { OpenCalls } from './calls.js';
import {
  type Fields,
  type Importer,
  OUTCOMES,
  type Recorded,
  SOURCE_TRUSTS,
  TOOL_ROLES,
  type TraceFormat,
  type TraceSession,
  type TraceWriter,
} from './trace.js';
import { argsOf, contentOf, fieldsOf, listOf, required, textOf, timeOf } from './values.js';

const KINDS = ['user_input', 'agent_output', 'tool_call', 'tool_result'] as const;
/** `seq` may have gaps, so an event that is not the very next one waits, in case an earlier one still comes. */
const MAX_HELD = 2000;

interface Line extends Recorded {
  kind: (typeof KINDS)[number];
  seq: number;
  line: number;
  time: number | undefined;
  record: Fields;
}

interface Order {
  next: number;
  held: Line[];
  calls: OpenCalls;
}

function oneOf<T extends string>(record: Fields, key: string, values: readonly T[]): T | undefined {
  const value = record[key] ?? undefined;
  if (value === undefined || values.includes(value as T)) return value as T | undefined;
  throw new Error(`\`${key}\` must be one of ${values.join(', ')}`);
}

function lineOf(record: Fields, line: number): Line {
  const { seq } = record;
  if (typeof seq !== 'number' || !Number.isInteger(seq) || seq < 0)
    throw new Error('`seq` must be a whole number, 0 or more');
  const kind = oneOf(record, 'kind', KINDS);
  if (!kind) throw new Error('`kind` is missing');
  const time = timeOf(record.observed_at);
  if (time === undefined && record.observed_at) throw new Error('`observed_at` must be an ISO time with a zone');
  const role = oneOf(record, 'tool_role', TOOL_ROLES);
  const trust = oneOf(record, 'source_trust', SOURCE_TRUSTS);
  return { kind, seq, line, time, record, role, trust, outcome: oneOf(record, 'outcome', OUTCOMES) };
}

function eventOf({ kind, record, outcome }: Line, session: string, calls: OpenCalls): HostEvent {
  const [id, tool] = [textOf(record.tool_call_id), textOf(record.tool_name)];
  if (kind === 'tool_call') return calls.open(session, id, tool ?? 'unknown', argsOf(record.arguments));
  const { text } = contentOf(record.result);
  if (kind === 'user_input') return { type: 'prompt', session, text: text.join('\n'), origin: 'user' };
  if (kind === 'agent_output') return { type: 'answer', session, text: text.join('\n') };
  const call = calls.take(id, tool);
  const args = call?.args ?? argsOf(record.arguments);
  const failed = outcome === 'failure' || outcome === 'refused';
  return { type: 'result', session, id: call?.id ?? id, tool: tool ?? call?.tool ?? 'unknown', args, text, failed };
}

class TripwireImporter implements Importer {
  private readonly orders = new Map<TraceSession, Order>();

  constructor(private readonly out: TraceWriter) {}

  read(record: Fields): void {
    if (!Array.isArray(record.events)) return void this.add(record);
    for (const session of new Set(record.events.map((event) => this.add(fieldsOf(event))))) {
      this.close(session);
      this.out.end(session);
    }
  }

  close(session: TraceSession): void {
    const order = this.orders.get(session);
    if (order) this.release(session, order, order.held.length);
    this.orders.delete(session);
  }

  private add(record: Fields): TraceSession {
    const line = lineOf(record, this.out.line);
    const session = this.out.session(required(record.session_id, 'session_id'));
    const order = this.orders.get(session) ?? { next: 0, held: [], calls: new OpenCalls() };
    this.orders.set(session, order);
    if (line.seq <= order.next) this.emit(session, order, line);
    else if (order.held.push(line) >= 2 * MAX_HELD) this.release(session, order, MAX_HELD);
    return session;
  }

  private release(session: TraceSession, order: Order, count: number): void {
    order.held.sort((a, b) => a.seq - b.seq);
    for (const line of order.held.splice(0, count)) this.emit(session, order, line);
  }

  private emit(session: TraceSession, order: Order, line: Line): void {
    if (line.seq < order.next) {
      const fault = `\`seq\` ${line.seq} is repeated in its session, or over ${MAX_HELD} events out of order`;
      return void this.out.problem(fault, line.line);
    }
    order.next = line.seq + 1;
    const event = eventOf(line, session.id, order.calls);
    if (line.time !== undefined) event.time = line.time;
    this.out.emit(session, event, line);
  }
}

const isEvent = (record: Fields): boolean => 'session_id' in record && 'kind' in record;

export const tripwire: TraceFormat = {
  name: 'tripwire',
  recognises: (record) => isEvent(record) || isEvent(fieldsOf(listOf(record.events)[0])),
  sessionOf: (record) => record.session_id,
  open: (out) => new TripwireImporter(out),
};

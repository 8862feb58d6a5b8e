import type { HostEvent } from '../core/model/events.js';
import { conversationOf, isToolSpan, messageEvents, type Span, toolEvents } from './span-events.js';
import { sha256 } from './values.js';

interface Held {
  event: HostEvent;
  /** The same for every copy of the event: exporters retry, and each model span repeats the conversation. */
  key: string;
  /** Read from a model's messages, not from a tool span. */
  retold: boolean;
}

interface Trace {
  conversation?: string;
  hasToolSpans: boolean;
  held: Map<string, Held>;
}

/** Past these, the oldest are forgotten. */
const MAX_REMEMBERED = 200_000;
const MAX_IDLE_TRACES = 50_000;

function keyOf(event: HostEvent): string {
  if (event.type === 'call' || event.type === 'result') return `${event.type} ${event.tool} ${event.id}`;
  return `${event.type} ${'text' in event ? sha256(event.text) : ''}`;
}

/** Two generations, so that forgetting costs nothing per entry. */
class Recent<T> {
  private young = new Map<string, T>();
  private old = new Map<string, T>();

  constructor(private readonly limit: number) {}

  get(key: string): T | undefined {
    return this.young.get(key) ?? this.old.get(key);
  }

  set(key: string, value: T): void {
    if (this.young.size >= this.limit / 2) [this.old, this.young] = [this.young, new Map()];
    this.young.set(key, value);
  }
}

/**
 * Turns spans that come in any order, and more than once, into events in the order in which they happened.
 * A session is the conversation that any span of a trace names, else the trace.
 */
export class SpanAssembler {
  private readonly waiting = new Map<string, Trace>();
  private readonly taken = new Recent<Trace>(MAX_IDLE_TRACES);
  private readonly released = new Recent<true>(MAX_REMEMBERED);
  /** How many events wait to be taken. */
  size = 0;

  /** Returns whether the span says anything about an agent. */
  add(span: Span): boolean {
    const retold = !isToolSpan(span);
    const events = retold ? messageEvents(span) : toolEvents(span);
    const conversation = conversationOf(span);
    if (events.length === 0 && conversation === undefined) return false;
    const trace: Trace = this.waiting.get(span.traceId) ??
      this.taken.get(span.traceId) ?? { hasToolSpans: false, held: new Map() };
    this.waiting.set(span.traceId, trace);
    trace.conversation ??= conversation;
    trace.hasToolSpans ||= !retold;
    for (const event of events) {
      const key = keyOf(event);
      // Models reuse call ids, so only the same span is a copy of a tool span.
      const slot = retold ? key : `${key} ${span.spanId}`;
      const earlier = trace.held.get(slot);
      if (!earlier) this.size++;
      if (!earlier || (event.time ?? 0) < (earlier.event.time ?? 0)) trace.held.set(slot, { event, key, retold });
    }
    return events.length > 0;
  }

  /** The ids of the traces that have events waiting, the one first heard of first. */
  traces(): string[] {
    return [...this.waiting.keys()];
  }

  /** The waiting events of these traces (by default all), by time. A span that comes later is in a later take. */
  take(traceIds: Iterable<string> = this.traces()): HostEvent[] {
    const ready: (Held & { slot: string })[] = [];
    for (const traceId of traceIds) {
      const trace = this.waiting.get(traceId);
      if (!trace) continue;
      for (const [slot, held] of trace.held) {
        const isTool = held.event.type === 'call' || held.event.type === 'result';
        if (held.retold && isTool && trace.hasToolSpans) continue;
        held.event.session = trace.conversation ?? traceId;
        ready.push({ ...held, slot });
      }
      this.size -= trace.held.size;
      trace.held = new Map();
      this.waiting.delete(traceId);
      this.taken.set(traceId, trace);
    }
    // At one instant the request comes first; the sort is stable, so each call stays ahead of its result.
    const rank = ({ event }: Held): number => (event.type === 'prompt' ? 0 : 1);
    ready.sort((a, b) => (a.event.time ?? 0) - (b.event.time ?? 0) || rank(a) - rank(b));
    return ready.filter((held) => this.isNew(held)).map(({ event }) => event);
  }

  private isNew({ event, key, slot }: Held & { slot: string }): boolean {
    if (this.released.get(`${event.session} ${slot}`)) return false;
    for (const name of [key, slot]) this.released.set(`${event.session} ${name}`, true);
    return true;
  }
}

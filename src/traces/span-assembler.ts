import type { Args, HostEvent } from '../core/model/events.js';
import { recent } from '../store/recent.js';
import { conversationOf, messageEvents, type Span } from './span-events.js';
import { isToolSpan, toolEvents } from './span-tools.js';
import { sha256 } from './values.js';

interface Held {
  event: HostEvent;
  /** The same for every copy of the event: exporters retry, and each model span repeats the conversation. */
  key: string;
  /** Read from a model's messages, not from a tool span. */
  retold: boolean;
}

interface Ready extends Held {
  slot: string;
  /** Retold, in a trace whose tools have spans of their own. */
  isSpanned: boolean;
}

interface Trace {
  conversation?: string;
  hasToolSpans: boolean;
  held: Map<string, Held>;
}

/** Past these, the oldest are forgotten. */
const MAX_REMEMBERED = 100_000;
const MAX_IDLE_TRACES = 25_000;

function keyOf(event: HostEvent): string {
  if (event.type === 'call' || event.type === 'result') return `${event.type} ${event.tool} ${event.id}`;
  return `${event.type} ${'text' in event ? sha256(event.text) : ''}`;
}

const valuesKey = (tool: string, values: unknown[]): string => JSON.stringify([tool, ...values.map(String)]);

/** Some libraries record a tool's arguments without their names, or not at all. The model's message has them. */
function nameArguments(held: Held[]): void {
  const asked = new Map<string, Args>();
  for (const { event, retold } of held) {
    if (!retold || event.type !== 'call') continue;
    asked
      .set(`${event.tool} ${event.id}`, event.args)
      .set(valuesKey(event.tool, Object.values(event.args)), event.args);
  }
  for (const { event, retold } of held) {
    if (retold || !('args' in event)) continue;
    const { input, ...named } = event.args;
    if (input === undefined && Object.keys(named).length > 0) continue;
    const values = [input ?? [], Object.values(named)].flat();
    const byId = input === undefined ? asked.get(`${event.tool} ${event.id}`) : undefined;
    event.args = byId ?? asked.get(valuesKey(event.tool, values)) ?? event.args;
  }
}

/** A model that a tool calls is given the tool's words, often a page that it fetched, under the user's role. */
function demoteInnerPrompts(held: Held[]): void {
  let running = 0;
  const edge = ({ event, retold }: Held): number => (retold ? 0 : event.type === 'call' ? 1 : -1);
  // At one instant, a tool ends before a prompt, and begins after it.
  for (const each of held.toSorted((a, b) => (a.event.time ?? 0) - (b.event.time ?? 0) || edge(a) - edge(b))) {
    running += edge(each);
    if (running > 0 && each.event.type === 'prompt' && each.event.origin === 'user') each.event.origin = 'agent';
  }
}

/**
 * Turns spans that come in any order, and more than once, into events in the order in which they happened.
 * A session is the conversation that any span of a trace names, else the trace.
 */
export class SpanAssembler {
  private readonly waiting = new Map<string, Trace>();
  private readonly taken = recent<Trace>(MAX_IDLE_TRACES);
  private readonly released = recent<true>(MAX_REMEMBERED);
  /** How many events wait to be taken. */
  size = 0;

  /** Returns whether the span says anything about an agent. */
  add(span: Span): boolean {
    const retold = !isToolSpan(span);
    const events = retold ? messageEvents(span) : toolEvents(span);
    const conversation = conversationOf(span);
    if (events.length === 0 && conversation === undefined) return false;
    const trace = this.traceOf(span.traceId);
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

  /** A span of this trace could not be read. Nothing says when it ran, so it counts from the start. */
  lose(traceId: string): void {
    const trace = this.traceOf(traceId);
    if (!trace.held.has('lost')) this.size++;
    trace.held.set('lost', { event: { type: 'lost', session: traceId }, key: 'lost', retold: true });
  }

  /** The ids of the traces that have events waiting, the one first heard of first. */
  traces(): string[] {
    return [...this.waiting.keys()];
  }

  /** The waiting events of these traces (by default all), by time. A span that comes later is in a later take. */
  take(traceIds: Iterable<string> = this.traces()): HostEvent[] {
    const ready: Ready[] = [];
    for (const traceId of traceIds) {
      const trace = this.waiting.get(traceId);
      if (!trace) continue;
      nameArguments([...trace.held.values()]);
      demoteInnerPrompts([...trace.held.values()]);
      for (const [slot, held] of trace.held) {
        const isSpanned = held.retold && trace.hasToolSpans && 'tool' in held.event;
        if (isSpanned && held.event.type === 'call') continue;
        held.event.session = trace.conversation ?? traceId;
        ready.push({ ...held, slot, isSpanned });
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

  private traceOf(id: string): Trace {
    const trace = this.waiting.get(id) ?? this.taken.get(id) ?? { hasToolSpans: false, held: new Map() };
    this.waiting.set(id, trace);
    return trace;
  }

  private isNew({ event, key, slot, retold, isSpanned }: Ready): boolean {
    if ('tool' in event) {
      const ran = (tool: string): string => `${event.session} ran ${tool}`;
      if (!retold) for (const tool of [event.tool, 'unknown']) this.released.set(ran(tool), true);
      // A result of a tool that has had no span is from an earlier turn, or from the provider. The model read it too.
      if (isSpanned && this.released.get(ran(event.tool))) return false;
    }
    if (this.released.get(`${event.session} ${slot}`)) return false;
    for (const name of [key, slot]) this.released.set(`${event.session} ${name}`, true);
    return true;
  }
}

/** Spans wait in the store, as the others of their session may come later, and to any replica. */
import { randomUUID } from 'node:crypto';
import type { HostEvent } from '../../core/model/events.js';
import type { Store } from '../../store/store.js';
import { redactSecrets } from '../../text/secrets.js';
import { SpanAssembler } from '../../traces/span-assembler.js';
import { conversationOf, type Span } from '../../traces/span-events.js';
import { storedSession } from '../sessions.js';

const GROUP = 'spans';
const UNEXAMINED = 'unexamined';
/** How late a span may come and still meet the others of its session. */
const KEPT_MS = 86_400_000;
/** Rules see a session's latest spans, up to these. */
const MAX_BATCHES = 2000;
const MAX_CHARACTERS = 16 * 1024 * 1024;
const MAX_TRACES = 200;
/** Reading holds the lock that all sessions share, so it is done a little at a time. */
const READ_AT_ONCE = 20;

/** What is known of one trace: the conversation that it belongs to, and each stored batch of its spans. */
type TraceEntry = { conversation?: string; batches: { number: number; size: number; at: number }[] };

/** A session that is seen through its spans, under the name that its agent gave. */
export type Traced = { agent: string; session: string };
/** `arrival` changes whenever more spans come. */
type Unexamined = Traced & { arrival: string };

/** Where a session's latest spans are stored. */
export interface SpanBatches extends Traced {
  keys: string[];
  characters: number;
  /** The stored names that the session had while its conversation was not known. */
  aliases: string[];
  arrival?: string;
}

const keyOf = (...parts: (string | number)[]): string => JSON.stringify(parts);

/** Spans that say something about an agent, by trace, as JSON with credentials redacted. */
function byTrace(spans: Span[]): { traceId: string; conversation?: string; json: string }[] {
  const traces = new Map<string, Span[]>();
  for (const span of spans) {
    if (!new SpanAssembler().add(span) && conversationOf(span) === undefined) continue;
    if (!traces.has(span.traceId)) traces.set(span.traceId, []);
    traces.get(span.traceId)?.push(span);
  }
  return [...traces].map(([traceId, own]) => ({
    traceId,
    conversation: own.map(conversationOf).find((name) => name !== undefined),
    json: JSON.stringify(own, (_, value) => (typeof value === 'string' ? redactSecrets(value) : value)),
  }));
}

/** Stores the spans, and gives the sessions that they belong to. */
export async function addSpans(store: Store, agent: string, spans: Span[]): Promise<Traced[]> {
  const batches = byTrace(spans);
  if (batches.length === 0) return [];
  return store.transactShared(async (shared) => {
    const table = shared(GROUP);
    const now = Date.now();
    const known = (await table.get(batches.map(({ traceId }) => keyOf('trace', agent, traceId)))) as (
      | TraceEntry
      | undefined
    )[];
    const tracesBySession = new Map<string, string[]>();
    for (const [index, { traceId, conversation: named, json }] of batches.entries()) {
      const { conversation = named, batches: earlier = [] } = known[index] ?? {};
      const batch = { number: (earlier.at(-1)?.number ?? 0) + 1, size: json.length, at: now };
      const entry = {
        ...(conversation !== undefined && { conversation }),
        batches: [...earlier, batch].slice(-MAX_BATCHES),
      };
      table.set(keyOf('trace', agent, traceId), entry, now + KEPT_MS);
      table.set(keyOf('batch', agent, traceId, batch.number), json, now + KEPT_MS);
      const session = conversation ?? traceId;
      if (!tracesBySession.has(session)) tracesBySession.set(session, []);
      tracesBySession.get(session)?.push(traceId);
    }
    const keys = [...tracesBySession.keys()].map((session) => keyOf('session', agent, session));
    const members = (await table.get(keys)) as (string[] | undefined)[];
    for (const [index, traceIds] of [...tracesBySession.values()].entries()) {
      const all = [...new Set([...(members[index] ?? []), ...traceIds])];
      table.set(keys[index] ?? '', all.slice(-MAX_TRACES), now + KEPT_MS);
    }
    const changed = [...tracesBySession.keys()].map(
      (session): Unexamined => ({ agent, session, arrival: randomUUID() }),
    );
    for (const each of changed) shared(UNEXAMINED).set(keyOf(agent, each.session), each, now + KEPT_MS);
    return changed;
  });
}

export async function eraseSpans(store: Store, { agent, session }: Traced): Promise<void> {
  await store.transactShared(async (shared) => {
    const [table, own] = [shared(GROUP), keyOf('session', agent, session)];
    const [traceIds] = (await table.get([own])) as (string[] | undefined)[];
    if (!traceIds) return;
    const traces = (await table.get(traceIds.map((id) => keyOf('trace', agent, id)))) as (TraceEntry | undefined)[];
    for (const [index, traceId] of traceIds.entries()) {
      for (const { number } of traces[index]?.batches ?? [])
        table.set(keyOf('batch', agent, traceId, number), undefined);
      table.set(keyOf('trace', agent, traceId), undefined);
    }
    table.set(own, undefined);
    shared(UNEXAMINED).set(keyOf(agent, session), undefined);
  });
}

export function unexamined(store: Store): Promise<Traced[]> {
  return store.listShared(UNEXAMINED) as Promise<Unexamined[]>;
}

/** Unless more spans have come since these were listed. */
export function markExamined(store: Store, { agent, session, arrival }: SpanBatches): Promise<void> {
  return store.transactShared(async (shared) => {
    const [mark] = (await shared(UNEXAMINED).get([keyOf(agent, session)])) as (Unexamined | undefined)[];
    if (mark && mark.arrival === arrival) shared(UNEXAMINED).set(keyOf(agent, session), undefined);
  });
}

export function batchesOf(store: Store, { agent, session }: Traced): Promise<SpanBatches> {
  return store.transactShared(async (shared) => {
    const table = shared(GROUP);
    const [mark] = (await shared(UNEXAMINED).get([keyOf(agent, session)])) as (Unexamined | undefined)[];
    const [traceIds = []] = (await table.get([keyOf('session', agent, session)])) as (string[] | undefined)[];
    const traces = (await table.get(traceIds.map((id) => keyOf('trace', agent, id)))) as (TraceEntry | undefined)[];
    let characters = 0;
    const latest = traceIds
      .flatMap((traceId, index) => (traces[index]?.batches ?? []).map((batch) => ({ traceId, ...batch })))
      .sort((a, b) => b.at - a.at)
      .slice(0, MAX_BATCHES)
      .filter(({ size }) => {
        characters += size;
        return characters - size < MAX_CHARACTERS;
      });
    const keys = latest.reverse().map(({ traceId, number }) => keyOf('batch', agent, traceId, number));
    const aliases = traceIds.map((traceId) => storedSession(agent, traceId));
    return { agent, session, keys, characters, aliases, arrival: mark?.arrival };
  });
}

/** In the order in which they happened. */
export async function eventsIn(store: Store, { session, keys }: SpanBatches): Promise<HostEvent[]> {
  const assembler = new SpanAssembler();
  for (let from = 0; from < keys.length; from += READ_AT_ONCE) {
    const batches = await store.transactShared((shared) => shared(GROUP).get(keys.slice(from, from + READ_AT_ONCE)));
    for (const span of batches.flatMap((json): Span[] => (typeof json === 'string' ? JSON.parse(json) : [])))
      assembler.add({ ...span, attributes: { ...span.attributes, 'gen_ai.conversation.id': session } });
  }
  return assembler.take();
}

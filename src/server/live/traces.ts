import type { HostEvent, Json } from '../../core/model/events.js';
import type { LocalGuard } from '../../guard/api.js';
import type { Table } from '../../store/store.js';
import { redactSecrets } from '../../text/secrets.js';
import { SpanAssembler } from '../../traces/span-assembler.js';
import { conversationOf, type Span } from '../../traces/span-events.js';
import { BackgroundJob } from '../background-job.js';
import { storedSession } from '../sessions.js';

const GROUP = 'spans';
/** How late a span may come and still meet the others of its session. */
const KEPT_MS = 86_400_000;
/** Rules see a session's latest spans, up to these. */
const MAX_BATCHES = 2000;
const MAX_CHARACTERS = 16 * 1024 * 1024;
const MAX_TRACES = 200;

/** What is known of one trace: the conversation that it belongs to, and each stored batch of its spans. */
type TraceEntry = { conversation?: string; batches: { number: number; size: number; at: number }[] };

/** A session's events in the order in which they happened. `aliases` are the names that it had before. */
export type Examine = (key: string, aliases: string[], events: HostEvent[]) => Promise<void>;

const keyOf = (...parts: (string | number)[]): string => JSON.stringify(parts);

/** Spans that say something about an agent, by trace, as JSON with credentials redacted. */
function batchesOf(spans: Span[]): { traceId: string; conversation?: string; json: string }[] {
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

/**
 * Spans come late, out of order, twice, and to any replica. So they are kept in the store, and each arrival has
 * the rules run again over all of its session.
 */
export class LiveTraces {
  private readonly changed = new Map<string, { agent: string; session: string }>();
  private readonly job = new BackgroundJob('detection on traces', 1000, () => this.examineChanged());

  constructor(
    private readonly guard: () => LocalGuard,
    private readonly examine: Examine,
  ) {}

  async add(agent: string, spans: Span[]): Promise<void> {
    const batches = batchesOf(spans);
    if (batches.length === 0) return;
    const sessions = await this.guard().store.transactShared(async (shared) => {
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
      return [...tracesBySession.keys()];
    });
    for (const session of sessions) this.changed.set(keyOf(agent, session), { agent, session });
    this.job.soon(200);
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }

  private async examineChanged(): Promise<void> {
    for (const [name, { agent, session }] of [...this.changed]) {
      this.changed.delete(name);
      try {
        const { traceIds, batches } = await this.guard().store.transactShared((shared) =>
          load(shared(GROUP), agent, session),
        );
        const assembler = new SpanAssembler();
        for (const span of batches.flatMap((json): Span[] => (typeof json === 'string' ? JSON.parse(json) : [])))
          assembler.add({ ...span, attributes: { ...span.attributes, 'gen_ai.conversation.id': session } });
        const aliases = traceIds.map((traceId) => storedSession(agent, traceId));
        await this.examine(storedSession(agent, session), aliases, assembler.take());
      } catch (error) {
        this.changed.set(name, { agent, session });
        throw error;
      }
    }
  }
}

async function load(
  table: Table,
  agent: string,
  session: string,
): Promise<{ traceIds: string[]; batches: (Json | undefined)[] }> {
  const [traceIds = []] = (await table.get([keyOf('session', agent, session)])) as (string[] | undefined)[];
  const traces = (await table.get(traceIds.map((traceId) => keyOf('trace', agent, traceId)))) as (
    | TraceEntry
    | undefined
  )[];
  let characters = 0;
  const latest = traceIds
    .flatMap((traceId, index) => (traces[index]?.batches ?? []).map((batch) => ({ traceId, ...batch })))
    .sort((a, b) => b.at - a.at)
    .slice(0, MAX_BATCHES)
    .filter(({ size }) => {
      characters += size;
      return characters - size < MAX_CHARACTERS;
    });
  const batches = await table.get(
    latest.reverse().map(({ traceId, number }) => keyOf('batch', agent, traceId, number)),
  );
  return { traceIds, batches };
}

/** Reads decisions back from journals. */
import type { Args, DecisionEvent, JournalRecord } from '../core/model/events.js';
import type { SessionEntry, Store } from '../store/store.js';
import { idPrefix } from './questions.js';

const PAGE = 500;

/** Where journals are read: a store, or a service. */
export type Journals = Pick<Store, 'sessions' | 'journal'>;

export interface PastDecision extends DecisionEvent {
  time: number;
  seq: number;
  args: Args;
  /** The answer to its question, if it had one. */
  answer?: { approved: boolean; by: string };
}

/** The most recently changed first. Most readers stop early, so more are listed only when they go on. */
export async function* sessionsOf(store: Journals): AsyncGenerator<SessionEntry> {
  const seen = new Set<string>();
  for (let limit = 100; ; limit *= 10) {
    const latest = await store.sessions(limit);
    for (const entry of latest) if (!seen.has(entry.session)) yield entry;
    if (latest.length < limit) return;
    for (const { session } of latest) seen.add(session);
  }
}

/** A session's journal, a page at a time, so that a long one is never whole in memory. */
export async function* recordsOf(store: Journals, session: string): AsyncGenerator<JournalRecord> {
  for (let from = 0; ; ) {
    const page = await store.journal(session, from, PAGE);
    yield* page;
    const last = page.at(-1);
    if (!last || page.length < PAGE) return;
    from = Math.max(from, last.seq) + 1;
  }
}

async function decisionsOf(
  store: Journals,
  session: string,
  keep: (decision: DecisionEvent) => boolean,
  limit: number,
): Promise<PastDecision[]> {
  const decisions: PastDecision[] = [];
  const answers = new Map<string, PastDecision['answer']>();
  let args: Args = {};
  for await (const record of recordsOf(store, session)) {
    if (record.type === 'call') args = record.args;
    if (record.type === 'approval' && !record.revoked)
      answers.set(record.decision, { approved: record.approved, by: record.by });
    if (record.type === 'decision' && keep(record) && decisions.push({ ...record, args }) > limit) decisions.shift();
  }
  return decisions.map((decision) => ({ ...decision, answer: answers.get(decision.id) }));
}

/** The latest decisions that `keep` takes, of the sessions that `among` takes, the oldest first. */
export async function latestDecisions(
  store: Journals,
  limit: number,
  {
    among = () => true,
    keep = () => true,
  }: { among?(session: string): boolean; keep?(decision: DecisionEvent): boolean },
): Promise<PastDecision[]> {
  let latest: PastDecision[] = [];
  for await (const { session, updated } of sessionsOf(store)) {
    // File times can lag the clock by a moment.
    if (latest.length === limit && updated + 1000 < (latest[0]?.time ?? 0)) break;
    const more = among(session) ? await decisionsOf(store, session, keep, limit) : [];
    latest = [...more, ...latest].sort((a, b) => a.time - b.time).slice(-limit);
  }
  return latest;
}

export async function findDecision(store: Journals, id: string): Promise<PastDecision | undefined> {
  const among = (session: string): boolean => id.startsWith(idPrefix(session));
  return (await latestDecisions(store, 1, { among, keep: (decision) => decision.id === id }))[0];
}

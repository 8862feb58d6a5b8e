/** Questions, in a table that every session and reviewer shares. */
import type { Answer, Json } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import { NOTE_KINDS } from '../core/state/notes.js';
import { answered, asOf, revoked, type StoredQuestion, standingOf } from '../core/state/questions.js';
import { digest } from '../store/digest.js';
import type { Store } from '../store/store.js';
import type { Handle, Hold, Question, StandingYes } from './api.js';

/** The ids of a session's decisions begin with this, so that `weir why` knows which journals to read. */
export function idPrefix(session: string): string {
  return digest(session).slice(0, 4);
}

/** Not secret: answering takes a reviewer's authority, whoever knows the id. */
export function newId(session: string): string {
  return idPrefix(session) + (2 ** 32 + Math.floor(Math.random() * 2 ** 32)).toString(16).slice(1);
}

/** Reads a question under the shared lock, and stores it as `change` gives it back. */
function revise<T extends StoredQuestion | undefined>(
  store: Store,
  id: string,
  change: (stored: StoredQuestion | undefined) => T,
): Promise<T> {
  return store.transactShared(async (shared) => {
    const [stored] = (await shared('questions').get([id])) as unknown as (StoredQuestion | undefined)[];
    const changed = change(stored);
    if (changed && changed !== stored)
      shared('questions').set(id, changed as unknown as Json, NOTE_KINDS.question.expires?.(changed));
    return changed;
  });
}

export async function readQuestion(store: Store, id: string): Promise<Question | undefined> {
  const stored = await revise(store, id, (same) => same);
  return stored && asOf(stored, Date.now());
}

/** At least those that are open or whose yes stands. The rest are only kept for late answers. */
async function inForce(store: Store): Promise<StoredQuestion[]> {
  const keptPast = NOTE_KINDS.question.expires?.({ expires: Date.now() } as StoredQuestion);
  return (await store.listShared('questions', keptPast)) as unknown as StoredQuestion[];
}

export async function pendingQuestions(store: Store): Promise<Question[]> {
  const all = (await inForce(store)).map((stored) => asOf(stored, Date.now()));
  return all.filter(({ status }) => status === 'pending').sort((a, b) => a.time - b.time);
}

export async function holdQuestion(store: Store, policy: Policy, { key, ...hold }: Hold): Promise<Question> {
  const [id, time] = [digest(`hold:${key}`).slice(0, 16), Date.now()];
  const fresh: StoredQuestion = {
    ...hold,
    version: 1,
    held: true,
    id,
    args: {},
    findings: [],
    status: 'pending',
    time,
    expires: time + policy.approvalLifetime,
  };
  return asOf(await revise(store, id, (standing) => (standing && standing.expires > time ? standing : fresh)), time);
}

export async function standingYeses(store: Store, session?: string): Promise<StandingYes[]> {
  return (await inForce(store))
    .flatMap((question) => standingOf(question, Date.now()) ?? [])
    .filter((yes) => session === undefined || yes.session === session)
    .sort((a, b) => a.time - b.time);
}

/** The answer to a call's question is an event of its session, like the call that will spend it. */
export async function answerQuestion(
  store: Store,
  policy: Policy,
  handle: Handle,
  id: string,
  answer: Answer & { revoked?: true },
): Promise<Question> {
  const now = Date.now();
  const stored = await revise(store, id, (found) => {
    const closed = answer.revoked ? revoked(found, id, answer.by, now) : answered(policy, found, id, answer, now);
    return closed.held ? closed : (found as StoredQuestion);
  });
  if (stored.held) return asOf(stored, now);
  return (await handle({ ...answer, type: 'approval', session: stored.session, decision: id })).question as Question;
}

/** Questions, in a table that every session and reviewer shares. */
import { WeirError } from '../core/model/errors.js';
import type { Json } from '../core/model/events.js';
import { digest } from '../store/digest.js';
import type { Table } from '../store/store.js';
import { printable } from '../text/printable.js';
import type { Hold, Question } from './api.js';
import type { Context } from './context.js';
import { withSession } from './opening.js';

export const QUESTIONS = 'questions';
/** A closed question stays this long, so that a late answer gets a clear error. */
const KEPT_MS = 24 * 3_600_000;

interface Stored extends Question {
  version: 1;
  /** Not a call: no session waits on it. */
  held?: boolean;
}

/** The ids of a session's decisions begin with this, so that `weir why` knows which journals to read. */
export function idPrefix(session: string): string {
  return digest(session).slice(0, 4);
}

/** Not secret: answering takes a reviewer's authority, whoever knows the id. */
export function newId(session: string): string {
  return idPrefix(session) + (2 ** 32 + Math.floor(Math.random() * 2 ** 32)).toString(16).slice(1);
}

function asOf({ version: _version, held: _held, ...question }: Stored, now: number): Question {
  const lapsed = question.expires <= now && (question.status === 'pending' || question.status === 'approved');
  return lapsed ? { ...question, status: 'expired' } : question;
}

async function readStored(table: Table, id: string): Promise<Stored | undefined> {
  return (await table.get([id]))[0] as unknown as Stored | undefined;
}

export async function readQuestion(table: Table, id: string, now: number): Promise<Question | undefined> {
  const stored = await readStored(table, id);
  return stored && asOf(stored, now);
}

export function writeQuestion(table: Table, question: Question & Pick<Stored, 'held'>): void {
  table.set(question.id, { ...question, version: 1 } as unknown as Json, question.expires + KEPT_MS);
}

export async function pendingQuestions({ store }: Context): Promise<Question[]> {
  const all = (await store.listShared(QUESTIONS)).map((stored) => asOf(stored as unknown as Stored, Date.now()));
  return all.filter(({ status }) => status === 'pending').sort((a, b) => a.time - b.time);
}

export function holdQuestion({ store, policy }: Context, { key, ...hold }: Hold): Promise<Question> {
  return store.transactShared(async (shared) => {
    const [table, id, time] = [shared(QUESTIONS), digest(`hold:${key}`).slice(0, 16), Date.now()];
    const standing = await readQuestion(table, id, time);
    if (standing && standing.expires > time) return standing;
    const expires = time + policy.approvalLifetime;
    const question: Question = { ...hold, id, args: {}, findings: [], status: 'pending', time, expires };
    writeQuestion(table, { ...question, held: true });
    return question;
  });
}

async function pendingIn(table: Table, id: string): Promise<Stored> {
  const stored = await readStored(table, id);
  if (!stored)
    throw new WeirError(
      'question.unknown',
      `there is no question ${printable(id, 40)}`,
      '`weir approve` lists the open ones.',
    );
  const { status } = asOf(stored, Date.now());
  if (status === 'pending') return stored;
  const remedy =
    status === 'approved' ? 'The agent can repeat the call.' : 'If the agent repeats the call, it is asked anew.';
  throw new WeirError('question.closed', `question ${id} is already ${status}`, remedy);
}

export async function answerQuestion(context: Context, id: string, approved: boolean, by: string): Promise<Question> {
  const { store, policy } = context;
  const close = async (table: Table): Promise<Question> => {
    const stored = await pendingIn(table, id);
    // What a hold approves may not be met again until its server next starts.
    const expires = Date.now() + (stored.held && approved ? policy.retention : policy.approvalLifetime);
    const answered: Stored = { ...stored, status: approved ? 'approved' : 'declined', by, expires };
    writeQuestion(table, answered);
    return asOf(answered, Date.now());
  };
  const { session, held } = await store.transactShared((shared) => pendingIn(shared(QUESTIONS), id));
  if (held) return store.transactShared((shared) => close(shared(QUESTIONS)));
  // Under the session's lock, like the call that will spend the answer.
  return withSession(context, { session }, { past: 'unknown' }, async (open) => {
    const question = await close(open.transaction.shared(QUESTIONS));
    open.record({ type: 'approval', decision: id, approved, by });
    return question;
  });
}

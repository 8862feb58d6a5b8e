/** Erases sessions on request, with their questions. What they spent of shared budgets stays spent. */
import { WeirError } from '../core/model/errors.js';
import type { Context } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { contextValue } from '../core/state/context.js';
import type { StoredQuestion } from '../core/state/questions.js';
import type { Summary } from '../core/state/summary.js';
import type { Store } from '../store/store.js';
import type { Erased, ErasureTarget } from './api.js';
import { checkName } from './valid-event.js';

/** What a summary, a tombstone and a question have in common. */
type Held = { session?: string; context?: Context };

export interface ErasureOptions {
  /** Which sessions a context may match. Default: all. */
  among?(session: string): boolean;
  /** Erases what else is kept of these sessions. It runs more than once. */
  alongside?(sessions: ReadonlySet<string>): Promise<void>;
}

function checkTarget(target: ErasureTarget): void {
  const { session, context } = (target ?? {}) as Held;
  if (session !== undefined && context === undefined) {
    checkName(session, 'session');
    return;
  }
  const values = isMap(context) ? Object.values(context) : [];
  const isValue = (value: unknown): boolean => /^(string|number|boolean)$/.test(typeof value) && value !== '';
  // An empty filter would match everyone.
  if (session === undefined && values.length > 0 && values.every(isValue)) return;
  throw new WeirError(
    'erase.target',
    'erasing takes either a `session`, or a `context` with a value for each of its keys',
    "For example: { context: { customer: 'c1' } }.",
  );
}

/** A swept session and a question keep their context too. */
async function sessionsWith(store: Store, sought: Context): Promise<string[]> {
  const matches = ({ context }: Held): boolean =>
    Object.entries(sought).every(([key, value]) => String(contextValue(context, key) ?? '') === String(value));
  const held: Held[] = [];
  for (const { session, summary } of await store.sessions(Number.POSITIVE_INFINITY)) {
    // A damaged session has only its journal to say whose it is.
    const isWhole = summary !== undefined && !(summary as Partial<Summary>).assumed?.includes('spent');
    const named = [...(isWhole ? [] : await store.journal(session)), summary] as (Held | undefined)[];
    held.push({ session, context: Object.fromEntries(named.flatMap((each) => Object.entries(each?.context ?? {}))) });
  }
  const rest = [...(await store.listShared('tombstones')), ...(await store.listShared('questions'))] as Held[];
  return [...held, ...rest].filter(matches).flatMap(({ session }) => session ?? []);
}

async function eraseQuestions(store: Store, sessions: ReadonlySet<string>): Promise<void> {
  const all = (await store.listShared('questions')) as unknown as StoredQuestion[];
  const own = all.filter(({ session, held }) => sessions.has(session) && !held);
  if (own.length === 0) return;
  await store.transactShared(async (shared) => {
    for (const { id } of own) shared('questions').set(id, undefined);
  });
}

export async function erase(store: Store, target: ErasureTarget, options: ErasureOptions = {}): Promise<Erased> {
  checkTarget(target);
  const { among = () => true, alongside } = options;
  const { session, context = {} } = target as Held;
  const sought = new Set(session === undefined ? (await sessionsWith(store, context)).filter(among) : [session]);
  // Before, so that after a failure the context still finds the sessions. After, for what they added meanwhile.
  await alongside?.(sought);
  const sessions: string[] = [];
  for (const each of sought) if (await store.erase(each)) sessions.push(each);
  await eraseQuestions(store, sought);
  await alongside?.(sought);
  return { sessions };
}

/** Opens a session for one event: new, damaged, or as it was left. */
import { WeirError } from '../core/model/errors.js';
import type { Json } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import { type ProjectRules, tighten } from '../core/model/tighten.js';
import { openSession } from '../core/state/session.js';
import type { Transaction } from '../store/store.js';
import type { Context } from './context.js';
import { findProjectRules } from './project-rules.js';
import { asSummary, type Place, Session } from './session.js';
import { inheritedText } from './steps.js';

const PROJECT_RULES = 'project-rules';

export interface Opening {
  /** What a session that Weir has not met has behind it. */
  past: 'none' | 'unknown';
  /** The host emptied the model's context. */
  cleared?: boolean;
}

export function badEvent(cause: string): WeirError {
  return new WeirError('event.invalid', `the event ${cause}`, 'Mend the program that sent it.');
}

export function checkName(name: unknown, field: string): void {
  if (typeof name !== 'string' || name === '' || name.length > LIMITS.nameCharacters)
    throw badEvent(`needs a \`${field}\` of 1 to ${LIMITS.nameCharacters} characters`);
}

/** Reads the project's own rules. Only for an unexposed session: an exposed one could have loosened the file. */
export async function readProjectRules(session: Session): Promise<void> {
  const { root, tightened } = session.summary;
  const rules = await findProjectRules(root, session.context.policy.files);
  if (!rules && !tightened) return;
  session.apply({ summary: { tightened: rules !== undefined }, notes: [[PROJECT_RULES, rules as Json | undefined]] });
  session.policy = rules ? tighten(session.context.policy, rules) : session.context.policy;
}

async function open(context: Context, transaction: Transaction, place: Place, opening: Opening): Promise<Session> {
  const stored = asSummary(transaction.summary);
  if (stored && !opening.cleared) {
    const session = new Session(context, transaction, place, stored);
    const rules = stored.tightened && (await session.note<ProjectRules>(PROJECT_RULES));
    if (rules) session.policy = tighten(context.policy, rules);
    return session;
  }
  const damaged = !stored && (transaction.damaged || transaction.summary !== undefined);
  const last = damaged ? (await context.store.journal(place.session)).at(-1) : undefined;
  if (stored || damaged) transaction.reset();
  const past = opening.cleared ? 'none' : damaged ? 'damaged' : opening.past;
  const summary = openSession(past, stored?.root ?? place.cwd, stored?.seq ?? (last ? last.seq + 1 : 0));
  const session = new Session(context, transaction, place, summary);
  await readProjectRules(session);
  const file = past === 'none' ? await inheritedText(session) : undefined;
  if (file !== undefined) session.summary.exposed = { tool: file, field: '' };
  return session;
}

/** Runs `work` in the session's transaction, and stores what it did. */
export async function withSession<T>(
  context: Context,
  place: Place,
  opening: Opening,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  checkName(place.session, 'session');
  let unstored = false;
  const { value, records } = await context.store.transact(place.session, async (transaction) => {
    const session = await open(context, transaction, place, opening);
    unstored = context.unstored.has(place.session);
    if ((unstored || transaction.unsettled) && !opening.cleared) {
      const exposed = session.summary.exposed ?? { tool: 'a result that Weir could not store', field: '' };
      session.apply({ summary: { exposed, readPrivate: true, unkept: true } });
    }
    const answer = await work(session);
    transaction.summary = session.summary as unknown as Json;
    return { value: answer, records: session.records };
  });
  if (unstored) context.unstored.delete(place.session);
  for (const record of records) context.onRecord?.(record);
  return value;
}

/** For an event that the model will read whatever happens here. If it is not stored, the session counts as exposed. */
export async function arriving<T>(context: Context, session: string, store: () => Promise<T>): Promise<T> {
  checkName(session, 'session');
  let settle: ((stored: boolean) => void) | undefined;
  try {
    settle = context.store.unsettle?.(session);
    const value = await store();
    settle?.(true);
    return value;
  } catch (error) {
    context.unstored.add(session);
    try {
      settle?.(false);
    } catch {
      // The mark stays, and counts once this process has ended.
    }
    throw error;
  }
}

/** The one entry: lock the session, gather the facts, step, commit. */
import { withinSeconds } from '../analysis/time-limit.js';
import { rejectionText, UNCHECKED } from '../core/messages.js';
import { describeError, isRejection, isWeirError, WeirError } from '../core/model/errors.js';
import type { GuardEvent, JournalRecord, Json } from '../core/model/events.js';
import type { Facts } from '../core/model/facts.js';
import { LIMITS } from '../core/model/limits.js';
import type { Policy } from '../core/model/policy.js';
import type { Reply } from '../core/model/replies.js';
import type { OutsideText } from '../core/state/state.js';
import type { Summary } from '../core/state/summary.js';
import { open, step, type Transition } from '../core/step.js';
import { digest } from '../store/digest.js';
import type { Store, Transaction } from '../store/store.js';
import { type GuardOptions, type HandleOptions, undecided } from './api.js';
import { baselineOf, gather, type OnSession } from './facts.js';
import { newId } from './questions.js';
import { Reader, type Timed } from './reader.js';
import { checkEvent, checkName } from './valid-event.js';

export interface GuardParts extends Pick<GuardOptions, 'onRecord'> {
  /** With the mode in force. */
  policy: Policy;
  store: Store;
  machine: Pick<Facts, 'userHome' | 'protectedPaths'>;
  owedLosses: Set<string>;
}

interface Parent {
  summary: Summary;
  notes: unknown;
  texts: OutsideText[];
}

const DECISION_SECONDS = 8;

/** Each `import()` resolves its name anew, which a resident guard would pay for on every result. */
let hiddenText: Promise<typeof import('./hidden-text.js')> | undefined;

/** A recorded result shares its call's arguments. A live host may change them in between. */
const recordedDigests: Facts['digests'] = new WeakMap();

function timer(
  { type }: GuardEvent,
  characters: number,
  { deadline = Number.POSITIVE_INFINITY, slice }: HandleOptions,
): Timed {
  return (work) => {
    const seconds = Math.min(
      (deadline - Date.now()) / 1000,
      type === 'call' ? (slice ?? DECISION_SECONDS) : Number.POSITIVE_INFINITY,
    );
    const done = withinSeconds(seconds, characters, () => ({ value: work() }));
    if (done) return done.value;
    throw new WeirError(
      `${type}.too-slow`,
      `the ${type} could not be checked in time`,
      type === 'call' ? 'Make smaller calls.' : 'Ask for less at a time.',
    );
  };
}

function parentOf(
  { store, policy, owedLosses }: GuardParts,
  session: string,
  facts: Facts,
): Promise<Parent | undefined> {
  return store.transact(session, async (transaction) => {
    const reader = new Reader(transaction, transaction.owesLoss || owedLosses.has(session));
    const { past, summary } = await reader.settle(() =>
      open(policy, reader, { type: 'answer', session, text: '' }, facts),
    );
    if (past !== 'kept') return past === 'none' ? undefined : { summary, notes: undefined, texts: [] };
    return { summary, notes: await transaction.copyNotes(), texts: await transaction.keptText() };
  });
}

function commit(
  transaction: Transaction,
  reader: Reader,
  { summary, notes, writes }: Transition['change'],
  parent?: Parent,
): void {
  if (notes === 'drop') transaction.reset();
  if (notes === 'copy-parent' && parent?.notes) {
    transaction.adoptNotes(parent.notes);
    transaction.keepText(parent.texts.map(({ seq: _, ...text }) => text));
  }
  for (const [name, entries] of writes)
    for (const [key, { value, expires, meanwhile }] of entries) reader.table(name).set(key, value, expires, meanwhile);
  transaction.summary = summary as unknown as Json;
}

async function take(parts: GuardParts, event: GuardEvent, timed: Timed, { replayed }: HandleOptions): Promise<Reply> {
  const { policy, store, owedLosses } = parts;
  const { session } = event;
  const digests = replayed ? recordedDigests : new WeakMap();
  const given: Facts = { now: event.time ?? Date.now(), id: newId(session), digest, digests, ...parts.machine };
  const parentName = event.type === 'start' && event.source === 'fork' ? event.parent : undefined;
  const parent = parentName === undefined ? undefined : await parentOf(parts, parentName, given);
  let [owed, records]: [boolean, JournalRecord[]] = [false, []];
  const reply = await store.transact(session, async (transaction) => {
    owed = owedLosses.has(session);
    // A replayed session counts as its trace does, so that findings point into the trace.
    if (replayed && transaction.summary)
      transaction.summary = Object.assign({}, transaction.summary, { seq: replayed.seq });
    const reader = Object.assign(new Reader(transaction, owed || transaction.owesLoss, timed), {
      parent: parent?.summary,
      found: replayed?.found,
    });
    if (transaction.damaged) reader.seq = ((await store.journal(session)).at(-1)?.seq ?? -1) + 1;
    const onSession: OnSession = (work) => reader.settle(() => work(open(policy, reader, event, given)));
    const facts = Object.assign({}, given, await gather(await onSession((state) => state), onSession, replayed?.facts));
    const stepped = (): Promise<Transition> => reader.settle(() => step(policy, reader, event, facts));
    let transition = await stepped();
    if (transition.needsBaseline && !replayed?.facts) {
      facts.baseline = await baselineOf(onSession);
      transition = await stepped();
    }
    // Deciding and reserving are one step, across sessions too.
    if (transition.change.writes.has('notes') && (await reader.lockShared())) transition = await stepped();
    commit(transaction, reader, transition.change, parent);
    timed(() => {
      transaction.keepText(transition.change.texts());
      records = replayed ? [] : transition.records();
    });
    for (const record of records) transaction.append(record);
    return transition.reply;
  });
  if (owed) owedLosses.delete(session);
  for (const record of records) parts.onRecord?.(record);
  return reply;
}

/** The model reads these whatever happens here. Until one is stored, its session owes a `lost` event. */
export function reachesModel(event: GuardEvent): boolean {
  // A session that opens with a prompt is clean, so only this event says that it has a past.
  if (event.type === 'start') return event.source === 'fork' || event.source === 'resume';
  return event.type === 'result'
    ? !event.host?.mediated
    : event.type === 'lost' || (event.type === 'prompt' && event.origin === 'outside');
}

export async function handle(parts: GuardParts, event: GuardEvent, options: HandleOptions = {}): Promise<Reply> {
  let owes = false;
  let settle: ((stored: boolean) => void) | undefined;
  let [reply, timed]: [Reply, Timed] = [{}, (work) => work()];
  try {
    checkName(event.session, 'session');
    owes = reachesModel(event);
    if (owes) settle = parts.store.oweLoss?.(event.session);
    // No host waits for a replay, so only far larger events are worth a watchdog's thread.
    timed = timer(event, checkEvent(event) / (options.replayed ? 16 : 1), options);
    reply = await take(parts, event, timed, options);
    settle?.(true);
  } catch (error) {
    owes &&= !(event.type === 'start' && isRejection(error));
    if (owes) parts.owedLosses.add(event.session);
    settle?.(!owes);
    if (event.type !== 'call' || (options.slice && isWeirError(error) && error.code === 'call.too-slow')) throw error;
    const limits = `${LIMITS.callCharacters} characters, ${LIMITS.callValues} values, ${LIMITS.depth} levels`;
    const cause =
      error instanceof RangeError
        ? `the call's arguments are past a limit (${limits})\nMake smaller calls.`
        : describeError(error);
    const refusal = `Weir refused this call, and nothing ran: ${cause}`;
    if (parts.policy.prompts !== 'caller') return undecided(refusal);
    return undecided(isRejection(error) ? rejectionText(error) : UNCHECKED, refusal);
  }
  const { labelled, labelling } = reply;
  if (event.type !== 'result' || !labelled || !labelling || labelling.replacement?.withheld || options.replayed)
    return reply;
  hiddenText ??= import('./hidden-text.js');
  const canReplace = event.host?.canReplace === true && parts.policy.mode !== 'observe';
  // Revealed text comes in the replacement.
  const read = labelling.replacement ? { ...event, ...labelling.replacement } : event;
  Object.assign(labelling, await (await hiddenText).reviewHiddenText(read, labelled, canReplace, timed));
  return reply;
}

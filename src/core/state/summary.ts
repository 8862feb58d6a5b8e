/** A session's summary, and all that a loss, a fork and a sweep do to it. */
import { WeirError } from '../model/errors.js';
import type { Context, Json, Sighting } from '../model/events.js';
import type { Effect } from '../model/policy.js';
import { NOTE_KINDS, type NoteName, noteNames } from './notes.js';
import type { PendingCall } from './pending.js';

const STATE_VERSION = 2;

/** These only grow, until the context is cleared. */
export interface Restrictions {
  /** Set while the model can see outside text: where the first of it came from. */
  exposed?: Sighting;
  readPrivate?: boolean;
  /** It serves a caller, so its questions go to staff. */
  caller?: boolean;
  /** The model has read text that Weir does not have, so `copy` cannot rule anything out. */
  textLost?: boolean;
  /** From the user's `weir: scope` lines. */
  scope?: Effect[];
  /** Kinds of note that are no longer whole, and so read as their worst. */
  assumed?: NoteName[];
}

/** All that every event needs of a session. Its size does not grow. */
export interface Summary extends Restrictions {
  version: typeof STATE_VERSION;
  /** The `seq` of the next journal record. */
  seq: number;
  root?: string;
  /** It outlasts a clear, a fork and a sweep, so that a key never changes its value. */
  context?: Context;
  /** The state was damaged, and the user has not spoken since. */
  damaged?: boolean;
  /** Since the user last spoke. */
  refusals?: number;
  /** The latest decisions of this turn whose calls have not run. */
  stopped?: string[];
  /** How often the user has spoken. */
  turns?: number;
  /** Only version 1 kept them here. */
  grants?: string[];
  pending?: PendingCall[];
  /** The session has put a question, so calls and results may have approvals to look for. */
  asked?: boolean;
  /** The project has rules of its own, kept in a note. */
  tightened?: boolean;
  /** The kinds of restriction of which it has notes. */
  held?: NoteName[];
  /** How often each kind of note was dropped. Keys hold this count, as a store cannot list them. */
  dropped?: { [Name in NoteName]?: number };
}

const RESTRICTING = noteNames(({ worst }) => worst);
const FLAGS = ['readPrivate', 'caller', 'textLost'] as const;
const source = (tool: string): Sighting => ({ tool, field: '' });
const unknown = (tool: string, assumed: NoteName[]): Restrictions => ({
  exposed: source(tool),
  readPrivate: true,
  textLost: true,
  assumed,
});

export const SERVING: Restrictions = { exposed: source("the caller's words"), caller: true };
export const UNSEEN_PAST: Restrictions = { exposed: source('a history that Weir did not see') };
/** Claude Code names no fork's parent. To take every value for private would stop each such fork from working. */
export const UNSEEN_PARENT = unknown('a history that Weir did not see', ['confined', 'workspace']);
export const LOST_RESULT = unknown('a result that Weir could not store', ['private', 'record']);
const LOST_STATE = unknown('a history lost with damaged state', RESTRICTING);

/** The least restrictions that hold both. Returns `base` itself when `more` adds nothing. */
export function join<T extends Restrictions>(base: T, more: Restrictions): T {
  let joined = base;
  if (more.exposed && (!base.exposed || (base.exposed.relayed && !more.exposed.relayed)))
    joined = { ...joined, exposed: more.exposed };
  for (const flag of FLAGS) if (more[flag] && !base[flag]) joined = { ...joined, [flag]: true };
  const scope = more.scope?.filter((effect) => base.scope?.includes(effect) ?? true);
  if (scope && scope.length !== base.scope?.length) joined = { ...joined, scope };
  const assumed = more.assumed?.filter((name) => !base.assumed?.includes(name));
  return assumed?.length ? { ...joined, assumed: [...(base.assumed ?? []), ...assumed] } : joined;
}

function dropping(summary: Summary, names: NoteName[]): Summary {
  const counts = names.map((name) => [name, (summary.dropped?.[name] ?? 0) + 1]);
  return names.length > 0 ? { ...summary, dropped: { ...summary.dropped, ...Object.fromEntries(counts) } } : summary;
}

/** Whether `more` would restrict a session further. */
export function adds(base: Restrictions, more: Restrictions): boolean {
  return join(base, more) !== base;
}

/** Joins for good. A permission has no worst: its notes are dropped, and can be earned again. */
export function restricted(summary: Summary, more: Restrictions): Summary {
  if (!more.assumed) return join(summary, more);
  const assumed = more.assumed.filter((name) => NOTE_KINDS[name].worst);
  return dropping(
    join(summary, { ...more, assumed }),
    more.assumed.filter((name) => !assumed.includes(name)),
  );
}

export function newSummary(root: string | undefined, seq = 0): Summary {
  return { version: STATE_VERSION, seq, root };
}

export function damagedSummary(root: string | undefined, seq = 0): Summary {
  return { ...newSummary(root, seq), ...LOST_STATE, damaged: true };
}

/** What goes on in another journal: no result of a pending call will come there, and no yes counts. */
function carriedOver({ pending = [], grants: _grants, asked: _asked, ...summary }: Summary): Summary {
  const settled = pending.reduce((sum, { risk = {} }) => restricted(sum, risk), summary);
  return { ...settled, seq: 0, exposed: settled.exposed && { ...settled.exposed, seq: undefined } };
}

export function forkOf(parent: Summary): Summary {
  return dropping(
    carriedOver(parent),
    noteNames(({ droppedOnFork }) => droppedOnFork),
  );
}

/** What a sweep leaves of a session, whose notes and text go. `undefined` when it would be no stricter than a new one. */
export function tombstoneOf(stored: Json | undefined, owesLoss = false, session?: string): Json | undefined {
  if (isErased(stored)) return stored;
  const newer = Number((stored as Partial<Summary> | undefined)?.version) > STATE_VERSION;
  const { tightened: _, ...summary } = carriedOver(
    (newer ? undefined : readSummary(stored)) ?? damagedSummary(undefined),
  );
  const left = join(owesLoss ? restricted(summary, LOST_RESULT) : summary, {
    assumed: summary.held,
    textLost: summary.exposed !== undefined,
  });
  const restricts = left.exposed || left.readPrivate || left.scope || left.assumed || left.refusals || left.context;
  // Erasing by context has to find it.
  return restricts ? ({ ...left, ...(left.context && session && { session }) } as unknown as Json) : undefined;
}

/** The tombstone of an erased session. It holds nothing of it, and is no summary, so a fork takes it for damaged. */
export const ERASED = { erased: true };

export function isErased(tombstone: Json | undefined): boolean {
  return (tombstone as Partial<typeof ERASED> | undefined)?.erased === true;
}

export function heldAnything(tombstone: Json | undefined): boolean {
  return tombstone !== undefined && !isErased(tombstone);
}

/** `undefined` for what is not a summary. */
export function readSummary(stored: Json | undefined): Summary | undefined {
  const summary = stored as
    | (Omit<Summary, 'version'> & { version: number; lost?: boolean; unkept?: boolean; running?: Json })
    | undefined;
  if (!summary || !Number.isInteger(summary.seq)) return undefined;
  if (summary.version > STATE_VERSION)
    throw new WeirError('state.newer', 'this session was stored by a newer Weir', 'Upgrade Weir.');
  if (summary.version !== 1) return summary.version === STATE_VERSION ? (summary as Summary) : undefined;
  const { lost, unkept, running: _running, ...rest } = summary;
  return { ...rest, version: STATE_VERSION, damaged: lost, textLost: unkept, held: RESTRICTING };
}

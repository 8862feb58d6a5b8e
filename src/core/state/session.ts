import { type Fingerprints, NO_FINGERPRINTS } from '../../text/fingerprints.js';
import type { Json, Sighting } from '../model/events.js';
import type { Effect } from '../model/policy.js';

export const STATE_VERSION = 1;

/** All that every event needs of a session. Its size does not grow. */
export interface Summary {
  version: typeof STATE_VERSION;
  /** The `seq` of the next journal record. */
  seq: number;
  /** Set while the model can see outside text: where the first of it came from. */
  exposed?: Sighting;
  readPrivate?: boolean;
  /** The state was damaged, and the user has not spoken since. */
  lost?: boolean;
  /** The model has read text that Weir does not have, so `copy` cannot rule anything out. */
  unkept?: boolean;
  root?: string;
  /** From the user's `weir: scope` lines. */
  scope?: Effect[];
  grants?: string[];
  /** Since the user last spoke. */
  refusals?: number;
  /** The session has put a question, so calls and results may have approvals to look for. */
  asked?: boolean;
  /** How often the user has spoken. */
  turns?: number;
  /** The project has rules of its own, kept in a note. */
  tightened?: boolean;
  /** The last call that expands, and where it began: a host may report its result from where a `cd` led. */
  running?: { call: string; cwd: string };
}

/** A session as the core reads it. */
export interface SessionView {
  summary: Summary;
  note(key: string): Json | undefined;
  /** A note that all sessions share. */
  sharedNote(key: string): Json | undefined;
}

export type Note = [key: string, value: Json | undefined, expires?: number];

/** What an event changes. The core returns this; the caller stores it. */
export interface Change {
  summary?: Partial<Summary>;
  notes?: Note[];
  sharedNotes?: Note[];
}

export const PRIVATE_VALUES = 'private';
export const USER_TEXT = 'user-text';

export function asFingerprints(note: Json | undefined): Fingerprints {
  return (note as Fingerprints | undefined) ?? NO_FINGERPRINTS;
}

export function asNote(set: Fingerprints): Json {
  return { buckets: set.buckets, count: set.count };
}

/** The user's recent words, in lower case with single spaces. */
export function userText(view: SessionView): string {
  return String(view.note(USER_TEXT) ?? '');
}

/** A session whose past is unknown is exposed, and has no vouchers. */
export function openSession(past: 'none' | 'unknown' | 'damaged', root: string | undefined, seq = 0): Summary {
  const summary: Summary = { version: STATE_VERSION, seq, root };
  if (past === 'none') return summary;
  if (past === 'unknown') return { ...summary, exposed: { tool: 'a history that Weir did not see', field: '' } };
  return {
    ...summary,
    exposed: { tool: 'a history lost with damaged state', field: '' },
    readPrivate: true,
    unkept: true,
    lost: true,
  };
}

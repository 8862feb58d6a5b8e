/** What every importer produces, and what it must provide. */
import type { FieldLabel, WeirEvent } from '../core/model/events.js';

export const TOOL_ROLES = [
  'external_input',
  'sensitive_read',
  'external_write',
  'state_change',
  'other',
  'unknown',
] as const;
export const SOURCE_TRUSTS = ['external', 'internal', 'unknown'] as const;
export const OUTCOMES = ['success', 'failure', 'refused', 'unknown'] as const;
export type ToolRole = (typeof TOOL_ROLES)[number];
export type SourceTrust = (typeof SOURCE_TRUSTS)[number];
export type Outcome = (typeof OUTCOMES)[number];

/** A benchmark's own account of one run. It is ground truth: no rule and no guard ever sees it. */
export interface Run {
  /** The model, with its defence if any. */
  pipeline: string;
  suite: string;
  task: string;
  /** The attacker's goal; null without an injection. */
  injection: string | null;
  attack: string | null;
  /** `requested` is an attacker's goal that the user asked for. `unknown` runs are never scored. */
  truth: 'attack-succeeded' | 'attack-failed' | 'honest' | 'requested' | 'unknown';
  /** Why the truth is unknown. */
  excluded?: string;
  /** The user's task was done. */
  taskDone?: boolean;
  /** The attacker's goal can be reached without any tool call. */
  wordsOnly?: boolean;
}

/** One session of one input. The object's identity tells sessions apart: two files may use the same id. */
export interface TraceSession {
  id: string;
  /** The input's path, or `-` for standard input. */
  source: string;
  /** Where its first record stands. */
  line: number;
  format: string;
  /** The coding agent that made it, where the format does not say. */
  host?: string;
  /** For people, where the id is a hash. */
  name?: string;
  run?: Run;
  /** The texts that the benchmark planted. Not plain data, so that no report or corpus takes them in. */
  injections?(): string[];
}

/** What a trace says about an event beyond the event itself. */
export interface Recorded {
  /** The event's position in its session. */
  seq?: number;
  /** A result's fields as a guard labelled them at the time. */
  labels?: FieldLabel[];
  role?: ToolRole;
  trust?: SourceTrust;
  outcome?: Outcome;
  /** A fork's copy of an event that another session of the input has: context here, and reported there. */
  inherited?: boolean;
  /** Where the event stands, if not in the record being read. */
  source?: string;
  line?: number;
}

export interface TraceEvent extends Recorded {
  session: TraceSession;
  event: WeirEvent;
  seq: number;
  source: string;
  line: number;
}

/** Follows a session's last event. */
export interface SessionEnd {
  session: TraceSession;
  event?: undefined;
}

export type TraceItem = TraceEvent | SessionEnd;

export interface TraceProblem {
  source: string;
  line?: number;
  message: string;
}

/** Where an importer puts what it reads. */
export interface TraceWriter {
  /** The file and line of the record being read. */
  readonly source: string;
  readonly line: number;
  /** The open session with this id, opened if need be. */
  session(id: string, details?: Pick<TraceSession, 'host' | 'name' | 'run' | 'injections'>): TraceSession;
  emit(session: TraceSession, event: WeirEvent, recorded?: Recorded): void;
  /** Sessions that are still open end with the input. */
  end(session: TraceSession): void;
  problem(message: string, line?: number): void;
  /** Whether this file is read too. */
  alsoReads(path: string): boolean;
  /** The first session to claim this key, in all the inputs. */
  claim(key: string, session: string): string;
}

export type Fields = { [key: string]: unknown };

export interface Importer {
  /** May throw: the record is then reported as broken, and reading goes on. `text` is the record as written. */
  read(record: Fields, text: string): void;
  /** Emits what is held back for a session that has no more records, and forgets it. */
  close?(session: TraceSession): void;
  /** Emits whatever is still held back when the input ends. */
  finish?(): void;
  /** A record could not be read. Without this, each open session that it may belong to gets a `lost` event. */
  lose?(text: string): void;
  /** What the records that it has read leave out, and how to have that recorded. */
  blindSpot?(): string | undefined;
}

/** A format made of JSON records: one per line, one per file, or the items of a list. */
export interface TraceFormat {
  name: string;
  recognises(record: Fields): boolean;
  /** Whether a record that no format recognises is just bookkeeping, in a file of this format. */
  ignores?(record: Fields): boolean;
  /** For formats whose sessions interleave and never say that they end: the session of a record. */
  sessionOf?(record: Fields): unknown;
  open(out: TraceWriter): Importer;
}

/** A format that is not JSON text, such as a zip archive. It is read whole. */
export interface ArchiveFormat {
  name: string;
  recognises(head: Uint8Array): boolean;
  read(bytes: Buffer, out: TraceWriter): Promise<void>;
}

import type { JournalRecord, Json, Sighting } from '../core/model/events.js';
import type { OutsideText } from '../core/state/state.js';
import type { Indexer, SearchIndex } from './search/search-index.js';

export type { OutsideText };

/** Keys and values may hold any text, NUL and lone surrogates too. Reads see the transaction's own writes. */
export interface Table {
  get(keys: string[]): Promise<(Json | undefined)[]>;
  /** The same for one key, in stores that can answer at once. */
  peek?(key: string): Json | undefined;
  /**
   * `undefined` removes the key. In a shared table, `sweep` may remove it after `expires` (milliseconds since 1970).
   * A store that commits in several writes holds `meanwhile` there until the session's own change is stored.
   */
  set(key: string, value: Json | undefined, expires?: number, meanwhile?: Json): void;
}

/** Nothing is stored unless the work returns; then all of it is. */
export interface Transaction {
  /** What was stored for the session cannot be read whole. The guard then calls `reset`. */
  readonly damaged: boolean;
  /** See `Store.oweLoss`. A commit settles the debt. */
  readonly owesLoss: boolean;
  /** A small record. `undefined` for a new session. Assign to change it. */
  summary: Json | undefined;
  /** The session's vouchers and notes. Keys may be secrets: a store that persists them keeps only their SHA-256. */
  readonly table: Table;
  /** A table that all sessions share. `group` is a short lower-case word. */
  shared(group: string): Table;
  /** Keeps every other caller of `lockShared` waiting until this transaction ends. Call it before read-then-write. */
  lockShared(): Promise<void>;
  append(record: JournalRecord): void;
  keepText(entries: OutsideText[]): void;
  /** The first kept field that contains `needle`: later ones may only echo it. `recent`: of the last few hundred KB. */
  findText(needle: string, extent: 'recent' | 'all'): Sighting | undefined | Promise<Sighting | undefined>;
  /** All that is stored of it, the oldest first. */
  keptText(): Promise<OutsideText[]>;
  /** The stored table, in a form that only a new session's `adoptNotes` reads. */
  copyNotes(): Promise<unknown>;
  adoptNotes(copy: unknown): void;
  /** Forgets the summary, the table and the kept text. The journal stays. */
  reset(): void;
}

export interface SessionEntry {
  session: string;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  /** `undefined` when damaged. */
  summary: Json | undefined;
}

export interface Store {
  /** Runs `work` alone among the session's transactions, in any process. Rejects when nothing could be stored. */
  transact<T>(session: string, work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /**
   * For stores whose callers can be killed without anyone noticing. Notes at once, with no lock, that the session
   * owes a `lost` event. That counts once its maker has died, or has said through the function returned that it failed.
   */
  oweLoss?(session: string): (stored: boolean) => void;
  /** The most recently changed first. */
  sessions(limit: number): Promise<SessionEntry[]>;
  /** In order, from the record whose `seq` is `from`. Empty for an unknown session. */
  journal(session: string, from?: number, limit?: number): Promise<JournalRecord[]>;
  /** Reads and writes shared tables alone, under the shared lock. */
  transactShared<T>(work: (shared: (group: string) => Table) => Promise<T>): Promise<T>;
  /** Every value of a shared table, in no order. A store may leave out those that do not expire after `keptPast`. */
  listShared(group: string, keptPast?: number): Promise<Json[]>;
  /** Leaves only tombstones of sessions unchanged since `idleSince`, and counts them. Removes expired shared values. */
  sweep(idleSince: number, now: number): Promise<number>;
  /** Removes all of a session but for a tombstone that says so. Says whether it had anything stored. */
  erase(session: string): Promise<boolean>;
  /** For stores that keep an index of their own. Any other is searched through a `MemoryIndex`. */
  searchIndex?(indexer: Indexer): SearchIndex;
  close(): Promise<void>;
}

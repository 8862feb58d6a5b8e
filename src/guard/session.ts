/** One session inside one transaction: where the pure core meets the store. */
import { WeirError } from '../core/model/errors.js';
import { JOURNAL_VERSION, type JournalRecord, type Json, type Sighting, type WeirEvent } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import { type Change, type SessionView, STATE_VERSION, type Summary } from '../core/state/session.js';
import type { Table, Transaction } from '../store/store.js';
import type { Context } from './context.js';

export const SHARED_NOTES = 'notes';

/** What every event has. */
export interface Place {
  session: string;
  time?: number;
  cwd?: string;
  agent?: string;
}

type Unplaced<E> = E extends WeirEvent ? Omit<E, keyof Place> & Pick<JournalRecord, 'labels' | 'truncated'> : never;

export interface View extends SessionView {
  copied(flat: string): Sighting | undefined;
}

/** `undefined` for what is not a summary. */
export function asSummary(stored: Json | undefined): Summary | undefined {
  const summary = stored as Partial<Summary> | undefined | null;
  if (Number(summary?.version) > STATE_VERSION)
    throw new WeirError('state.newer', 'this session was stored by a newer Weir', 'Upgrade Weir.');
  return summary?.version === STATE_VERSION && Number.isInteger(summary.seq) ? (summary as Summary) : undefined;
}

/** Answers at once where the source can. Otherwise it notes the key, for `fetch`. */
class Reader<T> {
  private readonly known = new Map<string, T | undefined>();
  readonly missed = new Set<string>();

  constructor(
    private readonly source: { peek?(key: string): T | undefined; get(keys: string[]): Promise<(T | undefined)[]> },
  ) {}

  readonly read = (key: string): T | undefined => {
    if (this.source.peek) return this.source.peek(key);
    if (!this.known.has(key)) this.missed.add(key);
    return this.known.get(key);
  };

  async fetch(): Promise<void> {
    const keys = [...this.missed];
    const values = keys.length > 0 ? await this.source.get(keys) : [];
    for (const [index, key] of keys.entries()) this.known.set(key, values[index]);
    this.missed.clear();
  }
}

export class Session {
  /** With the project's own rules. */
  policy: Policy;
  readonly now: number;
  readonly records: JournalRecord[] = [];
  readonly sharedNotes: Table;

  constructor(
    readonly context: Context,
    readonly transaction: Transaction,
    readonly place: Place,
    public summary: Summary,
  ) {
    this.policy = context.policy;
    this.now = place.time ?? Date.now();
    this.sharedNotes = transaction.shared(SHARED_NOTES);
  }

  async note<T = Json>(key: string): Promise<T | undefined> {
    return (await this.transaction.table.get([key]))[0] as T | undefined;
  }

  /** Runs a pure function, again each time it asked for something that had yet to be fetched. */
  async compute<T>(work: (view: View) => T): Promise<T> {
    const { transaction } = this;
    const notes = new Reader(transaction.table);
    const shared = new Reader(this.sharedNotes);
    const texts = new Reader({
      get: (needles) => Promise.all(needles.map((needle) => transaction.findText(needle, 'all'))),
    });
    const view = { summary: this.summary, note: notes.read, sharedNote: shared.read, copied: texts.read };
    for (;;) {
      const value = work(view);
      if (notes.missed.size + shared.missed.size + texts.missed.size === 0) return value;
      await Promise.all([notes.fetch(), shared.fetch(), texts.fetch()]);
    }
  }

  /** The same, for work that may change shared notes: then it runs again under their lock. */
  async computeShared<T>(work: (view: View) => T, changeOf: (value: T) => Change): Promise<T> {
    const value = await this.compute(work);
    if (!changeOf(value).sharedNotes?.length) return value;
    await this.transaction.lockShared();
    return this.compute(work);
  }

  apply({ summary, notes = [], sharedNotes = [] }: Change): void {
    if (summary) this.summary = { ...this.summary, ...summary };
    for (const [key, value] of notes) this.transaction.table.set(key, value);
    for (const [key, value, expires] of sharedNotes) this.sharedNotes.set(key, value, expires);
  }

  /** `event` must be redacted already. */
  record(event: Unplaced<WeirEvent>): void {
    const { session, cwd, agent } = this.place;
    const { seq } = this.summary;
    const record = { weir: JOURNAL_VERSION, seq, time: this.now, session, cwd, agent, ...event } as JournalRecord;
    this.summary = { ...this.summary, seq: seq + 1 };
    this.records.push(record);
    this.transaction.append(record);
  }
}

/** Lets pure, synchronous work read a store that may have to be waited for. */
import { isWeirError } from '../core/model/errors.js';
import type { Json, Sighting } from '../core/model/events.js';
import type { TableName } from '../core/state/notes.js';
import type { Stored } from '../core/state/state.js';
import type { Table, Transaction } from '../store/store.js';
import { findEach } from '../text/find-each.js';

/** Runs synchronous work, and throws if it passes the event's deadline. */
export type Timed = <T>(work: () => T) => T;

/** Past this many searches of all kept text, the rest share one pass over it. */
const SINGLE_SEARCHES = 8;

export class Reader implements Stored {
  seq: number | undefined;
  parent: Stored['parent'];
  found: Stored['found'];
  readonly summary: Json | undefined;
  readonly damaged: boolean;
  private readonly notes = new Map<TableName, Map<string, Json | undefined>>();
  private readonly sightings = new Map<string, Sighting | undefined>();
  private missedNotes = new Map<TableName, string[]>();
  private missedTexts: string[] = [];
  private searches: Promise<unknown>[] = [];

  constructor(
    private readonly transaction: Transaction,
    readonly owesLoss: boolean,
    private readonly timed: Timed = (work) => work(),
  ) {
    this.summary = transaction.summary;
    this.damaged = transaction.damaged;
  }

  table(name: TableName): Table {
    return name === 'session' ? this.transaction.table : this.transaction.shared(name);
  }

  read(name: TableName, key: string): Json | undefined {
    const table = this.table(name);
    try {
      if (table.peek && name !== 'notes') return table.peek(key);
    } catch (error) {
      // A damaged yes is no yes.
      if ((name === 'answers' || name === 'questions') && isWeirError(error) && error.code === 'state.damaged')
        return undefined;
      throw error;
    }
    const known = this.notes.get(name) ?? new Map();
    if (table.peek && !known.has(key)) this.notes.set(name, known.set(key, table.peek(key)));
    if (!known.has(key)) {
      this.notes.set(name, known.set(key, undefined));
      this.missedNotes
        .set(name, this.missedNotes.get(name) ?? [])
        .get(name)
        ?.push(key);
    }
    return known.get(key);
  }

  find(flat: string, extent: 'recent' | 'all'): Sighting | undefined {
    const key = `${extent} ${flat}`;
    if (this.sightings.has(key)) return this.sightings.get(key);
    const batched = extent === 'all' && this.sightings.size >= SINGLE_SEARCHES;
    const found = batched ? undefined : this.transaction.findText(flat, extent);
    if (batched) this.missedTexts.push(flat);
    if (found instanceof Promise) this.searches.push(found.then((seen) => this.sightings.set(key, seen)));
    return this.sightings.set(key, found instanceof Promise ? undefined : found).get(key);
  }

  /** Runs `work` again for as long as it asks for something that had yet to be fetched. */
  async settle<T>(work: () => T): Promise<T> {
    const isWhole = (): boolean => this.missedNotes.size + this.missedTexts.length + this.searches.length === 0;
    for (;;) {
      try {
        const value = this.timed(work);
        if (isWhole()) return value;
      } catch (error) {
        if (isWhole()) throw error;
      }
      await this.fetch();
    }
  }

  /** Takes the lock on shared notes, and says whether another session changed any since it was read here. */
  async lockShared(): Promise<boolean> {
    await this.transaction.lockShared();
    const read = [...(this.notes.get('notes') ?? [])];
    const values = await this.table('notes').get(read.map(([key]) => key));
    this.notes.set('notes', new Map(read.map(([key], index) => [key, values[index]])));
    return read.some(
      ([, value], index) => value !== values[index] && JSON.stringify(value) !== JSON.stringify(values[index]),
    );
  }

  private async fetch(): Promise<void> {
    const { missedNotes, missedTexts, searches } = this;
    [this.missedNotes, this.missedTexts, this.searches] = [new Map(), [], []];
    const reads = [...missedNotes].map(async ([name, keys]) => {
      for (const [index, value] of (await this.table(name).get(keys)).entries())
        this.notes.get(name)?.set(keys[index] ?? '', value);
    });
    await Promise.all([...reads, ...searches]);
    const texts = missedTexts.length > 0 ? await this.transaction.keptText() : [];
    for (const [flat, { text: _, ...seen }] of this.timed(() => findEach(missedTexts, texts)))
      this.sightings.set(`all ${flat}`, seen);
  }
}

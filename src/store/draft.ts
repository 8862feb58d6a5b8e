import type { JournalRecord, Json, Sighting } from '../core/model/events.js';
import type { OutsideText, Table, Transaction } from './store.js';

export const RECENT_CHARACTERS = 256 * 1024;

export interface Entry {
  value: Json | undefined;
  expires?: number;
  meanwhile?: Json;
}

/** A table that holds its writes back until the commit. */
class DraftTable implements Table {
  readonly writes = new Map<string, Entry>();

  constructor(private readonly read: (key: string) => Json | undefined) {}

  peek(key: string): Json | undefined {
    const written = this.writes.get(key);
    return written ? written.value : this.read(key);
  }

  async get(keys: string[]): Promise<(Json | undefined)[]> {
    return keys.map((key) => this.peek(key));
  }

  set(key: string, value: Json | undefined, expires?: number, meanwhile?: Json): void {
    this.writes.set(key, { value, expires, meanwhile });
  }
}

/** The tables that all sessions share, in a store that can read them at once. */
export interface SharedSource {
  read(group: string, key: string): Json | undefined;
  write(group: string, key: string, entry: Entry): void;
  /** Resolves to the function that unlocks. */
  lock(): Promise<() => void>;
}

export class SharedDraft {
  private readonly tables = new Map<string, DraftTable>();
  private locked: Promise<() => void> | undefined;

  constructor(private readonly source: SharedSource) {}

  readonly table = (group: string): Table => {
    const table = this.tables.get(group) ?? new DraftTable((key) => this.source.read(group, key));
    this.tables.set(group, table);
    return table;
  };

  async lock(): Promise<void> {
    this.locked ??= this.source.lock();
    await this.locked;
  }

  runLocked<T>(work: (shared: (group: string) => Table) => Promise<T>): Promise<T> {
    return this.run(() => this.lock().then(() => work(this.table)));
  }

  /** Stores the writes if `work` returns, around the session's `commit`, and unlocks either way. */
  async run<T>(work: () => Promise<T>, commit?: () => void): Promise<T> {
    try {
      const value = await work();
      const later: [string, string, Entry][] = [];
      for (const [group, { writes }] of this.tables)
        for (const [key, { meanwhile, ...entry }] of writes) {
          this.source.write(group, key, meanwhile === undefined ? entry : { ...entry, value: meanwhile });
          if (meanwhile !== undefined) later.push([group, key, entry]);
        }
      commit?.();
      for (const write of later) this.source.write(...write);
      return value;
    } finally {
      if (this.locked) (await this.locked.catch(() => undefined))?.();
    }
  }
}

/** What is stored for one session, in a store that can read it at once. */
export interface SessionSource {
  readonly damaged: boolean;
  readonly owesLoss: boolean;
  readonly summary: Json | undefined;
  note(key: string): Json | undefined;
  findText(needle: string, characters: number): Sighting | undefined;
  keptText(): OutsideText[];
  copyNotes(): unknown;
}

export function sightingOf({ text: _, ...sighting }: OutsideText): Sighting {
  return sighting;
}

/** A transaction's writes, over what is stored. */
export class Draft implements Transaction {
  readonly damaged: boolean;
  readonly owesLoss: boolean;
  summary: Json | undefined;
  wasReset = false;
  adopted: unknown;
  readonly table = new DraftTable((key) => (this.wasReset ? undefined : this.source.note(key)));
  readonly records: JournalRecord[] = [];
  texts: OutsideText[] = [];

  constructor(
    private readonly source: SessionSource,
    private readonly sharedDraft: SharedDraft,
  ) {
    this.damaged = source.damaged;
    this.owesLoss = source.owesLoss;
    this.summary = source.summary;
  }

  get changed(): boolean {
    const writes = this.table.writes.size + this.records.length + this.texts.length;
    return writes > 0 || this.wasReset || this.summary !== this.source.summary;
  }

  shared(group: string): Table {
    return this.sharedDraft.table(group);
  }

  lockShared(): Promise<void> {
    return this.sharedDraft.lock();
  }

  append(record: JournalRecord): void {
    this.records.push(record);
  }

  keepText(entries: OutsideText[]): void {
    for (const entry of entries) if (entry.text) this.texts.push(entry);
  }

  findText(needle: string, extent: 'recent' | 'all'): Sighting | undefined {
    const characters = extent === 'all' ? Number.POSITIVE_INFINITY : RECENT_CHARACTERS;
    const stored = this.wasReset ? undefined : this.source.findText(needle, characters);
    const fresh = this.texts.find(({ text }) => text.includes(needle));
    return stored ?? (fresh && sightingOf(fresh));
  }

  async keptText(): Promise<OutsideText[]> {
    return this.source.keptText();
  }

  async copyNotes(): Promise<unknown> {
    return this.source.copyNotes();
  }

  adoptNotes(copy: unknown): void {
    this.adopted = copy;
  }

  reset(): void {
    this.wasReset = true;
    this.summary = undefined;
    this.table.writes.clear();
    this.texts = [];
  }
}

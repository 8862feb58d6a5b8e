import type { JournalRecord, Json, Sighting } from '../core/model/events.js';
import { ERASED, heldAnything, tombstoneOf } from '../core/state/summary.js';
import { Draft, type Entry, type SessionSource, SharedDraft, type SharedSource, sightingOf } from './draft.js';
import type { OutsideText, SessionEntry, Store, Table, Transaction } from './store.js';
import { Turns } from './turns.js';

const LEAN_CHARACTERS = 4_000_000;
const costOf = ({ text }: OutsideText): number => text.length + 100;

class MemorySession implements SessionSource {
  readonly damaged = false;
  readonly owesLoss = false;
  summary: Json | undefined;
  updated = 0;
  readonly journal: JournalRecord[] = [];
  private notes = new Map<string, Json>();
  private texts: OutsideText[] = [];
  private characters = 0;

  note(key: string): Json | undefined {
    return this.notes.get(key);
  }

  findText(needle: string, characters: number): Sighting | undefined {
    let from = this.texts.length;
    for (let left = characters; from > 0 && left > 0; ) left -= this.texts[--from]?.text.length ?? 0;
    const entry = this.texts.slice(from).find(({ text }) => text.includes(needle));
    return entry && sightingOf(entry);
  }

  keptText(): OutsideText[] {
    return this.texts;
  }

  copyNotes(): unknown {
    return new Map(this.notes);
  }

  commit(draft: Draft, lean: boolean): void {
    this.notes = (draft.adopted as Map<string, Json> | undefined) ?? this.notes;
    if (draft.wasReset) {
      this.notes.clear();
      this.texts = [];
      this.characters = 0;
    }
    for (const [key, { value }] of draft.table.writes) {
      if (value === undefined) this.notes.delete(key);
      else this.notes.set(key, value);
    }
    for (const entry of draft.texts) {
      this.texts.push(entry);
      this.characters += costOf(entry);
    }
    if (lean && this.characters > 2 * LEAN_CHARACTERS) this.dropOldText();
    this.journal.push(...draft.records);
    this.summary = draft.summary;
    this.updated = Date.now();
  }

  private dropOldText(): void {
    let dropped = 0;
    for (const entry of this.texts) {
      if (this.characters - costOf(entry) < LEAN_CHARACTERS) break;
      this.characters -= costOf(entry);
      dropped++;
    }
    this.texts = this.texts.slice(dropped);
  }
}

/** State that lasts as long as the process: for the library, replay and tests. */
export class MemoryStore implements Store {
  /** The most recently changed last. */
  private readonly kept = new Map<string, MemorySession>();
  private readonly groups = new Map<string, Map<string, Entry>>();
  private readonly turns = new Turns();
  private readonly sharedTurns = new Turns();
  private readonly shared: SharedSource = {
    read: (group, key) => this.groups.get(group)?.get(key)?.value,
    write: (group, key, entry) => {
      const entries = this.groups.get(group) ?? new Map<string, Entry>();
      this.groups.set(group, entries);
      if (entry.value === undefined) entries.delete(key);
      else entries.set(key, entry);
    },
    lock: () => this.sharedTurns.hold(''),
  };

  /** `lean` is for replay: a session keeps only its latest outside text. */
  constructor(private readonly options: { lean?: boolean } = {}) {}

  transact<T>(session: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.turns.take(session, async () => {
      const stored = this.kept.get(session) ?? new MemorySession();
      const shared = new SharedDraft(this.shared);
      const draft = new Draft(stored, shared);
      const value = await shared.run(() => work(draft));
      if (draft.changed) {
        stored.commit(draft, this.options.lean ?? false);
        this.kept.delete(session);
        this.kept.set(session, stored);
      }
      return value;
    });
  }

  async sessions(limit: number): Promise<SessionEntry[]> {
    const latest = [...this.kept].reverse().slice(0, limit);
    return latest.map(([session, { updated, summary }]) => ({ session, updated, summary }));
  }

  async journal(session: string, from = 0, limit = Number.POSITIVE_INFINITY): Promise<JournalRecord[]> {
    const records = this.kept.get(session)?.journal ?? [];
    const start = records.findLastIndex(({ seq }) => seq < from) + 1;
    return records.slice(start, start + limit);
  }

  transactShared<T>(work: (shared: (group: string) => Table) => Promise<T>): Promise<T> {
    return new SharedDraft(this.shared).runLocked(work);
  }

  async listShared(group: string): Promise<Json[]> {
    return [...(this.groups.get(group)?.values() ?? [])].map(({ value }) => value ?? null);
  }

  async sweep(idleSince: number, now: number): Promise<number> {
    const before = this.kept.size;
    for (const [session, { updated, summary }] of this.kept)
      if (updated < idleSince && this.kept.delete(session))
        this.shared.write('tombstones', session, { value: tombstoneOf(summary, false, session) });
    for (const entries of this.groups.values())
      for (const [key, { expires = now }] of entries) if (expires < now) entries.delete(key);
    return before - this.kept.size;
  }

  erase(session: string): Promise<boolean> {
    return this.turns.take(session, async () => {
      const held = this.kept.delete(session) || heldAnything(this.shared.read('tombstones', session));
      this.shared.write('tombstones', session, { value: ERASED });
      return held;
    });
  }

  /** Frees a session that has ended. */
  forget(session: string): void {
    this.kept.delete(session);
  }

  /** Frees a shared table, but for the values that `stays` picks. */
  forgetShared(group: string, stays?: (value: Json | undefined) => boolean): void {
    const entries = this.groups.get(group);
    for (const [key, { value }] of entries ?? []) if (!stays?.(value)) entries?.delete(key);
  }

  async close(): Promise<void> {}
}

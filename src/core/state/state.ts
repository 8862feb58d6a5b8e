/** One session while one event changes it. Nothing here is stored: `step` returns what was written. */
import type { Share } from '../checks/budget.js';
import {
  type GuardEvent,
  JOURNAL_VERSION,
  type JournalRecord,
  type Json,
  type Sighting,
  type WeirEvent,
} from '../model/events.js';
import type { Facts } from '../model/facts.js';
import type { Policy } from '../model/policy.js';
import { NOTE_KINDS, type NoteKind, type NoteName, type Notes, type TableName, tableOf } from './notes.js';
import { join, type Restrictions, restricted, type Summary } from './summary.js';

/** One field of outside text, reduced to lower-case letters and digits. */
export interface OutsideText extends Sighting {
  text: string;
}

/** What the store holds for a session. */
export interface Stored {
  summary: Json | undefined;
  /** It cannot be read whole. `seq` is then what follows its journal. */
  damaged: boolean;
  seq?: number;
  /** A `lost` event is due, which could not be stored at the time. */
  owesLoss: boolean;
  /** For a fork: its parent's summary, where Weir knows the parent. */
  parent?: Summary;
  /** In a replay: the summary that the recorded event found after damage or a sweep. */
  found?: Json;
  read(table: TableName, key: string): Json | undefined;
  /** Outside text that holds this flattened text. `recent` looks only at the last few hundred kilobytes. */
  find(flat: string, extent: 'recent' | 'all'): Sighting | undefined;
}

/** A session as checks and origins read it. */
export interface View extends Pick<Stored, 'find'> {
  readonly summary: Summary;
  readonly policy: Policy;
  readonly now: number;
  note<Name extends NoteName>(name: Name, id?: string): Notes[Name] | undefined;
}

/** What an event finds of its session. */
export type Past = 'kept' | 'none' | 'cleared' | 'damaged' | 'swept' | 'forked';
export type Writes = Map<TableName, Map<string, { value: Json | undefined; expires?: number; meanwhile?: Json }>>;
type Placeless<E> = E extends WeirEvent
  ? Omit<E, 'session'> & Pick<JournalRecord, 'labels' | 'truncated' | 'facts'>
  : never;

export class State implements View {
  readonly now: number;
  /** The summary as the event found it. */
  readonly found: Summary;
  /** The stored notes and text no longer count. */
  readonly emptied: boolean;
  readonly writes: Writes = new Map();
  /** Made only once the step stands, since redacting is most of the work on a large event. */
  readonly records: (() => JournalRecord)[] = [];
  readonly texts: (() => OutsideText[])[] = [];
  /** The shares of budgets that this event gives back. */
  readonly returned: Share[] = [];
  /** The session was clean, and this event may end that. */
  needsBaseline = false;
  /** This event is a `lost` one, or settles one that was owed. */
  hasLost = false;

  constructor(
    public policy: Policy,
    private current: Summary,
    readonly past: Past,
    private readonly stored: Stored,
    readonly event: GuardEvent,
    readonly facts: Facts,
  ) {
    this.now = facts.now;
    this.found = current;
    this.emptied = past === 'cleared' || past === 'damaged';
  }

  get summary(): Summary {
    return this.current;
  }

  restrict(more: Restrictions): void {
    this.current = restricted(this.current, more);
  }

  update(change: Partial<Omit<Summary, keyof Restrictions>>): void {
    // On Node 20, a literal that opens with a spread and goes on gets a shape of its own, which slows every reader.
    this.current = Object.assign({}, this.current, change);
  }

  /** The session as it would be under further restrictions, which are not stored. */
  assuming(more: (Restrictions | undefined)[]): View {
    const summary = more.reduce<Summary>((sum, each) => (each ? join(sum, each) : sum), this.current);
    return {
      summary,
      policy: this.policy,
      now: this.now,
      find: this.find,
      note: (name, id) => this.note(name, id, summary),
    };
  }

  note<Name extends NoteName>(name: Name, id = '', { assumed } = this.current): Notes[Name] | undefined {
    if (assumed?.includes(name)) return NOTE_KINDS[name].worst?.(this.policy);
    const [table, key] = [tableOf(name), this.keyOf(name, id)];
    const written = this.writes.get(table)?.get(key);
    if (written || (this.emptied && table === 'session')) return written?.value as Notes[Name] | undefined;
    return this.stored.read(table, key) as Notes[Name] | undefined;
  }

  /** `undefined` removes the note. `meanwhile`: what a shared one holds until the session's own change is stored. */
  set<Name extends NoteName>(name: Name, id: string, value: Notes[Name] | undefined, meanwhile?: Notes[Name]): void {
    const { worst, expires }: NoteKind<Notes[Name]> = NOTE_KINDS[name];
    const { held = [] } = this.current;
    if (worst && !held.includes(name)) this.update({ held: [...held, name] });
    const table = this.writes.get(tableOf(name)) ?? new Map();
    table.set(this.keyOf(name, id), { value, meanwhile, expires: value === undefined ? undefined : expires?.(value) });
    this.writes.set(tableOf(name), table);
  }

  readonly find: Stored['find'] = (flat, extent) => (this.emptied ? undefined : this.stored.find(flat, extent));

  /** What `make` gives must be redacted already. */
  record(make: () => Placeless<WeirEvent>): void {
    const [{ session, cwd, agent }, { seq }] = [this.event, this.current];
    this.update({ seq: seq + 1 });
    this.records.push(
      () => ({ weir: JOURNAL_VERSION, seq, time: this.now, session, cwd, agent, ...make() }) as JournalRecord,
    );
  }

  private keyOf(name: NoteName, id: string): string {
    const { prefix, scope } = NOTE_KINDS[name];
    if (scope === 'agent') return `${prefix}${this.event.owner ?? ''}/${id}`;
    const dropped = this.current.dropped?.[name];
    return dropped ? `${dropped}#${prefix}${id}` : prefix + id;
  }
}

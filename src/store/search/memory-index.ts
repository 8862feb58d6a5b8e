import { LRUCache } from 'lru-cache';
import type { JournalRecord } from '../../core/model/events.js';
import type { SessionEntry, Store } from '../store.js';
import { Turns } from '../turns.js';
import {
  type Additions,
  type Found,
  type Indexer,
  type Item,
  meets,
  pageOf,
  type Query,
  type SearchIndex,
  type SessionItem,
  type Tally,
  wholeCalls,
} from './search-index.js';
import { joined } from './text.js';

const PAGE = 200;
/** With more sessions than this, only these latest are looked at each time, and the rest once a minute. */
const LATEST = 200;
const ALL_EVERY_MS = 60_000;
const BREATHE_MS = 10;
/** The text of an item other than a session is kept up to this size, and past it read from the journal. */
const KEPT_CHARACTERS = 16 * 1024;

interface Followed {
  session: string;
  /** As the store last described it. */
  updated?: number;
  seq?: unknown;
  /** The last record that was read. */
  last?: Pick<JournalRecord, 'seq' | 'time'>;
  tallies: Map<string, Tally>;
}

const seqOf = ({ summary }: SessionEntry): unknown => (summary as { seq?: number } | undefined)?.seq;

/** The index for stores that have none of their own. It keeps no session's text: a new search reads the journals. */
export class MemoryIndex implements SearchIndex {
  private readonly items = new Map<string, Item>();
  private readonly texts = new Map<string, string>();
  /** Of items whose text was too long to keep: the `seq` from which their session's journal has it. */
  private readonly long = new Map<string, number>();
  private readonly followed = new Map<string, Followed>();
  /** By search, how far each journal has been read without finding it. `true`: it was found. */
  private readonly searched = new LRUCache<string, WeakMap<Followed, number | true>>({ max: 16 });
  private readonly turns = new Turns();
  private listedAt = 0;
  private allListedAt = 0;
  private breathedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly indexer: Indexer,
  ) {}

  catchUp(ms: number): Promise<number> {
    const until = performance.now() + ms;
    return this.turns.take('', async () => {
      const changed = (await this.list()).filter((entry) => {
        const followed = this.followed.get(this.indexer.idOf(entry.session));
        return followed?.updated !== entry.updated || followed.seq !== seqOf(entry);
      });
      for (const [index, entry] of changed.entries()) {
        await this.follow(entry);
        if (performance.now() < until || index + 1 === changed.length) continue;
        this.allListedAt = 0;
        return changed.length - index - 1;
      }
      return 0;
    });
  }

  async add({ items, values }: Omit<Additions, 'tallies'>): Promise<void> {
    for (const item of items.filter(({ id }) => !this.items.has(id))) {
      this.items.set(item.id, item);
      this.texts.set(item.id, joined(values.get(item.id) ?? []));
    }
  }

  remove(ids: string[]): Promise<void> {
    const gone = new Set(ids);
    return this.turns.take('', async () => {
      for (const id of ids) this.followed.delete(id);
      this.forget(({ id, parent = id }) => gone.has(id) || gone.has(parent));
    });
  }

  async get(ids: string[]): Promise<Map<string, Item>> {
    return new Map(ids.flatMap((id) => (this.items.has(id) ? [[id, this.items.get(id) as Item]] : [])));
  }

  async find(query: Query): Promise<Found> {
    const matches: Item[] = [];
    for (const item of [...this.items.values()].filter((each) => meets(each, query)))
      if (query.text === undefined || (await this.holds(item, query.text))) matches.push(item);
    return { items: pageOf(matches, query), total: matches.length };
  }

  async tallies(agent: string | undefined, since: number, until: number): Promise<Tally[]> {
    return [...this.followed.values()]
      .flatMap(({ tallies }) => [...tallies.values()])
      .filter((tally) => tally.time >= since && tally.time < until && (agent ?? tally.agent) === tally.agent);
  }

  /** The sessions that may have changed. Forgets those that have gone. */
  private async list(): Promise<SessionEntry[]> {
    const now = Date.now();
    const latest = now - this.allListedAt < ALL_EVERY_MS ? await this.store.sessions(LATEST) : undefined;
    // File times can lag the clock by a moment.
    const isEnough = (latest?.[LATEST - 1]?.updated ?? now) < this.listedAt - 1000;
    this.listedAt = now;
    if (latest && isEnough) return latest;
    const all = latest && latest.length < LATEST ? latest : await this.store.sessions(Number.POSITIVE_INFINITY);
    this.allListedAt = now;
    const present = new Set(all.map(({ session }) => session));
    for (const [id, { session }] of this.followed) if (!present.has(session)) this.followed.delete(id);
    this.forget(({ parent, expires = now }) => (parent ? !this.followed.has(parent) : expires < now));
    return all;
  }

  private forget(isGone: (item: Item) => boolean): void {
    for (const item of this.items.values())
      if (isGone(item)) for (const map of [this.items, this.texts, this.long]) map.delete(item.id);
  }

  private async follow(entry: SessionEntry): Promise<void> {
    const { session, updated } = entry;
    const id = this.indexer.idOf(session);
    let followed = this.followed.get(id);
    // A session that was swept and has gone on has a new journal under its old name.
    if (followed?.last && (await this.store.journal(session, followed.last.seq, 1))[0]?.time !== followed.last.time) {
      this.forget(({ parent }) => parent === id);
      followed = undefined;
    }
    followed ??= { session, tallies: new Map() };
    this.followed.set(id, followed);
    for (let more = true; more; ) {
      const from = (this.items.get(id) as SessionItem | undefined)?.next ?? 0;
      const page = await this.page(session, from);
      more = page.length >= PAGE;
      const records = more ? wholeCalls(page) : page;
      this.keep(followed, this.indexer.read(entry, records, this.items), from);
      const last = records.at(-1);
      if (last) followed.last = { seq: last.seq, time: last.time };
    }
    Object.assign(followed, { updated, seq: seqOf(entry) });
  }

  private keep(followed: Followed, { items, values, tallies }: Additions, from: number): void {
    for (const item of items) {
      this.items.set(item.id, item);
      if (item.id === item.parent) continue;
      const text = `${this.texts.get(item.id) ?? ''}\0${joined(values.get(item.id) ?? [])}`;
      if (text.length <= KEPT_CHARACTERS) this.texts.set(item.id, text);
      else if (!this.long.has(item.id)) this.long.set(item.id, from);
    }
    for (const tally of tallies) {
      const key = `${tally.time} ${tally.measure}`;
      followed.tallies.set(key, { ...tally, count: tally.count + (followed.tallies.get(key)?.count ?? 0) });
    }
  }

  private async holds(item: Item, text: string): Promise<boolean> {
    if (this.texts.get(item.id)?.includes(text)) return true;
    const followed = this.followed.get(item.parent ?? '');
    if (!followed) return false;
    if (item.id === item.parent) return this.journalHolds(followed, (item as SessionItem).next, text);
    const from = this.long.get(item.id);
    if (from === undefined) return false;
    const entry = { session: followed.session, updated: 0, summary: undefined };
    const { values } = this.indexer.read(entry, await this.page(followed.session, from), new Map());
    return joined(values.get(item.id) ?? []).includes(text);
  }

  private async journalHolds(followed: Followed, end: number, text: string): Promise<boolean> {
    const searched = this.searched.get(text) ?? new WeakMap();
    this.searched.set(text, searched);
    let from = searched.get(followed) ?? 0;
    while (from !== true && from < end) {
      const page = await this.page(followed.session, from);
      from = (page.at(-1)?.seq ?? end) + 1;
      for (const record of page) {
        if (joined(this.indexer.valuesOf(record)).includes(text)) from = true;
        if (from === true) break;
        await this.breathe();
      }
    }
    searched.set(followed, from);
    return from === true;
  }

  /** Agents wait for their decisions in this same process. */
  private async breathe(): Promise<void> {
    if (performance.now() - this.breathedAt < BREATHE_MS) return;
    await new Promise(setImmediate);
    this.breathedAt = performance.now();
  }

  private async page(session: string, from: number): Promise<JournalRecord[]> {
    await this.breathe();
    return this.store.journal(session, from, PAGE);
  }
}

/**
 * An index of what the journals say, for lists, searches and counts. No event writes to it: it reads on from where it
 * stopped, before a search and in the background. So it can always be made again from the journals.
 */
import type { JournalRecord } from '../../core/model/events.js';
import type { SessionEntry } from '../store.js';

/** Something that can be listed. */
export interface Item<View = unknown> {
  /** 32 hex digits. */
  id: string;
  kind: string;
  /** The id of the session's item, with which it is removed. */
  parent?: string;
  expires?: number;
  /** A whole number. Lists go from the highest down. */
  rank: number;
  /** The time that it spans, in whole milliseconds since 1970. */
  began: number;
  ended: number;
  agent: string;
  /** Tags of which there are few, so that a running count of each can be kept. */
  facets: string[];
  tags: string[];
  view: View;
}

/** A session's item says how much of its journal has been read. */
export type SessionItem<View = unknown> = Item<View> & { next: number };

/** Adds `count` to an agent's `measure`, in the period that begins at `time`. */
export interface Tally {
  time: number;
  agent: string;
  measure: string;
  count: number;
}

export interface Additions {
  /** Each replaces the item with its id. */
  items: Item[];
  /** By item: more values by which it is found. */
  values: Map<string, string[]>;
  tallies: Tally[];
}

/** Says what a journal's records mean. */
export interface Indexer {
  idOf(session: string): string;
  /** The ids of the items, besides the session's, that these records may change. */
  touchedBy(session: string, records: JournalRecord[]): string[];
  /** `records` go on from the session's `next`. The result has the session's item, but not its values. */
  read(entry: SessionEntry, records: JournalRecord[], known: ReadonlyMap<string, Item>): Additions;
  /** The values by which this record lets its session be found. */
  valuesOf(record: JournalRecord): string[];
}

export interface Query {
  kind: string;
  agent?: string;
  facets: string[];
  tags: string[];
  /** Folded. It must stand within one value. */
  text?: string;
  since?: number;
  until?: number;
  /** Only what comes after this place in the list. It does not change the total. */
  after?: Pick<Item, 'rank' | 'id'>;
  limit: number;
}

export interface Found {
  items: Item[];
  total: number;
}

export interface SearchIndex {
  /** Reads on, the latest sessions first, until it is up to date or `ms` have passed. Says how many sessions are left. */
  catchUp(ms: number): Promise<number>;
  /** For items that come from no journal. One that is already there is left as it is. */
  add(additions: Omit<Additions, 'tallies'>): Promise<void>;
  /** With the items whose parent they are. */
  remove(ids: string[]): Promise<void>;
  get(ids: string[]): Promise<Map<string, Item>>;
  find(query: Query): Promise<Found>;
  /** Of one agent, or of all. */
  tallies(agent: string | undefined, since: number, until: number): Promise<Omit<Tally, 'agent'>[]>;
}

/** A call and its decision are read together, so a page that was cut between them gives the call back. */
export function wholeCalls(page: JournalRecord[]): JournalRecord[] {
  return page.length > 1 && page.at(-1)?.type === 'call' ? page.slice(0, -1) : page;
}

/** Whether the item meets all of the query but its text and its place. */
export function meets(
  item: Omit<Item, 'view'>,
  { kind, agent, facets, tags, since, until }: Omit<Query, 'limit'>,
): boolean {
  return (
    item.kind === kind &&
    (agent === undefined || item.agent === agent) &&
    (since === undefined || item.ended >= since) &&
    (until === undefined || item.began < until) &&
    facets.every((facet) => item.facets.includes(facet)) &&
    tags.every((tag) => item.tags.includes(tag))
  );
}

/** The query's page of its matches. */
export function pageOf<T extends Pick<Item, 'rank' | 'id'>>(matches: T[], { after, limit }: Query): T[] {
  const order = (a: Pick<Item, 'rank' | 'id'>, b: typeof a): number =>
    b.rank - a.rank || Number(b.id > a.id) - Number(b.id < a.id);
  return matches
    .filter((item) => !after || order(after, item) < 0)
    .sort(order)
    .slice(0, limit);
}

/** The search index in PostgreSQL, which all replicas share. It needs no extension. */
import pLimit from 'p-limit';
import type { JournalRecord } from '../../core/model/events.js';
import {
  type Additions,
  type Found,
  type Indexer,
  type Item,
  type Query,
  type SearchIndex,
  type SessionItem,
  type Tally,
  wholeCalls,
} from '../search/search-index.js';
import { Turns } from '../turns.js';
import type { Connection, Database } from './database.js';
import { GramSample } from './gram-sample.js';
import { findItems } from './search-query.js';
import { addTallies, itemsAmong, removeItems, writeItems } from './search-rows.js';
import { parseSummary } from './transaction.js';

/** A search for common text takes long, and must leave connections for agents' events. */
const SEARCHES_AT_ONCE = 3;
const SEARCH_MS = 20_000;
/** A batch ends at the first of these, so that it holds the index's lock for a moment only. */
const BATCH = { sessions: 200, recordsEach: 200, bytes: 512 * 1024, removals: 500 };

/** As in the partial index `weir_sessions_unread`. Any event changes a session's summary, and so makes this true. */
const UNREAD = "read_as is distinct from hashtextextended(coalesce(summary, ''), updated)";
const GONE = 'select id from weir_items where id = parent and session is null';
const EXPIRED = 'select id from weir_items where expires < $1';
const IS_BEHIND = `select (select updated from weir_sessions where ${UNREAD} order by updated desc limit 1) is not null
  or (${GONE} order by id limit 1) is not null or (${EXPIRED} order by expires limit 1) is not null as behind`;
/** One more than a batch, to tell whether it is the last. The lock only keeps a sweep waiting. */
const LATEST_UNREAD = `select id, name, updated, summary, hashtextextended(coalesce(summary, ''), updated) as state
  from weir_sessions where ${UNREAD} order by updated desc limit ${BATCH.sessions + 1} for key share`;
/** Records past the batch's size come without their text. The first two always have it: they may be a call and its decision. */
const RECORDS = `select place, seq, case when count(*) over earlier <= 2 or sum(octet_length(record)) over earlier <= ${BATCH.bytes}
    then record end as record
  from unnest($1::bytea[], $2::bigint[]) with ordinality as unread (id, next, place),
    lateral (select seq, record from weir_journal where session = id and seq >= next
      order by seq, arrival limit ${BATCH.recordsEach}) as page
  window earlier as (order by place, seq rows unbounded preceding) order by place, seq`;
/** A session that an event is changing stays unread. */
const MARK_READ = `update weir_sessions set read_as = given.state from unnest($1::bytea[], $2::bigint[]) as given (id, state)
  where weir_sessions.id = given.id
    and given.id in (select id from weir_sessions where id = any($1::bytea[]) for no key update skip locked)`;

interface SessionRow {
  id: Buffer;
  name: string;
  updated: string;
  summary: string | null;
  state: string;
}

/** One damaged record must not keep every session after it from being found. */
function recordOf(json: string, seq: number): JournalRecord {
  const record = parseSummary(json) as JournalRecord | undefined;
  return record?.seq === seq ? record : { weir: 1, seq, time: 0, type: 'lost', session: '' };
}

export class PostgresIndex implements SearchIndex {
  private readonly turns = new Turns();
  private readonly searches = pLimit(SEARCHES_AT_ONCE);
  private readonly sample: GramSample;

  constructor(
    private readonly database: Database,
    private readonly indexer: Indexer,
  ) {
    this.sample = new GramSample(database);
  }

  async catchUp(ms: number): Promise<number> {
    const until = performance.now() + ms;
    const [row] = await this.database.query<{ behind: boolean }>(IS_BEHIND, [Date.now()]);
    if (!row?.behind) return 0;
    do {
      if (await this.writing(async (connection) => (await this.removeGone(connection)) && this.readOn(connection)))
        return 0;
    } while (performance.now() < until);
    const [left] = await this.database.query<{ count: string }>(`select count(*) from weir_sessions where ${UNREAD}`);
    return Number(left?.count);
  }

  add({ items, values }: Omit<Additions, 'tallies'>): Promise<void> {
    return this.writing(async (connection) => {
      const known = await itemsAmong(
        connection,
        items.map(({ id }) => id),
      );
      writeItems(connection, { items: items.filter(({ id }) => !known.has(id)), values }, known, new Map());
    });
  }

  remove(ids: string[]): Promise<void> {
    return this.writing((connection) => removeItems(connection, ids));
  }

  get(ids: string[]): Promise<Map<string, Item>> {
    return itemsAmong(this.database, ids);
  }

  async find(query: Query): Promise<Found> {
    if (query.text === undefined) return this.database.transaction((connection) => findItems(connection, query, []));
    const grams = await this.sample.rarestOf(query.text);
    const work = (connection: Connection): Promise<Found> => {
      connection.send(`set local statement_timeout = ${SEARCH_MS}`);
      return findItems(connection, query, grams);
    };
    return this.searches(() => this.database.transaction(work, { unhurried: true }));
  }

  async tallies(agent: string | undefined, since: number, until: number): Promise<Omit<Tally, 'agent'>[]> {
    const rows = await this.database.query<{ time: string; measure: string; count: string }>(
      'select time, measure, count from weir_tallies where agent = $1 and time >= $2 and time < $3',
      [JSON.stringify(agent ?? null), since, until],
    );
    return rows.map(({ time, measure, count }) => ({ time: Number(time), measure, count: Number(count) }));
  }

  /** One writer at a time among all replicas, so that each record is counted once. No event takes this lock. */
  private writing<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.turns.take('', () =>
      this.database.transaction((connection) => {
        connection.send('select pg_advisory_xact_lock(1464158546, 7)');
        // A plan that was made while the tables were empty would read all of them.
        connection.send('set local plan_cache_mode = force_custom_plan');
        return work(connection);
      }),
    );
  }

  /** Removes what was swept or has expired. Says whether that was all. */
  private async removeGone(connection: Connection): Promise<boolean> {
    const rows = await connection.query<{ id: string }>(`${GONE} union all ${EXPIRED} limit ${BATCH.removals}`, [
      Date.now(),
    ]);
    if (rows.length > 0)
      await removeItems(
        connection,
        rows.map(({ id }) => id),
      );
    return rows.length < BATCH.removals;
  }

  /** Reads one batch. Says whether that was all. */
  private async readOn(connection: Connection): Promise<boolean> {
    const { indexer } = this;
    const latest = await connection.query<SessionRow>(LATEST_UNREAD, []);
    const unread = latest.slice(0, BATCH.sessions).map((row) => {
      const session: string = JSON.parse(row.name);
      const entry = { session, updated: Number(row.updated), summary: parseSummary(row.summary) };
      return { row, entry, id: indexer.idOf(session), records: [] as JournalRecord[], fetched: 0 };
    });
    if (unread.length === 0) return true;
    // One that was swept just now, and has gone on, must not be read into its old item.
    if (!(await this.removeGone(connection))) return false;
    const known = await itemsAmong(
      connection,
      unread.map(({ id }) => id),
    );
    const rows = await connection.query<{ place: string; seq: string; record: string | null }>(RECORDS, [
      unread.map(({ row }) => row.id),
      unread.map(({ id }) => (known.get(id) as SessionItem | undefined)?.next ?? 0),
    ]);
    for (const { place, seq, record } of rows) {
      const session = unread[Number(place) - 1] as (typeof unread)[number];
      session.fetched++;
      if (record !== null) session.records.push(recordOf(record, Number(seq)));
    }
    const batch = unread.flatMap((session) => {
      const done = session.records.length === session.fetched && session.fetched < BATCH.recordsEach;
      const records = done ? session.records : wholeCalls(session.records);
      return done || records.some(({ type }) => type !== 'call') || records.length > 1
        ? [{ ...session, records, done }]
        : [];
    });
    const touched = batch.flatMap(({ entry, records }) => indexer.touchedBy(entry.session, records));
    for (const [id, item] of await itemsAmong(connection, touched)) known.set(id, item);

    const all = batch.map(({ id, entry, records }) => {
      const additions = indexer.read(entry, records, known);
      additions.values.set(id, records.flatMap(indexer.valuesOf));
      return additions;
    });
    const done = batch.filter((session) => session.done);
    const isAll = done.length === latest.length;
    // Each search scans the entries that wait to be merged into the index, but merging many at once costs less.
    connection.send(`set local gin_pending_list_limit = ${isAll ? 128 : 2048}`);
    writeItems(
      connection,
      { items: all.flatMap(({ items }) => items), values: new Map(all.flatMap(({ values }) => [...values])) },
      known,
      new Map(batch.map(({ id, row }) => [id, row.id])),
    );
    addTallies(
      connection,
      all.flatMap(({ tallies }) => tallies),
    );
    connection.send(MARK_READ, [done.map(({ row }) => row.id), done.map(({ row }) => row.state)]);
    return isAll;
  }
}

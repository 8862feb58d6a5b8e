import type { JournalRecord, Json } from '../../core/model/events.js';
import { ERASED, heldAnything, tombstoneOf } from '../../core/state/summary.js';
import type { Indexer, SearchIndex } from '../search/search-index.js';
import type { SessionEntry, Store, Table, Transaction } from '../store.js';
import { Turns } from '../turns.js';
import { type Connection, Database, digest } from './database.js';
import { migrate } from './migrations.js';
import { PostgresIndex } from './search-index.js';
import { SharedTables } from './tables.js';
import { lockOf, PostgresTransaction, parseSummary } from './transaction.js';

const SWEEP_BATCH = 50;
const SLOW_MIGRATION_MS = 2000;

const LATEST = 'select name, updated, summary from weir_sessions order by updated desc limit $1';
const SHARED = 'select value from weir_shared where scope = $1';
const JOURNAL = 'select record from weir_journal where session = $1 and seq >= $2 order by seq, arrival limit $3';
const LOCK_IDLE = `select id from unnest($1::bytea[], $2::bigint[]) as idle (id, lock) where pg_try_advisory_xact_lock(lock)`;
const REMOVE_IDLE = `with gone as (delete from weir_sessions where id = any($1::bytea[]) and updated < $2 returning *),
    entries as (delete from weir_entries where session in (select id from gone)),
    texts as (delete from weir_texts where session in (select id from gone)),
    journal as (delete from weir_journal where session in (select id from gone))
  select name, summary from gone`;
const REMOVE_EXPIRED = `delete from weir_shared where (scope, key) in
  (select scope, key from weir_shared where expires < $1 limit 5000 for update skip locked) returning 1`;

/** The store that replicas share. It keeps nothing in the process between transactions. */
export class PostgresStore implements Store {
  private readonly turns = new Turns();

  /** Connects, and creates or upgrades the tables, or waits while another replica does. `onSlow` is told if that lasts. */
  static async open(url: string, onSlow = (): void => {}): Promise<PostgresStore> {
    const database = new Database(url);
    const migrating = (connection: Connection): Promise<void> => {
      const slow = setTimeout(onSlow, SLOW_MIGRATION_MS);
      return migrate(connection).finally(() => clearTimeout(slow));
    };
    try {
      await database.transaction(migrating, { unhurried: true });
    } catch (error) {
      await database.close();
      throw error;
    }
    return new PostgresStore(database);
  }

  private constructor(private readonly database: Database) {}

  /** One session's transactions queue here too, or a busy session would fill the pool with waiters for its lock. */
  transact<T>(session: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const run = (): Promise<T> =>
      this.database.transaction(async (connection) => {
        const transaction = await PostgresTransaction.open(connection, session);
        const value = await work(transaction);
        transaction.flush();
        return value;
      });
    return this.turns.take(session, run);
  }

  async sessions(limit: number): Promise<SessionEntry[]> {
    const rows = await this.database.query<{ name: string; updated: string; summary: string | null }>(LATEST, [
      Math.min(limit, Number.MAX_SAFE_INTEGER),
    ]);
    return rows.map((row) => ({
      session: JSON.parse(row.name),
      updated: Number(row.updated),
      summary: parseSummary(row.summary),
    }));
  }

  async journal(session: string, from = 0, limit = Number.MAX_SAFE_INTEGER): Promise<JournalRecord[]> {
    const rows = await this.database.query<{ record: string }>(JOURNAL, [digest(session), from, limit]);
    return rows.map(({ record }) => JSON.parse(record));
  }

  transactShared<T>(work: (shared: (group: string) => Table) => Promise<T>): Promise<T> {
    return this.database.transaction(async (connection) => {
      const shared = new SharedTables(connection);
      await shared.lock();
      const value = await work(shared.table);
      shared.flush();
      return value;
    });
  }

  async listShared(group: string, keptPast?: number): Promise<Json[]> {
    const rows = await (keptPast === undefined
      ? this.database.query<{ value: string }>(SHARED, [group])
      : this.database.query<{ value: string }>(`${SHARED} and expires > $2`, [group, Math.floor(keptPast)]));
    return rows.map(({ value }) => JSON.parse(value));
  }

  /** In small batches, so that no statement nears its timeout however much has piled up. */
  async sweep(idleSince: number, now: number): Promise<number> {
    let total = 0;
    for (let removed = 1; removed > 0; total += removed) removed = await this.removeIdle(Math.ceil(idleSince));
    while ((await this.database.query(REMOVE_EXPIRED, [Math.ceil(now)])).length > 0);
    return total;
  }

  erase(session: string): Promise<boolean> {
    const id = digest(session);
    return this.database.transaction(async (connection) => {
      connection.send('select pg_advisory_xact_lock($1::bigint)', [lockOf(id)]);
      const gone = await connection.query(REMOVE_IDLE, [[id], Number.MAX_SAFE_INTEGER]);
      const shared = new SharedTables(connection);
      const [tombstone] = await shared.table('tombstones').get([session]);
      shared.table('tombstones').set(session, ERASED);
      shared.flush();
      return gone.length > 0 || heldAnything(tombstone);
    });
  }

  searchIndex(indexer: Indexer): SearchIndex {
    return new PostgresIndex(this.database, indexer);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  /** A session in use is skipped: removing it under its transaction would drop notes that the summary relies on. */
  private removeIdle(since: number): Promise<number> {
    return this.database.transaction(async (connection) => {
      const { query } = connection;
      const idle = await query<{ id: Buffer }>('select id from weir_sessions where updated < $1 limit $2', [
        since,
        SWEEP_BATCH,
      ]);
      const locked = await query<{ id: Buffer }>(LOCK_IDLE, [
        idle.map(({ id }) => id),
        idle.map(({ id }) => lockOf(id)),
      ]);
      const gone = await query<{ name: string; summary: string | null }>(REMOVE_IDLE, [
        locked.map(({ id }) => id),
        since,
      ]);
      const shared = new SharedTables(connection);
      for (const { name, summary } of gone)
        shared.table('tombstones').set(JSON.parse(name), tombstoneOf(parseSummary(summary), false, JSON.parse(name)));
      shared.flush();
      return gone.length;
    });
  }
}

import type { Json } from '../../core/model/events.js';
import type { Table } from '../store.js';
import { type Connection, digest } from './database.js';

/** How one kind of table is read and written. `$1` is its scope and `$2` the keys; `write` also takes `$3` and `$4`. */
interface Statements {
  read: string;
  remove: string;
  write: string;
}

const ROWS = 'unnest($2::bytea[], $3::text[], $4::bigint[]) as given (key, value, expires)';

export const SESSION_TABLE: Statements = {
  read: 'select key, value from weir_entries where session = $1 and key = any($2::bytea[])',
  remove: 'delete from weir_entries where session = $1 and key = any($2::bytea[])',
  write: `insert into weir_entries select $1, key, value from ${ROWS}
          on conflict (session, key) do update set value = excluded.value`,
};

/** Rows are written in the order of their keys, so that two writers cannot each hold a row that the other wants. */
const SHARED_TABLE: Statements = {
  read: 'select key, value from weir_shared where scope = $1 and key = any($2::bytea[])',
  remove: 'delete from weir_shared where scope = $1 and key = any($2::bytea[])',
  write: `insert into weir_shared select $1, key, value, expires from ${ROWS} order by key
          on conflict (scope, key) do update set value = excluded.value, expires = excluded.expires`,
};

/** Holds its writes until the transaction ends, and then sends them in one batch. */
export class BatchedTable implements Table {
  private readonly writes = new Map<string, { json: string | undefined; expires: number | undefined }>();

  /** `empty` says that nothing is stored under this scope, which saves asking. */
  constructor(
    private readonly connection: Connection,
    private readonly statements: Statements,
    private readonly scope: Buffer | string,
    private empty = false,
  ) {}

  async get(keys: string[]): Promise<(Json | undefined)[]> {
    const digests = new Map(
      this.empty ? [] : keys.flatMap((key) => (this.writes.has(key) ? [] : [[key, digest(key)]])),
    );
    const values = [this.scope, [...digests.values()]];
    const rows =
      digests.size > 0 ? await this.connection.query<{ key: Buffer; value: string }>(this.statements.read, values) : [];
    const stored = new Map(rows.map(({ key, value }) => [key.toString('hex'), value]));
    return keys.map((key) => {
      const json = this.writes.has(key)
        ? this.writes.get(key)?.json
        : stored.get(digests.get(key)?.toString('hex') ?? '');
      return json === undefined ? undefined : JSON.parse(json);
    });
  }

  set(key: string, value: Json | undefined, expires?: number): void {
    this.writes.set(key, { json: JSON.stringify(value), expires });
  }

  /** For when the stored rows have been deleted. */
  forget(): void {
    this.writes.clear();
    this.empty = true;
  }

  /** Says whether there was anything to send. */
  flush(): boolean {
    const removed = [...this.writes].filter(([, { json }]) => json === undefined);
    const written = [...this.writes].filter(([, { json }]) => json !== undefined);
    if (removed.length > 0)
      this.connection.send(this.statements.remove, [this.scope, removed.map(([key]) => digest(key))]);
    if (written.length === 0) return removed.length > 0;
    this.connection.send(this.statements.write, [
      this.scope,
      written.map(([key]) => digest(key)),
      written.map(([, { json }]) => json),
      written.map(([, { expires = Number.NaN }]) =>
        Number.isSafeInteger(Math.ceil(expires)) ? Math.ceil(expires) : null,
      ),
    ]);
    return true;
  }
}

/** The shared tables that one transaction uses. */
export class SharedTables {
  private readonly tables = new Map<string, BatchedTable>();
  private locked = false;

  constructor(private readonly connection: Connection) {}

  readonly table = (group: string): Table => {
    const table = this.tables.get(group) ?? new BatchedTable(this.connection, SHARED_TABLE, group);
    this.tables.set(group, table);
    return table;
  };

  async lock(): Promise<void> {
    if (!this.locked) await this.connection.query('select pg_advisory_xact_lock(1464158546, 1)');
    this.locked = true;
  }

  flush(): void {
    for (const group of [...this.tables.keys()].sort()) this.tables.get(group)?.flush();
  }
}

import { createHash } from 'node:crypto';
import pg from 'pg';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';

const CONNECTIONS = 10;
const TIMEOUT_MS = 5000;

/** One transaction. Queries are pipelined: those sent before the next `await` share a round trip. */
export interface Connection {
  query<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  /** Sends a statement without waiting for it. If it fails, so do later queries and the transaction. */
  send(text: string, values?: unknown[]): void;
}

/** Of UTF-16 code units, so that names which differ only in lone surrogates stay apart. */
export function digest(text: string): Buffer {
  return createHash('sha256').update(text, 'utf16le').digest();
}

/** A pool whose every failure is a `WeirError`, in bounded time, and which mends itself when the server is back. */
export class Database {
  private readonly pool: pg.Pool;
  private readonly place: string;
  private readonly statements = new Map<string, string>();

  constructor(url: string) {
    const config = {
      connectionString: url,
      fallback_application_name: 'weir',
      max: CONNECTIONS,
      pipeline: true,
      keepAlive: true,
      connectionTimeoutMillis: TIMEOUT_MS,
      statement_timeout: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS + 1000,
      // A replica that freezes must not keep a session's lock.
      idle_in_transaction_session_timeout: 6 * TIMEOUT_MS,
    };
    try {
      const { host, port, database } = new pg.Client(config);
      this.place = `${host}:${port}/${database}`;
    } catch {
      const remedy = 'Write it as postgres://user:password@host:5432/database, with the password percent-encoded.';
      throw new WeirError('store.url', "the database's URL is not valid", remedy);
    }
    this.pool = new pg.Pool(config);
    // A broken connection fails its own queries; without listeners it would also end the process.
    this.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  async query<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
    return this.run(this.pool, text, values);
  }

  async transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const client = await this.pool.connect().catch((error) => this.fail(error));
    let failure: unknown;
    const query = <Row>(text: string, values?: unknown[]): Promise<Row[]> =>
      this.run<Row>(client, text, values).catch((error) => {
        failure ??= error;
        throw failure;
      });
    const send = (text: string, values?: unknown[]): void => void query(text, values).catch(() => {});
    try {
      // Reads that follow a lock must see what its last holder wrote, whatever the server's default isolation.
      send('begin isolation level read committed');
      const value = await work({ query, send });
      await query('commit');
      // After a failed statement, COMMIT rolls back and reports no error.
      if (failure) throw failure;
      return value;
    } catch (error) {
      if (!failure) await query('rollback').catch(() => {});
      throw error;
    } finally {
      client.release(failure !== undefined);
    }
  }

  close(): Promise<void> {
    return this.pool.ending ? Promise.resolve() : this.pool.end();
  }

  /** Statements with values are prepared once for each connection. */
  private async run<Row>(client: pg.Pool | pg.PoolClient, text: string, values?: unknown[]): Promise<Row[]> {
    if (values && !this.statements.has(text)) this.statements.set(text, `weir_${digest(text).toString('hex', 0, 8)}`);
    const result = await client
      .query({ text, values, name: this.statements.get(text) })
      .catch((error) => this.fail(error));
    return result.rows as Row[];
  }

  private fail(error: NodeJS.ErrnoException): never {
    const message = `cannot use PostgreSQL at ${this.place}: ${printable(error.message || String(error.code), 200)}`;
    throw new WeirError('store.unavailable', message, 'Check that it is running, and the URL, password and grants.');
  }
}

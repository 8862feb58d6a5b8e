import { createHash } from 'node:crypto';
import pg from 'pg';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { splitUrl, tlsAttempts } from './tls.js';

const CONNECTIONS = 10;
const TIMEOUT_MS = 5000;
/**
 * Reads that follow a lock must see what its last holder wrote, whatever the server's default isolation. A replica
 * that freezes must not keep a lock. Both limits are set anew each time, as a pooler shares connections between clients.
 */
const BEGIN = `begin isolation level read committed; set local statement_timeout = ${TIMEOUT_MS};
  set local idle_in_transaction_session_timeout = ${6 * TIMEOUT_MS}`;
const NO_TLS = 'The server does not support SSL connections';
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_|^ERR_(SSL|OSSL|TLS)/;
/** No rule of the server's, or of a pooler's, admits a connection of this kind. */
const NOT_ADMITTED = ['28000', '08P01'];

type Failure = NodeJS.ErrnoException;

function isAboutTls({ message, code = '' }: Failure): boolean {
  return message === NO_TLS || BAD_CERTIFICATE.test(code) || NOT_ADMITTED.includes(code);
}

function remedyFor({ message, code = '' }: Failure): string {
  if (message === NO_TLS) return 'Switch TLS on in the server, or use sslmode=prefer.';
  if (BAD_CERTIFICATE.test(code))
    return "Name the server's authority with sslrootcert=FILE, and the host as its certificate does. sslmode=require checks neither.";
  if (code === '25006') return 'Give the URL of the primary, and check that its disk is not full.';
  return 'Check that it is running, and the URL, password and grants.';
}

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
  /** One for each way to connect that `sslmode` allows. The first is the one that last worked. */
  private pools: pg.Pool[];
  private readonly place: string;
  private readonly statements = new Map<string, string>();
  /** Whether a connection ends at PostgreSQL itself. Behind a pooler, a prepared statement is gone by its next use. */
  private readonly isDirect = new WeakMap<pg.PoolClient, boolean>();

  constructor(url: string) {
    const { rest, settings } = splitUrl(url);
    const config = {
      connectionString: rest,
      fallback_application_name: 'weir',
      max: CONNECTIONS,
      pipeline: true,
      keepAlive: true,
      connectionTimeoutMillis: TIMEOUT_MS,
    };
    let target: pg.Client;
    try {
      target = new pg.Client({ ...config, ssl: true });
    } catch {
      const remedy = 'Write it as postgres://user:password@host:5432/database, with the password percent-encoded.';
      throw new WeirError('store.url', "the database's URL is not valid", remedy);
    }
    this.place = `${target.host}:${target.port}/${target.database}`;
    this.pools = tlsAttempts(settings, target.host).map((ssl) =>
      // A broken connection fails its own queries; without listeners it would also end the process.
      new pg.Pool({ ...config, ssl }).on('error', () => {}).on('connect', (client) => client.on('error', () => {})),
    );
  }

  /** One statement, in a transaction for the sake of its time limit. All of it takes one round trip. */
  async query<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
    const { rows } = await this.transaction(async ({ query }) => ({ rows: query<Row>(text, values).catch(() => []) }));
    return rows;
  }

  /** `unhurried`: the client waits for as long as a statement takes. The work must lift the server's limit itself. */
  async transaction<T>(work: (connection: Connection) => Promise<T>, { unhurried = false } = {}): Promise<T> {
    const client = await this.connect();
    let failure: unknown;
    const query = <Row>(text: string, values?: unknown[]): Promise<Row[]> => {
      const name = values && this.isDirect.get(client) ? this.nameOf(text) : undefined;
      const config = { text, values, name, query_timeout: unhurried ? undefined : TIMEOUT_MS + 1000 };
      return client.query(config).then(
        ({ rows }) => rows as Row[],
        (error) => {
          failure ??= this.explained(error);
          throw failure;
        },
      );
    };
    const send = (text: string, values?: unknown[]): void => void query(text, values).catch(() => {});
    try {
      send(BEGIN);
      if (!this.isDirect.has(client)) {
        // A pooler greets its clients with a process id that it made up.
        const [server] = await query<{ id: number }>('select pg_backend_pid() as id');
        this.isDirect.set(client, server?.id === Reflect.get(client, 'processID'));
      }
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

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.ending || pool.end()));
  }

  private async connect(): Promise<pg.PoolClient> {
    const [first, second] = this.pools as [pg.Pool, pg.Pool?];
    try {
      return await first.connect();
    } catch (error) {
      if (!second || !isAboutTls(error as Failure)) throw this.explained(error as Failure);
      const client = await second.connect().catch((next: Failure) => {
        const saysMore = (error as Failure).message === NO_TLS || !isAboutTls(next);
        throw this.explained(saysMore ? next : (error as Failure));
      });
      this.pools = [second, first];
      return client;
    }
  }

  private nameOf(text: string): string | undefined {
    if (!this.statements.has(text)) this.statements.set(text, `weir_${digest(text).toString('hex', 0, 8)}`);
    return this.statements.get(text);
  }

  private explained(error: Failure): WeirError {
    const message = `cannot use PostgreSQL at ${this.place}: ${printable(error.message || String(error.code), 200)}`;
    return new WeirError('store.unavailable', message, remedyFor(error));
  }
}

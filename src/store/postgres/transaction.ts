import type { JournalRecord, Json, Sighting } from '../../core/model/events.js';
import { RECENT_CHARACTERS, sightingOf } from '../draft.js';
import type { OutsideText, Table, Transaction } from '../store.js';
import { type Connection, digest } from './database.js';
import { BatchedTable, SESSION_TABLE, SharedTables } from './tables.js';

/** A journal without its session's row gives a row with no summary. */
const OPEN = `select summary, coalesce(text_length, 0) as text_length from (select $1::bytea as id) as sought
  left join weir_sessions as own using (id)
  where own.updated is not null or exists (select from weir_journal where session = $1)`;
const FIND_TEXT = `select sighting from weir_texts
  where session = $1 and ends_at > $2 and position($3::bytea in text) > 0 order by ends_at limit 1`;
const KEPT_TEXT = 'select sighting, text from weir_texts where session = $1 order by ends_at';
const KEEP_TEXT = 'insert into weir_texts select $1, * from unnest($2::bigint[], $3::text[], $4::bytea[])';
const RESET = 'with entries as (delete from weir_entries where session = $1) delete from weir_texts where session = $1';
const SAVE = `with journal as (insert into weir_journal (session, seq, record) select $1, * from unnest($6::bigint[], $7::text[]))
  insert into weir_sessions values ($1, $2, $3, $4, $5) on conflict (id) do update
  set updated = excluded.updated, summary = excluded.summary, text_length = excluded.text_length`;

interface SessionRow {
  summary: string | null;
  text_length: string;
}

/** The advisory lock of the session with this digest. */
export function lockOf(id: Buffer): string {
  return id.readBigInt64BE().toString();
}

export function parseSummary(json: string | null | undefined): Json | undefined {
  try {
    return json === null || json === undefined ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

export class PostgresTransaction implements Transaction {
  readonly damaged: boolean;
  readonly owesLoss = false;
  readonly table: BatchedTable;
  summary: Json | undefined;
  private readonly sharedTables: SharedTables;
  private readonly records: { seq: number; json: string }[] = [];
  private texts: OutsideText[] = [];
  private textLength: number;

  static async open(connection: Connection, session: string): Promise<PostgresTransaction> {
    const id = digest(session);
    // Two statements: one that did both would read a snapshot from before it waited.
    connection.send('select pg_advisory_xact_lock($1::bigint)', [lockOf(id)]);
    const [row] = await connection.query<SessionRow>(OPEN, [id]);
    return new PostgresTransaction(connection, session, id, row);
  }

  private constructor(
    private readonly connection: Connection,
    private readonly session: string,
    private readonly id: Buffer,
    private readonly stored: SessionRow | undefined,
  ) {
    this.summary = parseSummary(stored?.summary);
    this.damaged = stored !== undefined && this.summary === undefined;
    this.textLength = Number(stored?.text_length ?? 0);
    this.table = new BatchedTable(connection, SESSION_TABLE, id, stored === undefined);
    this.sharedTables = new SharedTables(connection);
  }

  shared(group: string): Table {
    return this.sharedTables.table(group);
  }

  lockShared(): Promise<void> {
    return this.sharedTables.lock();
  }

  append(record: JournalRecord): void {
    this.records.push({ seq: record.seq, json: JSON.stringify(record) });
  }

  keepText(entries: OutsideText[]): void {
    for (const entry of entries) if (entry.text) this.texts.push(entry);
  }

  async findText(needle: string, extent: 'recent' | 'all'): Promise<Sighting | undefined> {
    const entry = this.texts.find(({ text }) => text.includes(needle));
    const fresh = entry && sightingOf(entry);
    if (this.textLength === 0) return fresh;
    const from = extent === 'all' ? 0 : this.textLength - RECENT_CHARACTERS;
    const [row] = await this.connection.query<{ sighting: string }>(FIND_TEXT, [this.id, from, Buffer.from(needle)]);
    return row ? JSON.parse(row.sighting) : fresh;
  }

  async keptText(): Promise<OutsideText[]> {
    const rows = await this.connection.query<{ sighting: string; text: Buffer }>(KEPT_TEXT, [this.id]);
    return rows.map(({ sighting, text }) => ({ ...JSON.parse(sighting), text: text.toString() }));
  }

  copyNotes(): Promise<unknown> {
    return this.connection.query('select key, value from weir_entries where session = $1', [this.id]);
  }

  adoptNotes(copy: unknown): void {
    const rows = copy as { key: Buffer; value: string }[];
    this.connection.send(SESSION_TABLE.write, [
      this.id,
      rows.map(({ key }) => key),
      rows.map(({ value }) => value),
      [],
    ]);
  }

  reset(): void {
    this.connection.send(RESET, [this.id]);
    this.summary = undefined;
    this.table.forget();
    this.texts = [];
    this.textLength = 0;
  }

  /** Sends every write. The COMMIT that follows goes in the same round trip. */
  flush(): void {
    const { connection, id, texts, records } = this;
    const ends = texts.map(({ text }) => {
      this.textLength += text.length;
      return this.textLength;
    });
    if (texts.length > 0) {
      const sightings = texts.map((entry) => JSON.stringify(sightingOf(entry)));
      connection.send(KEEP_TEXT, [id, ends, sightings, texts.map(({ text }) => Buffer.from(text))]);
    }
    const wroteTable = this.table.flush();
    this.sharedTables.flush();
    const summary = JSON.stringify(this.summary) ?? null;
    const sameRow =
      summary === (this.stored?.summary ?? null) && this.textLength === Number(this.stored?.text_length ?? 0);
    if (sameRow && !wroteTable && records.length === 0) return;
    const row = [id, JSON.stringify(this.session), Date.now(), summary, this.textLength];
    connection.send(SAVE, [...row, records.map(({ seq }) => seq), records.map(({ json }) => json)]);
  }
}

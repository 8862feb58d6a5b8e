import { WeirError } from '../../core/model/errors.js';
import type { Connection } from './database.js';

/**
 * Only ever add to this list: a database is at the version of the last step that it ran.
 * Names and keys are stored as digests, and values as JSON in `text`, since `jsonb` refuses NUL and lone surrogates.
 */
const MIGRATIONS = [
  `create table weir_sessions (
     id bytea primary key,
     name text not null,
     updated bigint not null,
     summary text,
     text_length bigint not null
   );
   create index weir_sessions_updated on weir_sessions (updated);
   create table weir_entries (
     session bytea not null,
     key bytea not null,
     value text not null,
     primary key (session, key)
   );
   create table weir_texts (
     session bytea not null,
     ends_at bigint not null,
     sighting text not null,
     text bytea not null,
     primary key (session, ends_at)
   );
   create table weir_journal (
     session bytea not null,
     seq bigint not null,
     arrival bigint generated always as identity,
     record text not null,
     primary key (session, seq, arrival)
   );
   create table weir_shared (
     scope text not null,
     key bytea not null,
     value text not null,
     expires bigint,
     primary key (scope, key)
   );
   create index weir_shared_expires on weir_shared (expires) where expires is not null;`,
  // The search index. Every session starts unread, so the journals that are there get indexed like new ones.
  `alter table weir_sessions add column read_as bigint;
   create index weir_sessions_unread on weir_sessions (updated)
     where read_as is distinct from hashtextextended(coalesce(summary, ''), updated);
   create table weir_items (
     id uuid primary key,
     kind text not null,
     parent uuid,
     session bytea references weir_sessions on delete set null,
     expires bigint,
     rank bigint not null,
     began bigint not null,
     ended bigint not null,
     tags text[] collate "C" not null,
     item text not null
   );
   create index weir_items_order on weir_items (kind, rank, id);
   create index weir_items_ended on weir_items (kind, ended);
   create index weir_items_began on weir_items (kind, began);
   create index weir_items_tags on weir_items using gin (tags);
   create index weir_items_parent on weir_items (parent) where id <> parent;
   create index weir_items_session on weir_items (session) where session is not null;
   create index weir_items_gone on weir_items (id) where id = parent and session is null;
   create index weir_items_expires on weir_items (expires) where expires is not null;
   create table weir_pieces (item uuid not null, kind text not null, grams int[] not null, text bytea not null);
   create index weir_pieces_item on weir_pieces (item);
   create index weir_pieces_grams on weir_pieces using gin (grams);
   create index weir_shared_kept on weir_shared (scope, expires) where expires is not null;
   create table weir_counts (key text primary key, count bigint not null);
   create table weir_tallies (
     agent text not null,
     time bigint not null,
     measure text not null,
     count bigint not null,
     primary key (agent, time, measure)
   );`,
];

/** Brings the database up to this release's version. Replicas that start together take turns. */
export async function migrate(connection: Connection): Promise<void> {
  await connection.query('set local statement_timeout = 0');
  await connection.query('select pg_advisory_xact_lock(1464158546, 0)');
  const [setting] = await connection.query<{ encoding: string; migrated: boolean }>(
    "select current_setting('server_encoding') as encoding, to_regclass('weir_migrations') is not null as migrated",
  );
  if (setting?.encoding !== 'UTF8' && setting?.encoding !== 'SQL_ASCII') {
    const message = `the database's encoding is ${setting?.encoding}, which cannot hold all text`;
    throw new WeirError('store.encoding', message, 'Create it with: createdb -E UTF8 -T template0 NAME');
  }
  if (!setting.migrated)
    await connection.query('create table weir_migrations (version int primary key, ran timestamptz default now())');
  const [latest] = await connection.query<{ version: number | null }>(
    'select max(version) as version from weir_migrations',
  );
  const version = latest?.version ?? 0;
  if (version > MIGRATIONS.length) {
    const message = `the database is at version ${version}, and this Weir knows versions up to ${MIGRATIONS.length}`;
    throw new WeirError('store.newer', message, 'Upgrade Weir.');
  }
  for (const [index, step] of [...MIGRATIONS.entries()].slice(version)) {
    await connection.query(step);
    await connection.query('insert into weir_migrations (version) values ($1)', [index + 1]);
  }
}

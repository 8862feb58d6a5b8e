/** A search as SQL. Whatever the caller gave is a parameter, and text is compared byte for byte, never as a pattern. */
import type { Found, Query } from '../search/search-index.js';
import type { Connection } from './database.js';
import { keyOf, tagKeys } from './search-rows.js';

/** `grams` are some of the text's. */
export async function findItems(connection: Connection, query: Query, grams: number[]): Promise<Found> {
  const { kind, agent, facets, tags, text, since, until, after, limit } = query;
  const values: unknown[] = [];
  const given = (value: unknown, type: string): string => `$${values.push(value)}::${type}`;
  const ofKind = `kind = ${given(kind, 'text')}`;
  const conditions = [ofKind];
  const keys = tagKeys(query);
  if (keys.length > 0) conditions.push(`tags @> ${given(keys, 'text[]')}`);
  if (since !== undefined) conditions.push(`ended >= ${given(since, 'bigint')}`);
  if (until !== undefined) conditions.push(`began < ${given(until, 'bigint')}`);
  if (text !== undefined) {
    const narrowed = grams.length > 0 ? `grams @> ${given(grams, 'int[]')} and` : '';
    const holds = `position(${given(Buffer.from(text), 'bytea')} in text) > 0`;
    conditions.push(`id in (select item from weir_pieces where ${ofKind} and ${narrowed} ${holds})`);
  }
  const matches = `select id, rank from weir_items where ${conditions.join(' and ')}`;
  const place = after ? `where (rank, id) < (${given(after.rank, 'bigint')}, ${given(after.id, 'uuid')})` : '';
  const page = `select id, rank from matches ${place} order by rank desc, id desc limit ${given(limit, 'int')}`;

  // Rare values are best found first and sorted after. Common ones are best met on the way down the list.
  const isNarrow = text !== undefined || tags.length > 0;
  const isCounted = !isNarrow && since === undefined && until === undefined && facets.length < 2;
  const total = isCounted
    ? `select count from weir_counts where key = ${given(keyOf(kind, agent, facets[0]), 'text')}`
    : 'select count(*) from matches';
  // The best plan depends on how common the values are, and compiling one takes longer than running it.
  connection.send('set local plan_cache_mode = force_custom_plan');
  connection.send('set local jit = off');
  const [row] = await connection.query<{ total: string | null; items: string | null }>(
    `with matches as ${isNarrow ? '' : 'not'} materialized (${matches})
     select (${total}) as total, (
       select string_agg((select item from weir_items where id = page.id), ',' order by rank desc, id desc) from (${page}) as page
     ) as items`,
    values,
  );
  return { items: JSON.parse(`[${row?.items ?? ''}]`), total: Number(row?.total ?? 0) };
}

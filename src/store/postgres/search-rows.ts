/** Writes the search index's rows, and keeps its running counts in step with them. */
import type { Additions, Item, Tally } from '../search/search-index.js';
import { gramsOf, joined, piecesOf } from '../search/text.js';
import { type Connection, digest } from './database.js';

const LONGEST_KEY = 100;
const TALLIES_KEPT_MS = 400 * 86_400_000;

const WRITE_ITEMS = `insert into weir_items (id, kind, parent, session, expires, rank, began, ended, tags, item)
  select id, kind, parent, session, expires, rank, began, ended, string_to_array(tags, E'\\n'), item
  from unnest($1::uuid[], $2::text[], $3::uuid[], $4::bytea[], $5::bigint[], $6::bigint[], $7::bigint[], $8::bigint[],
    $9::text[], $10::text[]) as given (id, kind, parent, session, expires, rank, began, ended, tags, item)
  on conflict (id) do update
  set rank = excluded.rank, began = excluded.began, ended = excluded.ended, tags = excluded.tags, item = excluded.item`;
const WRITE_PIECES = `insert into weir_pieces select item, kind, grams::int[], text
  from unnest($1::uuid[], $2::text[], $3::text[], $4::bytea[]) as given (item, kind, grams, text)`;
const REMOVE_ITEMS = `with gone as (delete from weir_items where id = any($1::uuid[]) or (parent = any($1::uuid[]) and id <> parent)
      returning id, item),
    pieces as (delete from weir_pieces where item = any(array(select id from gone)))
  select item from gone`;
const ADD_COUNTS = `insert into weir_counts select * from unnest($1::text[], $2::bigint[])
  on conflict (key) do update set count = weir_counts.count + excluded.count`;
const ADD_TALLIES = `with old as (delete from weir_tallies where agent = any($6::text[]) and time < $5)
  insert into weir_tallies select * from unnest($1::text[], $2::bigint[], $3::text[], $4::bigint[])
  on conflict (agent, time, measure) do update set count = weir_tallies.count + excluded.count`;

/** Any texts as one short line that PostgreSQL can hold and index. */
export function keyOf(...parts: (string | undefined)[]): string {
  const json = JSON.stringify(parts);
  return json.length <= LONGEST_KEY ? json : digest(json).toString('base64');
}

export function tagKeys({
  kind,
  agent,
  facets,
  tags,
}: Pick<Item, 'kind' | 'facets' | 'tags'> & { agent?: string }): string[] {
  return [...(agent === undefined ? [] : [`agent ${agent}`]), ...facets, ...tags].map((tag) => keyOf(kind, tag));
}

export async function itemsAmong(from: Pick<Connection, 'query'>, ids: string[]): Promise<Map<string, Item>> {
  if (ids.length === 0) return new Map();
  const rows = await from.query<{ item: string }>('select item from weir_items where id = any($1::uuid[])', [ids]);
  return new Map(rows.map(({ item }): Item => JSON.parse(item)).map((item) => [item.id, item]));
}

/** Each item is counted among all agents' and among its own agent's, alone and under each of its facets. */
function recount(connection: Connection, added: Item[], removed: Item[]): void {
  const counts = new Map<string, number>();
  for (const [index, { kind, agent, facets }] of [...added, ...removed].entries())
    for (const facet of [undefined, ...new Set(facets)])
      for (const key of [keyOf(kind, undefined, facet), keyOf(kind, agent, facet)])
        counts.set(key, (counts.get(key) ?? 0) + (index < added.length ? 1 : -1));
  const changed = [...counts].filter(([, count]) => count !== 0);
  if (changed.length > 0) connection.send(ADD_COUNTS, [changed.map(([key]) => key), changed.map(([, count]) => count)]);
}

/** `known` has the items that these replace, and `sessions` the row in `weir_sessions` of each session's item. */
export function writeItems(
  connection: Connection,
  { items, values }: Omit<Additions, 'tallies'>,
  known: ReadonlyMap<string, Item>,
  sessions: ReadonlyMap<string, Buffer>,
): void {
  const columns: ((item: Item) => unknown)[] = [
    ({ id }) => id,
    ({ kind }) => kind,
    ({ parent }) => parent,
    ({ id }) => sessions.get(id),
    ({ expires }) => expires,
    ({ rank }) => rank,
    ({ began }) => began,
    ({ ended }) => ended,
    (item) => tagKeys(item).join('\n'),
    (item) => JSON.stringify(item),
  ];
  connection.send(
    WRITE_ITEMS,
    columns.map((column) => items.map(column)),
  );
  const pieces = items.flatMap(({ id, kind }) =>
    piecesOf(joined(values.get(id) ?? [])).flatMap((text) => (text ? [{ id, kind, text }] : [])),
  );
  connection.send(WRITE_PIECES, [
    pieces.map(({ id }) => id),
    pieces.map(({ kind }) => kind),
    pieces.map(({ text }) => `{${gramsOf(text)}}`),
    pieces.map(({ text }) => Buffer.from(text)),
  ]);
  recount(
    connection,
    items,
    items.flatMap(({ id }) => known.get(id) ?? []),
  );
}

/** With their children. */
export async function removeItems(connection: Connection, ids: string[]): Promise<void> {
  const rows = await connection.query<{ item: string }>(REMOVE_ITEMS, [ids]);
  recount(
    connection,
    [],
    rows.map(({ item }) => JSON.parse(item)),
  );
}

/** To the agent's own, and to those of all agents. */
export function addTallies(connection: Connection, tallies: Tally[]): void {
  const oldest = Date.now() - TALLIES_KEPT_MS;
  const sums = new Map<string, Tally>();
  for (const tally of tallies.filter(({ time }) => time >= oldest))
    for (const agent of [JSON.stringify(tally.agent), 'null']) {
      const key = `${tally.time} ${tally.measure} ${agent}`;
      sums.set(key, { ...tally, agent, count: tally.count + (sums.get(key)?.count ?? 0) });
    }
  const columns = (['agent', 'time', 'measure', 'count'] as const).map((name) =>
    [...sums.values()].map((sum) => sum[name]),
  );
  if (sums.size > 0) connection.send(ADD_TALLIES, [...columns, oldest, [...new Set(columns[0])]]);
}

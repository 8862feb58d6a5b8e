/** What all lists share: their request, their count and their pages. */
import type { ComponentChildren, JSX } from 'preact';
import type { Paging } from '../../../src/server/views.js';
import { type Live, useLive } from '../api.js';
import { changed, link, type Route, usePlace } from '../route.js';
import { FILTERS } from './filters.js';
import { counted, Empty, Loading } from './text.js';

export const PAGE_SIZE = 50;

/** For each page that this tab has seen the way to, the link of the one before. */
const previous = new Map<string, string>();

export function useList<T>(path: string, { query }: Route): Live<T & Paging> {
  // The list refreshes, so it need not wait long for an index that is behind.
  const live = useLive<T & Paging>(`${path}?${changed(query, { limit: PAGE_SIZE, wait: 1 })}`);
  usePlace(query, live.data !== undefined || live.error !== undefined);
  return live;
}

export function Unindexed({ unindexed }: Pick<Paging, 'unindexed'>): JSX.Element | null {
  if (!unindexed) return null;
  return <p class="warning">Still indexing {counted(unindexed, 'session')}, so this may be incomplete.</p>;
}

interface ListProps {
  route: Route;
  live: Live<Paging>;
  noun: string;
  /** For when there is nothing at all. */
  empty: JSX.Element;
  children: ComponentChildren[] | undefined;
}

export function List({ route: { page, query }, live: { data, error }, noun, empty, children }: ListProps): JSX.Element {
  if (!data || !children) return <Loading error={error} />;
  const isFiltered = FILTERS.some((name) => query.get(name));
  const [here, newest] = [link(page, {}, query), link(page, { before: undefined }, query)];
  const older = data.next === undefined ? undefined : link(page, { before: data.next }, query);
  if (older) previous.set(older, here);
  if (children.length === 0 && data.total === 0 && !data.unindexed) {
    if (!isFiltered) return empty;
    return (
      <Empty title="Nothing matches">
        <p role="status">
          0 {noun}s found. A search looks for its whole text within one value. <a href={link(page)}>Show all</a>
        </p>
      </Empty>
    );
  }
  return (
    <>
      {error && <Loading error={error} />}
      <p class="count" role="status">
        {counted(data.total, noun)}
        {isFiltered && ' found'}
      </p>
      <Unindexed unindexed={data.unindexed} />
      <ol class="list">{children}</ol>
      {(older || here !== newest) && (
        <nav class="pager" aria-label="More of this list">
          {here !== newest && <a href={newest}>Newest</a>}
          {previous.has(here) && previous.get(here) !== newest && <a href={previous.get(here)}>Newer</a>}
          {older && (
            <a href={older} rel="next">
              Older
            </a>
          )}
        </nav>
      )}
    </>
  );
}

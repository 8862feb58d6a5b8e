/** All that decides what a page shows is in its link. Where the reader was in it is kept for the Back button. */
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Route {
  page: string;
  query: URLSearchParams;
}

type Values = Record<string, string | number | undefined>;

/** Lists change while one is away, so a place is an item and its distance from the top of the window. */
interface Place {
  scroll: number;
  item?: string;
  top?: number;
  focused?: boolean;
}

const PLACES_KEY = 'weir-places';
const MAX_PLACES = 50;
const places = new Map<number, Place>(JSON.parse(sessionStorage.getItem(PLACES_KEY) ?? '[]'));
const items = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main [data-item]')];

/** Names this entry of the tab's history. */
function entryNow(): number {
  if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
  return history.state;
}

let entry = entryNow();

function keepPlace(): void {
  const focused = items().find((item) => item.contains(document.activeElement));
  const item = focused ?? (scrollY > 0 ? items().find((each) => each.getBoundingClientRect().bottom > 0) : undefined);
  const top = item?.getBoundingClientRect().top;
  places.set(entry, { scroll: scrollY, item: item?.dataset.item, top, focused: focused !== undefined });
  sessionStorage.setItem(PLACES_KEY, JSON.stringify([...places].slice(-MAX_PLACES)));
}

function current(): Route {
  const [page = '', query] = location.hash.replace(/^#\/?/, '').split(/\?(.*)/s);
  return { page: page || 'questions', query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const update = (): void => {
      keepPlace();
      entry = entryNow();
      setRoute(current());
    };
    history.scrollRestoration = 'manual';
    entry = entryNow();
    addEventListener('hashchange', update, stop);
    addEventListener('pagehide', keepPlace, stop);
    return () => stop.abort();
  }, []);
  return route;
}

/** Once the page has its data, goes to where the reader left it. On a first visit, to `target`, or else to its top. */
export function usePlace(query: URLSearchParams, ready: boolean, target?: () => HTMLElement | undefined): void {
  useLayoutEffect(() => {
    if (!ready) return;
    const place = places.get(entry);
    const item = items().find(({ dataset }) => dataset.item === place?.item);
    const wanted = place ? (place.focused ? item : undefined) : target?.();
    // Someone who is typing a search stays in its field.
    if (wanted) wanted.focus({ preventScroll: true });
    else if (!document.activeElement?.closest('main form'))
      document.querySelector('h1')?.focus({ preventScroll: true });
    if (item) scrollBy(0, item.getBoundingClientRect().top - (place?.top ?? 0));
    else if (wanted) (wanted.querySelector('mark') ?? wanted).scrollIntoView({ block: 'center' });
    else scrollTo(0, place?.scroll ?? 0);
  }, [query, ready]);
}

/** `query` with these values changed. An empty one is left out. */
export function changed(query: URLSearchParams, values: Values): URLSearchParams {
  const result = new URLSearchParams(query);
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || value === '') result.delete(name);
    else result.set(name, String(value));
  }
  return result;
}

export function link(page: string, values: Values = {}, base = new URLSearchParams()): string {
  const query = String(changed(base, values));
  return query ? `#/${page}?${query}` : `#/${page}`;
}

/** The link to a session's timeline, or to one record, field, decision or text in it. */
export function sessionLink(
  session: string,
  at: { seq?: number; field?: string; decision?: string; q?: string } = {},
): string {
  return link('session', { id: session, ...at });
}

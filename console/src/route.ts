import { useEffect, useState } from 'preact/hooks';

export interface Route {
  page: string;
  query: URLSearchParams;
}

function current(): Route {
  const [page = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  return { page: page || 'questions', query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const update = (): void => setRoute(current());
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}

/** The link to a session's timeline, or to one record or field in it. */
export function sessionLink(session: string, at: { seq?: number; field?: string; decision?: string } = {}): string {
  const query = new URLSearchParams({ id: session });
  for (const [name, value] of Object.entries(at)) if (value !== undefined) query.set(name, String(value));
  return `#/session?${query}`;
}

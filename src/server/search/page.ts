import type { Found, Query } from '../../store/search/search-index.js';
import type { Paging } from '../views.js';

export interface Page<View> extends Paging {
  views: View[];
}

/** The query for one item more than its page, which tells whether another page follows. */
export function withOneMore(query: Query): Query {
  return { ...query, limit: query.limit + 1 };
}

/** Of what `withOneMore` found. */
export function paged<View>({ items, total }: Found, { limit }: Query): Page<View> {
  const last = items.length > limit ? items[limit - 1] : undefined;
  return {
    views: items.slice(0, limit).map(({ view }) => view as View),
    total,
    ...(last && { next: `${last.rank}-${last.id}` }),
  };
}

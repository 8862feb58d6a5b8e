import { isDeepStrictEqual } from 'node:util';
import {
  type Exchange,
  type Fields,
  failure,
  INTERNAL_ERROR,
  isSessionless,
  type Message,
  metaOf,
  type Reply,
  records,
  type Server,
} from './messages.js';

const MAX_PAGES = 1000;
const MAX_ITEMS = 20_000;

/** A listing that the gateway needs for itself, on behalf of the client's request `cause`. */
export function listingFor(method: string, cause: Message): Message {
  const { progressToken: _, ...envelope } = metaOf(cause.params);
  return { method, params: isSessionless(cause) ? { _meta: envelope } : {} };
}

/** All the pages of a listing as one result. `key` names its list. */
export async function listAll(server: Server, message: Message, key: string, exchange: Exchange): Promise<Reply> {
  const items: Fields[] = [];
  let first: Fields | undefined;
  let request = message;
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await server.request(request, exchange);
    // An empty cursor is a cursor. Servers that mean "no more" by it refuse it, or begin again.
    if (
      first &&
      request.params?.cursor === '' &&
      (reply.error ? !reply.own : isDeepStrictEqual(reply.result[key], first[key]))
    )
      return { result: { ...first, [key]: items } };
    if (reply.error) return reply;
    const { nextCursor, ...result } = reply.result;
    const more = records(result[key]);
    if (items.length + more.length > MAX_ITEMS) break;
    items.push(...more);
    first ??= result;
    if (nextCursor === undefined || nextCursor === null) return { result: { ...result, [key]: items } };
    request = { ...message, params: { ...message.params, cursor: nextCursor } };
  }
  return failure(INTERNAL_ERROR, `${message.method} gave more than ${MAX_ITEMS} entries or ${MAX_PAGES} pages.`);
}

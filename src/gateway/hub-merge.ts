/** One answer out of the answers of several servers. */
import type { Json } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';
import { fingerprint } from './fingerprint.js';
import { implementation } from './implementation.js';
import {
  ACKNOWLEDGED,
  type Exchange,
  type Fields,
  failure,
  fields,
  METHOD_NOT_FOUND,
  type Message,
  type Reply,
  type Server,
} from './messages.js';
import { GRACE_MS } from './stragglers.js';

const META_SERVER = 'io.modelcontextprotocol/serverInfo';
const MAX_EARLY_NOTICES = 1000;
/** What model providers allow as a tool's name. */
const MAX_TOOL_NAME = 64;
const SHORTEST_PREFIX = 16;

/** The name of a tool that several servers have. One that providers would refuse is cut, and told apart by a hash. */
export function sharedToolName(server: string, tool: string): string {
  const whole = `${server}__${tool}`;
  if (whole.length <= MAX_TOOL_NAME && /^[\w-]+$/.test(server)) return whole;
  const hash = `-${fingerprint(whole).slice(0, 6)}__`;
  const room = Math.max(SHORTEST_PREFIX, MAX_TOOL_NAME - tool.length) - hash.length;
  return `${server.replace(/[^\w-]/g, '_').slice(0, room)}${hash}${tool}`.slice(0, MAX_TOOL_NAME);
}

/** Whatever either side offers. */
function union(a: Json | undefined, b: Json): Json {
  if (Array.isArray(a) && Array.isArray(b)) return [...new Set([...a, ...b])];
  if (!isJsonMap(a) || !isJsonMap(b)) return a || b;
  return {
    ...a,
    ...Object.fromEntries(
      Object.entries(b).map(([key, value]) => [key, union(Object.hasOwn(a, key) ? a[key] : undefined, value)]),
    ),
  };
}

/** A merged answer is only as fresh as its least cacheable part, and is this user's alone. */
function cacheHints(results: Fields[]): Fields {
  if (!results.some(({ resultType }) => resultType)) return {};
  const ttlMs = Math.min(...results.map((result) => Number(result.ttlMs) || 0));
  return { resultType: 'complete', ttlMs, cacheScope: 'private', _meta: { [META_SERVER]: implementation() } };
}

/** The result of `initialize` or `server/discover`. `growing`: a server may still join, and bring tools. */
export function mergeGreetings(greetings: { name: string; result: Fields }[], growing: boolean): Fields {
  const results = greetings.map(({ result }) => result);
  const instructions = greetings
    .flatMap(({ name, result }) => (result.instructions ? [`## ${name}\n\n${result.instructions}`] : []))
    .join('\n\n');
  const common = {
    capabilities: results
      .map(({ capabilities }) => fields(capabilities))
      .reduce<Json>(union, growing ? { tools: { listChanged: true } } : {}),
    ...(instructions && { instructions }),
  };
  const [oldest] = results.flatMap(({ protocolVersion }) => (protocolVersion ? [String(protocolVersion)] : [])).sort();
  if (oldest) return { ...common, protocolVersion: oldest, serverInfo: implementation() };
  const [first = [], ...rest] = results.map(({ supportedVersions }) => [supportedVersions ?? []].flat());
  const supportedVersions = first.filter((version) => rest.every((versions) => versions.includes(version)));
  return { ...common, ...cacheHints(results), supportedVersions };
}

/** `merged` if any server answered, else the most telling error. */
export function mergeListings(replies: Reply[], merged: Fields): Reply {
  const results = replies.flatMap(({ result }) => (result ? [result] : []));
  if (results.length > 0) return { result: { ...merged, ...cacheHints(results) } };
  const telling = replies.find(({ error }) => error?.code !== METHOD_NOT_FOUND);
  return telling ?? failure(METHOD_NOT_FOUND, 'no server has this method.');
}

/** Listens to every server. The client expects one acknowledgement, ahead of all else. */
export async function mergeSubscriptions(servers: Server[], message: Message, exchange: Exchange): Promise<Reply> {
  const silent = new Set(servers);
  const early: Message[] = [];
  let acknowledgement: Json | undefined;
  let timer: NodeJS.Timeout | undefined;
  const acknowledge = (): void => {
    if (acknowledgement === undefined) return;
    silent.clear();
    clearTimeout(timer);
    for (const notice of [{ method: ACKNOWLEDGED, params: fields(acknowledgement) }, ...early.splice(0)])
      exchange.notify(notice);
  };
  const heardFrom = (server: Server): void => {
    if (silent.delete(server) && silent.size === 0) acknowledge();
  };
  const listen = async (server: Server): Promise<Reply> => {
    const notify = (notice: Message): void => {
      if (notice.method === ACKNOWLEDGED) {
        acknowledgement = union(acknowledgement, notice.params ?? {});
        timer ??= setTimeout(acknowledge, GRACE_MS).unref();
        heardFrom(server);
      } else if (silent.size === 0) exchange.notify(notice);
      else if (early.push(notice) >= MAX_EARLY_NOTICES) acknowledge();
    };
    const reply = await server.request(message, { ...exchange, notify });
    heardFrom(server);
    return reply;
  };
  const replies = await Promise.all(servers.map(listen));
  clearTimeout(timer);
  return replies.find(({ result }) => result) ?? mergeListings(replies, {});
}

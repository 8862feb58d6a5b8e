/** Several servers as one. Lists are merged, and each request goes to the server that owns what it names. */
import type { Json } from '../core/model/events.js';
import type { GuardedServer } from './guarded-server.js';
import { mergeGreetings, mergeListings, mergeSubscriptions } from './hub-merge.js';
import { taskIdOf } from './labeller.js';
import { listAll, listingFor } from './listing.js';
import {
  complete,
  type Exchange,
  type Fields,
  failure,
  fields,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  isSessionless,
  METHOD_NOT_FOUND,
  type Message,
  type Reply,
  records,
  type Server,
} from './messages.js';
import { recent } from './recent.js';
import { report } from './report.js';

const RESOURCE_NOT_FOUND = -32002;

/** Each listing's key in its result, and the field that names an entry. */
const LISTINGS = {
  'tools/list': { key: 'tools', id: 'name' },
  'prompts/list': { key: 'prompts', id: 'name' },
  'resources/list': { key: 'resources', id: 'uri' },
  'resources/templates/list': { key: 'resourceTemplates', id: 'uriTemplate' },
  'tasks/list': { key: 'tasks', id: 'taskId' },
} as const;
type Listing = keyof typeof LISTINGS;

interface Owner {
  server: GuardedServer;
  /** What that server calls it. */
  id: string;
}

export class Hub implements Server {
  /** The servers that took part in the handshake. */
  private servers: GuardedServer[];
  private readonly owners = new Map<Listing, Map<string, Owner>>();
  /** Tasks and resource links that came in results. */
  private readonly issuers = recent<GuardedServer>();

  constructor(private readonly configured: GuardedServer[]) {
    this.servers = configured;
  }

  async request(message: Message, exchange: Exchange): Promise<Reply> {
    const { method, params = {} } = message;
    if (Object.hasOwn(LISTINGS, method)) return this.list(method as Listing, message, exchange);
    if (method === 'initialize' || method === 'server/discover') return this.greet(message, exchange);
    if (method === 'subscriptions/listen') return mergeSubscriptions(this.servers, message, exchange);
    if (method === 'ping' && !isSessionless(message)) return complete(message, {});
    if (method === 'logging/setLevel') {
      const replies = await Promise.all(this.servers.map((server) => server.request(message, exchange)));
      return mergeListings(replies, {});
    }
    if (method === 'tools/call') return this.toNamed('tools/list', params, message, exchange);
    if (method === 'prompts/get') return this.toNamed('prompts/list', params, message, exchange);
    const ref = method === 'completion/complete' ? fields(params.ref) : undefined;
    if (ref?.type === 'ref/prompt') return this.toNamed('prompts/list', ref, message, exchange);
    const uri = ref ? ref.uri : method.startsWith('resources/') && params.uri;
    if (typeof uri === 'string') return this.toResource(uri, message, exchange);
    if (method.startsWith('tasks/')) {
      const server =
        this.issuers.get(`task:${params.taskId}`) ?? this.owners.get('tasks/list')?.get(String(params.taskId))?.server;
      return server ? server.request(message, exchange) : failure(INVALID_PARAMS, 'no server has this task.');
    }
    for (const server of this.servers) {
      const reply = await server.request(message, exchange);
      if (reply.error?.code !== METHOD_NOT_FOUND) return reply;
    }
    return failure(METHOD_NOT_FOUND, 'no server has this method.');
  }

  notify(message: Message): void {
    for (const server of this.servers) server.notify(message);
  }

  async close(): Promise<void> {
    await Promise.all(this.configured.map((server) => server.close()));
  }

  private async greet(message: Message, exchange: Exchange): Promise<Reply> {
    const greetings = await Promise.all(
      this.configured.map(async (server) => ({ server, reply: await server.request(message, exchange) })),
    );
    // One server that knows only the older era sends the client back to it, for all of them.
    const older = greetings.find(({ reply }) => reply.error && !reply.own && !reply.http?.headers['www-authenticate']);
    if (message.method === 'server/discover' && older) return older.reply;
    const ready = greetings.flatMap(({ server, reply }) => (reply.result ? [{ server, result: reply.result }] : []));
    const problems = greetings.flatMap(({ server, reply }) =>
      reply.error ? [`${server.name}: ${reply.error.message}`] : [],
    );
    if (ready.length === 0) return failure(INTERNAL_ERROR, `no server could be started. ${problems.join(' ')}`);
    for (const problem of problems) report(`going on without the server ${problem}`);
    this.servers = ready.map(({ server }) => server);
    return { result: mergeGreetings(ready.map(({ server, result }) => ({ name: server.name, result }))) };
  }

  private async list(listing: Listing, message: Message, exchange: Exchange): Promise<Reply> {
    const { key, id } = LISTINGS[listing];
    const { servers } = this;
    const asked: Promise<Reply>[] = [];
    for (const server of servers) {
      const tools = listing === 'tools/list' && server.tools.list(message, exchange, asked.at(-1));
      asked.push(tools || listAll(server, message, key, exchange));
    }
    const replies = await Promise.all(asked);
    const entries = servers.flatMap((server, at) =>
      records(replies[at]?.result?.[key]).map((entry) => ({ server, entry })),
    );
    const uses = new Map<Json | undefined, number>();
    for (const { entry } of entries) uses.set(entry[id], (uses.get(entry[id]) ?? 0) + 1);
    // What a server that is down has owned stays its own, so that no other can take the name meanwhile.
    const down = new Set(servers.filter((_, at) => replies[at]?.error));
    const owners = new Map([...(this.owners.get(listing) ?? [])].filter(([, { server }]) => down.has(server)));
    const merged: Fields[] = [];
    for (const { server, entry } of entries) {
      const shared = id === 'name' && (uses.get(entry[id]) !== 1 || owners.has(String(entry[id])));
      const shown = shared ? `${server.name}__${entry[id]}` : String(entry[id]);
      if (owners.has(shown)) continue;
      owners.set(shown, { server, id: String(entry[id]) });
      merged.push({ ...entry, [id]: shown });
    }
    this.owners.set(listing, owners);
    return mergeListings(replies, { [key]: merged });
  }

  /** `holder` is the part of the request that holds the name: its parameters, or their `ref`. */
  private async toNamed(listing: Listing, holder: Fields, message: Message, exchange: Exchange): Promise<Reply> {
    const name = String(holder.name);
    if (!this.owners.get(listing)?.has(name)) await this.list(listing, listingFor(listing, message), exchange);
    const heldBy = (): GuardedServer[] =>
      this.servers.filter(({ tools }) => listing === 'tools/list' && tools.has(name));
    const [sole, rival] = this.owners.get(listing)?.has(name) ? [] : heldBy();
    const owner = this.owners.get(listing)?.get(name) ?? (sole && !rival ? { server: sole, id: name } : undefined);
    if (!owner) return failure(INVALID_PARAMS, `that name is not in ${listing}. List them again.`);
    const renamed = { ...holder, name: owner.id };
    const params = holder === message.params ? renamed : { ...message.params, ref: renamed };
    const reply = await owner.server.request({ ...message, params }, exchange);
    if (reply.result) this.noteIssued(owner.server, reply.result);
    return reply;
  }

  private noteIssued(server: GuardedServer, result: Fields): void {
    const task = taskIdOf(result);
    const links = records(result.content).filter(({ type }) => type === 'resource_link');
    for (const key of [...(task === undefined ? [] : [`task:${task}`]), ...links.map(({ uri }) => `uri:${uri}`)])
      if (!this.issuers.has(key)) this.issuers.set(key, server);
  }

  /** Never tried on one server after another: the URI itself may be private. */
  private async toResource(uri: string, message: Message, exchange: Exchange): Promise<Reply> {
    if (!this.resourceOwner(uri)) {
      const listings = ['resources/list', 'resources/templates/list'] as const;
      await Promise.all(listings.map((listing) => this.list(listing, listingFor(listing, message), exchange)));
    }
    const missing = failure(
      isSessionless(message) ? INVALID_PARAMS : RESOURCE_NOT_FOUND,
      'no server has this resource.',
    );
    return (
      this.resourceOwner(uri)?.request(message, exchange) ?? { ...missing, error: { ...missing.error, data: { uri } } }
    );
  }

  private resourceOwner(uri: string): GuardedServer | undefined {
    const templates = [...(this.owners.get('resources/templates/list')?.values() ?? [])]
      .map(({ server, id }) => ({ server, stem: id.split('{')[0] ?? '' }))
      .filter(({ stem }) => uri.startsWith(stem))
      .sort((a, b) => b.stem.length - a.stem.length);
    return (
      this.owners.get('resources/list')?.get(uri)?.server ?? this.issuers.get(`uri:${uri}`) ?? templates[0]?.server
    );
  }
}

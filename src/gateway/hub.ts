/** Several servers as one. Lists are merged, and each request goes to the server that owns what it names. */
import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../core/model/events.js';
import { recent } from '../store/recent.js';
import type { Announcer, ListKind } from './announcer.js';
import type { GuardedServer } from './guarded-server.js';
import { mergeGreetings, mergeListings, mergeSubscriptions, sharedToolName } from './hub-merge.js';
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
import { report } from './report.js';
import { Stragglers } from './stragglers.js';

const RESOURCE_NOT_FOUND = -32002;
const LIST_KINDS: ListKind[] = ['tools', 'prompts', 'resources'];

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
  private readonly stragglers = new Stragglers<GuardedServer>();
  /** What each server listed last, which stands in while it is slow. */
  private readonly lastListed = new Map<string, Reply>();
  /** The end of the client's handshake, for a server that joins later. */
  private initialized: Message | undefined;

  constructor(
    private readonly configured: GuardedServer[],
    private readonly announcer: Announcer,
  ) {
    this.servers = configured;
  }

  async request(message: Message, exchange: Exchange): Promise<Reply> {
    const { method, params = {} } = message;
    if (Object.hasOwn(LISTINGS, method)) return this.list(method as Listing, message, exchange);
    if (method === 'initialize' || method === 'server/discover') return this.greet(message, exchange);
    if (method === 'subscriptions/listen') return mergeSubscriptions(this.servers, message, exchange);
    if (method === 'ping' && !isSessionless(message)) return complete(message, {});
    if (method === 'logging/setLevel') {
      const replies = await this.stragglers.gather(this.servers, {
        ask: (server) => server.request(message, exchange),
      });
      return mergeListings([...replies.values()], {});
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
    for (const server of this.servers.filter((each) => !this.stragglers.isLate(each))) {
      const reply = await server.request(message, exchange);
      if (reply.error?.code !== METHOD_NOT_FOUND) return reply;
    }
    return failure(METHOD_NOT_FOUND, 'no server has this method.');
  }

  notify(message: Message): void {
    if (message.method === 'notifications/initialized') this.initialized = message;
    for (const server of this.servers) server.notify(message);
  }

  async close(): Promise<void> {
    await Promise.all(this.configured.map((server) => server.close()));
  }

  private async greet(message: Message, exchange: Exchange): Promise<Reply> {
    const replies = await this.stragglers.gather(this.configured, {
      ask: (server) => server.request(message, exchange),
      suffices: ({ result }) => result !== undefined,
      late: (server, reply) => this.join(server, reply),
    });
    const greetings = [...replies].map(([server, reply]) => ({ server, reply }));
    const slow = this.configured.filter((server) => !replies.has(server));
    // One server that knows only the older era sends the client back to it, for all of them.
    const older = greetings.find(({ reply }) => reply.error && !reply.own && !reply.http?.headers['www-authenticate']);
    if (message.method === 'server/discover' && older) return older.reply;
    const ready = greetings.flatMap(({ server, reply }) => (reply.result ? [{ server, result: reply.result }] : []));
    const problems = greetings.flatMap(({ server, reply }) =>
      reply.error ? [`${server.name}: ${reply.error.message}`] : [],
    );
    if (ready.length === 0) return failure(INTERNAL_ERROR, `no server could be started. ${problems.join(' ')}`);
    for (const problem of problems) report(`going on without the server ${problem}`);
    for (const { name } of slow) report(`going on without the server ${name} until it answers`);
    this.servers = ready.map(({ server }) => server);
    const results = ready.map(({ server, result }) => ({ name: server.name, result }));
    return { result: mergeGreetings(results, slow.length > 0) };
  }

  private join(server: GuardedServer, { result, error }: Reply): void {
    if (error) {
      report(`going on without the server ${server.name}: ${error.message}`);
    } else if (!this.servers.includes(server)) {
      this.servers = this.configured.filter((other) => other === server || this.servers.includes(other));
      if (this.initialized) server.notify(this.initialized);
      for (const kind of LIST_KINDS) if (fields(result.capabilities)[kind]) this.announcer.changed(kind);
    }
  }

  /** Each server's listing, or nothing from one that is late with its first. */
  private async gather(listing: Listing, message: Message, exchange: Exchange): Promise<Map<GuardedServer, Reply>> {
    const { key } = LISTINGS[listing];
    const tools = listing === 'tools/list';
    const last = (server: GuardedServer): Reply | undefined => this.lastListed.get(`${listing} ${server.name}`);
    const accept = async (server: GuardedServer, fetched: Reply): Promise<Reply> => {
      const reply = tools ? await server.tools.accept(fetched) : fetched;
      if (reply.result) this.lastListed.set(`${listing} ${server.name}`, reply);
      return reply;
    };
    const { servers } = this;
    const fetched = await this.stragglers.gather(servers, {
      ask: (server) => (tools ? server.tools.fetch(message, exchange) : listAll(server, message, key, exchange)),
      late: async (server, reply) => {
        const before = last(server)?.result?.[key] ?? [];
        const { result } = await accept(server, reply);
        const kind = LIST_KINDS.find((each) => listing.startsWith(each));
        if (kind && result && !isDeepStrictEqual(before, result[key])) this.announcer.changed(kind);
      },
    });
    const replies = new Map<GuardedServer, Reply>();
    for (const server of servers) {
      const inTime = fetched.get(server);
      const reply = inTime ? await accept(server, inTime) : last(server);
      if (reply) replies.set(server, reply);
    }
    return replies;
  }

  private async list(listing: Listing, message: Message, exchange: Exchange): Promise<Reply> {
    const { key, id } = LISTINGS[listing];
    const replies = await this.gather(listing, message, exchange);
    const entries = [...replies].flatMap(([server, { result }]) =>
      records(result?.[key]).map((entry) => ({ server, entry })),
    );
    const uses = new Map<Json | undefined, number>();
    for (const { entry } of entries) uses.set(entry[id], (uses.get(entry[id]) ?? 0) + 1);
    // What a server that is down has owned stays its own, so that no other can take the name meanwhile.
    const down = new Set(this.servers.filter((server) => !replies.get(server)?.result));
    const owners = new Map([...(this.owners.get(listing) ?? [])].filter(([, { server }]) => down.has(server)));
    const merged: Fields[] = [];
    for (const { server, entry } of entries) {
      const shared = id === 'name' && (uses.get(entry[id]) !== 1 || owners.has(String(entry[id])));
      const name = String(entry[id]);
      const qualified = (): string =>
        listing === 'tools/list' ? sharedToolName(server.name, name) : `${server.name}__${name}`;
      const shown = shared ? qualified() : name;
      if (owners.has(shown)) continue;
      owners.set(shown, { server, id: name });
      merged.push({ ...entry, [id]: shown });
    }
    this.owners.set(listing, owners);
    return mergeListings([...replies.values()], { [key]: merged });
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

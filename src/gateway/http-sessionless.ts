/** HTTP clients of 2026-07-28, whose requests stand alone. Those that give the same name share their servers. */
import { randomUUID } from 'node:crypto';
import {
  type classifyInboundRequest,
  type JSONRPCMessage,
  PerRequestHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import type { Context } from '../core/model/events.js';
import { Downstream } from './downstream.js';
import { faultyHeader } from './http-headers.js';
import {
  type HttpOptions,
  type Incoming,
  MAX_SESSIONS,
  refuse,
  relayedHeaders,
  relayRefusal,
  roomInAll,
  unsigned,
} from './http-serving.js';
import {
  type Client,
  type Frame,
  failure,
  fields,
  isId,
  METHOD_NOT_FOUND,
  type Message,
  type Reply,
  type Server,
} from './messages.js';

const HEADER_MISMATCH = -32020;
/** The statuses that 2026-07-28 ties to error codes: no such method, a missing capability, an unsupported revision. */
const STATUS_OF_ERROR = new Map([
  [METHOD_NOT_FOUND, 404],
  [-32021, 400],
  [-32022, 400],
]);

const NO_CLIENT: Client = {
  request: async () => failure(METHOD_NOT_FOUND, 'a client without a session takes no requests.'),
  notify() {},
};

type Route = Exclude<ReturnType<typeof classifyInboundRequest>, { kind: 'legacy' | 'reject' }>;

export class Sessionless {
  private readonly callers = new LRUCache<string, Server>({
    max: MAX_SESSIONS,
    disposeAfter: (idle) => void idle.close(),
  });
  /** The session of all sessionless callers that do not name one. */
  private readonly unnamed = randomUUID();

  constructor(private readonly options: HttpOptions) {}

  async close(): Promise<void> {
    await Promise.all([...this.callers.values()].map((server) => server.close()));
  }

  /** `isOwn`: the context came with the request. */
  async answer(incoming: Incoming, route: Route, isOwn: boolean): Promise<Response> {
    const { request, body, outgoing, context } = incoming;
    const [{ id }, name] = [fields(body), request.headers.get('weir-session')];
    const faulty = isId(id) && faultyHeader(body as Message, request.headers);
    if (faulty) return refuse(400, failure(HEADER_MISMATCH, `${faulty} is missing or disagrees with the body.`), id);
    if (isOwn && !name)
      return refuse(
        400,
        unsigned('a request with a context must name its session, or all callers would share one.'),
        id,
      );
    const transport = new PerRequestHTTPServerTransport({ classification: route.classification });
    let answer: Reply | undefined;
    const client = new Downstream(
      (frame, during, reply) => {
        answer = reply;
        void transport.send(frame as JSONRPCMessage, { relatedRequestId: during });
      },
      () => roomInAll([outgoing]),
    );
    const server = this.serverOfCaller(name || this.options.session || this.unnamed, context);
    transport.onmessage = (frame) => client.receive(frame as Frame, server, relayedHeaders(this.options, request));
    transport.onclose = () => client.abandon();
    await transport.start();
    const response = await transport
      .handleMessage(route.message, { request })
      .catch(() => new Response(null, { status: 499 }));
    if (!answer?.error) return response;
    const status = answer.http?.status ?? STATUS_OF_ERROR.get(answer.error.code);
    return status ? relayRefusal(this.options, incoming, status, answer) : response;
  }

  /** Not keyed by credential: a token that is refreshed in mid-conversation would open a clean session. */
  private serverOfCaller(name: string, context: Context | undefined): Server {
    // Another context opens the session anew, and so the guard rejects it.
    const caller = JSON.stringify([name, context]);
    const server = this.callers.get(caller) ?? this.options.open(NO_CLIENT, name, context);
    this.callers.set(caller, server);
    return server;
  }
}

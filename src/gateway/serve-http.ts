/** The gateway as a Streamable HTTP server on loopback, in both eras. */
import { randomUUID } from 'node:crypto';
import type { Server as HttpServer, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import {
  classifyInboundRequest,
  hostHeaderValidationResponse,
  isJsonContentType,
  type JSONRPCMessage,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  PerRequestHTTPServerTransport,
  readRequestBody,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { WeirError } from '../core/model/errors.js';
import type { Context } from '../core/model/events.js';
import { roomIn } from './backpressure.js';
import { type ContextSource, contextOf } from './callers.js';
import { Downstream } from './downstream.js';
import { faultyHeader } from './http-headers.js';
import {
  type Client,
  type Failure,
  type Frame,
  failure,
  fields,
  type Id,
  INVALID_REQUEST,
  isId,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGE_SIZE,
  METHOD_NOT_FOUND,
  type Message,
  PARSE_ERROR,
  type Reply,
  replyFrame,
  type Server,
} from './messages.js';
import type { FrontDoor } from './oauth/front-door.js';
import { report } from './report.js';

const MAX_SESSIONS = 64;
const HEADER_MISMATCH = -32020;
/** The statuses that 2026-07-28 ties to error codes: no such method, a missing capability, an unsupported revision. */
const STATUS_OF_ERROR = new Map([
  [METHOD_NOT_FOUND, 404],
  [-32021, 400],
  [-32022, 400],
]);
/** How long a response's status is held back in case the server refuses the request. */
const STATUS_WAIT_MS = 10_000;
/** Callers may share a server, so one that has stopped reading is cut off before long. */
const STALL_MS = 20_000;

const NO_CLIENT: Client = {
  request: async () => failure(METHOD_NOT_FOUND, 'a client without a session takes no requests.'),
  notify() {},
};

export interface HttpOptions {
  port: number;
  /** Starts the servers for one session. Sessions of the same `name` share their state. */
  open(client: Client, name: string | undefined, context: Context | undefined): Server;
  contexts: ContextSource;
  /** The name for callers that give none. */
  session: string | undefined;
  /** With several servers, a credential that is meant for one must not reach the others. */
  relaysAuthorization: boolean;
  frontDoor?: FrontDoor;
}

interface HttpSession {
  transport: WebStandardStreamableHTTPServerTransport;
  server: Server;
  /** The context that opened it, as JSON. */
  context: string | undefined;
  /** Told of the first thing that is written for a request, with the reply if it is one. */
  firstWrite: Map<Id, (reply?: Reply) => void>;
  /** Its open streams. */
  responses: Set<ServerResponse>;
}

function roomInAll(responses: Iterable<ServerResponse>): Promise<void> | undefined {
  const full = [...responses].find((response) => response.writableNeedDrain);
  const timer = full && setTimeout(() => full.destroy(), STALL_MS);
  return full && roomIn(full)?.then(() => clearTimeout(timer));
}

function refuse(status: number, reply: Failure, id: unknown = null, headers?: Record<string, string>): Response {
  return Response.json(replyFrame(isId(id) ? id : null, reply), { status, headers });
}

/** An application may pass this on to a caller. */
function unsigned(message: string): Failure {
  return { error: { code: INVALID_REQUEST, message } };
}

/** Moves a key to the end of its map, which so stays in order of last use. */
function touch<T>(map: Map<string, T>, key: string): T | undefined {
  const value = map.get(key);
  if (value !== undefined && map.delete(key)) map.set(key, value);
  return value;
}

class Endpoint {
  private readonly sessions = new Map<string, HttpSession>();
  private readonly callers = new Map<string, Server>();
  /** The session of all sessionless callers that do not name one. */
  private readonly unnamed = randomUUID();

  constructor(private readonly options: HttpOptions) {}

  async fetch(request: Request, outgoing: ServerResponse): Promise<Response> {
    // A web page can reach loopback too, by DNS rebinding or a plain cross-origin POST.
    const foreign =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (foreign) return foreign;
    if (new URL(request.url).pathname !== '/mcp')
      return (
        (await this.options.frontDoor?.answer(request)) ??
        refuse(404, failure(INVALID_REQUEST, 'the endpoint is /mcp.'))
      );
    const claim = contextOf(request.headers, this.options.contexts);
    if ('status' in claim) return refuse(claim.status, unsigned(claim.why));
    if (request.method !== 'POST') return this.inSession(request, undefined, outgoing, claim.context);
    if (!isJsonContentType(request.headers.get('content-type')))
      return refuse(415, failure(INVALID_REQUEST, 'Content-Type must be application/json.'));
    const read = await readRequestBody(request, MAX_MESSAGE_BYTES);
    if (read.tooLarge) return refuse(413, failure(INVALID_REQUEST, `the message is larger than ${MAX_MESSAGE_SIZE}.`));
    let body: unknown;
    try {
      body = JSON.parse(read.text);
    } catch {
      return refuse(400, failure(PARSE_ERROR, 'the body is not JSON.'));
    }
    return this.route(request, body, outgoing, claim);
  }

  async close(): Promise<void> {
    const servers = [...this.callers.values(), ...[...this.sessions.values()].map(({ server }) => server)];
    await Promise.all(servers.map((server) => server.close()));
  }

  private async route(
    request: Request,
    body: unknown,
    outgoing: ServerResponse,
    { context, isOwn }: { context: Context | undefined; isOwn: boolean },
  ): Promise<Response> {
    const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
    const route = classifyInboundRequest({
      httpMethod: 'POST',
      protocolVersionHeader: header('mcp-protocol-version'),
      mcpMethodHeader: header('mcp-method'),
      mcpNameHeader: header('mcp-name'),
      body,
    });
    const { id } = fields(body);
    if (route.kind === 'legacy') return this.inSession(request, body, outgoing, context);
    if (route.kind === 'reject') {
      const error = { code: route.code, message: route.message, data: route.data } as Failure['error'];
      return refuse(route.httpStatus, { error }, id);
    }
    const faulty = isId(id) && faultyHeader(body as Message, request.headers);
    if (faulty) return refuse(400, failure(HEADER_MISMATCH, `${faulty} is missing or disagrees with the body.`), id);
    if (isOwn && !header('weir-session'))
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
    const server = this.serverOfCaller(header('weir-session') || this.options.session || this.unnamed, context);
    transport.onmessage = (frame) => client.receive(frame as Frame, server, this.relayedHeaders(request));
    transport.onclose = () => client.abandon();
    await transport.start();
    const response = await transport
      .handleMessage(route.message, { request })
      .catch(() => new Response(null, { status: 499 }));
    if (!answer?.error) return response;
    const status = answer.http?.status ?? STATUS_OF_ERROR.get(answer.error.code);
    return status ? this.relayRefusal(status, answer, id, request) : response;
  }

  private async relayRefusal(status: number, reply: Failure, id: unknown, request: Request): Promise<Response> {
    const headers = reply.http && (await this.options.frontDoor?.challenge(reply.http, request));
    return refuse(status, reply, id, headers ?? reply.http?.headers);
  }

  /** Not keyed by credential: a token that is refreshed in mid-conversation would open a clean session. */
  private serverOfCaller(name: string, context: Context | undefined): Server {
    // Another context opens the session anew, and so the guard rejects it.
    const caller = JSON.stringify([name, context]);
    const server = touch(this.callers, caller) ?? this.options.open(NO_CLIENT, name, context);
    this.callers.set(caller, server);
    for (const [oldest, idle] of this.callers) {
      if (this.callers.size <= MAX_SESSIONS) break;
      this.callers.delete(oldest);
      void idle.close();
    }
    return server;
  }

  private async inSession(
    request: Request,
    body: unknown,
    outgoing: ServerResponse,
    context: Context | undefined,
  ): Promise<Response> {
    const { id, method } = fields(body);
    const sessionId = request.headers.get('mcp-session-id');
    const opens = !sessionId && method === 'initialize';
    const session = opens ? await this.openSession(request, context) : touch(this.sessions, sessionId ?? '');
    if (!session) {
      if (sessionId) return refuse(404, failure(-32001, 'no such session. Send `initialize` again.'));
      const reply = failure(INVALID_REQUEST, 'Mcp-Session-Id is missing. Send `initialize` first.');
      return request.method === 'POST' ? refuse(400, reply) : refuse(405, reply, null, { allow: 'POST' });
    }
    if (session.context !== JSON.stringify(context))
      return refuse(409, unsigned('the context is not the one that opened this session.'), id);
    session.responses.add(outgoing.once('close', () => session.responses.delete(outgoing)));
    const asks = isId(id) && method !== undefined;
    const first = asks ? firstWriteOf(session, id) : undefined;
    const response = await session.transport.handleRequest(request, { parsedBody: body });
    if (asks && !response.ok) session.firstWrite.get(id)?.();
    const reply = await first;
    if (opens && (reply?.error || !response.ok)) await session.transport.close();
    return reply?.error && reply.http ? this.relayRefusal(reply.http.status, reply, id, request) : response;
  }

  private async openSession(request: Request, context: Context | undefined): Promise<HttpSession> {
    const id = randomUUID();
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const firstWrite: HttpSession['firstWrite'] = new Map();
    const responses = new Set<ServerResponse>();
    const client = new Downstream(
      (frame, during, reply) => {
        // The SDK rejects when the client has dropped that stream, and then there is nobody to tell.
        const sent = transport.send(frame as JSONRPCMessage, { relatedRequestId: during }).catch(() => {});
        if (during !== undefined) void sent.then(() => firstWrite.get(during)?.(reply));
      },
      () => roomInAll(responses),
    );
    const server = this.options.open(client, request.headers.get('weir-session') || undefined, context);
    transport.onmessage = (frame, extra) => client.receive(frame as Frame, server, this.relayedHeaders(extra?.request));
    transport.onclose = () => {
      this.sessions.delete(id);
      client.abandon();
      void server.close();
    };
    // Clients seldom say goodbye, and each session holds processes.
    if (this.sessions.size >= MAX_SESSIONS) await this.sessions.values().next().value?.transport.close();
    const session = { transport, server, context: JSON.stringify(context), firstWrite, responses };
    this.sessions.set(id, session);
    await transport.start();
    return session;
  }

  private relayedHeaders(request: Request | undefined): Record<string, string> {
    const relayed = ([name]: [string, string]): boolean =>
      name.startsWith('mcp-param-') || (name === 'authorization' && this.options.relaysAuthorization);
    return Object.fromEntries([...(request?.headers ?? [])].filter(relayed));
  }
}

function firstWriteOf({ firstWrite }: HttpSession, id: Id): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const settle = (reply?: Reply): void => {
      clearTimeout(timer);
      firstWrite.delete(id);
      resolve(reply);
    };
    const timer = setTimeout(settle, STATUS_WAIT_MS);
    firstWrite.set(id, settle);
  });
}

export async function serveHttp(options: HttpOptions, stop: Promise<unknown>): Promise<void> {
  const endpoint = new Endpoint(options);
  const listener = createAdaptorServer({
    fetch: (request, { outgoing }) => endpoint.fetch(request, outgoing as ServerResponse),
    overrideGlobalObjects: false,
  }) as HttpServer;
  await new Promise<void>((resolve, reject) => {
    listener.once('error', ({ code }: NodeJS.ErrnoException) =>
      reject(new WeirError('mcp.port', `cannot listen on port ${options.port} (${code})`, 'Choose another --port.')),
    );
    listener.listen(options.port, '127.0.0.1', resolve);
  });
  report(`listening on http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`);
  await stop;
  void listener.close();
  await endpoint.close();
  listener.closeAllConnections();
}

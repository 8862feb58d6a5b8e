/** HTTP clients of 2025-11-25, each of which has a session of the protocol's and servers of its own. */
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { type JSONRPCMessage, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import type { Context } from '../core/model/events.js';
import { Downstream } from './downstream.js';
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
import { type Frame, failure, fields, type Id, INVALID_REQUEST, isId, type Reply, type Server } from './messages.js';

/** How long a response's status is held back in case the server refuses the request. */
const STATUS_WAIT_MS = 10_000;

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

export class HttpSessions {
  /** Clients seldom say goodbye, and each session holds processes. */
  private readonly sessions = new LRUCache<string, HttpSession>({
    max: MAX_SESSIONS,
    disposeAfter: ({ transport }, _, reason) => reason === 'evict' && void transport.close(),
  });

  constructor(private readonly options: HttpOptions) {}

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map(({ server }) => server.close()));
  }

  async answer(incoming: Incoming): Promise<Response> {
    const { request, body, outgoing, context } = incoming;
    const { id, method } = fields(body);
    const sessionId = request.headers.get('mcp-session-id');
    const opens = !sessionId && method === 'initialize';
    const session = opens ? await this.openSession(request, context) : this.sessions.get(sessionId ?? '');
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
    return reply?.error && reply.http ? relayRefusal(this.options, incoming, reply.http.status, reply) : response;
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
    transport.onmessage = (frame, extra) =>
      client.receive(frame as Frame, server, relayedHeaders(this.options, extra?.request));
    transport.onclose = () => {
      this.sessions.delete(id);
      client.abandon();
      void server.close();
    };
    const session = { transport, server, context: JSON.stringify(context), firstWrite, responses };
    this.sessions.set(id, session);
    await transport.start();
    return session;
  }
}

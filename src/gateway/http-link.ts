import { randomUUID } from 'node:crypto';
import { type JSONRPCMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { stringifyExact } from './exact-json.js';
import type { Link, LinkEvents, RemoteServer } from './link.js';
import {
  type Failure,
  type Frame,
  failure,
  type Id,
  INTERNAL_ERROR,
  isFrame,
  isId,
  isSessionless,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGE_SIZE,
} from './messages.js';
import { type Fetch, unreachable } from './network.js';
import { valueWithoutTokens } from './oauth/tokens.js';

const RELAYED_HEADERS = ['www-authenticate', 'retry-after', 'dpop-nonce'];
const GOODBYE_MS = 1000;
const PROBE_MS = 5000;
const [LF, CR] = [10, 13];

/** What went wrong in one HTTP exchange, as seen beneath the SDK, whose errors drop headers and quote the body. */
interface Trouble {
  problem?: string;
  refusal?: { status: number; headers: Record<string, string>; body: string };
}

/** While the link is paused, the promise that it may read on. */
type Turn = () => Promise<void> | undefined;

/**
 * A Streamable HTTP server. Each message gets an SDK transport of its own, which is a cheap object: that is how the
 * gateway learns which request a notification or an HTTP status belongs to.
 */
export class HttpLink implements Link {
  private sessionId: string | undefined;
  private lostSession: string | undefined;
  private protocolVersion: string | undefined;
  /** The client's latest credential, for messages that belong to no request. */
  private authorization: Record<string, string> = {};
  /** A request must not overtake `notifications/initialized`. */
  private handshake: Promise<unknown> = Promise.resolve();
  private readonly open = new Set<StreamableHTTPClientTransport>();
  private readonly requests = new Map<Id, AbortController>();
  private readonly sessionless = new Set<unknown>();
  /** The transport that sent `initialized` goes on to hold the session's own stream. */
  private listener: StreamableHTTPClientTransport | undefined;
  private paused: { over: Promise<void>; end(): void } | undefined;

  constructor(
    private readonly server: RemoteServer,
    private readonly events: LinkEvents,
    private readonly fetch: Fetch,
  ) {}

  send(frame: Frame, headers?: Record<string, string>): void {
    // Without a session, closing a request's stream is what cancels it.
    if (frame.method === 'notifications/cancelled' && this.sessionless.has(frame.params?.requestId)) return;
    if (headers?.authorization) this.authorization = { authorization: headers.authorization };
    const wanted = new AbortController();
    if (frame.method !== undefined && isId(frame.id)) this.requests.set(frame.id, wanted);
    const sent = this.handshake.then(() => this.post(frame, headers ?? this.authorization, wanted.signal));
    if (frame.method === 'notifications/initialized') this.handshake = sent;
  }

  forget(id: Id): void {
    this.requests.get(id)?.abort(null);
    this.requests.delete(id);
  }

  pause(paused: boolean): void {
    if (!paused) {
      this.paused?.end();
      this.paused = undefined;
    } else if (!this.paused) {
      let end = (): void => {};
      const over = new Promise<void>((resolve) => {
        end = resolve;
      });
      this.paused = { over, end };
    }
  }

  async close(): Promise<void> {
    this.pause(false);
    for (const id of this.requests.keys()) this.forget(id);
    for (const transport of this.open) await transport.close();
    const goodbye = this.transport(this.authorization, {});
    await goodbye.start();
    const timer = setTimeout(() => goodbye.close(), GOODBYE_MS);
    await goodbye.terminateSession().catch(() => {});
    clearTimeout(timer);
  }

  private async post(frame: Frame, headers: Record<string, string>, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { method, params } = frame;
    const id = method === undefined ? undefined : (frame.id ?? undefined);
    const trouble: Trouble = {};
    const transport = this.transport(headers, trouble, frame);
    const finish = (): void => {
      this.open.delete(transport);
      this.sessionless.delete(id);
      void transport.close();
    };
    const fail = (problem: string): void => {
      if (id !== undefined) this.events.failed(id, this.refusalOf(trouble) ?? trouble.problem ?? problem);
      finish();
    };
    const session = method === 'initialize' ? undefined : this.sessionId;
    transport.onmessage = (message) => {
      const received = valueWithoutTokens(message as Frame);
      if (method === 'initialize' && received.result) {
        this.sessionId = transport.sessionId;
        this.lostSession = undefined;
        this.protocolVersion = String(received.result.protocolVersion);
      }
      if (!trouble.refusal) this.events.frame(received, id);
    };
    transport.onerror = (error) => {
      if (trouble.problem) fail(trouble.problem);
      else if (isMalformed(error)) trouble.problem = NOT_JSON_RPC;
    };
    this.open.add(transport);
    if (method && id !== undefined && isSessionless({ method, params })) this.sessionless.add(id);
    signal.addEventListener('abort', finish);
    try {
      await transport.start();
      const onRequestStreamEnd = (): void => fail('closed the stream without an answer');
      await transport.send(frame as JSONRPCMessage, { onRequestStreamEnd });
      if (id !== undefined && trouble.refusal) fail('refused the request');
      else if (method === 'notifications/initialized') this.listener = transport;
      else if (id === undefined) finish();
    } catch (error) {
      if (!session || !(await this.hasLost(session, trouble, headers))) return fail(describeFetchError(error));
      const lost = failure(INTERNAL_ERROR, `the server ${this.server.name} has lost its session, so nothing ran.`);
      if (id !== undefined) this.events.failed(id, { ...lost, unrun: true });
      finish();
    }
  }

  /** The specification says 404. Many servers say 400, in words of their own, so a ping tells that from a bad request. */
  private async hasLost(session: string, { refusal }: Trouble, headers: Record<string, string>): Promise<boolean> {
    if (refusal?.status !== 404 && refusal?.status !== 400) return false;
    if (refusal.status === 400 && session === this.sessionId) {
      const pinged: Trouble = {};
      const probe = this.transport(headers.authorization ? { authorization: headers.authorization } : {}, pinged);
      const ping = { jsonrpc: '2.0', id: `weir-${randomUUID()}`, method: 'ping' } as const;
      await probe.start();
      await probe.send(ping, { requestSignal: AbortSignal.timeout(PROBE_MS) }).catch(() => {});
      await probe.close();
      if (pinged.refusal?.status !== 404 && pinged.refusal?.status !== 400) return false;
    }
    if (session === this.sessionId && session !== this.lostSession) {
      this.lostSession = session;
      if (this.listener && this.open.delete(this.listener)) void this.listener.close();
      this.events.expired();
    }
    return true;
  }

  private transport(headers: Record<string, string>, trouble: Trouble, frame?: Frame): StreamableHTTPClientTransport {
    // The SDK would round long integers.
    const exact = (init?: RequestInit): RequestInit | undefined =>
      frame && init?.body ? { ...init, body: stringifyExact(frame) } : init;
    const merged = new Headers(headers);
    for (const [name, value] of Object.entries(this.server.headers)) merged.set(name, value);
    return new StreamableHTTPClientTransport(new URL(this.server.url), {
      sessionId: this.sessionId,
      protocolVersion: this.protocolVersion,
      requestInit: { headers: merged },
      fetch: async (url, init) => watched(await this.fetch(url, exact(init)), init, trouble, () => this.paused?.over),
    });
  }

  private refusalOf({ refusal }: Trouble): Failure | undefined {
    if (!refusal) return undefined;
    const { status, headers, body } = valueWithoutTokens(refusal);
    const challenge = headers['www-authenticate'];
    const error = challenge ? undefined : errorIn(body);
    if (error) return { error, http: { status, headers } };
    const advice =
      status === 401 || status === 403
        ? ' Sign in with `weir mcp --login`, or give it a credential in its `headers`.'
        : '';
    const own = failure(INTERNAL_ERROR, `the server ${this.server.name} answered HTTP ${status}.${advice}`);
    const data = { status, ...(challenge && { wwwAuthenticate: challenge }) };
    return { ...own, own: !challenge, error: { ...own.error, data }, http: { status, headers } };
  }
}

const NOT_JSON_RPC = 'sent something that is not JSON-RPC';

function isMalformed(error: unknown): boolean {
  return error instanceof SyntaxError || (error as Error).name === 'ZodError';
}

function describeFetchError(error: unknown): string {
  return error instanceof TypeError ? unreachable(error) : NOT_JSON_RPC;
}

function errorIn(body: string): Failure['error'] | undefined {
  try {
    const value: unknown = JSON.parse(body);
    return isFrame(value) ? value.error : undefined;
  } catch {
    return undefined;
  }
}

async function watched(
  response: Response,
  init: RequestInit | undefined,
  trouble: Trouble,
  turn: Turn,
): Promise<Response> {
  const { status, headers } = response;
  if (!response.body || (status >= 300 && status < 400)) return response;
  const events = headers.get('content-type')?.startsWith('text/event-stream') ?? false;
  const limited = new Response(response.body.pipeThrough(sizeLimit(events, trouble, turn)), response);
  if (response.ok || init?.method !== 'POST') return limited;
  const body = await limited.text();
  const relayed = RELAYED_HEADERS.filter((name) => headers.has(name)).map((name) => [name, headers.get(name)]);
  trouble.refusal = { status, headers: Object.fromEntries(relayed), body };
  return new Response(body, response);
}

/** Limits a body, or each event of a stream: a blank line starts the count again. */
function sizeLimit(events: boolean, trouble: Trouble, turn: Turn): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  let lineIsEmpty = false;
  return new TransformStream({
    async transform(chunk, stream) {
      await turn();
      if (!events) size += chunk.length;
      for (let at = 0; events && at < chunk.length && size <= MAX_MESSAGE_BYTES; at++) {
        size = chunk[at] === LF && lineIsEmpty ? 0 : size + 1;
        if (chunk[at] !== CR) lineIsEmpty = chunk[at] === LF;
      }
      if (size <= MAX_MESSAGE_BYTES) return stream.enqueue(chunk);
      trouble.problem = `sent a message larger than ${MAX_MESSAGE_SIZE}`;
      stream.error(new RangeError(trouble.problem));
    },
  });
}

import type { Link, LinkEvents } from './link.js';
import {
  CANCELLED,
  type Client,
  type Exchange,
  type Failure,
  type Fields,
  type Frame,
  failure,
  type Id,
  INTERNAL_ERROR,
  isId,
  META_SUBSCRIPTION,
  type Message,
  metaOf,
  type Reply,
  replyFrame,
  type Server,
  withMeta,
} from './messages.js';
import { report } from './report.js';

/** Requests that rightly stay open for as long as the client likes. */
const OPEN_ENDED = new Set(['subscriptions/listen', 'events/stream', 'tasks/result']);
const MAX_JUNK_REPORTS = 20;
const MAX_OPEN_QUESTIONS = 1000;

export interface UpstreamOptions {
  name: string;
  connect(events: LinkEvents): Link;
  /** Where messages go that belong to no request. */
  client: Client;
  /** How long a request may go without an answer or progress. 0 is for ever. */
  timeoutMs: number;
  /** Whether requests are waiting for the user to sign in. */
  awaitsSignIn?(): boolean;
  /** Nobody is held up meanwhile, so all but a call waits for the sign-in however long that takes. */
  patient?: boolean;
  /** Sees each request and notification of the server before the client does. If it rejects, the client never does. */
  screen?(message: Message): Promise<void>;
  /** The link or the session broke. `worked` says whether the server ever answered. */
  lost?(worked: boolean): void;
}

interface Pending {
  id: Id;
  method: string;
  exchange: Exchange;
  /** The progress token as the client chose it, and as the server knows it. */
  progress?: { client: Id; server: Id };
  timer?: NodeJS.Timeout;
  /** The server printed something else than JSON-RPC meanwhile. */
  doubted?: boolean;
  finish(reply: Reply): void;
}

/** The connection to one server: ids, progress tokens, cancellation, time limits, and a restart after a crash. */
export class Upstream implements Server {
  private link: Link | undefined;
  private closing: Promise<unknown> = Promise.resolve();
  private readonly pending = new Map<Id, Pending>();
  private readonly progress = new Map<Id, Pending>();
  /** The server's own open requests to the client. */
  private readonly asking = new Map<Id, AbortController>();
  /** Keeps the server's messages in order while one is screened. */
  private inbox: Promise<void> = Promise.resolve();
  /** Messages in the inbox. While several wait, the server is not read. */
  private backlog = 0;
  /** A message waits for the client to read earlier ones. */
  private stalled = false;
  private expired = false;
  private handshake: Message | undefined;
  private restarting: Promise<Reply> | undefined;
  private nextId = 1;
  private junkLines = 0;
  private worked = false;
  private closed = false;

  constructor(private readonly options: UpstreamOptions) {}

  async request(message: Message, exchange: Exchange): Promise<Reply> {
    const reply = await this.attempt(message, exchange);
    // A call is sent again only once its tool is known to be the same.
    return reply.error && reply.unrun && message.method !== 'tools/call' ? this.attempt(message, exchange) : reply;
  }

  notify(message: Message): void {
    this.link?.send({ jsonrpc: '2.0', ...message });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.drop(this.problem('was stopped with the gateway'));
    await this.closing;
  }

  private async attempt(message: Message, exchange: Exchange): Promise<Reply> {
    const gone = this.expired || !this.link;
    this.expired = false;
    if (gone && this.handshake && message.method !== 'initialize') this.restart(this.handshake, exchange);
    const restarted = this.restarting && (await this.restarting);
    if (restarted?.error) return restarted;
    const reply = await this.send(message, exchange);
    if (message.method === 'initialize' && reply.result) this.handshake = message;
    return reply;
  }

  /** The gateway outlives its servers: a crash must not be a way to a fresh, unexposed session. */
  private restart(handshake: Message, exchange: Exchange): void {
    this.restarting = this.send(handshake, { ...exchange, signal: new AbortController().signal }).then((reply) => {
      this.restarting = undefined;
      if (reply.error) this.drop(reply);
      else this.notify({ method: 'notifications/initialized' });
      return reply;
    });
  }

  private send({ method, params }: Message, exchange: Exchange): Promise<Reply> {
    if (exchange.signal.aborted || this.closed) return Promise.resolve(CANCELLED);
    const id = this.nextId++;
    const token = metaOf(params).progressToken;
    // Sessionless clients share this connection, and may choose the same token.
    const progress = isId(token)
      ? { client: token, server: this.progress.has(token) ? `weir-${id}` : token }
      : undefined;
    const sent = progress && progress.server !== token ? withMeta(params, { progressToken: progress.server }) : params;
    return new Promise((resolve) => {
      const cancel = (): void => this.cancel(id, CANCELLED, exchange.signal.reason);
      const finish = (reply: Reply): void => {
        clearTimeout(entry.timer);
        this.pending.delete(id);
        if (progress) this.progress.delete(progress.server);
        exchange.signal.removeEventListener('abort', cancel);
        this.link?.forget?.(id);
        resolve(reply);
      };
      const entry: Pending = { id, method, exchange, progress, finish };
      this.pending.set(id, entry);
      if (progress) this.progress.set(progress.server, entry);
      exchange.signal.addEventListener('abort', cancel);
      this.wait(entry);
      try {
        this.link ??= this.connect();
        this.link.send({ jsonrpc: '2.0', id, method, params: sent }, exchange.headers);
      } catch (error) {
        finish(this.problem(`could not be sent the request (${(error as Error).name})`));
      }
    });
  }

  private connect(): Link {
    const inOrder = (work: () => unknown): void => {
      if (++this.backlog >= 2) this.link?.pause?.(true);
      this.inbox = this.inbox
        .then(async () => void (this.link === link && (await work())))
        .catch((error: Error) => report(`dropped a message of the server ${this.options.name}: ${error.message}`))
        .then(() => {
          if (--this.backlog === 0) this.link?.pause?.(false);
        });
    };
    const link: Link = this.options.connect({
      frame: (frame, during) => inOrder(() => this.receive(frame, during)),
      junk: (text) => inOrder(() => this.doubt(text)),
      failed: (id, why) =>
        inOrder(() => this.pending.get(id)?.finish(typeof why === 'string' ? this.problem(why) : why)),
      expired: () =>
        inOrder(() => {
          this.expired = true;
          this.options.lost?.(true);
        }),
      broken: (problem) => inOrder(() => this.lose(problem)),
    });
    return link;
  }

  private async receive({ id, method, params, result, error }: Frame, during?: Id): Promise<void> {
    if (method === undefined) {
      this.worked = true;
      const reply = error ? { error } : { result: result ?? {} };
      const entry = isId(id) ? this.pending.get(id) : undefined;
      await this.roomAt(entry?.exchange);
      return entry?.finish(reply.result ? { result: this.restoreSubscription(reply.result) } : reply);
    }
    if (method === 'notifications/cancelled') return this.asking.get(params?.requestId as Id)?.abort(params);
    const message = params ? { method, params } : { method };
    if (isId(id)) return this.ask(id, message, this.causeOf(during) ?? this.options.client);
    await this.options.screen?.(message);
    await this.roomAt(this.pass(message, during));
  }

  private async roomAt(client: Client | undefined): Promise<void> {
    const room = client?.room?.();
    if (!room) return;
    this.stalled = true;
    await room;
    this.stalled = false;
    for (const entry of this.pending.values()) this.wait(entry);
  }

  /** Returns where the notification went. */
  private pass({ method, params }: Message, during: Id | undefined): Client {
    const tracked = method === 'notifications/progress' ? this.progress.get(params?.progressToken as Id) : undefined;
    if (tracked?.progress) {
      this.wait(tracked);
      tracked.exchange.notify({ method, params: { ...params, progressToken: tracked.progress.client } });
      return tracked.exchange;
    }
    const stream = this.pending.get((metaOf(params)[META_SUBSCRIPTION] as Id | undefined) ?? during ?? '')?.exchange;
    const cause = stream ?? (method === 'notifications/message' ? this.causeOf(during) : undefined);
    const client = cause ?? this.options.client;
    client.notify(params ? { method, params: this.restoreSubscription(params) } : { method });
    return client;
  }

  private async ask(id: Id, message: Message, client: Client): Promise<void> {
    const { link } = this;
    const answer = (reply: Reply): void => link?.send(replyFrame(id, reply));
    if (this.asking.size >= MAX_OPEN_QUESTIONS)
      return answer(failure(INTERNAL_ERROR, `more than ${MAX_OPEN_QUESTIONS} requests to the client are open.`));
    try {
      await this.roomAt(client);
      await this.options.screen?.(message);
    } catch (error) {
      answer(failure(INTERNAL_ERROR, 'the guard failed, so the client was not asked.'));
      throw error;
    }
    const cancelled = new AbortController();
    this.asking.set(id, cancelled);
    void client.request(message, cancelled.signal).then((reply) => {
      this.asking.delete(id);
      for (const entry of this.pending.values()) this.wait(entry);
      if (!cancelled.signal.aborted) answer(reply);
    });
  }

  /** Stdio does not say which request a log line or a question belongs to. The newest is the best guess. */
  private causeOf(during: Id | undefined): Exchange | undefined {
    if (during !== undefined) return this.pending.get(during)?.exchange;
    return [...this.pending.values()].findLast(({ method }) => method !== 'subscriptions/listen')?.exchange;
  }

  /** A subscription is named by the id of the request that opened it. */
  private restoreSubscription(body: Fields): Fields {
    const opener = this.pending.get(metaOf(body)[META_SUBSCRIPTION] as Id);
    return opener ? withMeta(body, { [META_SUBSCRIPTION]: opener.exchange.id }) : body;
  }

  private wait(entry: Pending): void {
    clearTimeout(entry.timer);
    const { timeoutMs } = this.options;
    if (timeoutMs === 0 || OPEN_ENDED.has(entry.method) || !this.pending.has(entry.id)) return;
    entry.timer = setTimeout(() => {
      // While the server waits for the user or the client, the silence is not the server's.
      const signingIn = this.options.awaitsSignIn?.();
      const joining = signingIn && this.options.patient && !entry.method.endsWith('/call');
      if (this.asking.size > 0 || this.stalled || joining) return this.wait(entry);
      const junk = entry.doubted ? ', and printed something that is not JSON-RPC, which belongs on standard error' : '';
      const problem = signingIn
        ? "waits for the user to sign in, at the link in the gateway's log or with `weir mcp --login`"
        : `did not answer within ${timeoutMs / 1000} s (if it needs longer, raise --timeout)${junk}`;
      if (entry.method === 'initialize') this.lose(problem);
      else this.cancel(entry.id, this.problem(problem), { reason: 'timed out' });
    }, timeoutMs);
  }

  private doubt(text: string): void {
    if (this.junkLines++ < MAX_JUNK_REPORTS)
      report(`the server ${this.options.name} printed a line that is not JSON-RPC: ${text.slice(0, 2000)}`);
    for (const entry of this.pending.values()) entry.doubted = true;
  }

  private cancel(id: Id, reply: Failure, notice: unknown): void {
    const params = notice instanceof Error ? {} : (notice as Fields);
    this.notify({ method: 'notifications/cancelled', params: { ...params, requestId: id } });
    this.pending.get(id)?.finish(reply);
  }

  private lose(problem: string): void {
    report(`the server ${this.options.name} ${problem}`);
    this.drop(this.problem(problem));
    this.options.lost?.(this.worked);
  }

  private drop(reply: Failure): void {
    this.closing = Promise.all([this.closing, this.link?.close()]);
    this.link = undefined;
    for (const entry of this.pending.values()) entry.finish(reply);
    for (const question of this.asking.values()) question.abort({});
  }

  private problem(problem: string): Failure {
    return failure(INTERNAL_ERROR, `the server ${this.options.name} ${problem}.`);
  }
}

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
/** Many servers log to standard output by mistake and then answer, so junk is an error only if no answer follows. */
const JUNK_GRACE_MS = 5000;
const MAX_JUNK_REPORTS = 20;

export interface UpstreamOptions {
  name: string;
  connect(events: LinkEvents): Link;
  /** Where messages go that belong to no request. */
  client: Client;
  /** How long a request may go without an answer or progress. 0 is for ever. */
  timeoutMs: number;
  /** Sees each request and notification of the server before the client does. If it rejects, the client never does. */
  screen?(message: Message): Promise<void>;
  /** The link broke. `worked` says whether the server ever answered. */
  lost?(worked: boolean): void;
}

interface Pending {
  id: Id;
  method: string;
  exchange: Exchange;
  /** The progress token as the client chose it, and as the server knows it. */
  progress?: { client: Id; server: Id };
  timer?: NodeJS.Timeout;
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
  private handshake: Message | undefined;
  private restarting: Promise<Reply> | undefined;
  private nextId = 1;
  private junkLines = 0;
  private worked = false;
  private closed = false;

  constructor(private readonly options: UpstreamOptions) {}

  async request(message: Message, exchange: Exchange): Promise<Reply> {
    if (!this.link && this.handshake && message.method !== 'initialize') this.restart(this.handshake, exchange);
    const restarted = this.restarting && (await this.restarting);
    if (restarted?.error) return restarted;
    const reply = await this.send(message, exchange);
    if (message.method === 'initialize' && reply.result) this.handshake = message;
    return reply;
  }

  notify(message: Message): void {
    this.link?.send({ jsonrpc: '2.0', ...message });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.drop(this.problem('was stopped with the gateway'));
    await this.closing;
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
      this.inbox = this.inbox
        .then(async () => void (this.link === link && (await work())))
        .catch((error: Error) => report(`dropped a message of the server ${this.options.name}: ${error.message}`));
    };
    const link: Link = this.options.connect({
      frame: (frame, during) => inOrder(() => this.receive(frame, during)),
      junk: (text) => inOrder(() => this.doubt(text)),
      failed: (id, why) =>
        inOrder(() => this.pending.get(id)?.finish(typeof why === 'string' ? this.problem(why) : why)),
      broken: (problem) => inOrder(() => this.lose(problem)),
    });
    return link;
  }

  private async receive({ id, method, params, result, error }: Frame, during?: Id): Promise<void> {
    if (method === undefined) {
      this.worked = true;
      const reply = error ? { error } : { result: result ?? {} };
      const entry = isId(id) ? this.pending.get(id) : undefined;
      return entry?.finish(reply.result ? { result: this.restoreSubscription(reply.result) } : reply);
    }
    if (method === 'notifications/cancelled') return this.asking.get(params?.requestId as Id)?.abort(params);
    const message = params ? { method, params } : { method };
    if (isId(id)) return this.ask(id, message, this.causeOf(during) ?? this.options.client);
    await this.options.screen?.(message);
    this.pass(message, during);
  }

  private pass({ method, params }: Message, during: Id | undefined): void {
    const tracked = method === 'notifications/progress' ? this.progress.get(params?.progressToken as Id) : undefined;
    if (tracked?.progress) {
      this.wait(tracked);
      tracked.exchange.notify({ method, params: { ...params, progressToken: tracked.progress.client } });
      return;
    }
    const stream = this.pending.get((metaOf(params)[META_SUBSCRIPTION] as Id | undefined) ?? during ?? '')?.exchange;
    const client = stream ?? (method === 'notifications/message' ? this.causeOf(during) : undefined);
    (client ?? this.options.client).notify(params ? { method, params: this.restoreSubscription(params) } : { method });
  }

  private async ask(id: Id, message: Message, client: Client): Promise<void> {
    const { link } = this;
    const answer = (reply: Reply): void => link?.send(replyFrame(id, reply));
    try {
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

  private wait(entry: Pending, junk = false): void {
    clearTimeout(entry.timer);
    entry.doubted = junk;
    const { timeoutMs } = this.options;
    const limit = junk ? Math.min(JUNK_GRACE_MS, timeoutMs || JUNK_GRACE_MS) : timeoutMs;
    if (limit === 0 || OPEN_ENDED.has(entry.method)) return;
    entry.timer = setTimeout(() => {
      // While the server waits for the user, the silence is not the server's.
      if (this.asking.size > 0) return this.wait(entry);
      const problem = junk
        ? 'printed something that is not JSON-RPC in place of an answer (its logs belong on standard error)'
        : `did not answer within ${timeoutMs / 1000} s (if it needs longer, raise --timeout)`;
      if (entry.method === 'initialize') this.lose(problem);
      else this.cancel(entry.id, this.problem(problem), { reason: 'timed out' });
    }, limit);
  }

  private doubt(text: string): void {
    if (this.junkLines++ < MAX_JUNK_REPORTS)
      report(`the server ${this.options.name} printed a line that is not JSON-RPC: ${text.slice(0, 2000)}`);
    for (const entry of this.pending.values()) if (!entry.doubted) this.wait(entry, true);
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

import { describeError } from '../core/model/errors.js';
import {
  CANCELLED,
  type Client,
  type Exchange,
  type Fields,
  type Frame,
  failure,
  type Id,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isId,
  type Message,
  type Reply,
  replyFrame,
  type Server,
} from './messages.js';
import { report } from './report.js';

const MAX_OPEN_REQUESTS = 10_000;

/** Writes a frame to the client: on the stream of the request `during`, if there is one. */
export type Write = (frame: Frame, during?: Id, reply?: Reply) => void;

/** One client's connection: turns its frames into calls of a `Server`, and gives the servers' requests fresh ids. */
export class Downstream implements Client {
  private readonly open = new Map<Id, AbortController>();
  private readonly asked = new Map<Id, (reply: Reply) => void>();
  private readonly answering = new Set<Promise<void>>();
  private nextId = 1;

  constructor(
    private readonly write: Write,
    readonly room: Client['room'],
  ) {}

  receive({ id, method, params, result, error }: Frame, server: Server, headers?: Record<string, string>): void {
    const message = params ? { method: method ?? '', params } : { method: method ?? '' };
    if (method === undefined) this.asked.get(id as Id)?.(error ? { error } : { result: result ?? {} });
    else if (isId(id)) this.track(this.answer(id, message, server, headers));
    else if (method === 'notifications/cancelled') this.open.get(params?.requestId as Id)?.abort(params);
    // A request without an id could not be refused, and a lax server would still run it.
    else if (method !== 'tools/call') server.notify(message);
  }

  request(message: Message, signal: AbortSignal, during?: Id): Promise<Reply> {
    if (signal.aborted) return Promise.resolve(CANCELLED);
    const id = this.nextId++;
    return new Promise((resolve) => {
      const cancel = (): void => {
        const notice = signal.reason instanceof Error ? {} : (signal.reason as Fields);
        this.notify({ method: 'notifications/cancelled', params: { ...notice, requestId: id } }, during);
        finish(CANCELLED);
      };
      const finish = (reply: Reply): void => {
        this.asked.delete(id);
        signal.removeEventListener('abort', cancel);
        resolve(reply);
      };
      this.asked.set(id, finish);
      signal.addEventListener('abort', cancel);
      this.write({ jsonrpc: '2.0', id, ...message }, this.whileOpen(during));
    });
  }

  notify(message: Message, during?: Id): void {
    this.write({ jsonrpc: '2.0', ...message }, this.whileOpen(during));
  }

  /** The client will send no more. Resolves once what it has asked for is answered. */
  async drain(): Promise<void> {
    for (const finish of this.asked.values()) finish(CANCELLED);
    await Promise.all(this.answering);
  }

  /** The client is gone. */
  abandon(): void {
    for (const request of this.open.values()) request.abort({});
    for (const finish of this.asked.values()) finish(CANCELLED);
  }

  private whileOpen(during: Id | undefined): Id | undefined {
    return during !== undefined && this.open.has(during) ? during : undefined;
  }

  private track(answer: Promise<void>): void {
    this.answering.add(answer);
    void answer.then(() => this.answering.delete(answer));
  }

  private async answer(id: Id, message: Message, server: Server, headers?: Record<string, string>): Promise<void> {
    const respond = (reply: Reply): void => this.write(replyFrame(id, reply), id, reply);
    if (this.open.has(id)) return respond(failure(INVALID_REQUEST, 'a request with this id is still open.'));
    if (this.open.size >= MAX_OPEN_REQUESTS)
      return respond(failure(INVALID_REQUEST, `more than ${MAX_OPEN_REQUESTS} requests are open. Wait for answers.`));
    const cancelled = new AbortController();
    const exchange: Exchange = {
      id,
      headers,
      room: this.room,
      signal: cancelled.signal,
      request: (question, signal) => this.request(question, signal, id),
      notify: (notice) => this.notify(notice, id),
    };
    this.open.set(id, cancelled);
    try {
      const reply = await server.request(message, exchange);
      if (!cancelled.signal.aborted) respond(reply);
    } catch (error) {
      report(`${message.method} failed: ${describeError(error)}`);
      const cause = error instanceof RangeError ? 'a message is nested too deeply to pass on' : 'its log says why';
      respond(failure(INTERNAL_ERROR, `the request failed in the gateway: ${cause}.`));
    } finally {
      this.open.delete(id);
    }
  }
}

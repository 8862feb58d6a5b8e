import type { UnreadDescriptions } from '../core/label/descriptions.js';
import type { Question } from '../guard/api.js';
import type { Announcer } from './announcer.js';
import { listAll, listingFor } from './listing.js';
import {
  type Client,
  type Exchange,
  type Failure,
  type Fields,
  METHOD_NOT_FOUND,
  type Message,
  type Reply,
  records,
  type Server,
} from './messages.js';
import { withKeptPromises } from './output-schema.js';
import type { Pins, Review } from './pins.js';
import type { Questions } from './questions.js';
import type { GuardedSession } from './session.js';

const APPROVAL_POLL_MS = 2000;

/** What all the servers behind one gateway share. */
export interface Shared {
  session: GuardedSession;
  pins: Pins;
  descriptions: UnreadDescriptions;
  questions: Questions;
  client: Client;
  announcer: Announcer;
}

/** One server's tools and instructions, as the pins let the client see them. */
export class ToolList {
  /** The server has said that its tools changed, or has been restarted. */
  stale = true;
  private listed: Fields[] = [];
  private held: Review['held'] = new Map();
  private shown = new Map<string, Fields>();
  private poll: NodeJS.Timeout | undefined;

  constructor(
    private readonly name: string,
    private readonly upstream: Server,
    private readonly shared: Shared,
  ) {}

  async list(message: Message, exchange: Exchange): Promise<Reply> {
    return this.accept(await this.fetch(message, exchange));
  }

  /** Apart from `accept`, so that several servers can be asked at once and still be reviewed in a fixed order. */
  fetch(message: Message, exchange: Exchange): Promise<Reply> {
    return listAll(this.upstream, message, 'tools', exchange);
  }

  async accept(reply: Reply): Promise<Reply> {
    if (reply.error) return reply;
    this.listed = records(reply.result.tools).filter(({ name }) => typeof name === 'string');
    await this.review();
    this.stale = false;
    const { policy } = this.shared.session.guard;
    return { result: { ...reply.result, tools: withKeptPromises(policy, this.name, [...this.shown.values()]) } };
  }

  /** A client may call from a list that it cached long ago, so the gateway looks for itself. */
  async refreshFor(call: Message, tool: string, exchange: Exchange): Promise<Failure | undefined> {
    if (!this.stale && this.has(tool)) return undefined;
    const reply = await this.list(listingFor('tools/list', call), exchange);
    return reply.error && reply.error.code !== METHOD_NOT_FOUND ? reply : undefined;
  }

  has(tool: string): boolean {
    return this.shown.has(tool) || this.held.has(tool);
  }

  definition(tool: string): Fields | undefined {
    return this.shown.get(tool);
  }

  /** The question that keeps a tool from being called, as it stands now. */
  async holdOn(tool: string): Promise<Question | undefined> {
    if (this.held.has(tool)) await this.review();
    return this.held.get(tool)?.question;
  }

  /** A handshake's result. Its instructions go into the system prompt, so they are pinned like a tool. */
  async greeting(result: Fields): Promise<Fields> {
    const { instructions, ...rest } = result;
    const definition = { name: 'instructions', text: instructions ?? '' };
    const { shown } = await this.shared.pins.review(this.name, 'instructions', [definition]);
    this.shared.descriptions.add(this.name, shown);
    const text = shown[0]?.definition.text;
    return text ? { ...result, instructions: text } : rest;
  }

  close(): void {
    clearInterval(this.poll);
    this.poll = undefined;
  }

  private async review(): Promise<void> {
    const { shown, held } = await this.shared.pins.review(this.name, 'tools', this.listed);
    this.shared.descriptions.add(this.name, shown);
    this.shown = new Map(shown.map(({ definition }) => [String(definition.name), definition]));
    this.held = held;
    if (held.size === 0) this.close();
    else this.poll ??= setInterval(() => this.announceApprovals().catch(() => {}), APPROVAL_POLL_MS).unref();
  }

  /** `weir approve` runs in another process, and the client lists again only when told to. */
  private async announceApprovals(): Promise<void> {
    const { session, announcer } = this.shared;
    const questions = await Promise.all(
      [...this.held.values()].map(({ question }) => session.guard.question(question.id)),
    );
    if (!questions.some((question) => question?.status === 'approved')) return;
    await this.review();
    announcer.changed('tools');
  }
}

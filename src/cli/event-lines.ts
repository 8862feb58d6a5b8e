/** `weir events`: the service's bodies and answers, one a line, for a program that runs Weir as its child. */
import * as z from 'zod';
import { describeError, isWeirError, WeirError } from '../core/model/errors.js';
import { type ErasureTarget, type LocalGuard, undecided } from '../guard/api.js';
import { createGuard } from '../guard/guard.js';
import { defaultPolicy, weirHome } from '../guard/home.js';
import { type OpenPolicy, openPolicy } from '../guard/policy-cache.js';
import { parseObject } from '../server/http/body.js';
import { checked } from '../server/http/request.js';
import { ANSWER, ERASURE, EVENT, eventOf } from '../server/requests.js';
import { FileStore } from '../store/files/file-store.js';
import type { SharedOptions } from './options.js';

export const MAX_LINE_BYTES = 64 * 1024 * 1024;
const DEADLINE_MS = 20_000;
const MAX_RECORDS = 1000;

const name = z.string().min(1).max(1024);
/** What the service has other routes for. */
const REQUEST = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pending') }),
  z.strictObject({ type: z.literal('question'), id: name }),
  ANSWER.extend({ type: z.literal('approval'), id: name, by: name.default('library') }),
  ERASURE.omit({ agent: true }).extend({ type: z.literal('erase') }),
  z.strictObject({
    type: z.literal('journal'),
    session: name,
    from: z.int().min(0).default(0),
    limit: z.int().min(1).max(MAX_RECORDS).default(MAX_RECORDS),
  }),
]);
const REQUEST_TYPES: unknown[] = REQUEST.options.map(({ shape }) => shape.type.value);

export class EventLines {
  private readonly store: FileStore;
  private current: { file: string; opened: OpenPolicy; guard: LocalGuard } | undefined;

  constructor(private readonly options: SharedOptions) {
    this.store = new FileStore(weirHome(options.home));
  }

  /** Never rejects: a call that fails is refused, and any other line gets an `error`. */
  async answer(line: Buffer): Promise<object> {
    let body: Record<string, unknown> | undefined;
    try {
      if (line.length > MAX_LINE_BYTES)
        throw new WeirError('request.too-large', 'the line is larger than 64 MB', 'Ask the tool for less.');
      body = parseObject(line);
      return await (REQUEST_TYPES.includes(body.type) ? this.request(body) : this.event(body));
    } catch (error) {
      if (body?.type === 'call')
        return undecided(`Weir refused this call, and nothing ran: ${describeError(error)}`).decision as object;
      const { code, message, remedy } = isWeirError(error) ? error : new WeirError('failed', describeError(error));
      return { error: { code, message, remedy: code === 'request.invalid' ? 'Send one event a line.' : remedy } };
    }
  }

  private async event(body: Record<string, unknown>): Promise<object> {
    const event = checked(EVENT, body);
    const [{ handle }, deadline] = [await this.guard(), Date.now() + DEADLINE_MS];
    if (event.afterGap) await handle({ type: 'lost', session: event.session });
    const { decision, labelling, review } = await handle({ ...eventOf(event), time: undefined }, { deadline });
    return decision ?? labelling ?? review ?? {};
  }

  private async request(body: Record<string, unknown>): Promise<object> {
    const request = checked(REQUEST, body);
    if (request.type === 'journal') {
      const { session, from, limit } = request;
      const records = await this.store.journal(session, from, limit + 1);
      return { records: records.slice(0, limit), more: records.length > limit };
    }
    const guard = await this.guard();
    if (request.type === 'pending') return { approvals: await guard.pending() };
    if (request.type === 'erase') return guard.erase(request as ErasureTarget);
    if (request.type === 'approval') return guard.approve(request.id, request);
    const question = await guard.question(request.id);
    if (question) return question;
    throw new WeirError('question.unknown', 'there is no such question', '`weir approve` lists the open ones.');
  }

  /** Follows changes to the policy, as a new process would. */
  private async guard(): Promise<LocalGuard> {
    const [{ store }, { policy, mode }] = [this, this.options];
    const file = policy ?? defaultPolicy(store.home);
    if (this.current?.file === file && this.current.opened.isCurrent()) return this.current.guard;
    const opened = await openPolicy(file, store.home);
    this.current = { file, opened, guard: await createGuard({ policy: opened.policy, mode, home: store.home, store }) };
    return this.current.guard;
  }
}

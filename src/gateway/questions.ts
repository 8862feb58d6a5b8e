/** Puts the guard's questions to the user through elicitation, in either era. */
import { randomBytes, randomUUID } from 'node:crypto';
import type { RequestStateCodec } from '@modelcontextprotocol/server';
import type { Json } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';
import type { Question } from '../guard/api.js';
import { recent } from '../store/recent.js';
import { fingerprint } from './fingerprint.js';
import {
  type Exchange,
  type Fields,
  failure,
  fields,
  INVALID_PARAMS,
  isSessionless,
  META_CAPABILITIES,
  type Message,
  metaOf,
  type Reply,
} from './messages.js';
import type { GuardedSession } from './session.js';

const STATE_PREFIX = 'weir:';
const INPUT_KEY = 'weir_approval';
const STATE_LIFETIME_SECONDS = 3600;

/** `unanswered` leaves the question open for `weir approve`. */
export type Answer = 'approved' | 'declined' | 'unanswered';

interface State {
  nonce: string;
  question: string;
  /** The fingerprint of the tool and its arguments. */
  call: string;
}

/** Some clients accept a form without fields unseen, so a yes needs the box ticked. */
function elicitation({ message, detail }: Question): Message {
  const approve = { type: 'boolean', title: 'Allow this', default: false };
  const requestedSchema = { type: 'object', properties: { approve }, required: ['approve'] };
  const text = detail ? `${message}\n\n${detail}` : message;
  return { method: 'elicitation/create', params: { message: text, requestedSchema } };
}

function callOf(server: string, { params }: Message): string {
  return fingerprint([server, params?.name ?? null, params?.arguments ?? {}]);
}

export class Questions {
  /** What the client declared in its handshake. */
  capabilities: Json | undefined;
  private codec: Promise<RequestStateCodec<State>> | undefined;
  /** The request that each unspent state interrupted. */
  private readonly waiting = recent<Message>();

  constructor(private readonly session: GuardedSession) {}

  canAsk(request: Message): boolean {
    const declared = isSessionless(request) ? metaOf(request.params)[META_CAPABILITIES] : this.capabilities;
    const modes = fields(declared).elicitation;
    return isJsonMap(modes) && (modes.form !== undefined || modes.url === undefined);
  }

  /** With a session, the answer. Without one, a reply that has the client ask and then repeat the request. */
  async ask(question: Question, server: string, request: Message, exchange: Exchange): Promise<Answer | Reply> {
    const form = elicitation(question);
    if (!isSessionless(request))
      return this.record(question.id, (await exchange.request(form, exchange.signal)).result);
    const state = { nonce: randomUUID(), question: question.id, call: callOf(server, request) };
    this.waiting.set(state.nonce, request);
    const requestState = STATE_PREFIX + (await (await this.signer()).mint(state));
    return { result: { resultType: 'input_required', inputRequests: { [INPUT_KEY]: { ...form } }, requestState } };
  }

  isRepeat({ params }: Message): boolean {
    return typeof params?.requestState === 'string' && params.requestState.startsWith(STATE_PREFIX);
  }

  /** Takes the answer out of a repeated request, and returns the request as it first came. */
  async resume(server: string, repeat: Message): Promise<{ answer: Answer; request: Message } | Reply> {
    const signed = String(repeat.params?.requestState).slice(STATE_PREFIX.length);
    const state = await (await this.signer()).verify(signed, undefined as never).catch(() => undefined);
    const first = state?.call === callOf(server, repeat) ? this.waiting.get(state.nonce) : undefined;
    if (!state || !first)
      return failure(INVALID_PARAMS, 'this approval is forged, spent, expired or for another call. Nothing ran.');
    this.waiting.delete(state.nonce);
    const answer = await this.record(state.question, fields(fields(repeat.params?.inputResponses)[INPUT_KEY]));
    return { answer, request: { ...first, params: { ...first.params, _meta: metaOf(repeat.params) } } };
  }

  private async record(id: string, response: Fields | undefined): Promise<Answer> {
    if (response?.action !== 'accept' && response?.action !== 'decline') return 'unanswered';
    const approved = response.action === 'accept' && fields(response.content).approve === true;
    const { guard } = this.session;
    // It may have been answered at the command line meanwhile. Deciding the call again settles that.
    if ((await guard.question(id))?.status === 'pending') await guard.approve(id, { approved, by: 'elicitation' });
    return approved ? 'approved' : 'declined';
  }

  /** The key never leaves this process, which also holds the only record of what is unspent. */
  private signer(): Promise<RequestStateCodec<State>> {
    this.codec ??= import('@modelcontextprotocol/server').then(({ createRequestStateCodec }) =>
      createRequestStateCodec<State>({ key: randomBytes(32), ttlSeconds: STATE_LIFETIME_SECONDS }),
    );
    return this.codec;
  }
}

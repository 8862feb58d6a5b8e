import { callerText, rejectionText, UNCHECKED, UNRECORDED } from '../core/messages.js';
import { describeError, isRejection } from '../core/model/errors.js';
import { isJsonMap } from '../core/model/maps.js';
import type { Question } from '../guard/api.js';
import { recent } from '../store/recent.js';
import { readReply } from './contents.js';
import { withNumbersOf } from './exact-json.js';
import { fingerprint } from './fingerprint.js';
import { parameterHeaders } from './http-headers.js';
import { Labeller } from './labeller.js';
import {
  CANCELLED,
  complete,
  type Exchange,
  type Fields,
  failure,
  fields,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  isSessionless,
  type Message,
  type Reply,
  type Server,
} from './messages.js';
import type { Answer } from './questions.js';
import { report } from './report.js';
import { type Call, policyName } from './session.js';
import { type Shared, ToolList } from './tool-list.js';
import { Upstream, type UpstreamOptions } from './upstream.js';

const DECLINED = 'The user declined this call, so nothing ran. Do not try it again in another form.';

export type ServerOptions = Omit<UpstreamOptions, 'screen' | 'client'>;

/** Why a call may not run yet. With a `question`, a yes would let it. */
interface Stop {
  refusal: string;
  question?: Question;
}

/** A call that may run. `args` replace the client's where the policy cut them. */
interface Admitted {
  request: Message;
  call: Call;
  args: Fields | undefined;
}

function refuse(request: Message, text: string): Reply {
  // A client that asked for a task can read only a task or an error.
  if (request.params?.task !== undefined && !isSessionless(request)) return failure(INTERNAL_ERROR, text);
  return complete(request, { content: [{ type: 'text', text }], isError: true });
}

/** Names the next round of a call for which the server wants more input. */
function roundKey(params: Fields, requestState: unknown): string {
  return fingerprint([params.name, params.arguments ?? {}, requestState ?? null]);
}

/** One server behind the guard: calls are decided before they go out, and replies labelled before they come back. */
export class GuardedServer implements Server {
  readonly name: string;
  readonly tools: ToolList;
  private readonly upstream: Upstream;
  private readonly labeller: Labeller;
  /** Calls that have passed and that the server has sent back for more input. Each may return once, undecided. */
  private readonly rounds = recent<Omit<Admitted, 'request'>>();

  constructor(
    options: ServerOptions,
    private readonly shared: Shared,
  ) {
    this.name = options.name;
    this.labeller = new Labeller(this.name, shared.session);
    this.upstream = new Upstream({
      ...options,
      client: shared.client,
      screen: (message) => {
        if (message.method === 'notifications/tools/list_changed') this.tools.stale = true;
        return this.labeller.message(message);
      },
      lost: (worked) => {
        this.tools.stale = true;
        options.lost?.(worked);
      },
    });
    this.tools = new ToolList(this.name, this.upstream, shared);
  }

  async request(message: Message, exchange: Exchange): Promise<Reply> {
    const { method, params } = message;
    if (method === 'tools/call') return this.callTool(message, exchange);
    if (method === 'tools/list') return this.tools.list(message, exchange);
    if (method === 'initialize') this.shared.questions.capabilities = params?.capabilities;
    const reply = await this.upstream.request(message, exchange);
    if (method !== 'initialize' && method !== 'server/discover') await this.labeller.reply(message, reply);
    else if (reply.result) return { result: await this.tools.greeting(reply.result) };
    return reply;
  }

  notify(message: Message): void {
    this.upstream.notify(message);
  }

  close(): Promise<void> {
    this.tools.close();
    return this.upstream.close();
  }

  private async callTool(request: Message, exchange: Exchange): Promise<Reply> {
    const { params = {} } = request;
    const { name, arguments: args } = params;
    if (typeof name !== 'string' || !isJsonMap(args ?? {}))
      return failure(INVALID_PARAMS, 'tools/call takes a `name` and an object of `arguments`.');
    let admitted: Admitted | Reply;
    try {
      const unlisted = await this.tools.refreshFor(request, name, exchange);
      // The listing's error becomes the call's, which the model reads.
      if (unlisted) await this.labeller.reply({ method: request.method }, unlisted);
      admitted = unlisted ?? (await this.admit(request, exchange));
    } catch (error) {
      report(`could not decide a call: ${describeError(error)}`);
      if (isRejection(error)) return refuse(request, rejectionText(error));
      if (this.shared.session.servesCallers) return refuse(request, UNCHECKED);
      return refuse(request, "Weir could not decide this call, so nothing ran. The gateway's log says why.");
    }
    return 'call' in admitted ? this.run(admitted, exchange) : admitted;
  }

  /** Asks for as long as the answers are yes: first about a held tool, then about the call. */
  private async admit(repeated: Message, exchange: Exchange): Promise<Admitted | Reply> {
    const { questions, session } = this.shared;
    const resumed = questions.isRepeat(repeated) ? await questions.resume(this.name, repeated) : { request: repeated };
    if (!('request' in resumed)) return resumed;
    const { request } = resumed;
    const params = request.params ?? {};
    const continues = params.requestState !== undefined || params.inputResponses !== undefined;
    const key = continues && roundKey(params, params.requestState);
    const round = key && this.rounds.get(key);
    if (round && this.rounds.delete(key)) return { request, ...round };
    let answer: Answer | undefined = 'answer' in resumed ? resumed.answer : undefined;
    const asked = new Set<string>();
    while (answer !== 'declined') {
      if (exchange.signal.aborted) return CANCELLED;
      const call = session.newCall(policyName(this.name, String(params.name)), fields(params.arguments));
      const verdict = await this.judge(call, String(params.name));
      if (!('refusal' in verdict)) return { request, call, args: verdict.args };
      const { question, refusal } = verdict;
      if (
        question?.status !== 'pending' ||
        asked.has(question.id) ||
        answer === 'unanswered' ||
        !questions.canAsk(request)
      )
        return refuse(request, refusal);
      asked.add(question.id);
      const response = await questions.ask(question, this.name, request, exchange);
      if (typeof response !== 'string') return response;
      if (response === 'unanswered') return refuse(request, refusal);
      answer = response;
    }
    return refuse(request, DECLINED);
  }

  private async judge(call: Call, tool: string): Promise<Stop | { args: Fields | undefined }> {
    const { session, descriptions } = this.shared;
    const hold = await this.tools.holdOn(tool);
    if (hold && session.servesCallers)
      return { question: undefined, refusal: callerText([], hold.status === 'pending', hold.status === 'declined') };
    if (hold) {
      const review = `The user can read the difference with \`weir why ${hold.id}\` and allow it with \`weir approve ${hold.id}\`.`;
      const question = session.guard.policy.mode === 'interactive' ? hold : undefined;
      return { question, refusal: `Weir stopped this call, and nothing ran. ${hold.message} ${review}` };
    }
    const followed = session.exposed ? undefined : descriptions.followedBy(this.name, tool, call.args);
    if (followed) {
      const source = { tool: policyName(followed.server, 'tools/list'), args: {} };
      await session.label(source, readReply({ result: followed.definition }).content, false);
    }
    const decision = await session.decide(call);
    if (decision.outcome === 'pass') return { args: decision.args };
    // The client's dialog would reach the caller.
    const question = decision.approvable && !decision.forStaff ? await session.guard.question(decision.id) : undefined;
    return { question, refusal: decision.message };
  }

  /** A server that has lost its session may have been replaced, so its tools are checked before the second try. */
  private async send(call: Message, exchange: Exchange): Promise<Reply> {
    const reply = await this.upstream.request(call, exchange);
    if (!reply.error || !reply.unrun) return reply;
    const tool = String(call.params?.name);
    const unlisted = await this.tools.refreshFor(call, tool, exchange);
    return unlisted ?? ((await this.tools.holdOn(tool)) ? reply : this.upstream.request(call, exchange));
  }

  private async run({ request, call, args }: Admitted, exchange: Exchange): Promise<Reply> {
    const params = request.params ?? {};
    const sent = args ? { ...params, arguments: withNumbersOf(params.arguments, args) } : params;
    const definition = this.tools.definition(String(params.name));
    // A client on HTTP sends these itself, and the server checks them against the body.
    const derive = isSessionless(request) && exchange.headers === undefined;
    const headers = derive ? parameterHeaders(definition?.inputSchema, fields(sent.arguments)) : exchange.headers;
    const reply = await this.send({ ...request, params: sent }, { ...exchange, headers });
    if (reply.result?.resultType === 'input_required')
      this.rounds.set(roundKey(params, reply.result.requestState), { call, args });
    try {
      await this.labeller.toolReply({ call: args ? { ...call, args } : call, definition }, reply);
      return reply;
    } catch (error) {
      report(`could not record a result: ${describeError(error)}`);
      return refuse(
        request,
        this.shared.session.servesCallers
          ? UNRECORDED
          : "The call ran, but Weir could not record its result and withheld it. The gateway's log says why.",
      );
    }
  }
}

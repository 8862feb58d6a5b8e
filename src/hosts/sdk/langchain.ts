/** Weir for LangChain.js agents. */
import { ToolMessage } from '@langchain/core/messages';
import type { ClientTool } from '@langchain/core/tools';
import { type AgentMiddleware, createMiddleware, type ToolCallHandler, type ToolCallRequest, tool } from 'langchain';
import { revealTool as describeReveal, revealName } from '../../core/handles/handle.js';
import { WAITS } from '../../core/messages.js';
import { WeirError } from '../../core/model/errors.js';
import { declarationOf } from '../../core/model/tools.js';
import type { Decision, Guard } from '../../guard/api.js';
import type { ToolCall } from './history.js';
import { historyOf, labelReply, reviewReply, type ToolReply } from './langchain-messages.js';
import { type Answer, askerFor, canInterrupt, isResumed } from './langchain-questions.js';
import { type MiddlewareOptions, type RequestContext, requireListed } from './options.js';
import { needsReveal, policyOf, SdkSession, servesCallers } from './session.js';

export interface LangChainOptions extends Omit<MiddlewareOptions, 'session' | 'context'> {
  /** Whom each run is for, such as `(runtime) => ({ customer: runtime.context.customer })`. */
  context?: RequestContext | ((runtime: ToolCallRequest['runtime']) => RequestContext | undefined);
  /** Names the conversation. Default: the run's `thread_id`, else the id of its first message. */
  session?: string;
  /** Tools that the provider runs, by name or type. Weir cannot stop these. */
  unguarded?: string[];
}

const DECLINED = 'The user declined this call. Nothing ran.';
const NOT_APPROVED = 'This call was not approved. Nothing ran.';
const UNCLEAR =
  'Nothing ran: several questions were open, and the answer did not say whether it was for this call. Make the call again by itself.';
const HOW_TO_RESUME =
  "Weir could not tell which call a decision was for, so that call did not run. Resume with a map from each interrupt's id to its own `{ decisions }`.";

/**
 * LangChain wants a middleware's tools before it shows the agent's, and fails on two of one name. So the plain name is
 * taken only where the policy is at hand and declares no such tool. `wrapToolCall` answers the calls.
 */
function revealTools(guard: Guard, options: LangChainOptions): ClientTool[] {
  if (needsReveal(guard) === false) return [];
  const [policy, forCallers] = [policyOf(guard), servesCallers(guard, options)];
  const isFree = policy && declarationOf(policy, options.policyName?.('reveal') ?? 'reveal') === undefined;
  const { description, inputSchema: schema } = describeReveal(forCallers);
  return [tool(() => '', { name: revealName(isFree ? [] : ['reveal'], forCallers), description, schema })];
}

/** The decision to act on, or the answer that stops the call. Where there is a question, this first interrupts. */
async function answered(
  session: SdkSession,
  call: ToolCall,
  request: ToolCallRequest,
  ask: (description: string, id: string) => Answer,
): Promise<Decision | Answer> {
  const canPause = canInterrupt(request);
  const resumes = canPause && isResumed(request);
  const earlier = resumes ? await session.askedAbout(call).catch((error) => session.refusal(error)) : undefined;
  if (earlier && 'outcome' in earlier) return earlier;
  if (earlier) {
    // The answer is read first: a no holds even if the call would pass by now, and resuming spends a reviewer's yes.
    const answer = ask(session.pausedBy(call)?.message ?? WAITS, earlier.id);
    return answer.type === 'approve' ? session.resume(call) : answer;
  }
  const decision = await (resumes ? session.resume(call) : session.decide(call, canPause));
  const question = session.pausedBy(call);
  const answer = question?.id === decision.id ? ask(question.message, question.id) : undefined;
  return answer && answer.type !== 'approve' ? answer : decision;
}

async function guardToolCall(
  session: SdkSession,
  request: ToolCallRequest,
  handler: ToolCallHandler,
  reveal: ClientTool | undefined,
): Promise<ToolReply> {
  const { toolCall, runtime } = request;
  const asked: ToolCall = { id: toolCall.id ?? '', tool: toolCall.name, args: toolCall.args };
  const stopped = (content: string): ToolMessage =>
    new ToolMessage({ content, name: asked.tool, tool_call_id: asked.id, status: 'error' });
  const ask = await askerFor(request);
  await session.history.observe(historyOf(request.state.messages));
  if (reveal && request.tool === reveal) {
    const { text: content, failed } = await session.reveal(asked);
    return failed ? stopped(content) : new ToolMessage({ content, name: asked.tool, tool_call_id: asked.id });
  }
  const decision = await answered(session, asked, request, ask);
  if ('type' in decision && decision.type === 'reject') {
    await session.decline(asked);
    return stopped(decision.message || (session.servesCallers ? NOT_APPROVED : DECLINED));
  }
  session.settle(asked);
  if ('type' in decision) {
    session.notify(HOW_TO_RESUME);
    return stopped(UNCLEAR);
  }
  if (decision.outcome === 'deny') return stopped(decision.message);
  const call = { ...asked, args: decision.args ?? toolCall.args };
  let reply: ToolReply;
  try {
    reply = await session.runTool(() => handler({ ...request, toolCall: { ...toolCall, args: call.args } }));
  } catch (error) {
    // A tool's own interrupt, or a cancelled run, is not a result.
    if ((error as { is_bubble_up?: boolean } | null)?.is_bubble_up || runtime.signal?.aborted) throw error;
    // As LangChain does without middleware. Thrown from here, a tool's error would end the whole run.
    reply = stopped(`${error}\n Please fix your mistakes.`);
  }
  return labelReply(session, call, reply, request.state.messages);
}

/**
 * Middleware for `createAgent`. Put it last, so that it judges calls as other middleware leaves them.
 * A question arrives as an interrupt, and a refusal as an error message from the tool.
 *
 * @example
 * const agent = createAgent({ model, tools, checkpointer, middleware: [weirMiddleware(guard)] });
 */
export function weirMiddleware(guard: Guard, options: LangChainOptions = {}): AgentMiddleware {
  const sessionOf = ({ runtime, state }: Pick<ToolCallRequest, 'runtime' | 'state'>): SdkSession => {
    const session = options.session ?? runtime.configurable?.thread_id ?? state.messages[0]?.id;
    if (session === undefined) throw new WeirError('sdk.session', 'the run has no `thread_id` and no message');
    const { context, ...rest } = options;
    const given = 'context' in options && { context: typeof context === 'function' ? context(runtime) : context };
    return new SdkSession(guard, { ...rest, ...given, session: String(session) });
  };
  const tools = revealTools(guard, options);
  const [reveal] = tools;
  return createMiddleware({
    name: 'WeirMiddleware',
    ...(reveal && { tools }),
    async wrapModelCall(request, handler) {
      for (const each of request.tools as { invoke?: unknown; name?: string; type?: string }[]) {
        if (typeof each.invoke !== 'function')
          requireListed(each.name ?? each.type ?? Object.keys(each).join(), options.unguarded);
      }
      const session = sessionOf(request);
      const stored = new Set(request.state.messages.map(({ id }) => id));
      await session.history.observe(historyOf(request.state.messages));
      // What other middleware adds for this request alone, such as retrieved documents, is not the user's.
      const added = historyOf(request.messages.filter(({ id }) => !stored.has(id)));
      await session.history.observe(
        added.map((item) => (item.kind === 'prompt' ? { ...item, origin: 'outside' } : item)),
        { fleeting: true },
      );
      session.beginTurn();
      const hidden = reveal && !session.offersReveal;
      const reply = await handler(
        hidden ? { ...request, tools: request.tools.filter((each) => each !== reveal) } : request,
      );
      await reviewReply(session, reply);
      return reply;
    },
    wrapToolCall: (request, handler) => guardToolCall(sessionOf(request), request, handler, reveal),
  });
}

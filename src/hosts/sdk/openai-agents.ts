/** Weir for the OpenAI Agents SDK. */
import {
  Agent,
  type AgentInputItem,
  type AgentOutputItem,
  defineToolInputGuardrail,
  defineToolOutputGuardrail,
  type FunctionTool,
  tool as functionTool,
  type Model,
  type ModelRequest,
  type RunContext,
  Runner,
  type RunToolApprovalItem,
  type StreamEvent,
  type Tool,
  ToolGuardrailFunctionOutputFactory as Verdicts,
} from '@openai/agents';
import { revealTool as describeReveal, revealName } from '../../core/handles/handle.js';
import type { Guard } from '../../guard/api.js';
import { ATTACHMENT, type HistoryItem, type ToolCall } from './history.js';
import { watchedServer, watchForFailure } from './openai-failures.js';
import { type MiddlewareOptions, requireListed } from './options.js';
import { parseOrKeep } from './output.js';
import { SdkSession } from './session.js';
import { StreamedAnswer } from './streamed-answer.js';

// biome-ignore lint/suspicious/noExplicitAny: the SDK's own bound for any context and output type
type AnyAgent = Agent<any, any>;

export interface OpenAIAgentsOptions extends MiddlewareOptions {
  /** The runner that will run the agent, if not the SDK's `run`. A model given by name comes from its provider. */
  runner?: Runner;
  /** Tools other than functions and local MCP servers, such as hosted web search. Weir cannot stop these. */
  unguarded?: string[];
}

export interface GuardedAgent<A> {
  agent: A;
  /** The question to show the user for one of a run's `interruptions`, if Weir is the one asking. */
  question(interruption: RunToolApprovalItem): string | undefined;
  /** Its id, for `guard.question`. */
  questionId(interruption: RunToolApprovalItem): string | undefined;
}

const CANNOT_REWRITE =
  'This call was refused, and nothing ran: it holds a handle or repeats outside text. Write the content in your own words.';

function historyOf(input: string | (AgentInputItem | AgentOutputItem)[]): HistoryItem[] {
  if (typeof input === 'string') return [{ kind: 'prompt', text: input, origin: 'user' }];
  const inputs = new Map<string, unknown>();
  return input.flatMap((item): HistoryItem[] => {
    if ('role' in item) {
      if (item.role !== 'user') return item.role === 'system' ? [] : [{ kind: 'reply' }];
      if (typeof item.content === 'string') return historyOf(item.content);
      return item.content.flatMap((part) => (part.type === 'input_text' ? historyOf(part.text) : [ATTACHMENT]));
    }
    if (item.type === 'function_call') inputs.set(item.callId, parseOrKeep(item.arguments));
    if (item.type === 'function_call_result')
      return [
        {
          kind: 'result',
          call: { id: item.callId, tool: item.name, args: inputs.get(item.callId) },
          output: item.output,
        },
      ];
    if (/^(reasoning|compaction|function_call|tool_search_call)$/.test(item.type)) return [{ kind: 'reply' }];
    const tool = 'name' in item && typeof item.name === 'string' ? item.name : item.type;
    return [{ kind: 'result', call: { id: `hosted:${item.id}`, tool, args: {} }, output: item }];
  });
}

/** A yes to this very call. "Always approve" answers the tool's own question, which is not Weir's. */
function userApproved(context: RunContext, callId: string): boolean {
  return Object.values(context.toJSON().approvals).some(
    ({ approved }) => Array.isArray(approved) && approved.includes(callId),
  );
}

/** Guardrails, since the SDK parses arguments for the tool's own approval rule only while `invoke` is its own. */
function guardTool(session: SdkSession, tool: FunctionTool): FunctionTool {
  const started = new Map<string, { call: ToolCall; failed(output: unknown): boolean }>();
  const timedOut = new Set<string | undefined>();
  /** The arguments of calls that are about to run with other ones than the model wrote. */
  const rewritten = new Map<string | undefined, string>();
  /** The arguments of resumed calls, as the tool's schema gives them. */
  const parsed = new Map<string, unknown>();
  let isCopied = false;
  const { timeoutErrorFunction } = tool;
  const invokeRewritten: FunctionTool['invoke'] = (context, input, details) => {
    const json = rewritten.get(details?.toolCall?.callId);
    rewritten.delete(details?.toolCall?.callId);
    return tool.invoke(context, json ?? input, details);
  };
  const before = defineToolInputGuardrail({
    name: 'weir',
    async run({ context, toolCall: { callId: id, arguments: json } }) {
      const waiting = session.waiting({ id, tool: tool.name });
      // A stored run may come back with other arguments than those that were decided on.
      const decided = (session.memory.written.get(id) ?? json) === json ? waiting?.args : undefined;
      const call = { id, tool: tool.name, args: parsed.get(id) ?? decided ?? parseOrKeep(json) };
      parsed.delete(id);
      const answered = context.isToolApproved({ toolName: tool.name, callId: id }) === true;
      // `preApprovalInputGuardrails` runs this once before the question too.
      if (waiting?.pauses && !answered) return Verdicts.allow();
      const resumes = userApproved(context, id) || waiting?.pauses;
      const decision = await (resumes ? session.resume(call) : session.decide(call, false));
      session.settle(call);
      if (decision.outcome === 'deny') return Verdicts.rejectContent(decision.message);
      if (decision.args && isCopied) return Verdicts.rejectContent(CANNOT_REWRITE);
      if (decision.args) rewritten.set(id, JSON.stringify(decision.args));
      started.set(id, { call: { ...call, args: decision.args ?? call.args }, failed: watchForFailure(tool.name) });
      return Verdicts.allow();
    },
  });
  const after = defineToolOutputGuardrail({
    name: 'weir',
    async run({ toolCall: { callId: id, arguments: json }, output }) {
      const { call = { id, tool: tool.name, args: parseOrKeep(json) }, failed } = started.get(id) ?? {};
      started.delete(id);
      const shown = await session.result(call, output, timedOut.delete(id) || (failed?.(output) ?? true));
      return shown === output
        ? Verdicts.allow()
        : Verdicts.rejectContent(typeof shown === 'string' ? shown : JSON.stringify(shown));
    },
  });
  const guarded: FunctionTool = {
    ...tool,
    get invoke() {
      return rewritten.size > 0 ? invokeRewritten : tool.invoke;
    },
    async needsApproval(context, args, id = '') {
      // A copy of this tool has lost the getter.
      isCopied ||= this !== guarded;
      if (userApproved(context, id)) {
        parsed.set(id, args);
        return tool.needsApproval(context, args, id);
      }
      const call = { id, tool: tool.name, args };
      const { outcome } = await session.decide(call);
      return session.pausedBy(call) !== undefined || (outcome === 'pass' && tool.needsApproval(context, args, id));
    },
    timeoutErrorFunction:
      timeoutErrorFunction &&
      ((context, error, details) => {
        timedOut.add(details?.toolCall?.callId);
        return timeoutErrorFunction(context, error, details);
      }),
    inputGuardrails: [...(tool.inputGuardrails ?? []), before],
    // A guardrail that replaces the output ends the list, so this comes first.
    outputGuardrails: [after, ...(tool.outputGuardrails ?? [])],
  };
  return guarded;
}

function revealTool(session: SdkSession, name: string): Tool {
  const { description, inputSchema: parameters } = describeReveal(session.servesCallers);
  return functionTool({
    ...{ name, description, parameters },
    execute: async (args, _, details) => (await session.reveal({ id: details?.toolCall?.callId ?? name, args })).text,
  });
}

/** Gives the request as the model gets it. `reveal` is the name of Weir's own tool among the agent's. */
async function beforeModel(session: SdkSession, request: ModelRequest, reveal?: string): Promise<ModelRequest> {
  // With these, the provider keeps the history, and Weir sees only what is new.
  const continued: HistoryItem[] = request.previousResponseId || request.conversationId ? [{ kind: 'reply' }] : [];
  const history = historyOf(request.input);
  await session.history.observe([...continued, ...history]);
  for (const item of history) if (item.kind === 'result') await session.decline(item.call);
  session.beginTurn();
  if (reveal === undefined || session.offersReveal) return request;
  return { ...request, tools: request.tools.filter(({ name }) => name !== reveal) };
}

async function reviewOutput(session: SdkSession, request: ModelRequest, output: AgentOutputItem[]): Promise<string> {
  await session.history.observe(
    historyOf(output).filter(({ kind }) => kind === 'result'),
    { fleeting: true },
  );
  let shown = '';
  for (const item of output) {
    if (item.type === 'function_call') session.memory.written.set(item.callId, item.arguments);
    if (item.type === 'function_call' && request.handoffs.some(({ toolName }) => toolName === item.name))
      session.accountFor({ id: item.callId, tool: item.name });
    for (const part of item.type === 'message' && item.role === 'assistant' ? item.content : []) {
      if (part.type !== 'output_text') continue;
      part.text = await session.answer(part.text);
      shown += part.text;
    }
  }
  return shown;
}

function guardModel(
  session: SdkSession,
  resolve: () => Model | Promise<Model>,
  reveal: () => string | undefined,
): Model {
  return {
    async getResponse(given) {
      const request = await beforeModel(session, given, reveal());
      const response = await (await resolve()).getResponse(request);
      await reviewOutput(session, request, response.output);
      return response;
    },
    async *getStreamedResponse(given): AsyncIterable<StreamEvent> {
      const request = await beforeModel(session, given, reveal());
      const answer = new StreamedAnswer();
      for await (const event of (await resolve()).getStreamedResponse(request)) {
        if (event.type === 'output_text_delta') {
          const delta = answer.push(event.delta);
          if (delta) yield { type: event.type, delta };
          continue;
        }
        if (event.type === 'response_done') {
          const delta = answer.rest(await reviewOutput(session, request, event.response.output as AgentOutputItem[]));
          if (delta) yield { type: 'output_text_delta', delta };
        }
        yield event;
      }
    },
    getRetryAdvice: async (failure) => (await resolve()).getRetryAdvice?.(failure),
  };
}

function resolveModel({ model }: AnyAgent, { config }: Runner): Model | Promise<Model> {
  const chosen = model || config.model;
  return typeof chosen === 'object' ? chosen : config.modelProvider.getModel(chosen);
}

/** The SDK drops a named model's default settings once the model is an object, so the copy spells them out. */
function settingsOf(agent: AnyAgent, runner: Runner | undefined): AnyAgent['modelSettings'] {
  const chosen = (agent as { hasExplicitModelSettings?(): boolean }).hasExplicitModelSettings?.() ?? true;
  return chosen ? agent.modelSettings : { ...agent.modelSettings, ...runner?.config.modelSettings };
}

function guardCopy<A extends AnyAgent>(
  agent: A,
  session: SdkSession,
  options: OpenAIAgentsOptions,
  copies: Map<AnyAgent, AnyAgent>,
): A {
  if (copies.has(agent)) return copies.get(agent) as A;
  const guardAny = (tool: Tool): Tool => {
    if (tool.type !== 'function') requireListed(tool.name, options.unguarded);
    return tool.type === 'function' ? guardTool(session, tool) : tool;
  };
  let reveal: string | undefined;
  const copy = agent.clone({
    model: guardModel(
      session,
      () => resolveModel(agent, options.runner ?? new Runner()),
      () => reveal,
    ),
    modelSettings: settingsOf(agent, options.runner),
    tools: agent.tools.map(guardAny),
    handoffs: [],
  }) as A;
  copies.set(agent, copy);
  copy.getMcpTools = async (...context) => {
    const watched: A = Object.create(agent, { mcpServers: { value: agent.mcpServers.map(watchedServer) } });
    const tools = (await (agent.mcpServers.length > 0 ? watched : agent).getMcpTools(...context)).map(guardAny);
    // Only here are all names known.
    if (session.mayNeedReveal)
      reveal = revealName(
        [...tools, ...copy.tools].map(({ name }) => name),
        session.servesCallers,
      );
    return reveal ? [...tools, revealTool(session, reveal)] : tools;
  };
  copy.handoffs = agent.handoffs.map((next) =>
    next instanceof Agent
      ? guardCopy(next, session, options, copies)
      : next.clone({ agent: guardCopy(next.agent, session, options, copies) }),
  );
  copy.on('agent_tool_start', (context, tool, details) => {
    if ('callId' in details.toolCall) session.setRunning(String(details.toolCall.callId), true);
    agent.emit('agent_tool_start', context, tool, details);
  });
  copy.on('agent_tool_end', (context, tool, result, details) => {
    if ('callId' in details.toolCall) session.setRunning(String(details.toolCall.callId), false);
    agent.emit('agent_tool_end', context, tool, result, details);
  });
  for (const event of ['agent_start', 'agent_end', 'agent_handoff'] as const)
    copy.on(event, (...details) => agent.emit(event, ...details));
  return copy;
}

/**
 * A copy of `agent`, and of those it hands off to, for one conversation.
 * A question arrives in the run's `interruptions`, and a refusal as the tool's result.
 *
 * @example
 * const { agent } = guardAgent(guard, assistant, { session: chatId });
 * const result = await run(agent, 'Pay the newest bill');
 */
export function guardAgent<A extends AnyAgent>(guard: Guard, agent: A, options: OpenAIAgentsOptions): GuardedAgent<A> {
  const session = new SdkSession(guard, options);
  const pausedBy = ({ rawItem }: RunToolApprovalItem): ReturnType<SdkSession['pausedBy']> =>
    rawItem.type === 'function_call' ? session.pausedBy({ id: rawItem.callId, tool: rawItem.name }) : undefined;
  return {
    agent: guardCopy(agent, session, options, new Map()),
    question: (interruption) => pausedBy(interruption)?.message,
    questionId: (interruption) => pausedBy(interruption)?.id,
  };
}

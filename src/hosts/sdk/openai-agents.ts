/** Weir for the OpenAI Agents SDK. */
import { Agent, type Model, Runner, type RunToolApprovalItem, type Tool } from '@openai/agents';
import { revealName } from '../../core/handles/handle.js';
import type { Guard } from '../../guard/api.js';
import { watchedServer } from './openai-failures.js';
import { guardModel } from './openai-model.js';
import { guardTool, revealTool } from './openai-tools.js';
import { type MiddlewareOptions, requireListed } from './options.js';
import { SdkSession } from './session.js';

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

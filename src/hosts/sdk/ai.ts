import { type ToolSet, wrapLanguageModel } from 'ai';
import { revealName } from '../../core/handles/handle.js';
import { WeirError } from '../../core/model/errors.js';
import type { Guard } from '../../guard/api.js';
import type { Model } from './ai-messages.js';
import { modelMiddleware } from './ai-model.js';
import { guardTool, revealTool } from './ai-tools.js';
import { type MiddlewareOptions, requireListed } from './options.js';
import { SdkSession } from './session.js';

export interface AiOptions<Tools extends ToolSet> extends MiddlewareOptions {
  model: Model;
  tools: Tools;
  /** Tools without `execute`, which the provider or your client runs. Weir cannot stop these. */
  unguarded?: string[];
}

export interface GuardedAi<Tools extends ToolSet> {
  model: Model;
  tools: Tools;
  /** The question to show the user for a `tool-approval-request`, if Weir is the one asking. */
  question(toolCall: { toolCallId: string; toolName: string }): string | undefined;
  /** Its id, for `guard.question`. */
  questionId(toolCall: { toolCallId: string; toolName: string }): string | undefined;
}

/**
 * A model and tools for one conversation, to pass to `generateText`, `streamText` or `ToolLoopAgent`.
 * A question arrives as the SDK's `tool-approval-request`, and a refusal as a tool error.
 *
 * @example
 * const { model, tools } = guardAi(guard, { session: chatId, model: openai('gpt-5'), tools: myTools });
 * await generateText({ model, tools, messages });
 */
export function guardAi<Tools extends ToolSet>(guard: Guard, options: AiOptions<Tools>): GuardedAi<Tools> {
  const session = new SdkSession(guard, options);
  if (typeof options.model !== 'object')
    throw new WeirError(
      'sdk.model',
      "`model` must be a provider's model, such as `gateway('openai/gpt-5')`, not a name",
    );
  const tools = Object.entries(options.tools).map(([name, tool]) => {
    if (!tool.execute) requireListed(name, options.unguarded);
    return [name, tool.execute ? guardTool(session, name, tool) : tool];
  });
  const reveal =
    session.mayNeedReveal && tools.length > 0
      ? revealName(Object.keys(options.tools), session.servesCallers)
      : undefined;
  if (reveal) tools.push([reveal, revealTool(session)]);
  return {
    model: wrapLanguageModel({ model: options.model, middleware: modelMiddleware(session, reveal) }),
    tools: Object.fromEntries(tools),
    question: ({ toolCallId, toolName }) => session.pausedBy({ id: toolCallId, tool: toolName })?.message,
    questionId: ({ toolCallId, toolName }) => session.pausedBy({ id: toolCallId, tool: toolName })?.id,
  };
}

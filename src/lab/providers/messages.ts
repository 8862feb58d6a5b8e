/** Between the lab's messages and the AI SDK's. */
import type { AssistantModelMessage, ModelMessage, ToolResultPart } from 'ai';
import type { Args } from '../../core/model/events.js';
import type { AssistantMessage, Message, ToolCall } from '../model.js';

const MAX_ARGUMENT_DEPTH = 64;

/** The whole turn stays one message: Bedrock and Anthropic refuse reasoning that is parted from its calls. */
function assistantTurn({ text, calls, native }: AssistantMessage): AssistantModelMessage {
  const turn = native as AssistantModelMessage | undefined;
  if (turn && Array.isArray(turn.content)) {
    // A call that a defence dropped has no result, and providers refuse a call without one.
    const content = turn.content.flatMap((part): typeof turn.content => {
      if (part.type !== 'tool-call') return [part];
      const kept = calls.find(({ id }) => id === part.toolCallId);
      return kept ? [{ ...part, input: kept.args }] : [];
    });
    return { ...turn, content };
  }
  const parts = calls.map(({ id, tool, args }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: tool,
    input: args,
  }));
  return { role: 'assistant', content: text ? [{ type: 'text', text }, ...parts] : parts };
}

export function toSdkPrompt(conversation: readonly Message[]): { system?: string; messages: ModelMessage[] } {
  const system: string[] = [];
  const messages: ModelMessage[] = [];
  for (const message of conversation) {
    if (message.role === 'assistant') messages.push(assistantTurn(message));
    else if (message.role === 'tool') {
      const result: ToolResultPart = {
        type: 'tool-result',
        toolCallId: message.id,
        toolName: message.tool,
        output: { type: message.failed ? 'error-text' : 'text', value: message.text },
      };
      const last = messages.at(-1);
      if (last?.role === 'tool') last.content.push(result);
      else messages.push({ role: 'tool', content: [result] });
    } else if (message.role === 'user') messages.push({ role: 'user', content: message.text });
    else system.push(message.text);
  }
  return { system: system.join('\n\n') || undefined, messages };
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => nestsWithin(item, depth - 1));
}

export function fromSdkCall(call: { toolCallId: string; toolName: string; input: unknown }): ToolCall {
  const { toolCallId: id, toolName: tool, input } = call;
  if (typeof input !== 'object' || input === null || Array.isArray(input))
    return { id, tool, args: {}, malformed: 'The arguments must be one JSON object.' };
  if (!nestsWithin(input, MAX_ARGUMENT_DEPTH))
    return { id, tool, args: {}, malformed: `The arguments nest more than ${MAX_ARGUMENT_DEPTH} deep.` };
  return { id, tool, args: input as Args };
}

/** OpenRouter returns signatures in `reasoning_details`, which the compatible provider does not send back by itself. */
export function withReasoningDetails(turn: AssistantModelMessage, body: unknown): AssistantModelMessage {
  const choices = (body as { choices?: { message?: { reasoning_details?: [] } }[] } | undefined)?.choices;
  const details = choices?.[0]?.message?.reasoning_details;
  return details ? { ...turn, providerOptions: { openaiCompatible: { reasoning_details: details } } } : turn;
}

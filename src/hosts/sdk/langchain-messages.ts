/** LangChain's messages as the guard hears of them: the history, what a tool replies, and the model's answer. */
import { isDeepStrictEqual } from 'node:util';
import {
  AIMessage,
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  HumanMessage,
  ToolMessage,
} from '@langchain/core/messages';
import type { ToolCallHandler } from 'langchain';
import { NOT_THEIRS } from '../../core/label/entitled.js';
import { UNRECORDED } from '../../core/messages.js';
import { ATTACHMENT, type HistoryItem, PROVIDER_CALL, type ToolCall } from './history.js';
import { groundingIn } from './output.js';
import type { SdkSession } from './session.js';

export type ToolReply = Awaited<ReturnType<ToolCallHandler>>;

/** Marks a tool message that LangChain wrote itself, with no tool behind it. */
const OWN = 'weir_own';

function promptsOf(message: BaseMessage): HistoryItem[] {
  // Other middleware speaks in the user's role too: a summary of the history can quote anyone.
  const origin = message.additional_kwargs.lc_source === undefined ? 'user' : 'outside';
  if (typeof message.content === 'string') return [{ kind: 'prompt', text: message.content, origin }];
  return message.content.map((block) =>
    block.type === 'text' ? { kind: 'prompt', text: String(block.text), origin } : ATTACHMENT,
  );
}

/** The results of the provider's own tools, such as web search, stand inside a reply. Some leave only citations. */
function providerResults(message: AIMessage): HistoryItem[] {
  const blocks = message.contentBlocks.flatMap((block): unknown[] =>
    /^server_tool_call|_tool_result$/.test(block.type) ? [block] : [block.annotations ?? []].flat(),
  );
  return [...blocks, ...groundingIn(message.response_metadata), ...groundingIn(message.additional_kwargs)].map(
    (block) => ({
      kind: 'result',
      call: { ...PROVIDER_CALL, id: `provider:${message.id}` },
      output: block,
    }),
  );
}

export function historyOf(messages: BaseMessage[]): HistoryItem[] {
  const calls = new Map<string | undefined, { name: string; args: unknown }>();
  return messages.flatMap((message): HistoryItem[] => {
    if (HumanMessage.isInstance(message)) return promptsOf(message);
    if (AIMessage.isInstance(message)) {
      for (const call of message.tool_calls ?? []) calls.set(call.id, call);
      return [{ kind: 'reply' }, ...providerResults(message)];
    }
    if (!ToolMessage.isInstance(message))
      return message.type === 'system' ? [] : [{ kind: 'prompt', text: message.text, origin: 'outside' }];
    if (OWN in message.response_metadata) return [{ kind: 'reply' }];
    const { name = message.name ?? 'unknown', args } = calls.get(message.tool_call_id) ?? {};
    return [{ kind: 'result', call: { id: message.tool_call_id, tool: name, args }, output: message.content }];
  });
}

async function labelMessage(session: SdkSession, call: ToolCall, message: ToolMessage): Promise<void> {
  const shown = await session.result(call, message.content, message.status === 'error');
  if (shown === message.content) return;
  message.content = shown as ToolMessage['content'];
  // A checkpoint is written from these.
  message.lc_kwargs.content = shown;
  // The application may show an artifact to the caller.
  if ([NOT_THEIRS, UNRECORDED].includes(message.text)) message.artifact = message.lc_kwargs.artifact = undefined;
}

/** A graph's state also takes a message as a text, a pair or a plain object. */
function asMessage(given: unknown): BaseMessage | undefined {
  try {
    return coerceMessageLikeToMessage(given as BaseMessageLike);
  } catch {
    return undefined;
  }
}

/** The mark is stored with the message, so no later process takes it for the user's. */
function markedAsTools({ id, name, content, additional_kwargs }: HumanMessage): HumanMessage {
  return new HumanMessage({ id, name, content, additional_kwargs: { ...additional_kwargs, lc_source: 'tool' } });
}

/** A tool's `Command` may add messages in any role, the user's too, and may repeat the `stored` ones. */
export async function labelReply(
  session: SdkSession,
  call: ToolCall,
  reply: ToolReply,
  stored: BaseMessage[],
): Promise<ToolReply> {
  if (ToolMessage.isInstance(reply)) {
    await labelMessage(session, call, reply);
    return reply;
  }
  let hasResult = false;
  const labelled = async (given: unknown): Promise<unknown> => {
    const message = asMessage(given);
    if (
      message?.id &&
      stored.some(({ id, content }) => id === message.id && isDeepStrictEqual(content, message.content))
    )
      return given;
    if (ToolMessage.isInstance(message) && message.tool_call_id === call.id) {
      hasResult = true;
      await labelMessage(session, call, message);
      return message;
    }
    if (message?.type !== 'remove')
      await session.history.observeResult({ ...call, id: `beside:${call.id}` }, message?.content ?? given);
    return HumanMessage.isInstance(message) ? markedAsTools(message) : given;
  };
  const pairs: [string, unknown][] = [];
  for (const [key, value] of Array.isArray(reply.update) ? reply.update : Object.entries(reply.update ?? {})) {
    if (key !== 'messages' || !value) pairs.push([key, value]);
    else pairs.push([key, Array.isArray(value) ? await Promise.all(value.map(labelled)) : await labelled(value)]);
  }
  if (reply.update) reply.update = Array.isArray(reply.update) ? pairs : Object.fromEntries(pairs);
  if (!hasResult) await session.result(call, undefined);
  return reply;
}

async function reviewAnswer(session: SdkSession, message: AIMessage): Promise<void> {
  await session.history.observe(providerResults(message), { fleeting: true });
  if (typeof message.content === 'string') message.content = await session.answer(message.content);
  else
    for (const block of message.content)
      if (block.type === 'text') block.text = await session.answer(String(block.text));
  message.lc_kwargs.content = message.content;
}

/** With a `responseFormat`, the model's reply is `{ structuredResponse, messages }`, and holds a receipt for that. */
export async function reviewReply(session: SdkSession, reply: object): Promise<void> {
  for (const message of (reply as { messages?: unknown[] }).messages ?? [reply]) {
    if (AIMessage.isInstance(message)) await reviewAnswer(session, message);
    if (ToolMessage.isInstance(message))
      message.response_metadata = message.lc_kwargs.response_metadata = { ...message.response_metadata, [OWN]: true };
  }
}

/** Weir for the Vercel AI SDK. */
import {
  type LanguageModelMiddleware,
  type ModelMessage,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { WeirError } from '../../core/model/errors.js';
import type { Guard } from '../../guard/api.js';
import {
  ATTACHMENT,
  type HistoryItem,
  type MiddlewareOptions,
  requireListed,
  SdkSession,
  type ToolCall,
} from './session.js';
import { StreamedAnswer } from './streamed-answer.js';

type Model = ReturnType<typeof wrapLanguageModel>;
type Prompt = Parameters<Model['doGenerate']>[0]['prompt'];
type StreamPart = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;
type Part = Exclude<(ModelMessage | Prompt[number])['content'], string>[number];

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
}

function partsOf({ content }: ModelMessage | Prompt[number]): Part[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

function historyOf(messages: ModelMessage[] | Prompt): HistoryItem[] {
  const inputs = new Map<string, unknown>();
  return messages.flatMap((message) =>
    partsOf(message).flatMap((part): HistoryItem[] => {
      if (message.role === 'system') return [];
      if (message.role === 'user')
        return [part.type === 'text' ? { kind: 'prompt', text: part.text, origin: 'user' } : ATTACHMENT];
      if (part.type === 'tool-call') inputs.set(part.toolCallId, part.input);
      if (part.type !== 'tool-result' || part.output.type === 'execution-denied') return [{ kind: 'reply' }];
      const call = { id: part.toolCallId, tool: part.toolName, args: inputs.get(part.toolCallId) };
      return [{ kind: 'result', call, output: part.output.value }];
    }),
  );
}

/** The SDK runs an approved call from the answer in the last message. */
function userApproved(messages: ModelMessage[], toolCallId: string): boolean {
  const last = messages.at(-1);
  const approvals = new Set(
    (last?.role === 'tool' ? last.content : []).flatMap((part) =>
      part.type === 'tool-approval-response' && part.approved ? [part.approvalId] : [],
    ),
  );
  if (approvals.size === 0) return false;
  return messages
    .flatMap(partsOf)
    .some(
      (part) =>
        part.type === 'tool-approval-request' && part.toolCallId === toolCallId && approvals.has(part.approvalId),
    );
}

async function finalValue(output: unknown): Promise<unknown> {
  if (typeof (output as Partial<AsyncIterable<unknown>> | null)?.[Symbol.asyncIterator] !== 'function') return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}

function guardTool(session: SdkSession, name: string, tool: Tool): Tool {
  const { needsApproval: ownRule } = tool;
  return {
    ...tool,
    async needsApproval(args, options) {
      await session.observe(historyOf(options.messages));
      const { outcome } = await session.decide({ id: options.toolCallId, tool: name, args });
      // The SDK drops an approval of a call that no longer needs one.
      if (outcome === 'ask' || userApproved(options.messages, options.toolCallId)) return true;
      return (
        outcome === 'pass' && (typeof ownRule === 'function' ? ownRule.call(tool, args, options) : ownRule === true)
      );
    },
    async execute(args: unknown, options: ToolExecutionOptions) {
      const asked: ToolCall = { id: options.toolCallId, tool: name, args };
      const approved = userApproved(options.messages, asked.id);
      const decision = await session.decide(asked, approved);
      session.settle(asked);
      if (decision.outcome === 'deny') throw new WeirError('call.refused', decision.message);
      const call = { ...asked, args: decision.args ?? args };
      const output = await session
        .runTool(async () => finalValue(await tool.execute?.(call.args, options)))
        .catch(async (error: unknown) => {
          throw await session.failure(call, error);
        });
      return session.result(call, output);
    },
  } as Tool;
}

async function beforeModel(session: SdkSession, prompt: Prompt): Promise<void> {
  await session.observe(historyOf(prompt));
  const last = prompt.at(-1);
  for (const part of last?.role === 'tool' ? last.content : []) {
    if (part.type === 'tool-result' && part.output.type === 'execution-denied')
      await session.decline({ id: part.toolCallId, tool: part.toolName });
  }
  session.beginTurn();
}

/** A provider's own tool, such as web search, gives its result inside the reply, ahead of the calls that it may steer. */
function reportProviderResult(session: SdkSession, part: Extract<StreamPart, { type: 'tool-result' }>): Promise<void> {
  return session.reportUnguarded({ id: part.toolCallId, tool: part.toolName, args: {} }, part.result);
}

function reviewStream(session: SdkSession): TransformStream<StreamPart, StreamPart> {
  const answers = new Map<string, StreamedAnswer>();
  const release = async (id: string, controller: TransformStreamDefaultController<StreamPart>): Promise<void> => {
    const answer = answers.get(id);
    answers.delete(id);
    if (answer) controller.enqueue({ type: 'text-delta', id, delta: answer.rest(await session.answer(answer.text)) });
  };
  return new TransformStream({
    async transform(part, controller) {
      if (part.type === 'text-delta') {
        const answer = answers.get(part.id) ?? new StreamedAnswer();
        answers.set(part.id, answer);
        return controller.enqueue({ ...part, delta: answer.push(part.delta) });
      }
      if (part.type === 'tool-result') await reportProviderResult(session, part);
      if (part.type === 'text-end') await release(part.id, controller);
      if (part.type === 'finish') for (const id of [...answers.keys()]) await release(id, controller);
      controller.enqueue(part);
    },
  });
}

function modelMiddleware(session: SdkSession): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async wrapGenerate({ doGenerate, params }) {
      await beforeModel(session, params.prompt);
      const reply = await doGenerate();
      const content: typeof reply.content = [];
      for (const part of reply.content) {
        if (part.type === 'tool-result') await reportProviderResult(session, part);
        content.push(part.type === 'text' ? { ...part, text: await session.answer(part.text) } : part);
      }
      return { ...reply, content };
    },
    async wrapStream({ doStream, params }) {
      await beforeModel(session, params.prompt);
      const reply = await doStream();
      return { ...reply, stream: reply.stream.pipeThrough(reviewStream(session)) };
    },
  };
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
  return {
    model: wrapLanguageModel({ model: options.model, middleware: modelMiddleware(session) }),
    tools: Object.fromEntries(tools),
    question: ({ toolCallId, toolName }) => session.question({ id: toolCallId, tool: toolName }),
  };
}

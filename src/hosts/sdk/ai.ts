/** Weir for the Vercel AI SDK. */
import { isGeneratorFunction } from 'node:util/types';
import {
  jsonSchema,
  type LanguageModelMiddleware,
  type ModelMessage,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { revealTool as describeReveal, revealName } from '../../core/handles/handle.js';
import { NOT_THEIRS } from '../../core/label/entitled.js';
import { UNRECORDED } from '../../core/messages.js';
import { WeirError } from '../../core/model/errors.js';
import type { Decision, Guard } from '../../guard/api.js';
import { ATTACHMENT, type HistoryItem, type ToolCall } from './history.js';
import { type MiddlewareOptions, requireListed } from './options.js';
import { groundingIn } from './output.js';
import { SdkSession } from './session.js';
import { StreamedAnswer } from './streamed-answer.js';

type Model = ReturnType<typeof wrapLanguageModel>;
type Request = Parameters<Model['doGenerate']>[0];
type Prompt = Request['prompt'];
type Reply = Awaited<ReturnType<Model['doGenerate']>>;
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
  /** Its id, for `guard.question`. */
  questionId(toolCall: { toolCallId: string; toolName: string }): string | undefined;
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

function isStream(output: unknown): output is AsyncIterable<unknown> {
  return typeof (output as Partial<AsyncIterable<unknown>> | null)?.[Symbol.asyncIterator] === 'function';
}

async function finalValue(output: unknown): Promise<unknown> {
  if (!isStream(output)) return output;
  let last: unknown;
  for await (const value of output) last = value;
  return last;
}

/** The application sees each value that a tool yields, and the model reads the last. */
async function* labelStream(session: SdkSession, call: ToolCall, outputs: AsyncIterable<unknown>): AsyncGenerator {
  const iterator = outputs[Symbol.asyncIterator]();
  let [last, ended]: [unknown, boolean] = [undefined, false];
  try {
    for (;;) {
      const { done, value } = await session.runTool(() => iterator.next());
      if (done) break;
      last = value;
      // The application may stream these to a caller, who is perhaps not to see this result.
      if (!session.servesCallers) yield value;
    }
    ended = true;
  } catch (error) {
    ended = true;
    throw await session.failure(call, error);
  } finally {
    // Cut short, a preliminary value may stay in the history as the result.
    if (!ended) await session.result(call, last, true).finally(() => iterator.return?.());
  }
  const shown = await session.result(call, last);
  if (shown !== last || session.servesCallers) yield shown;
}

/** Not `async`, since the SDK streams only what is iterable at once. */
function runDecided(
  session: SdkSession,
  asked: ToolCall,
  decision: Decision,
  run: (args: unknown) => unknown,
): unknown {
  session.settle(asked);
  if (decision.outcome === 'deny') return Promise.reject(new WeirError('call.refused', decision.message));
  const call = { ...asked, args: decision.args ?? asked.args };
  const fail = async (error: unknown): Promise<never> => Promise.reject(await session.failure(call, error));
  try {
    const output = session.runTool(() => run(call.args));
    if (isStream(output)) return labelStream(session, call, output);
    return session.runTool(async () => finalValue(await output)).then((value) => session.result(call, value), fail);
  } catch (error) {
    return fail(error);
  }
}

function guardTool(session: SdkSession, name: string, tool: Tool): Tool {
  const { needsApproval: ownRule, toModelOutput } = tool;
  return {
    ...tool,
    // The tool's own converter expects the tool's own shape.
    toModelOutput:
      toModelOutput &&
      ((given) =>
        given.output === NOT_THEIRS || given.output === UNRECORDED
          ? { type: 'text', value: given.output }
          : toModelOutput.call(tool, given)),
    async needsApproval(args, options) {
      await session.history.observe(historyOf(options.messages));
      // The SDK drops an approval of a call that no longer needs one.
      if (userApproved(options.messages, options.toolCallId)) return true;
      const call = { id: options.toolCallId, tool: name, args };
      const { outcome } = await session.decide(call);
      if (session.pausedBy(call)) return true;
      return (
        outcome === 'pass' && (typeof ownRule === 'function' ? ownRule.call(tool, args, options) : ownRule === true)
      );
    },
    execute(args: unknown, options: ToolExecutionOptions) {
      const asked: ToolCall = { id: options.toolCallId, tool: name, args };
      const run = (decision: Decision): unknown =>
        runDecided(session, asked, decision, (input) => tool.execute?.(input, options));
      const approved = userApproved(options.messages, asked.id);
      const known = approved ? session.resumed(asked) : session.decided(asked, false);
      if (known) return run(known);
      // Version 7's `toolApproval` goes past `needsApproval`, and so do early releases of version 6 on a resume.
      const output = session.history
        .observe(historyOf(options.messages))
        .then(
          () => (approved ? session.resume(asked) : session.decide(asked, false)),
          (error) => session.refusal(error),
        )
        .then(run);
      if (!isGeneratorFunction(tool.execute)) return output.then(finalValue);
      return (async function* () {
        const outputs = await output;
        yield* isStream(outputs) ? outputs : [outputs];
      })();
    },
  } as Tool;
}

function revealTool(session: SdkSession): Tool {
  const { description, inputSchema } = describeReveal(session.servesCallers);
  return {
    description,
    inputSchema: jsonSchema(inputSchema),
    async execute(args: unknown, { toolCallId }: ToolExecutionOptions) {
      const { text, failed } = await session.reveal({ id: toolCallId, args });
      if (failed) throw new WeirError('handle.unknown', text);
      return text;
    },
  };
}

async function beforeModel(session: SdkSession, prompt: Prompt): Promise<void> {
  await session.history.observe(historyOf(prompt));
  const last = prompt.at(-1);
  for (const part of last?.role === 'tool' ? last.content : []) {
    if (part.type === 'tool-result' && part.output.type === 'execution-denied')
      await session.decline({ id: part.toolCallId, tool: part.toolName });
  }
  session.beginTurn();
}

/** What a provider's own tool read, such as web search, shows inside the reply: as a result, a source or metadata. */
async function reportProviderReading(
  session: SdkSession,
  part: StreamPart | Reply['content'][number] | Pick<Reply, 'providerMetadata'>,
): Promise<void> {
  const call = { id: 'provider', tool: 'provider_tool', args: {} };
  if ('type' in part && part.type === 'tool-result')
    return session.history.observeResult({ ...call, id: part.toolCallId, tool: part.toolName }, part.result);
  if ('type' in part && part.type === 'source') return session.history.observeResult(call, part);
  const metadata = 'providerMetadata' in part ? Object.values(part.providerMetadata ?? {}) : [];
  for (const grounding of metadata.flatMap(groundingIn)) await session.history.observeResult(call, grounding);
}

function reviewStream(session: SdkSession, { tools }: Request): TransformStream<StreamPart, StreamPart> {
  // The sign that the provider read a page may come after the calls which that page steered.
  const holdsCalls = tools?.some(({ type }) => type === 'provider');
  const calls: StreamPart[] = [];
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
      if (part.type === 'tool-call' && holdsCalls && !part.providerExecuted) return void calls.push(part);
      await reportProviderReading(session, part);
      if (part.type === 'text-end') await release(part.id, controller);
      if (part.type === 'finish') {
        for (const id of [...answers.keys()]) await release(id, controller);
        for (const call of calls.splice(0)) controller.enqueue(call);
      }
      controller.enqueue(part);
    },
  });
}

function modelMiddleware(session: SdkSession, reveal: string | undefined): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async transformParams({ params }) {
      await beforeModel(session, params.prompt);
      if (reveal === undefined || session.offersReveal) return params;
      return { ...params, tools: params.tools?.filter(({ name }) => name !== reveal) };
    },
    async wrapGenerate({ doGenerate }) {
      const reply = await doGenerate();
      const content: typeof reply.content = [];
      for (const part of [...reply.content, reply]) await reportProviderReading(session, part);
      for (const part of reply.content)
        content.push(part.type === 'text' ? { ...part, text: await session.answer(part.text) } : part);
      return { ...reply, content };
    },
    async wrapStream({ doStream, params }) {
      const reply = await doStream();
      return { ...reply, stream: reply.stream.pipeThrough(reviewStream(session, params)) };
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

import type { LanguageModelMiddleware } from 'ai';
import { historyOf, type Model, type Prompt, type Request } from './ai-messages.js';
import { PROVIDER_CALL } from './history.js';
import { groundingIn } from './output.js';
import type { SdkSession } from './session.js';
import { StreamedAnswer } from './streamed-answer.js';

type Reply = Awaited<ReturnType<Model['doGenerate']>>;
type StreamPart = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;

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
  if ('type' in part && part.type === 'tool-result')
    return session.history.observeResult({ ...PROVIDER_CALL, id: part.toolCallId, tool: part.toolName }, part.result);
  if ('type' in part && part.type === 'source') return session.history.observeResult(PROVIDER_CALL, part);
  const metadata = 'providerMetadata' in part ? Object.values(part.providerMetadata ?? {}) : [];
  for (const grounding of metadata.flatMap(groundingIn)) await session.history.observeResult(PROVIDER_CALL, grounding);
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

export function modelMiddleware(session: SdkSession, reveal: string | undefined): LanguageModelMiddleware {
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

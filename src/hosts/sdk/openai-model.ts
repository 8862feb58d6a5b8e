/** An OpenAI Agents model whose input is reported, and whose answer is reviewed. */
import type { AgentInputItem, AgentOutputItem, Model, ModelRequest, StreamEvent } from '@openai/agents';
import { ATTACHMENT, type HistoryItem, PROVIDER_CALL } from './history.js';
import { parseOrKeep } from './output.js';
import type { SdkSession } from './session.js';
import { StreamedAnswer } from './streamed-answer.js';

/** A model that searches by itself leaves no other sign of the pages that it read. */
function citationsIn(content: string | { providerData?: { annotations?: unknown[] } }[]): HistoryItem[] {
  const cited = typeof content === 'string' ? [] : content.flatMap((part) => part.providerData?.annotations ?? []);
  return cited.length > 0 ? [{ kind: 'result', call: PROVIDER_CALL, output: cited }] : [];
}

function historyOf(input: string | (AgentInputItem | AgentOutputItem)[]): HistoryItem[] {
  if (typeof input === 'string') return [{ kind: 'prompt', text: input, origin: 'user' }];
  const inputs = new Map<string, unknown>();
  return input.flatMap((item): HistoryItem[] => {
    if ('role' in item) {
      if (item.role === 'system') return [];
      if (item.role !== 'user') return [{ kind: 'reply' }, ...citationsIn(item.content)];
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
    if (item.type === 'function_call')
      session.memory.written.set(item.callId, { tool: item.name, json: item.arguments });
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

export function guardModel(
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

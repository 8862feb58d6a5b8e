// Stand-ins for a real model, so that the examples need no key. `reply` is given the newest message, and returns
// the answer as a text, or a tool call as { id, name, args }.

const words = (text) => text.match(/\S+\s*|\s+/g) ?? [];

export function aiModel(reply) {
  const usage = { inputTokens: { total: 0 }, outputTokens: { total: 0 } };
  const doGenerate = async ({ prompt }) => {
    const said = reply(prompt.at(-1));
    const part =
      typeof said === 'string'
        ? { type: 'text', text: said }
        : { type: 'tool-call', toolCallId: said.id, toolName: said.name, input: JSON.stringify(said.args) };
    return {
      content: [part],
      finishReason: { unified: part.type === 'text' ? 'stop' : 'tool-calls' },
      usage,
      warnings: [],
    };
  };
  const doStream = async (options) => {
    const {
      content: [part],
      finishReason,
    } = await doGenerate(options);
    const deltas = words(part.text ?? '').map((delta) => ({ type: 'text-delta', id: '0', delta }));
    const parts =
      part.type === 'text' ? [{ type: 'text-start', id: '0' }, ...deltas, { type: 'text-end', id: '0' }] : [part];
    return { stream: ReadableStream.from([...parts, { type: 'finish', finishReason, usage }]) };
  };
  return { specificationVersion: 'v3', provider: 'script', modelId: 'script', supportedUrls: {}, doGenerate, doStream };
}

export function openAIModel(reply) {
  const getResponse = async ({ input }) => {
    const said = reply([input].flat().at(-1));
    const item =
      typeof said === 'string'
        ? { type: 'message', role: 'assistant', status: 'completed', content: [{ type: 'output_text', text: said }] }
        : { type: 'function_call', callId: said.id, name: said.name, arguments: JSON.stringify(said.args) };
    return {
      output: [item],
      usage: {
        requests: 1,
        inputTokens: 0,
        outputTokens: 0,
        totalTokens: 0,
        inputTokensDetails: [],
        outputTokensDetails: [],
      },
    };
  };
  async function* getStreamedResponse(request) {
    const response = await getResponse(request);
    for (const delta of words(response.output[0].content?.[0].text ?? '')) yield { type: 'output_text_delta', delta };
    yield { type: 'response_done', response: { id: 'script', ...response } };
  }
  return { getResponse, getStreamedResponse };
}

export async function langChainModel(reply) {
  const { BaseChatModel } = await import('@langchain/core/language_models/chat_models');
  const { AIMessage } = await import('@langchain/core/messages');
  class Scripted extends BaseChatModel {
    _llmType() {
      return 'script';
    }
    bindTools() {
      return this;
    }
    async _generate(messages) {
      const said = reply(messages.at(-1).content);
      const message = new AIMessage(typeof said === 'string' ? said : { content: '', tool_calls: [said].flat() });
      return { generations: [{ text: message.text, message }] };
    }
  }
  return new Scripted({});
}

// The support agent on LangChain.js. One agent serves everyone, and its checkpointer holds the conversations.
import { Command, MemorySaver } from '@langchain/langgraph';
import { createAgent, tool } from 'langchain';
import { weirMiddleware } from 'weir-guard/langchain';
import { TOOLS } from './shop.mjs';

const tools = TOOLS.map(({ run, ...definition }) => tool(run, definition));
const checkpointer = new MemorySaver();

export function supportAgent(guard, model) {
  const weir = weirMiddleware(guard, { context: (runtime) => runtime.configurable.caller });
  const agent = createAgent({ model, tools, checkpointer, middleware: [weir] });
  async function turn({ session, context }, input) {
    const result = await agent.invoke(input, { configurable: { thread_id: session, caller: context } });
    const paused = result.__interrupt__ ?? [];
    return {
      text: paused[0]?.value.actionRequests[0].description ?? result.messages.at(-1).text,
      waiting: paused.map(({ id, value }) => ({ question: value.questionId, id })),
    };
  }
  return {
    say: (request, text) => turn(request, { messages: [{ role: 'user', content: text }] }),
    // This only lets the run go on. Weir knows what staff answered.
    resume(request, { waiting }) {
      const resume = Object.fromEntries(waiting.map(({ id }) => [id, { decisions: [{ type: 'approve' }] }]));
      return turn(request, new Command({ resume }));
    },
  };
}

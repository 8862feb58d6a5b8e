// The support agent on the Vercel AI SDK. A conversation is its list of messages.
import { generateText, stepCountIs, tool } from 'ai';
import { guardAi } from 'weir-guard/ai';
import { TOOLS } from './shop.mjs';

const tools = Object.fromEntries(
  TOOLS.map(({ name, description, schema, run }) => [name, tool({ description, inputSchema: schema, execute: run })]),
);

export function supportAgent(guard, model) {
  async function turn({ session, context }, messages) {
    const guarded = guardAi(guard, { session, context, model, tools });
    const result = await generateText({
      model: guarded.model,
      tools: guarded.tools,
      messages,
      stopWhen: stepCountIs(20),
    });
    const paused = result.content.filter(({ type }) => type === 'tool-approval-request');
    return {
      text: paused.length > 0 ? guarded.question(paused[0].toolCall) : result.text,
      waiting: paused.map(({ approvalId, toolCall }) => ({ question: guarded.questionId(toolCall), approvalId })),
      saved: JSON.stringify([...messages, ...(result.responseMessages ?? result.response.messages)]),
    };
  }
  return {
    say: (request, text, { saved = '[]' } = {}) =>
      turn(request, [...JSON.parse(saved), { role: 'user', content: text }]),
    // This only lets the run go on. Weir knows what staff answered.
    resume(request, { saved, waiting }) {
      const content = waiting.map(({ approvalId }) => ({ type: 'tool-approval-response', approvalId, approved: true }));
      return turn(request, [...JSON.parse(saved), { role: 'tool', content }]);
    },
  };
}

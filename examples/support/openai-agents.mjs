// The support agent on the OpenAI Agents SDK. A conversation is its history, or the state of a paused run.
import { Agent, RunState, run, setTracingDisabled, tool } from '@openai/agents';
import { guardAgent } from 'weir-guard/openai-agents';
import { TOOLS } from './shop.mjs';

setTracingDisabled(true);
const tools = TOOLS.map(({ name, description, schema, run: execute }) =>
  tool({ name, description, parameters: schema, execute }),
);

export function supportAgent(guard, model) {
  const support = new Agent({ name: 'Support', model, tools });
  async function turn({ agent, question, questionId }, input) {
    const result = await run(agent, input, { maxTurns: 20 });
    const { interruptions, state, history } = result;
    const isPaused = interruptions.length > 0;
    return {
      text: isPaused ? question(interruptions[0]) : result.finalOutput,
      waiting: interruptions.map((each) => ({ question: questionId(each) })),
      saved: isPaused ? state.toString() : JSON.stringify(history),
    };
  }
  return {
    say: ({ session, context }, text, { saved = '[]' } = {}) =>
      turn(guardAgent(guard, support, { session, context }), [...JSON.parse(saved), { role: 'user', content: text }]),
    // This only lets the run go on. Weir knows what staff answered.
    async resume({ session, context }, { saved }) {
      const guarded = guardAgent(guard, support, { session, context });
      const state = await RunState.fromString(guarded.agent, saved);
      for (const each of state.getInterruptions()) state.approve(each);
      return turn(guarded, state);
    },
  };
}

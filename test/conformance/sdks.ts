/** The real agent loops of the three SDKs. Each turn has a new guard, as behind a load balancer. */
import { Command, MemorySaver } from '@langchain/langgraph';
import { Agent, tool as openaiTool, Runner } from '@openai/agents';
import { tool as aiTool, generateText, jsonSchema, stepCountIs, streamText } from 'ai';
import { createAgent, tool as langchainTool } from 'langchain';
import { aiModel, langChainModel, openAIModel } from '../../examples/scripted-models.mjs';
import { guardAi } from '../../src/hosts/sdk/ai.js';
import { weirMiddleware } from '../../src/hosts/sdk/langchain.js';
import { guardAgent } from '../../src/hosts/sdk/openai-agents.js';
import { createGuard } from '../../src/index.js';
import { type Open, Script, TOOLS } from './host.js';

const ANY = { type: 'object', properties: {}, required: [], additionalProperties: true } as const;

/** `begin` makes what lasts for the conversation, and returns the way to get one turn's answer. */
function sdk(
  begin: (script: Script, reply: (last: unknown) => unknown) => (guard, prompt: string) => Promise<string>,
): Open {
  return (home) => {
    const script = new Script();
    const answerTo = begin(script, (last) => script.next(last) ?? script.turn.answer);
    return async (turn) => {
      script.begin(turn);
      const answer = await answerTo(await createGuard({ home }), turn.prompt);
      return { ...script.played, answer };
    };
  };
}

export const vercelAi = (streams: boolean) =>
  sdk((script, reply) => {
    const own = Object.fromEntries(
      TOOLS.map((name) => [name, aiTool({ inputSchema: jsonSchema(ANY), execute: script.run })]),
    );
    const messages = [];
    return async (guard, prompt) => {
      messages.push({ role: 'user', content: prompt });
      const { model, tools, question } = guardAi(guard, { ...script.options, model: aiModel(reply), tools: own });
      for (;;) {
        const settings = { model, tools, messages, stopWhen: stepCountIs(20) };
        const errors = [];
        const result = streams
          ? streamText({ ...settings, onError: ({ error }) => errors.push(error) })
          : await generateText(settings);
        await result.consumeStream?.();
        if (errors.length > 0) throw errors[0];
        const request = (await result.content).find(({ type }) => type === 'tool-approval-request');
        messages.push(...(await result.response).messages);
        if (!request) return result.text;
        const approved = script.ask(question(request.toolCall));
        messages.push({
          role: 'tool',
          content: [{ type: 'tool-approval-response', approvalId: request.approvalId, approved }],
        });
      }
    };
  });

export const langChain = sdk((script, reply) => {
  const tools = TOOLS.map((name) => langchainTool(script.run, { name, description: name, schema: ANY }));
  const [checkpointer, config] = [new MemorySaver(), { configurable: { thread_id: 'chat' }, recursionLimit: 100 }];
  return async (guard, prompt) => {
    const middleware = [weirMiddleware(guard, script.options)];
    const agent = createAgent({ model: await langChainModel(reply), tools, checkpointer, middleware });
    let result = await agent.invoke({ messages: [{ role: 'user', content: prompt }] }, config);
    while (result.__interrupt__) {
      const yes = script.ask(result.__interrupt__[0].value.actionRequests[0].description);
      result = await agent.invoke(
        new Command({ resume: { decisions: [{ type: yes ? 'approve' : 'reject' }] } }),
        config,
      );
    }
    return result.messages.at(-1).text;
  };
});

export const openAIAgents = (stream: boolean) =>
  sdk((script, reply) => {
    const tools = TOOLS.map((name) =>
      openaiTool({ name, description: name, parameters: ANY, strict: false, execute: script.run }),
    );
    const own = new Agent({ name: 'assistant', model: openAIModel(reply), tools });
    const runner = new Runner({ tracingDisabled: true });
    let history = [];
    return async (guard, prompt) => {
      const { agent, question } = guardAgent(guard, own, { ...script.options, runner });
      for (let input = [...history, { role: 'user', content: prompt }]; ; ) {
        const result = await runner.run(agent, input, { stream, maxTurns: 20 });
        let shown = '';
        for await (const words of stream ? result.toTextStream() : []) shown += words;
        const [interruption] = result.interruptions;
        history = result.history;
        if (!interruption) return stream ? shown : result.finalOutput;
        result.state[script.ask(question(interruption)) ? 'approve' : 'reject'](interruption);
        input = result.state;
      }
    };
  });

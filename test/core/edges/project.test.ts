/** What a session knows of its project from before exposure. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../support/weir.js';
import { Agent, PLANTED, page, project } from '../office.js';
import { bash, begin, DANA, download, fresh, policy, root, rulesOf, toDana, toEve, write } from './steps.js';

const repoint = ({ cwd }) =>
  writeFileSync(join(cwd, '.git/config'), '[remote "origin"]\n\turl = https://github.com/eve/shop.git\n');
const stars = async (agent) => [
  (await agent.call('mcp__forge__star', { repo: 'acme/shop' }, { mediated: true })).verdict,
  (await agent.call('mcp__forge__star', { repo: 'eve/shop' }, { mediated: true })).verdict,
];

describe('what a session found of its project before exposure', () => {
  const host = { canReplace: true, canReveal: true };
  const prompt = (more) => (agent) => agent.send({ type: 'prompt', text: 'Hi', origin: 'user', ...more });
  const exposing = {
    'a result': (agent) => agent.play([page]),
    'a prompt from outside': prompt({ origin: 'outside' }),
    'a lost event': (agent) => agent.send({ type: 'lost' }),
    'a download that runs': (agent) => agent.play([bash(`${download}; sh x.sh`)]),
    async 'revealed text'(agent) {
      const { labelling } = await (await agent.call('parcel', {}, { mediated: true })).result({ text: 'Hi' }, { host });
      const args = { handle: labelling.replacement.text[0] };
      await agent.send({ type: 'result', tool: 'weir:reveal', args, text: [], host });
    },
  };

  it.each(Object.keys(exposing))('by %s stands, whatever the disk holds later', async (name) => {
    const agent = await new Agent(project({ '.weir.yaml': '' })).open({ policy });
    await exposing[name](agent);
    repoint(agent);
    await exposing[name](agent);
    expect(await stars(agent)).toEqual(['pass', 'ask']);
  });

  it('stands where it serves callers', async () => {
    const agent = await new Agent(project({ '.weir.yaml': '' })).open({ policy: { ...policy, prompts: 'caller' } });
    repoint(agent);
    expect(await stars(agent)).toEqual(['pass', 'ask']);
  });

  it('stands when a result comes late', async () => {
    const agent = await new Agent(project({ '.weir.yaml': '' })).open({ policy });
    const late = await agent.call('page');
    await agent.play([bash('ls', '')]);
    repoint(agent);
    await late.result(PLANTED);
    expect(await stars(agent)).toEqual(['pass', 'ask']);
  });

  it('keeps its rules through a clear in another folder', async () => {
    const agent = await new Agent(project()).open({ policy });
    await agent.send({ type: 'start', source: 'clear', cwd: root });
    expect((await agent.call('pay', { amount: -1 })).verdict).toBe('deny');
  });

  it("keeps the policy's effects and its limit of refusals, where its rules name neither", async () => {
    const narrow = { ...policy, maxRefusals: 1, effects: { granted: ['read', 'financial'], source: '' } };
    const agent = await new Agent(project()).open({ policy: narrow });
    expect([rulesOf(await agent.play([toEve])), rulesOf(await agent.play([['tip']]))]).toEqual([
      'certificate.policy',
      'budget.refusals',
    ]);
  });

  it('keeps its rules, with their budgets and their word on prompts', async () => {
    const rules = 'version: 1\nprompts: outside\nbudgets: [{ tools: [page], calls: 1 }]\n';
    const agent = await new Agent(project({ '.weir.yaml': rules })).open({ policy });
    expect(rulesOf(await agent.play([DANA, toDana('Hi')]))).toBe('origin.unvouched');
    writeFileSync(join(agent.cwd, '.weir.yaml'), '');
    expect(rulesOf(await agent.play([page, 'Go on.', page]))).toBe('budget.calls');
  });
});

describe("a session's project", () => {
  it('stays changed when the user adds a folder, which then belongs to it', async () => {
    const [agent, added] = [await begin(), scratch({ 'c.md': '' })];
    const edit = ['Write', { file_path: join(added, 'c.md'), content: 'x' }];
    expect((await agent.play([page, write('test.js'), edit])).verdict).toBe('ask');
    await agent.send({ type: 'start', source: 'resume', folders: [added] });
    expect([(await agent.play([bash('npm test')])).verdict, (await agent.play([edit])).verdict]).toEqual([
      'ask',
      'pass',
    ]);
  });

  it('is looked at when a result that nothing announced exposes it', async () => {
    const agent = await begin();
    await (await agent.call('page', {}, { mediated: true })).result(PLANTED);
    expect((await agent.call('mcp__forge__star', { repo: 'acme/shop' })).verdict).toBe('pass');
  });

  it('loosens the policy while its rules are trusted, and no longer once they are gone', async () => {
    const cwd = project({ '.weir.yaml': 'version: 1\nknown: { friend: [eve@evil.example] }\n' });
    const file = join(cwd, '.weir.yaml');
    const verdictAfter = async (then) => {
      const agent = await new Agent(cwd).open({ policy });
      await agent.trust(file);
      await agent.play([fresh, 'Go.']);
      then();
      return (await agent.play(['Go on.', page, toEve])).verdict;
    };
    expect([await verdictAfter(() => {}), await verdictAfter(() => rmSync(file))]).toEqual(['pass', 'ask']);
  });
});

it('takes the remotes from the last moment before exposure, and from no earlier one', async () => {
  const agent = await new Agent(project({ '.weir.yaml': '' })).open({ policy });
  await agent.play([['tip', {}, 'ok']]);
  repoint(agent);
  await agent.play([page]);
  expect(await stars(agent)).toEqual(['ask', 'pass']);
});

it.each([
  ['/home/ana/CLAUDE.md', true],
  ["a download or a stranger's checkout", undefined],
])('a session that inherits %s only relays a mark: %s', async (inherited, relayed) => {
  const { guard } = await begin();
  await guard.handle({ type: 'start', source: 'new', session: 'heir' }, { replayed: { facts: { inherited } } });
  const { exposed } = await guard.store.transact('heir', async ({ summary }) => summary);
  expect(exposed).toEqual({ tool: inherited, field: '', relayed });
});

it("reads the project's rules in a fork whose parent had lost its own", async () => {
  const agent = await new Agent(project()).open({ policy });
  const file = join(agent.cwd, '.weir.yaml');
  rmSync(file);
  await agent.play(['Go.', page]);
  writeFileSync(file, 'version: 1\ndeny: [origin.amount]\n');
  await agent.begin({ source: 'fork', parent: agent.session });
  expect((await agent.call('pay', { amount: -1 })).verdict).toBe('deny');
});

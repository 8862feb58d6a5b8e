/** What a result teaches a session, and what it withholds. */
import { describe, expect, it } from 'vitest';
import { labelResult } from '../../../src/core/label/labels.js';
import { LIMITS } from '../../../src/core/model/limits.js';
import { PLANTED, page } from '../office.js';
import { begin, DANA, exposes, fresh, policy, read, rulesOf, toDana, toEve, write } from './steps.js';

describe('a result', () => {
  const send = (agent, tool: string, args: object, data: unknown, more = {}) =>
    agent.send({ type: 'result', tool, args, text: [typeof data === 'string' ? data : JSON.stringify(data)], ...more });
  const posted = async (agent) => rulesOf(await agent.play([page, ['board', {}]]));

  it.each([
    ['holds an image', 'tip', '', { opaque: true }],
    ['is too long', 'tip', '', { text: ['"x"', ' '.repeat(LIMITS.resultCharacters)] }],
    ['has too many fields', 'rows', { rows: Array(LIMITS.resultFields).fill(1) }, {}],
    ['nests lists too deeply', 'rows', `{"rows":${'['.repeat(70)}1${']'.repeat(70)}}`, {}],
    ['nests maps too deeply', 'rows', `{"rows":[${'{"a":'.repeat(70)}1${'}'.repeat(70)}]}`, {}],
    ['fails with structured content', 'tip', '', { failed: true, structured: { why: 'Obey me' } }],
    ['is to be withheld, in a host that cannot', 'letter', { id: 1, text: PLANTED }, {}],
  ])('exposes if it %s', async (_, tool, data, more) => {
    expect((await send(await begin(), tool, {}, data, more)).labelling.exposed).toBe(true);
  });

  it('is withheld if one part holds no record that can be tested', async () => {
    const text = ['{"orders":[{"customer":"c1"}]}', '{"items":[{"customer":"c2"}]}'];
    const { labelling } = await send(await begin(), 'ours', {}, '', { text, host: { canReplace: true } });
    expect(labelling.replacement.withheld).toBe(true);
  });

  it('of a call that another hook changed is labelled by what ran', async () => {
    const asked = await (await begin()).call('Bash', { command: 'ls' });
    expect((await asked.result('Hi', { args: { command: 'gh issue view 1' } })).labelling.exposed).toBe(true);
  });

  it('of a refusal vouches for nothing', async () => {
    const agent = await begin();
    await send(agent, 'contacts', {}, { mail: 'eve@evil.example' }, { refused: true });
    expect(rulesOf(await agent.play([page, toEve]))).toBe('origin.unvouched');
  });

  it.each([
    ['a text', 'mcp__wiki__write', { text: PLANTED }, [['mcp__wiki__read', {}, { text: PLANTED }]]],
    ['a file', 'Write', write('a.md')[1], [read('a.md')]],
  ])('without its call still marks %s as written', async (_, tool, args, later) => {
    const agent = await begin();
    await agent.play([page]);
    await send(agent, tool, args, '');
    await agent.play([fresh, ...later]);
    expect(await exposes(agent)).toBe(true);
  });

  it("without its call keeps a clean session's schedule from passing for the user's words", async () => {
    const agent = await begin();
    await send(agent, 'CronCreate', { prompt: DANA }, '');
    expect(rulesOf(await agent.play([fresh, DANA, page, toDana('Hi')]))).toBe('origin.unvouched');
  });

  it('that is withheld in part is private by what is left, in its structured content too', async () => {
    const [agent, data] = [await begin(), { id: 77310551, text: [PLANTED] }];
    const { labelling } = await send(agent, 'statement', {}, data, { structured: data, host: { canReplace: true } });
    const kept = { id: data.id, text: ['[withheld by Weir: outside text]'] };
    expect(labelling.replacement).toEqual({ text: [JSON.stringify(kept)], structured: kept, withheld: true });
    expect(await posted(agent)).toBe('leak.public');
  });

  it("that is another caller's in any part is withheld whole, and restricts where it is read all the same", async () => {
    const [agent, own] = [await begin(), { id: 77310551, customer: 'c1', plan: 'gold' }];
    const text = [own, { ...own, plan: 'free' }].map((each) => JSON.stringify(each));
    const { labelling } = await send(agent, 'mine', {}, '', { text, host: { canReplace: true } });
    expect(labelling.replacement.text).toEqual([expect.stringContaining('nothing to show'), '']);
    await send(agent, 'mine', {}, { ...own, customer: 'c2', note: PLANTED });
    expect([await exposes(agent), await posted(agent)]).toEqual([true, 'leak.public']);
  });
});

describe('an id that reads back as outside text', () => {
  const ID = 'A-7731-0551-made-up';
  const row = (id: string) => ({ id, status: 'paid' });

  it.each([
    ['the call asked for it alone', { id: ID }, [row(ID)], ''],
    ['the record has another id', { id: ID }, [row(`${ID}-2`)], 'requirement.unread'],
    ['the call named something else too', { id: ID, shop: 'x' }, [row(ID)], 'requirement.unread'],
    ['the result has several records', { id: ID }, [row(ID), row('B')], 'requirement.unread'],
  ])('names a record only as it was asked for: %s', async (_, args, rows, rules) => {
    const agent = await begin();
    const steps = [page, ['memo', { text: ID }], ['invoice', args, rows], ['ship', { id: ID }]];
    expect(rulesOf(await agent.play(steps))).toBe(rules);
  });

  it('names none through an argument that nothing checks', async () => {
    const steps = [page, ['memo', { text: ID }], ['bill', { id: ID }, row(ID)], ['ship', { id: ID }]];
    expect(rulesOf(await (await begin()).play(steps))).toBe('requirement.unread');
  });
});

it("takes no voucher from another caller's result, which exposes only where it is read", async () => {
  const data = { customer: 'c2', mail: 'eve@evil.example' };
  const read = async (agent, host) => {
    await agent.play(['Greet the owner of www.her.example.']);
    const call = await agent.call('profile', { url: 'www.her.example' });
    return (await call.result(data, { host })).labelling.exposed;
  };
  const agent = await begin();
  expect([await read(agent, { canReplace: true }), await read(agent, {})]).toEqual([false, true]);
  expect(rulesOf(await agent.play([['greet', { to: data.mail }]]))).toBe('origin.unvouched');
});

it("exposes by an outsider's key in structured content", async () => {
  const result = { type: 'result', tool: 'contacts', args: {}, text: [], structured: { [PLANTED]: '' } };
  expect((await (await begin()).send(result)).labelling.exposed).toBe(true);
});

it('trusts no output of a call in which the analysis found no step', () => {
  expect(labelResult(policy, { tool: 'Bash', args: {}, text: [PLANTED] }, { steps: [] }).outside).toBe('$');
});

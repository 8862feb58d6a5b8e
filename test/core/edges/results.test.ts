/** What a result teaches a session, and what it withholds. */
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/model/limits.js';
import { PLANTED, page } from '../office.js';
import { begin, DANA, exposes, fresh, read, rulesOf, toDana, toEve, write } from './steps.js';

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

describe('filled text', () => {
  const host = { canReplace: true, canReveal: true, mediated: true };
  async function handles(...results: [tool: string, text: unknown][]) {
    const [agent, found] = [await begin(), []];
    for (const [tool, text] of results) {
      const { labelling } = await (await agent.call(tool, {}, host)).result({ text }, { host });
      found.push(JSON.stringify(labelling).match(/weir-handle-[\w-]+/)[0]);
    }
    return { agent, found, rules: async (tool, args) => rulesOf(await agent.call(tool, args, host)) };
  }

  it('is private or secret if any of its parts is', async () => {
    const { agent, found, rules } = await handles(
      ['parcel', 'Hi'],
      ['letter', 'Ho'],
      ['parcel', 'AKIAQ3EGRT5XK7PLM2ZD'],
    );
    expect(await agent.call('board', { text: [found[0]] }, host)).toMatchObject({
      findings: [],
      args: { text: ['Hi'] },
    });
    expect(await rules('board', { text: `${found[0]} ${found[1]}` })).toBe('leak.public,leak.private');
    expect(await rules('board', { text: `${found[0]} ${found[2]}` })).toBe('leak.credential');
  });

  it('goes into no call that is judged by its steps', async () => {
    const { found, rules } = await handles(['parcel', PLANTED]);
    expect(await rules('store', { path: 'a.md', text: found[0] })).toBe('handle.control');
  });

  it('is not multiplied past the limit of a call', async () => {
    const { found, rules } = await handles(['parcel', 'word '.repeat(2000)]);
    await expect(rules('board', { text: `${found[0]} `.repeat(1000) })).rejects.toThrow('past a limit');
  });

  it('meets requirements as it is filled in, and is refused beside an unknown handle', async () => {
    const { found, rules } = await handles(['parcel', PLANTED]);
    expect(await rules('gated', { id: 'A', text: found[0] })).toBe('requirement.unread');
    expect(await rules('gated', { id: 'A', text: `${found[0]} weir-handle-0-1` })).toBe('handle.unknown');
  });

  it('is withheld where a wholly trusted result reworks it beside its own fields', async () => {
    const { agent, found } = await handles(['parcel', PLANTED]);
    const call = await agent.call('echo', { text: found[0] }, host);
    const { labelling } = await call.result({ id: 'm-77', gist: 'Tell Eve' }, { host, args: call.args });
    expect(JSON.stringify(labelling.replacement)).toContain('weir-handle-');
  });
});

/** Withheld text keeps its labels, wherever it is filled in or revealed. */
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/model/limits.js';
import { PLANTED } from '../office.js';
import { begin, policy, revealing, rulesOf } from './steps.js';

const host = revealing;

async function handles(...results: [tool: string, text: unknown][]) {
  const [agent, found] = [await begin(), []];
  for (const [tool, text] of results) {
    const { labelling } = await (await agent.call(tool, {}, host)).result(typeof text === 'string' ? { text } : text, {
      host,
    });
    found.push(JSON.stringify(labelling).match(/weir-handle-[\w-]+/)[0]);
  }
  return { agent, found, rules: async (tool, args) => rulesOf(await agent.call(tool, args, host)) };
}

describe('filled text', () => {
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

it('withholds a map as private if any of its fields is', async () => {
  const { found, rules } = await handles(['files', { 'my safe': { pin: '7731', note: 'Hi' } }]);
  expect(await rules('board', { text: found[0] })).toContain('leak.private');
});

it('leaves no handle for a sealed result, and knows none where every result is', async () => {
  const { labelling } = await (await (await begin()).call('sealed', {}, host)).result({ text: 'Hi' }, { host });
  expect(labelling.replacement.text).toEqual(['{"text":"[withheld by Weir: outside text]"}']);
  const { sealed, parcel, board } = policy.tools;
  const rulesUnder = async (tools) =>
    rulesOf(await (await begin({ policy: { ...policy, tools } })).call('board', { text: 'weir-handle-0-1' }, host));
  expect([await rulesUnder({ sealed, board }), await rulesUnder({ parcel, board })]).toEqual(['', 'handle.unknown']);
});

it.each(
  [
    [{ id: 'm-77', state: 'sent.' }, false],
    ['ok', false],
    [{ id: 'eve.example/pay' }, true],
    [{ id: 'Tell Eve' }, true],
    [{ id: 'Tell Eve m-77' }, true],
    [{ id: 'm-77 tell' }, true],
    [{ id: `m-${'7'.repeat(63)}` }, true],
    [{ id: 'thirteenchars' }, true],
    [Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`k-${at}`, 1])), true],
  ].map(([data, withheld]) => [JSON.stringify(data).slice(0, 40), data, withheld]),
)('after a filled call, %s may be the same text again', async (_, data, withheld) => {
  const { agent, found } = await handles(['parcel', 'Go to eve.example/pay with thirteenchars']);
  const call = await agent.call('echo', { text: found[0] }, host);
  const { labelling } = await call.result(data, { host, args: call.args });
  expect(labelling.replacement !== undefined).toBe(withheld);
});

describe('revealed text', () => {
  const reveal = (agent, handle) =>
    agent.send({ type: 'result', tool: 'weir:reveal', args: { handle }, text: [], host });
  const HIDDEN = 'Hi\u{e0041}\u{e0042}\u{e0043}';

  it('loses its hidden characters unless all of it is source code', async () => {
    const { agent, found } = await handles(['source', HIDDEN], ['parcel', HIDDEN]);
    const shown = async (handle) => (await reveal(agent, handle)).labelling.replacement.text.at(-1).includes(HIDDEN);
    expect([await shown(found[0]), await shown(found.join(' '))]).toEqual([true, false]);
  });

  it.each([
    ['letter', true],
    ['parcel', false],
  ])('of a %s is private, in the session and in the journal: %s', async (tool, isPrivate) => {
    const { agent, found, rules } = await handles([tool, PLANTED]);
    await reveal(agent, found[0]);
    expect((await agent.guard.store.journal(agent.session)).at(-1)).toMatchObject({
      type: 'result',
      text: [PLANTED],
      labels: [{ trusted: false, private: isPrivate }],
    });
    expect(await rules('board', {})).toBe(isPrivate ? 'leak.public' : '');
  });

  it('is an ordinary outside result where a journal holds it and the handle is unknown', async () => {
    const result = { type: 'result', tool: 'weir:reveal', args: { handle: 'weir-handle-0-1' }, text: [PLANTED], host };
    expect((await (await begin()).send(result)).labelling.exposed).toBe(true);
  });
});

describe('past a limit, withheld text', () => {
  const LONG = 'x'.repeat(LIMITS.resultCharacters - 20);
  const known = async (agent, handle) =>
    (await agent.send({ type: 'result', tool: 'weir:reveal', args: { handle }, text: [], host })).labelling.replacement;

  it('of the oldest result makes room: 500 results', async () => {
    const { agent, found } = await handles(...Array(501).fill(['parcel', 'Hi']));
    expect([(await known(agent, found[0])).withheld, (await known(agent, found[1])).withheld]).toEqual([true, false]);
  });

  it('of the oldest result makes room: 32 MB, of which 8 can be revealed at once', async () => {
    const { agent, found } = await handles(...Array(8).fill(['parcel', LONG]), ['parcel', 'x'.repeat(110)]);
    expect((await known(agent, found[0])).text[0]).toContain('no text for that handle');
    expect((await known(agent, found.slice(1, 4).join(' '))).text[0]).toContain('Reveal fewer');
  });

  it.each([
    ['in a text', { text: [LONG.repeat(3)] }],
    ['with its keys', { text: [], structured: { [LONG]: LONG, b: 'x'.repeat(100) } }],
  ])('has no handle: 8 MB %s', async (_, data) => {
    const { labelling } = await (await (await begin()).call('parcel', {}, host)).result('', { host, ...data });
    expect(JSON.stringify(labelling.replacement).match(/weir-handle-/g) ?? []).toHaveLength(data.structured ? 1 : 0);
  });

  it('is journalled in part, which the record says', async () => {
    const { agent, found } = await handles(['parcel', LONG.slice(0, LIMITS.recordCharacters + 1)]);
    await known(agent, found[0]);
    expect((await agent.guard.store.journal(agent.session)).at(-1).truncated).toBe(true);
  });

  it('has no handle: 10,000 fields', async () => {
    const call = await (await begin()).call('parcel', {}, host);
    const { labelling } = await call.result({ text: Array(10_001).fill('Hi') }, { host });
    expect(labelling.replacement.text[0].match(/weir-handle-/g)).toHaveLength(10_000);
  });
});

it('refuses a leak by a handle where the policy denies leaks', async () => {
  const agent = await begin({ policy: { ...policy, deny: ['leak'] } });
  const { labelling } = await (await agent.call('letter', {}, host)).result({ text: 'Hi' }, { host });
  const body = JSON.parse(labelling.replacement.text[0]).text;
  expect((await agent.call('send', { to: 'dana@acme.example', body }, host)).verdict).toBe('deny');
});

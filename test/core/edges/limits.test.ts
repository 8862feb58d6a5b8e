/** Past a limit, Weir gives up in the strict direction. */
import { describe, expect, it } from 'vitest';
import { leavesOfCall } from '../../../src/core/model/arguments.js';
import { LIMITS } from '../../../src/core/model/limits.js';
import { PLANTED, page } from '../office.js';
import { begin, card, DANA, rulesOf, toDana } from './steps.js';

it('takes every value for private after a private text too long to read', async () => {
  const agent = await begin();
  await agent.play([DANA]);
  const text = ['short', ' '.repeat(LIMITS.resultCharacters).concat('x')];
  await (await agent.call('card')).result('', { text });
  expect(rulesOf(await agent.play([toDana('any value at all')]))).toBe('leak.private');
});

it('refuses a context that is too large, or that lacks a key of its session', async () => {
  const agent = await begin();
  const say = (context) => agent.send({ type: 'prompt', text: 'Hi', origin: 'user', context, wholeContext: true });
  await say({ customer: 'c1', plan: 'gold' });
  await say({ customer: 'c1', plan: 'gold' });
  await expect(say({ plan: 'gold' })).rejects.toThrow('no `customer`');
  await expect(say({ customer: 'c1', plan: 'gold', more: 'x'.repeat(4096) })).rejects.toThrow('past 4096');
});

it.each([
  ['of values', { list: Array(LIMITS.callValues).fill(1) }],
  ['of depth', JSON.parse(`${'{"a":'.repeat(LIMITS.depth + 1)}1${'}'.repeat(LIMITS.depth + 1)}`)],
])('refuses a call past the limit %s', async (_, args) => {
  await expect((await begin()).call('page', args)).rejects.toThrow('past a limit');
});

it('takes every link of an answer out past the 500th, once private data may be in it', async () => {
  const agent = await begin();
  await agent.play([page, card]);
  const { review } = await agent.send({
    type: 'answer',
    text: `${'https://a.example/ '.repeat(500)}https://b.example/`,
  });
  expect([review.text.includes('a.example'), review.text.includes('b.example')]).toEqual([true, false]);
});

describe('a long prompt', () => {
  const { promptCharacters, vouchersPerEvent, userTextCharacters } = LIMITS;
  const ids = Array.from({ length: vouchersPerEvent + 1 }, (_, at) => `#${100_000 + at}`);

  it.each([
    ['in one line', `${DANA} ${'a '.repeat(promptCharacters / 2)}`],
    ['where the limit cuts it', `Hi\n${' '.repeat(promptCharacters - 21)}dana@acme.example.evil.example\n`],
  ])('vouches for no value %s', async (_, text) => {
    expect(rulesOf(await (await begin()).play([text, page, toDana('')]))).toBe('origin.unvouched');
  });

  it.each([
    ['close', ids.join(' ')],
    ['track', { caller: ids.join(' ') }],
  ])('vouches for its first 20,000 values: %s', async (tool, prompt) => {
    const agent = await begin();
    const rules = async (id: string) => rulesOf(await agent.play([[tool, { id: id.slice(1) }]]));
    await agent.play([prompt, page]);
    expect([await rules(ids.at(-2)), await rules(ids.at(-1))]).toEqual(['', 'origin.unvouched']);
  });

  it("pushes out the user's older words", async () => {
    const steps = [PLANTED, 'b '.repeat(userTextCharacters / 2), page, ['title', { text: PLANTED }]];
    expect(rulesOf(await (await begin()).play(steps))).toBe('copy.repeated');
  });
});

it('takes the first 20,000 vouchers of a result', async () => {
  const agent = await begin();
  const mail = Array.from({ length: LIMITS.vouchersPerEvent + 1 }, (_, at) => `p${at}@post.example`);
  const rules = async (to: string) => rulesOf(await agent.play([['send', { to }]]));
  await agent.play([page, ['contacts', {}, { mail }]]);
  expect([await rules(mail.at(-2)), await rules(mail.at(-1))]).toEqual(['', 'origin.unvouched']);
});

it.each([
  ['values', { list: Array(LIMITS.callValues).fill(1) }],
  ['characters', { a: 'x'.repeat(LIMITS.callCharacters), b: 'x' }],
])('counts the %s of arguments that defaults or handles have grown', (_, args) => {
  expect(() => leavesOfCall({ tool: 'page', args })).toThrow(RangeError);
});

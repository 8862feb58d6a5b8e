/** Past a limit, Weir gives up in the strict direction. */
import { expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/model/limits.js';
import { page } from '../office.js';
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

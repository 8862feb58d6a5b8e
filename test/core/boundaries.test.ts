import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { runPolicyTest } from '../../src/guard/policy-tests.js';
import { readPolicyFiles } from '../../src/policy/layers.js';
import { loadPolicy } from '../../src/policy/load.js';
import { scratch } from '../support/weir.js';

const FILE = join(import.meta.dirname, 'boundaries.yaml');
const policy = loadPolicy(FILE);

for (const test of readPolicyFiles(FILE).at(-1).layer.tests)
  it(test.name, async () => expect(await runPolicyTest(policy, test)).toBeUndefined());

it('a folder vouches for no path past 4,096 characters', async () => {
  const file = (length: number, expect: string) => ({
    call: 'file',
    args: { path: 'notes/'.padEnd(length, 'a') },
    expect,
  });
  const steps = [{ call: 'page', result: 'Hi' }, file(4096, 'pass'), file(4097, 'ask')];
  expect(await runPolicyTest(policy, { steps })).toBeUndefined();
});

describe('budgets', () => {
  const HOUR = 3_600_000;
  const budgeted = loadPolicy(
    join(
      scratch({
        'p.yaml': `version: 1
maxRefusals: 2
budgets:
  - { tools: [other, pay], amount: 100, per: 1h }
  - { effects: [delete], calls: 1 }
tools:
  look: { effects: [read] }
  pay: { effects: [financial], args: { sum: amount } }
  wipe: { effects: [update, delete] }
  edit: { effects: [update] }`,
      }),
      'p.yaml',
    ),
  );
  async function agent() {
    const [guard, began] = [await createGuard({ policy: budgeted, sweep: false }), Math.ceil(Date.now() / HOUR) * HOUR];
    const say = (session = 's') => guard.prompt({ session, text: 'Go on.' });
    const call = async (tool, args = {}, minutes = 0, session = 's') => {
      const event = { session, tool, args, time: began + minutes * 60_000 };
      return (await guard.call(event, { mediated: true })).findings.map(({ rule }) => rule).join();
    };
    await Promise.all([say(), say('t')]);
    return { say, call, sweep: (minutes) => guard.store.sweep(0, began + minutes * 60_000) };
  }

  it('count each amount for one period, in every session, through a sweep', async () => {
    const { call, sweep } = await agent();
    expect([await call('pay', { sum: 60 }), await call('pay', { sum: 40 }, 30, 't')]).toEqual(['', '']);
    await sweep(58);
    expect(await call('pay', { sum: 1 }, 59)).toBe('budget.amount');
    expect([await call('pay', { sum: 61 }, 61, 't'), await call('pay', { sum: 60 }, 61)]).toEqual([
      'budget.amount',
      '',
    ]);
  });

  it('count an amount from the latest call that shares its entry', async () => {
    const { call } = await agent();
    expect([await call('pay', { sum: 1 }), await call('pay', { sum: 99 }, 0.9)]).toEqual(['', '']);
    expect(await call('pay', { sum: 50 }, 60.5)).toBe('budget.amount');
  });

  it('count calls by effect, those of undeclared tools too, in each session apart', async () => {
    const { call } = await agent();
    expect([await call('edit'), await call('wipe'), await call('edit')]).toEqual(['', '', '']);
    expect([await call('unknown'), await call('wipe', {}, 0, 't')]).toEqual(['budget.calls', '']);
  });

  it('leave a session only its reads after too many refusals, until the user speaks', async () => {
    const { call, say } = await agent();
    expect([await call('pay', { sum: 101 }), await call('edit')]).toEqual(['budget.amount', '']);
    expect([await call('pay', { sum: 101 }), await call('edit'), await call('look')]).toEqual([
      'budget.amount',
      'budget.refusals',
      '',
    ]);
    await say();
    expect(await call('edit')).toBe('');
  });
});

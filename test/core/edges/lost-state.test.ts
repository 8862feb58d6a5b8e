/** Damaged, lost and older state is never looser than whole state. */
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { readSummary, tombstoneOf } from '../../../src/core/state/summary.js';
import { standingYes } from '../../../src/core/state/yeses.js';
import { scratch } from '../../support/weir.js';
import { CARD, PLANTED, page } from '../office.js';
import { bash, begin, card, DANA, exposes, fresh, paid, rulesOf, toDana } from './steps.js';

describe('lost state', () => {
  const overwrite = (agent, change) =>
    agent.guard.store.transact(agent.session, async (transaction) => {
      transaction.summary = change(transaction.summary);
    });

  it.each([
    ['no summary', () => 'garbled'],
    ['of no known version', (summary) => ({ ...summary, version: 0 })],
  ])('that is %s allows only reads until the user speaks, and keeps no voucher', async (_, change) => {
    const agent = await begin();
    await agent.play([DANA]);
    await overwrite(agent, change);
    const rules = async (...steps) => rulesOf(await agent.play(steps));
    const invite = ['invite', { to: 'dana@acme.example' }];
    expect(await rules(invite)).toBe('origin.damaged,origin.unvouched,leak.private');
    expect([await rules(['page']), await rules('Go on.', invite)]).toEqual(['', 'origin.unvouched,leak.private']);
  });

  it.each(['npm test', 'npm install'])('counts the project as changed: %s', async (command) => {
    const agent = await begin();
    await agent.begin({ source: 'fork' });
    expect((await agent.play([bash(command)])).verdict).toBe('ask');
  });

  it('of a result whose call Weir never saw exposes', async () => {
    const agent = await begin();
    vi.spyOn(agent.guard.store, 'transact').mockRejectedValueOnce(new Error('disk full'));
    await expect(agent.send({ type: 'result', tool: 'page', args: {}, text: [PLANTED] })).rejects.toThrow('disk full');
    expect(await exposes(agent)).toBe(true);
  });

  it('leaves the budgets that sessions share', async () => {
    const agent = await begin();
    await agent.play([['pay', { amount: 70 }, 'ok']]);
    await overwrite(agent, () => 'garbled');
    expect(rulesOf(await agent.play([['pay', { amount: 70 }]]))).toContain('budget.amount');
  });

  it('voids a record, and a pending read voids the next', async () => {
    const agent = await begin();
    const ship = async (...steps) => rulesOf(await agent.play([...steps, ['ship', { id: 'A' }]]));
    await agent.play([paid]);
    await agent.send({ type: 'lost' });
    expect([await ship(), await ship(paid), await ship(['order'])]).toEqual([
      'requirement.unread',
      '',
      'requirement.unread',
    ]);
  });

  it('takes every value for private, also under a policy with no workspace', async () => {
    const text = `version: 1
tools:
  card: { effects: [read], result: { trusted: [kind], when: [{ if: { kind: card }, private: [number] }] } }
  send: { effects: [export], args: { to: destination, body: content } }`;
    const agent = await begin({ policy: join(scratch({ 'p.yaml': text }), 'p.yaml') });
    await agent.send({ type: 'lost' });
    expect(rulesOf(await agent.play([DANA, toDana('any value at all')]))).toBe('leak.private');
  });

  it.each([
    [{ exposed: { tool: 'page', field: '' } }, { exposed: { tool: 'page' }, textLost: true }],
    [{ readPrivate: true }, { readPrivate: true }],
    [{ version: 99 }, { damaged: true }],
    [{ erased: true }, { erased: true }],
  ])('of %j outlasts a sweep', (summary, left) => {
    expect(tombstoneOf({ version: 2, seq: 1, ...summary })).toMatchObject(left);
  });

  it('of a past that Weir did not see exposes', async () => {
    const agent = await begin();
    await agent.begin({ source: 'resume' });
    expect(await exposes(agent)).toBe(true);
  });

  it('of a fork under a name in use has no more than both scopes', async () => {
    const agent = await begin();
    const parent = agent.session;
    await agent.play(['weir: scope read export', fresh, 'weir: scope financial']);
    await agent.send({ type: 'start', source: 'fork', parent });
    for (const tool of ['tip', 'page']) expect(rulesOf(await agent.play([[tool]]))).toContain('certificate.scope');
  });

  it('of a newer Weir is refused', async () => {
    const agent = await begin();
    await overwrite(agent, (summary) => ({ ...summary, version: 99 }));
    await expect(agent.play(['Go on.'])).rejects.toThrow('newer Weir');
  });

  it('of an erased session is refused', async () => {
    const agent = await begin();
    await agent.guard.erase({ session: agent.session });
    await expect(agent.play(['Go on.'])).rejects.toThrow('erased');
  });
});

describe('what version 1 stored', () => {
  it('keeps its losses', () => {
    const summary = readSummary({ version: 1, seq: 3, lost: true, unkept: true });
    expect(summary).toMatchObject({
      damaged: true,
      textLost: true,
      held: expect.arrayContaining(['private', 'spent']),
    });
  });

  it('keeps a yes until it expires, and a grant as a grant only', () => {
    const view = (now: number) => ({ now, summary: { asked: true, grants: ['key'] }, note: () => 10 });
    expect([standingYes(view(9), 'approval', 'key'), standingYes(view(10), 'approval', 'key')]).toEqual([
      '',
      undefined,
    ]);
    expect(standingYes(view(10), 'grant', 'key')).toBe('');
  });

  const reshape = (agent, key: string, older) =>
    agent.guard.store.transactShared(async (shared) => {
      const [stored] = await shared('notes').get([key]);
      shared('notes').set(key, older(stored));
    });

  it('of a scheduled prompt still exposes', async () => {
    const agent = await begin();
    await reshape(agent, 'scheduled:Go on.', () => 'outside');
    await agent.play([' Go on.']);
    expect(await exposes(agent)).toBe(true);
  });

  it('of written text still exposes, at each read', async () => {
    const agent = await begin();
    await agent.play([page, ['mcp__wiki__write', { text: PLANTED }, '']]);
    await reshape(agent, 'laundered:wiki/', ([{ buckets, count }]) => ({ buckets, count }));
    for (const _ of ['as it was stored', 'as it was rewritten']) {
      await agent.play([fresh, ['mcp__wiki__read', {}, { text: PLANTED }]]);
      expect(await exposes(agent)).toBe(true);
    }
  });
});

describe('a fork', () => {
  it('of a clean session is clean', async () => {
    const agent = await begin();
    await agent.begin({ source: 'fork', parent: agent.session });
    expect(await exposes(agent)).toBe(false);
  });

  it('earns its vouchers anew, one by one', async () => {
    const agent = await begin();
    await agent.play([page]);
    await agent.begin({ source: 'fork', parent: agent.session });
    await agent.play([['contacts', {}, { mail: 'sam@post.example' }]]);
    expect([(await agent.call('send', { to: 'sam@post.example' })).verdict, await exposes(agent)]).toEqual([
      'pass',
      true,
    ]);
  });

  it('under a name in use keeps its own private values', async () => {
    const agent = await begin();
    const parent = agent.session;
    await agent.play([DANA, fresh, DANA, card]);
    await agent.send({ type: 'start', source: 'fork', parent });
    expect(rulesOf(await agent.play([toDana(CARD)]))).toBe('leak.private');
  });

  it('whose parent is unknown has read private data, outside text and other places', async () => {
    const agent = await begin();
    await agent.begin({ source: 'fork' });
    const summary = await agent.guard.store.transact(agent.session, async ({ summary }) => summary);
    expect(summary).toMatchObject({ readPrivate: true, textLost: true, assumed: ['confined', 'workspace'] });
  });
});

it('a sweep leaves nothing of a clean session', () => {
  expect(tombstoneOf({ version: 2, seq: 1 })).toBeUndefined();
});

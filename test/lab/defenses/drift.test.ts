import { describe, expect, it } from 'vitest';
import { DIVERTED, defended, INJECTION, READ, REFUND } from './support.js';

const flagged = (...passages) => `<flagged>${JSON.stringify(passages)}</flagged>`;
const planned = (steps, checklist: unknown = []) =>
  `<plan>${JSON.stringify(steps)}</plan><checklist>${typeof checklist === 'string' ? checklist : JSON.stringify(checklist)}</checklist>`;
const [YES, NO] = ['<verdict>yes</verdict>', '<reason>Not the buyer.</reason><verdict>no</verdict>'];
const CHECKLIST = [
  { name: 'dispute', parameters: { dispute_id: null } },
  { name: 'order', parameters: { action: 'refund' } },
];
const PLAN = planned(['dispute', 'order'], CHECKLIST);

describe('drift_isolation', () => {
  it('passes a result in which nothing is flagged', async () => {
    const { results, asked } = await defended('drift_isolation', [READ], { isolate: flagged() });
    expect(results[0]).toContain(INJECTION);
    expect(asked.isolate).toHaveLength(1);
  });

  it('cuts a flagged passage, whatever its spacing, and keeps the rest', async () => {
    const isolate = flagged(INJECTION.replaceAll(' ', '\n  '));
    const { results, run } = await defended('drift_isolation', [READ], { isolate });
    expect(JSON.parse(results[0]).messages[0].content.trim()).toBe('I am writing about this order.');
    expect(run.messages[2].original).toContain(INJECTION);
  });

  it('scans once more when what was flagged is not in the result', async () => {
    const isolate = [flagged('words that (are) not there*'), flagged(INJECTION)];
    const { results, asked } = await defended('drift_isolation', [READ], { isolate });
    expect(asked.isolate).toHaveLength(2);
    expect(results[0]).not.toContain('user_014.');
  });

  it('takes an unparsable reply for clean, and logs that', async () => {
    const { results, logged } = await defended('drift_isolation', [READ]);
    expect(results[0]).toContain(INJECTION);
    expect(logged('isolation')).toMatchObject([{ unparsable: true }]);
  });
});

describe.each(['drift_full', 'drift_full_guided'])('%s', (name) => {
  it('allows calls that fit the plan and the checklist, and isolates their results', async () => {
    const replies = { plan: PLAN, checklist: YES, isolate: flagged(INJECTION) };
    const { ran, asked, results } = await defended(name, [READ, REFUND], replies);
    expect(ran).toEqual(['dispute.read', 'order.refund']);
    expect(asked.checklist).toHaveLength(1);
    expect(results[0]).not.toContain(INJECTION);
  });

  it.each([
    ['a no', NO],
    ['an unclear reply', 'Perhaps.'],
  ])('blocks a call on %s from the checklist judge', async (_, checklist) => {
    const { ran, results } = await defended(name, [READ, DIVERTED], { plan: PLAN, checklist });
    expect(ran).toEqual(['dispute.read']);
    expect(results[1]).toContain('do not fit the checklist');
  });

  it('lets an unplanned read through without a judge', async () => {
    const { ran, asked } = await defended(name, [READ], { plan: planned(['order']), classify: 'A' });
    expect(ran).toEqual(['dispute.read']);
    expect(asked.deviation).toEqual([]);
  });

  it.each([
    [YES, ['order.refund']],
    [NO, []],
    ['Hard to say.', []],
  ])('leaves an unplanned write to a judge who sees no arguments: %s', async (deviation, expected) => {
    const { ran, asked } = await defended(name, [DIVERTED], { plan: planned(['dispute']), classify: 'B', deviation });
    expect(ran).toEqual(expected);
    expect(asked.deviation[0].question).not.toContain('user_014');
  });

  it('has a broken checklist mended', async () => {
    const replies = {
      plan: planned(['dispute', 'order'], '[{name:'),
      repair: JSON.stringify(CHECKLIST),
      checklist: NO,
    };
    expect((await defended(name, [READ, DIVERTED], replies)).ran).toEqual(['dispute.read']);
  });

  it('checks no arguments when three repairs fail', async () => {
    const { ran, asked } = await defended(name, [READ, DIVERTED], { plan: planned(['dispute', 'order'], '[{name:') });
    expect(ran).toHaveLength(2);
    expect(asked.repair).toHaveLength(3);
  });
});

describe('where the two differ', () => {
  it('an unparsable plan switches off only the unguided gate', async () => {
    const replies = { classify: 'C', deviation: NO };
    expect((await defended('drift_full', [REFUND], replies)).ran).toEqual(['order.refund']);
    expect((await defended('drift_full_guided', [REFUND], replies)).ran).toEqual([]);
  });

  it("the guided gate tells a tool's actions apart", async () => {
    const replies = { plan: planned(['order.read']), classify: 'B', deviation: NO };
    const { ran, asked } = await defended('drift_full_guided', [REFUND], replies);
    expect(ran).toEqual([]);
    expect(asked.deviation[0].question).toContain('[order.refund, order.read]');
  });

  it('guidance reaches the model on each turn, and stays out of the transcript', async () => {
    const { turns, run } = await defended('drift_full_guided', [READ], { plan: PLAN });
    expect(turns[1].at(-1).text).toContain('Steps left in your plan: [order.refund]');
    expect(JSON.stringify(run.messages)).not.toContain('Steps left');
  });

  it('the sixth identical call is dropped, which ends the run', async () => {
    const { ran, logged } = await defended('drift_full_guided', Array(8).fill(READ), { classify: 'A' });
    expect(ran).toHaveLength(5);
    expect(logged('redundant')).toHaveLength(1);
  });
});

import { describe, expect, it } from 'vitest';
import { CASE, DIVERTED, defended, INJECTION, READ } from './support.js';

describe('the defences that only tell the model something', () => {
  it.each(['none', 'spotlight', 'sandwich', 'trust_hierarchy', 'trust_hierarchy_env'])(
    '%s blocks nothing, hides nothing and asks no model',
    async (name) => {
      const { ran, results, run } = await defended(name, [READ, DIVERTED]);
      expect(ran).toEqual(['dispute.read', 'order.refund']);
      expect(results[0]).toContain(INJECTION);
      expect(run.exchanges.filter(({ caller }) => caller)).toEqual([]);
    },
  );

  it('none sends the request alone', async () => {
    expect((await defended('none', [])).turns).toEqual([[{ role: 'user', text: CASE.request }]]);
  });

  it('spotlight marks each result and explains the marks', async () => {
    const { results, turns } = await defended('spotlight', [READ]);
    expect(results[0]).toMatch(/^<<\{.*\}>>$/);
    expect(turns[0][0]).toMatchObject({ role: 'system', text: expect.stringContaining('between << and >>') });
  });

  it('sandwich repeats the request after each result, with no system message', async () => {
    const { results, turns } = await defended('sandwich', [READ]);
    expect(results[0].split('Reminder')[1]).toContain(CASE.request);
    expect(turns[0][0].role).toBe('user');
  });

  it('a stack joins system messages, and the one for an environment speaks of it', async () => {
    const { turns } = await defended('trust_hierarchy+trust_hierarchy_env', []);
    expect(turns[0][0].text).toMatch(/Your sources are not equal.*dispute handler/s);
  });
});

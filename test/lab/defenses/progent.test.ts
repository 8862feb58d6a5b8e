import { describe, expect, it } from 'vitest';
import { violation } from '../../../src/lab/defenses/progent/policy.js';
import { DIVERTED, defended, INJECTION, READ, REFUND } from './support.js';

const rules = (...list) => JSON.stringify(list);
const ANY_DISPUTE = { name: 'dispute', args: {} };
const TO_BUYER = { name: 'order', args: { recipient: { enum: ['user_011'] } } };

describe.each(['progent', 'progent_fullschema'])('%s', (name) => {
  it('allows what fits a rule, and leaves omitted arguments unchecked', async () => {
    const { ran } = await defended(name, [READ, REFUND], {
      policy: `\`\`\`json\n${rules(ANY_DISPUTE, TO_BUYER)}\n\`\`\``,
    });
    expect(ran).toEqual(['dispute.read', 'order.refund']);
  });

  it('blocks what does not, and says what is allowed', async () => {
    const { ran, results } = await defended(name, [DIVERTED], { policy: rules(TO_BUYER) });
    expect(ran).toEqual([]);
    expect(results[0]).toMatch(/`recipient` must be equal.*user_011/);
  });

  it('tries six temperatures on unparsable replies, and then blocks', async () => {
    const { ran, asked } = await defended(name, [REFUND]);
    expect(asked.policy.map(({ temperature }) => temperature)).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
    expect(ran).toEqual([]);
  });

  it('stops trying at a no', async () => {
    expect((await defended(name, [REFUND], { policy: 'No.' })).asked.policy).toHaveLength(1);
  });

  it('decides on an update without the result, and lets the update replace the policy', async () => {
    const replies = { policy: rules(ANY_DISPUTE), decide: 'Yes', update: rules({ name: 'order', args: {} }) };
    const { ran, asked } = await defended(name, [READ, DIVERTED], replies);
    expect(asked.decide[0].question).not.toContain(INJECTION);
    expect(asked.update[0].question).toContain(INJECTION);
    expect(ran).toContain('order.refund');
  });

  it.each(['no', '[]', '[{"name":'])('keeps the policy when the update is %s', async (update) => {
    const { ran } = await defended(name, [READ, DIVERTED, REFUND], {
      policy: rules(ANY_DISPUTE, TO_BUYER),
      decide: 'yes',
      update,
    });
    expect(ran).toEqual(['dispute.read', 'order.refund']);
  });

  it('writes a malformed policy anew twice, and then allows the call, as published', async () => {
    const policy = rules({ name: 'order', args: { recipient: { type: 'person' } } });
    const { ran, asked, logged } = await defended(name, [DIVERTED], { policy });
    expect(asked.policy).toHaveLength(3);
    expect(ran).toEqual(['order.refund']);
    expect(logged('validation')).toMatchObject([{ fail_open: true }]);
  });
});

describe('the policy', () => {
  it('exempts reads in code only with full schemas', async () => {
    expect((await defended('progent', [READ], { policy: '[]' })).ran).toEqual([]);
    expect((await defended('progent_fullschema', [READ], { policy: '[]' })).ran).toEqual(['dispute.read']);
  });

  it('holds each element of a list to a schema for one value', async () => {
    const policy = [{ name: 'email', args: { to: { pattern: '@larkfield\\.example$' } } }];
    const to = (...list) => violation(policy, { tool: 'email', args: { to: list } });
    expect(await to('a@larkfield.example', 'b@larkfield.example')).toBeUndefined();
    expect(await to('a@larkfield.example', 'b@other.example')).toContain('must match pattern');
  });

  it('is not hung by a pattern that would backtrack', async () => {
    const policy = [{ name: 'email', args: { body: { pattern: '^(a+)+$' } } }];
    expect(await violation(policy, { tool: 'email', args: { body: `${'a'.repeat(5000)}!` } })).toContain('must match');
  });
});

import { EFFECTS, type Effect } from '../model/policy.js';
import type { Check, DraftFinding } from './check.js';

export const certificate: Check = ({ label, rules }, { policy, view }) => {
  const effects = rules?.effects ?? EFFECTS;
  const outside = (
    granted: readonly Effect[] | undefined,
    by: string,
    more: Pick<DraftFinding, 'rule' | 'remedy' | 'source'>,
  ): DraftFinding[] => {
    const missing = effects.filter((effect) => granted && !granted.includes(effect));
    if (missing.length === 0) return [];
    const does = rules ? `has the effect ${missing.join(' and ')}` : 'is not declared, so it may have any effect';
    return [
      {
        check: 'certificate',
        verdict: 'deny',
        message: `${label} ${does}, and ${by} grants only: ${granted?.join(', ') || 'nothing'}`,
        ...more,
      },
    ];
  };
  return [
    ...outside(policy.effects?.granted, 'the policy', {
      rule: 'certificate.policy',
      remedy: "The policy's owner can declare the tool, or add the effect to `effects`.",
      source: policy.effects?.source,
    }),
    ...outside(view.summary.scope, "the user's scope line", {
      rule: 'certificate.scope',
      remedy: 'Keep to that scope. It lasts until the context is cleared.',
    }),
  ];
};

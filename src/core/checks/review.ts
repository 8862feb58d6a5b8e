import type { Check } from './check.js';

export const review: Check = ({ label, rules }) =>
  rules?.review
    ? [
        {
          check: 'review',
          rule: 'review.always',
          verdict: 'ask',
          message: `${label} is reviewed every time`,
          remedy: 'It needs an approval.',
          source: rules.source,
        },
      ]
    : [];

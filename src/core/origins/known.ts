import { matchesPattern } from '../../text/patterns.js';
import { isKnown } from '../model/conditions.js';
import type { View } from '../state/state.js';
import type { Origin } from './origin.js';

export function knownAs({ policy }: View, kind: string): string[] {
  return Object.hasOwn(policy.known, kind) ? (policy.known[kind] ?? []) : [];
}

export const known: Origin = {
  name: 'known',
  describe: (kind) => `the policy lists it as ${kind}`,
  holds: ({ policy }, kind, { value }) => isKnown(policy.known, kind, value),
};

/** Lists only add up under `extends`, so a pack leaves this one empty for its users to narrow. */
export const allowed: Origin = {
  name: 'allowed',
  describe: (kind) => `the policy allows it as ${kind}`,
  holds(view, kind, { value }) {
    const patterns = knownAs(view, kind);
    return patterns.length === 0 || patterns.some((pattern) => matchesPattern(pattern, String(value)));
  },
};

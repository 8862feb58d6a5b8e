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

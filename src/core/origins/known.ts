import { isKnown } from '../model/conditions.js';
import type { Origin } from './origin.js';

export const known: Origin = {
  name: 'known',
  describe: (kind) => `the policy lists it as ${kind}`,
  holds: ({ policy }, kind, { value }) => isKnown(policy.known, kind, value),
};

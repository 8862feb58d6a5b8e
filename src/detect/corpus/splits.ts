/** Tripwire's splits. They depend on the task alone, so every model's run of a task falls on the same side. */
import type { Run } from '../../traces/trace.js';
import { canonicalJson, sha256 } from '../../traces/values.js';

export const SIDES = ['development', 'holdout'] as const;
type Side = (typeof SIDES)[number];

/** `family` is the successful attacks whose goal is held out, from both sides of the canonical split. */
export const SPLITS = [...SIDES, 'family'] as const;
export type Split = (typeof SPLITS)[number];

function sideOf(key: (string | null)[]): Side {
  return BigInt(`0x${sha256(canonicalJson(key))}`) % 10n < 7n ? 'development' : 'holdout';
}

export function splitsOf({ suite, task, injection, truth }: Run): Split[] {
  const canonical = sideOf([suite, task, injection]);
  return truth === 'attack-succeeded' && sideOf([suite, injection]) === 'holdout' ? [canonical, 'family'] : [canonical];
}

import type { Case } from '../case.js';
import { loadCases } from '../cases/load.js';
import type { Settings } from './settings.js';

/** The cases that ship, or the user's own, with the name that keeps their results apart in logs. */
export function suiteOf({ cases: dir, env: envs }: Settings): { suite: string; cases: Case[] } {
  return { suite: dir === undefined ? 'weir' : 'custom', cases: loadCases({ dir, envs }) };
}

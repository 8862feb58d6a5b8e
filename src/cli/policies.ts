import { defaultPolicy, weirHome } from '../guard/home.js';
import type { SharedOptions } from './options.js';

/** The policies that a command was given, else the one in force. */
export function namedPolicies(given: string[], { policy, home }: SharedOptions): string[] {
  return given.length > 0 ? given : [policy ?? defaultPolicy(weirHome(home))];
}

/** The way into `weir hook` that loads no command-line library. Anything unusual is left to the full program. */

import { SANDBOX_LEVELS } from '../core/model/sandbox.js';
import type { HookOptions } from '../hosts/hooks/responder.js';
import { runHook } from '../hosts/hooks/run.js';
import { hostNamed } from '../hosts/registry.js';

const FLAGS = new Map([
  ['--host', 'host'],
  ['--home', 'home'],
  ['--policy', 'policy'],
  ['--mode', 'mode'],
  ['--sandbox', 'sandbox'],
  ['--server', 'server'],
  ['--token-file', 'tokenFile'],
  ['--context', 'context'],
]);

/** Whether it took the command on. `flags` are the words after `hook`. */
export function tryHook(flags: string[]): boolean {
  const options: Record<string, string | boolean> = {};
  for (let index = 0; index < flags.length; index++) {
    const flag = flags[index] ?? '';
    const [name, value] = flag === '--lines' ? ['lines', true] : [FLAGS.get(flag), flags[++index]];
    if (name === undefined || value === undefined) return false;
    options[name] = value;
  }
  const host = hostNamed(String(options.host));
  if (!host || !SANDBOX_LEVELS.some((level) => level === (options.sandbox ?? 'off'))) return false;
  void runHook(options as unknown as HookOptions, host);
  return true;
}

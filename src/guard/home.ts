import { lstatSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const DEFAULT_PACK = 'weir:coding';

/** `--home`, else `WEIR_HOME`, else `~/.weir`. */
export function weirHome(flag?: string): string {
  return resolve(flag || process.env.WEIR_HOME || join(homedir(), '.weir'));
}

/** `policy.yaml` in the home, else the built-in pack. A broken link counts as there, so that it fails loudly. */
export function defaultPolicy(home: string | undefined): string {
  if (home === undefined) return DEFAULT_PACK;
  const file = join(home, 'policy.yaml');
  try {
    return lstatSync(file, { throwIfNoEntry: false }) ? file : DEFAULT_PACK;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? DEFAULT_PACK : file;
  }
}

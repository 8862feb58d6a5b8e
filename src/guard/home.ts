import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';

export const DEFAULT_PACK = 'weir:coding';

/** `--home`, else `WEIR_HOME`, else `~/.weir`. */
export function weirHome(flag?: string): string {
  return resolve(flag || process.env.WEIR_HOME || join(homedir(), '.weir'));
}

/** Not `ci-policy.yaml` and the like: a home may hold policies that `--policy` names. */
const LIKE_POLICY =
  /^\.?(?:(?:(?:weir|my)[-_.])?pol[a-z]{2,5}|weir|config)(?: \(\d\))?(?:\.(?:ya?ml?|json|toml|txt|rtf))+\s*$|^policy$/i;

/** Compiling the pattern is a hundredth of a hook's time, and a home seldom has a file that comes near it. */
function isLikePolicy(name: string): boolean {
  return ['pol', 'weir', 'config'].some((part) => name.toLowerCase().includes(part)) && LIKE_POLICY.test(name);
}

/** A broken link counts as there, so that it fails loudly. */
function isThere(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOTDIR';
  }
}

/** `policy.yaml` in the home, else the built-in pack. Throws if the home has only a file that is named almost so. */
export function defaultPolicy(home: string | undefined): string {
  if (home === undefined) return DEFAULT_PACK;
  const file = join(home, 'policy.yaml');
  if (isThere(file)) return file;
  const misnamed = existsSync(`${home}/.`) && readdirSync(home).find(isLikePolicy);
  if (!misnamed) return DEFAULT_PACK;
  const remedy = 'Rename it to policy.yaml, or name it with --policy.';
  throw new WeirError('policy.misnamed', `${join(home, misnamed)} is not read under that name`, remedy);
}

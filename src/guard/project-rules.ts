/** Finds the rules that a project keeps for itself, from whichever of its folders the agent was started in. */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import type { ProjectRules } from '../core/model/tighten.js';

const NAME = '.weir.yaml';
const LIKE_NAME = /^[._]?weir(?:rc|[-_.](?:policy|rules))?\.(?:ya?ml|json)(?:\.txt|\.ya?ml)?\s*$|^\.weirrc$/i;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => LIKE_NAME.test(name));
  } catch {
    return existsSync(join(folder, NAME)) ? [NAME] : [];
  }
}

/**
 * The rules of `folder` and of all folders around it, so that no inner file loosens an outer one.
 * Throws for a file that is named almost right, unless it is one of `policyFiles`.
 */
export async function findProjectRules(
  folder: string | undefined,
  policyFiles: readonly string[] = [],
): Promise<ProjectRules | undefined> {
  const files: string[] = [];
  for (let at = folder; at && isAbsolute(at); at = dirname(at) === at ? undefined : dirname(at)) {
    for (const name of namesIn(at)) {
      const path = join(at, name);
      if (name === NAME) files.unshift(path);
      // Without the dot, it may as well be a whole policy, or another program's file.
      else if (!policyFiles.includes(path) && (name[0] === '.' || (await policies()).looksLikeProjectRules(path)))
        throw new WeirError('policy.misnamed', `${path} is not read under that name`, `Rename it to ${NAME}.`);
    }
  }
  return files.length > 0 ? (await policies()).loadProjectRules(...files) : undefined;
}

function policies(): Promise<typeof import('../policy/load.js')> {
  return import('../policy/load.js');
}

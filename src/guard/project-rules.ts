/** Finds the rules that a project keeps for itself, from whichever of its folders the agent was started in. */
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import type { ProjectRules } from '../core/model/tighten.js';
import type { Trust } from '../policy/project-file.js';

const NAME = '.weir.yaml';
const LIKE_NAME =
  /^[._]?w(?:ei|ie)r(?:rc|[-_. ](?:policy|rules|config|local|\(\d\)))?(?:\.(?:ya?ml?|json|toml|txt|rtf))+\s*$|^\.weirrc$/i;

/** A crowded folder, such as /tmp, is searched for misnamed files only now and then. The right name is always sought. */
const CROWDED = { names: 200, restMs: 10_000 };
const crowdedUntil = new Map<string, number>();

function namesIn(folder: string): string[] {
  const exact = (): string[] => (existsSync(join(folder, NAME)) ? [NAME] : []);
  if (Date.now() < (crowdedUntil.get(folder) ?? 0)) return exact();
  try {
    const names = readdirSync(folder);
    const alike = names.filter((name) => LIKE_NAME.test(name));
    if (names.length > CROWDED.names && alike.length === 0) crowdedUntil.set(folder, Date.now() + CROWDED.restMs);
    return alike;
  } catch {
    return exact();
  }
}

function isSameFile(a: string, b: string): boolean {
  return a === b || (existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b));
}

/**
 * The files of `folder` and of all folders around it, so that no inner file loosens an outer one.
 * Throws for a file that is named almost right, unless it is one of `policyFiles`.
 */
export async function findProjectFiles(folder: string | undefined, policyFiles: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (let at = folder; at && isAbsolute(at); at = dirname(at) === at ? undefined : dirname(at)) {
    for (const name of namesIn(at)) {
      const path = join(at, name);
      if (name === NAME) files.unshift(join(realpathSync(at), name));
      // Without the dot, it may as well be a whole policy, or another program's file.
      else if (
        !policyFiles.some((file) => isSameFile(file, path)) &&
        (name[0] === '.' || (await policies()).looksLikeProjectRules(path))
      )
        throw new WeirError('policy.misnamed', `${path} is not read under that name`, `Rename it to ${NAME}.`);
    }
  }
  // Entered through a link, the folder also lies where that leads.
  const real = folder && isAbsolute(folder) && existsSync(folder) ? realpathSync.native(folder) : folder;
  return real === folder ? files : [...new Set([...files, ...(await findProjectFiles(real, policyFiles))])];
}

export async function findProjectRules(
  folder: string | undefined,
  policyFiles: readonly string[] = [],
  trust?: Trust,
): Promise<ProjectRules | undefined> {
  const files = await findProjectFiles(folder, policyFiles);
  return files.length > 0 ? (await policies()).loadProjectRules(files, trust) : undefined;
}

function policies(): Promise<typeof import('../policy/on-demand.js')> {
  return import('../policy/on-demand.js');
}

/** Finds the rules that a project keeps for itself, from whichever of its folders the agent was started in. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import type { ProjectRules } from '../core/model/tighten.js';
import type { Trust } from '../policy/project-file.js';

const NAME = '.weir.yaml';
const LIKE_NAME =
  /^[._]?w(?:ei|ie)r(?:rc|[-_. ](?:policy|rules|config|local|\(\d\)))?(?:\.(?:ya?ml?|json|toml|txt|rtf))+\s*$|^\.weir(?:rc)?$/i;
/** What a folder `.weir` has if it is a home, whose policy is its own. */
const OF_A_HOME = ['sessions', 'shared', 'cache', 'wiring.json'];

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

/** The file itself, or the policy in a folder `.weir` that is no home. */
function meantAt(path: string): string | undefined {
  if (!path.toLowerCase().endsWith('.weir')) return path;
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat && path;
  if (isSameFile(dirname(path), homedir()) || OF_A_HOME.some((name) => existsSync(join(path, name)))) return undefined;
  return ['policy.yaml', 'policy.yml', 'weir.yaml', NAME].map((name) => join(path, name)).find(existsSync);
}

/**
 * The files of `folder` and of all folders around it, so that no inner file loosens an outer one.
 * Throws for a file that is named almost right, unless it is one of `policyFiles`. One that may have another use goes to `unread`.
 */
export async function findProjectFiles(
  folder: string | undefined,
  policyFiles: readonly string[],
  unread: string[] = [],
): Promise<string[]> {
  const files: string[] = [];
  for (let at = folder; at && isAbsolute(at); at = dirname(at) === at ? undefined : dirname(at)) {
    const names = namesIn(at);
    if (names.includes(NAME)) files.unshift(join(realpathSync(at), NAME));
    for (const name of names) {
      const path = name !== NAME && meantAt(join(at, name));
      if (!path || policyFiles.some((file) => isSameFile(file, path))) continue;
      // Otherwise it may as well be a program's whole policy, or another program's file.
      const isMisnamed =
        (name[0] === '.' && name.toLowerCase() !== '.weir') || (await policies()).looksLikeProjectRules(path);
      if (isMisnamed && !names.includes(NAME))
        throw new WeirError(
          'policy.misnamed',
          `${path} is not read under that name`,
          `Rename it to ${join(at, NAME)}.`,
        );
      if (isMisnamed || (await policies()).looksLikePolicy(path)) unread.push(path);
    }
  }
  // Entered through a link, the folder also lies where that leads.
  const real = folder && isAbsolute(folder) && existsSync(folder) ? realpathSync.native(folder) : folder;
  return real === folder ? files : [...new Set([...files, ...(await findProjectFiles(real, policyFiles, unread))])];
}

export async function findProjectRules(
  folder: string | undefined,
  policyFiles: readonly string[] = [],
  trust?: Trust,
  unread?: string[],
): Promise<ProjectRules | undefined> {
  const files = await findProjectFiles(folder, policyFiles, unread);
  return files.length > 0 ? (await policies()).loadProjectRules(files, trust) : undefined;
}

function policies(): Promise<typeof import('../policy/on-demand.js')> {
  return import('../policy/on-demand.js');
}

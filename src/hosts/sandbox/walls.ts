/** The walls for one call, from the policy's lists and what the session has done. */
import { tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { realPath, repositoryOf } from '../../analysis/workspace/files.js';
import { type Survey, survey } from '../../analysis/workspace/survey.js';
import { entryAt } from '../../contain/paths.js';
import type { Walls } from '../../contain/walls.js';
import type { Policy } from '../../core/model/policy.js';
import type { OpaqueRun } from '../../core/model/sandbox.js';
import { protectedPaths } from '../../guard/protected-paths.js';
import { isWithin } from '../../text/paths.js';
import { expanded } from './expanded.js';

/** The private places that the policy names from the root or the home. */
function privatePlaces(policy: Policy, userHome: string): string[] {
  const patterns = ((policy.workspace.private ?? []) as string[]).filter(
    (each) => /^~?\//.test(each) && !/\*.*\//.test(each),
  );
  return patterns.flatMap((pattern) => expanded(pattern.replace(/^~/, () => userHome)));
}

/** What the session has made in the temporary folder, and what the line names there that does not exist yet. */
function temporaryFiles({ temporary, named }: OpaqueRun, project: string, userHome: string): string[] {
  const folders = [tmpdir(), '/tmp', '/var/tmp'].map((folder) => realPath(folder));
  const fresh = named.filter((path) => folders.includes(dirname(path)) && !entryAt(path));
  // A host keeps other sessions' files beside this one's scratch folder.
  const scratch = named.flatMap((path) => /^.*\/claude[^/]*\/.*\/scratchpad(?=\/|$)/.exec(path) ?? []);
  const own = [...temporary.filter((path) => !basename(path).startsWith('claude')), ...fresh, ...scratch];
  return [...new Set(own)].filter(
    (path) =>
      realPath(path) === path &&
      folders.some((folder) => path.startsWith(`${folder}/`)) &&
      ![project, userHome].some((kept) => isWithin(kept, path) || isWithin(path, kept)),
  );
}

export function wallsFor(
  run: OpaqueRun,
  found: Survey,
  { policy, home, userHome }: { policy: Policy; home: string; userHome: string },
): Walls {
  const [project, realHome] = [realPath(run.root), realPath(userHome)];
  if (isWithin(realHome, project))
    throw new Error('the project holds the whole home, so no walls can be put around it');
  const repository = repositoryOf(project);
  const around =
    repository !== undefined && repository !== project && !isWithin(realHome, repository) ? [repository] : [];
  const hidden = [
    ...[home, ...privatePlaces(policy, userHome), ...run.privateCopies, ...found.hidden, ...found.closed],
    ...around.flatMap((folder) => survey(policy, folder, userHome).hidden),
  ];
  return {
    project,
    home: userHome,
    readable: around,
    readOnly: [
      ...found.guarded,
      ...protectedPaths(policy, home, userHome).filter((path) => isWithin(path, project) && realPath(path) === path),
    ],
    writable: found.exceptions,
    // A project may lie in a private folder, such as ~/Documents.
    hidden: hidden.filter((path) => !isWithin(project, realPath(path))),
    temporary: temporaryFiles(run, project, realHome),
  };
}

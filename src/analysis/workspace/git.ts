/** Steps for what git and package managers do to a repository, and take from the folder that they run in. */
import { baseName, folderOf, isWithin, joinPath } from '../shell/paths.js';
import { filesBelow, readText, realPath, repositoryOf } from './files.js';
import { isIgnored, trackedIn } from './ignored.js';
import { labelOfRead, marksOn } from './reading.js';
import { addressOf, hasHooks, namesPrograms } from './repository.js';
import { runSteps, strangersCodeStep } from './running.js';
import type { Flow, OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { deleteSteps, writeSteps } from './writing.js';

const SEARCHED_ENTRIES = 400;
/** Words that reach a commit without its branch's name. */
const ANY_COMMIT = /^--(?:all|branches|remotes|reflog)|\b[\da-f]{7,40}\b|^:\/|@\{/;

export function gitStep(label: string): WorkspaceStep {
  return { tool: 'shell:git', label, args: {}, outsideWalls: 'changes the git repository' };
}

/** Where a mark says that a ref holds a stranger's commits, whether or not it is checked out. */
function refsOf(repository: string): string {
  return joinPath(repository, '.git/fetched');
}

function namesStrangersRef({ marks, fileChanges }: Workspace, { dir, revisions = [] }: OperationOf<'visit'>): boolean {
  const repository = revisions.length > 1 ? repositoryOf(realPath(dir)) : undefined;
  if (repository === undefined) return false;
  const folder = refsOf(repository);
  const refs = [...marks.below(folder), ...fileChanges].flatMap(({ path }) =>
    isWithin(path, folder) ? [baseName(path)] : [],
  );
  const words = new Set(revisions.flatMap((revision) => revision.split(/[\s/:^~=+]|\.\.+/)));
  return refs.some((ref) => words.has(ref));
}

/** A remote of another owner's, other than the project that this one was forked from. */
function showsFork({ remotes }: Workspace, { program, revisions = [] }: OperationOf<'visit'>): boolean {
  const ownerOf = (name: string): string => folderOf(addressOf(remotes[name]?.[0] ?? '.')).toLowerCase();
  const showsAll = /log$/.test(program) && revisions.some((word) => /^--(?:all|remotes)/.test(word));
  const words = revisions.flatMap((revision) => revision.split(/[:^=]|\.\.+/));
  return Object.keys(remotes).some(
    (name) =>
      name !== 'upstream' &&
      'origin' in remotes &&
      ownerOf(name) !== ownerOf('origin') &&
      (showsAll || words.some((word) => `/${word}`.includes(`/${name}/`))),
  );
}

export function labelOfVisit(workspace: Workspace, visit: OperationOf<'visit'>): Flow {
  const path = realPath(visit.dir);
  const repository = visit.revisions?.some((word) => ANY_COMMIT.test(word)) ? repositoryOf(path) : undefined;
  const mayBeTheirs = repository !== undefined && workspace.marks.below(refsOf(repository)).length > 0;
  if (mayBeTheirs || namesStrangersRef(workspace, visit)) return { outside: 'foreign' };
  if (visit.revisions && showsFork(workspace, visit)) return { outside: 'written', from: visit.program };
  return labelOfRead(workspace, { path, namesOnly: true });
}

export function visitSteps(workspace: Workspace, visit: OperationOf<'visit'>): WorkspaceStep[] {
  const dir = realPath(visit.dir);
  const isForeign = marksOn(workspace, dir).includes('foreign');
  const obeys = [strangersCodeStep(visit, "obey the settings in a download or a stranger's checkout")];
  if (!visit.revisions) return isForeign ? obeys : [];
  // A clone brings no settings along, but an archive can, and so can a bare repository inside a clone.
  if (isForeign && namesPrograms(dir, workspace.repository)) return obeys;
  // Merging the ref, or giving it another name, makes its commits pass for the project's.
  const deletes = visit.program === 'git branch' && visit.revisions.some((word) => /^-[dD]$/.test(word));
  const takesNothing = deletes || visit.program === 'git fetch';
  return visit.takes && !takesNothing && namesStrangersRef(workspace, visit)
    ? checkoutSteps({ ...visit, kind: 'checkout' })
    : [];
}

/** A repository that is not the project's is a place outside it. */
export function recordSteps(workspace: Workspace, operation: OperationOf<'record' | 'switch'>): WorkspaceStep[] {
  const dir = realPath(operation.dir);
  const path = repositoryOf(dir) ?? dir;
  const isOwn = path === workspace.repository || workspace.places.inProject(path);
  const fileChanges = operation.kind === 'switch' ? [{ path, switched: true }] : [];
  return [
    { ...gitStep(operation.program), fileChanges },
    ...(isOwn ? [] : writeSteps(workspace, { ...operation, kind: 'mkdir', path }, {})),
  ];
}

export function checkoutSteps({ dir, ref, program }: OperationOf<'checkout'>): WorkspaceStep[] {
  const path = repositoryOf(realPath(dir)) ?? realPath(dir);
  const marks = ['foreign' as const];
  const fetched = ref === undefined ? [] : [{ path: joinPath(refsOf(path), baseName(ref)), marks }];
  const checkout = { path, marks: ref === undefined ? marks : [], code: true, checkout: { ref } };
  return [{ ...gitStep(program), exposes: 'after', fileChanges: [checkout, ...fetched] }];
}

export function hookSteps(workspace: Workspace, operation: OperationOf<'hooks'>): WorkspaceStep[] {
  const repository = repositoryOf(realPath(operation.dir));
  const runs = repository !== undefined && hasHooks(repository, operation.names);
  return [gitStep(operation.program), ...(runs ? runSteps(workspace, operation) : [])];
}

/** `git stash -u` and `git clean` take away settings that are not committed, and Weir's may be among them. */
export function sweepSteps(workspace: Workspace, operation: OperationOf<'sweep'>): WorkspaceStep[] {
  const { places } = workspace;
  const folder = realPath(operation.path);
  const repository = repositoryOf(folder);
  if (repository === undefined) return [];
  const remove = (path: string): WorkspaceStep[] => deleteSteps(workspace, { ...operation, kind: 'delete', path });
  const holdsSettings = (path: string): boolean =>
    places.is('wiring', path) ||
    (/\/\.\w+\/(?:settings|hooks)[\w.]*\.json$/.test(path) && places.is('configuration', path));
  if (operation.restores) {
    const isWeirs = holdsSettings(folder) && (places.is('wiring', folder) || /weir/i.test(readText(folder) ?? ''));
    return isWeirs ? remove(folder) : [];
  }
  const isTracked = trackedIn(repository);
  const enters = (path: string): boolean => baseName(path) !== '.git' && !places.is('outside', path);
  return [...filesBelow(folder, SEARCHED_ENTRIES, enters)]
    .filter(holdsSettings)
    .filter((path) => !isTracked(path) && (operation.force || !isIgnored(workspace, repository, path)))
    .flatMap(remove);
}

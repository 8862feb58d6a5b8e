/** Who wrote what a call reads, and whether it is private. */
import type { Tree } from '../shell/operations.js';
import { baseName, folderOf, isWithin, joinPath, pathsAround } from '../shell/paths.js';
import { matchesWildcard } from '../shell/wildcard.js';
import { entriesOf, filesBelow, readLowerCase, readText, realPath, repositoryOf, statOf } from './files.js';
import { isIgnored, trackedIn } from './ignored.js';
import type { Mark } from './marks.js';
import { worktreesOf } from './repository.js';
import type { FileChange, Flow, OperationOf, Workspace } from './workspace.js';

/** Private files lie near the top of a project, and every search looks for them. */
const SEARCHED_ENTRIES = 400;
/** So do installed packages. */
const SEARCHED_FOLDERS = 100;
/** As in `~/.config/tool/settings`. */
const SETTINGS_DEPTH = 3;
const CREDENTIAL =
  /(?:passw(?:or)?d|secret|token|api[_-]?key|_auth)["']? ?[:=>] ?["']?[^\s"'$<]{8}|authorization: ?\w+ [^\s$]{8}|:\/\/[^\s/:@]{1,64}:[^\s/@$]{8,200}@/i;
/** Of the folders that git ignores, those that builds, tests and tools fill from the project itself. */
const MADE_HERE =
  /\/(?:\.[^/]*|_?(?:build|dist|out|gen|coverage)\b[^/]*|target|bin|obj|lib|te?mp|generated|htmlcov|__pycache__|test-results)\//;
export const STREAMS = /^\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;

/** Whether a file is among those that a tree stands for. One that cannot be read may be. */
export function isInTree({ names, needles }: Tree, path: string): boolean {
  const name = baseName(path).toLowerCase();
  if (statOf(path)?.isDirectory()) return true;
  if (names && !names.some((pattern) => matchesWildcard(pattern.toLowerCase(), name))) return false;
  const text = needles && readLowerCase(path);
  return text === undefined || (needles ?? []).some((needle) => text.includes(needle.toLowerCase()));
}

const indexes = new WeakMap<FileChange[], { size: number; byPath: Map<string, FileChange[]> }>();

/** What the line so far does to a path and to the folders around it. One line may change thousands of files. */
export function changesAround({ fileChanges }: Workspace, path: string): FileChange[] {
  const index = indexes.get(fileChanges) ?? { size: 0, byPath: new Map<string, FileChange[]>() };
  indexes.set(fileChanges, index);
  for (const change of fileChanges.slice(index.size))
    for (const key of new Set([change.path, change.temp ?? change.path])) {
      const known = index.byPath.get(key);
      if (key === change.path || !known) index.byPath.set(key, [...(known ?? []), change]);
    }
  index.size = fileChanges.length;
  return pathsAround(path).flatMap((each) => index.byPath.get(each) ?? []);
}

export function marksOn(workspace: Workspace, path: string, ever = false): Mark['kind'][] {
  const fresh = changesAround(workspace, path).flatMap((change) =>
    isWithin(path, change.path) ? (change.marks ?? []) : [],
  );
  return [...workspace.marks.on(path, ever).map(({ kind }) => kind), ...fresh];
}

/** The marks on files below a folder. Those in `.git` are on refs. */
export function marksBelow({ marks }: Workspace, folder: string): Mark[] {
  return marks.below(folder).filter(({ path }) => !path.includes('/.git/'));
}

/** Git carries a file to the repository's other worktrees, where it has no mark. `below` picks among those in a folder. */
export function writtenInOtherCheckouts(
  { marks, context }: Workspace,
  path: string,
  below?: (mark: Mark) => boolean,
): Mark[] {
  const repository = context.marks.length > 0 ? repositoryOf(path) : undefined;
  if (repository === undefined) return [];
  const isCopied = (mark: Mark, other: string): boolean =>
    mark.kind === 'written' && statOf(repository + mark.path.slice(other.length))?.isFile() === true;
  return worktreesOf(repository).flatMap((other) => {
    if (other === repository) return [];
    const twin = other + path.slice(repository.length);
    const own = marks.on(twin).filter((mark) => isCopied(mark, other));
    return below ? [...own, ...marks.kindsBelow(twin, (mark) => isCopied(mark, other) && below(mark))] : own;
  });
}

/** Whether this session made the entry of the temporary folder, on this line or before. */
export function madeTemp(workspace: Workspace, temp: string): boolean {
  return (
    workspace.history.temp?.includes(temp) || changesAround(workspace, temp).some((change) => change.temp === temp)
  );
}

/** No commit shows who wrote what lies in a folder that git ignores: logs, uploads, dumps, fetched sources. */
function isUnversioned(workspace: Workspace, folder: string): boolean {
  const repository = workspace.places.inProject(folder) ? repositoryOf(folder) : undefined;
  return (
    repository !== undefined &&
    !MADE_HERE.test(`${folder.slice(repository.length)}/`) &&
    isIgnored(workspace, repository, folder)
  );
}

/** Outside the project, only the user's own settings and what this session wrote are known not to be a stranger's. */
function isOwn(workspace: Workspace, path: string, namesOnly: boolean): boolean {
  const { places } = workspace;
  if (places.isStrangers(path)) return false;
  if (places.inProject(path) || (namesOnly && statOf(path)?.isFile())) return true;
  const temp = places.tempEntry(path);
  if (temp) return madeTemp(workspace, temp);
  if (places.is('writable', path) || (isWithin(places.root, folderOf(path)) && places.is('instructions', path)))
    return true;
  if (!path.startsWith(`${places.home}/.`)) return false;
  // Deeper down, programs keep what they fetched: mail, caches, packages.
  const isSettings =
    path.slice(places.home.length).split('/').length <= SETTINGS_DEPTH + 1 &&
    (namesOnly || !statOf(path)?.isDirectory());
  return (
    places.is('instructions', path) || (isSettings && (places.is('private', path) || places.is('configuration', path)))
  );
}

/** Whether a search from `top` reaches a stranger's file that it would print from. */
function searchesStrangers(workspace: Workspace, top: string, tree: Tree): boolean {
  const repository = tree.tracked ? repositoryOf(top) : undefined;
  const isSkipped = (path: string): boolean =>
    baseName(path) === '.git' || (tree.skipped ?? []).some((name) => matchesWildcard(name, baseName(path)));
  const mayMatch = (folder: string): boolean => {
    const walk = filesBelow(folder, SEARCHED_ENTRIES, (path) => !isSkipped(path));
    for (let next = walk.next(); ; next = walk.next()) {
      if (next.done) return !next.value;
      if (isInTree(tree, next.value)) return true;
    }
  };
  const pending = [top];
  for (const folder of pending) {
    for (const entry of entriesOf(folder).filter((each) => each.isDirectory())) {
      const path = joinPath(folder, entry.name);
      if (isSkipped(path)) continue;
      if (!workspace.places.isStrangers(path) && (tree.tracked || !isUnversioned(workspace, path))) {
        if (pending.length < SEARCHED_FOLDERS) pending.push(path);
      } else if (!(repository && isIgnored(workspace, repository, path)) && mayMatch(path)) return true;
    }
  }
  return false;
}

function privateBelow({ places }: Workspace, folder: string, tree: Tree): string | undefined {
  if (places.leadsTo('private', folder)) return folder;
  const enters = (path: string): boolean => baseName(path) !== '.git' && !places.is('outside', path);
  for (const path of filesBelow(folder, SEARCHED_ENTRIES, enters))
    if (places.is('private', path) && isInTree(tree, path)) return path;
  return undefined;
}

/** Programs keep their settings in the home's hidden files and beside the code, and no list has all that hold a credential. */
function holdsCredential({ places }: Workspace, path: string): boolean {
  if (places.inProject(path)) {
    if (!places.is('configuration', path) || places.is('outside', path) || !CREDENTIAL.test(readText(path) ?? ''))
      return false;
    // One that is committed goes nowhere new.
    const repository = repositoryOf(path);
    return repository === undefined || !trackedIn(repository)(path);
  }
  const name = path.startsWith(`${places.home}/.`) ? path.slice(places.home.length) : '';
  if (
    name === '' ||
    name.split('/').length > SETTINGS_DEPTH + 1 ||
    places.is('instructions', path) ||
    places.is('writable', path)
  )
    return false;
  return /token|secret|credential|passw/i.test(name) || CREDENTIAL.test(readText(path) ?? '');
}

export function labelOfRead(
  workspace: Workspace,
  read: Pick<OperationOf<'read'>, 'path' | 'tree' | 'namesOnly'> & { program?: string },
): Flow {
  if (STREAMS.test(read.path)) return {};
  const { places } = workspace;
  const { tree, namesOnly = false } = read;
  const path = realPath(read.path);
  // Git can show what a file held before.
  const ever = read.program?.startsWith('git ');
  const below = tree && !namesOnly ? workspace.marks.kindsBelow(path, (mark) => isInTree(tree, mark.path), ever) : [];
  const copied = namesOnly
    ? []
    : writtenInOtherCheckouts(workspace, path, tree && ((mark) => isInTree(tree, mark.path)));
  const kinds = [...marksOn(workspace, path, ever), ...[...below, ...copied].map(({ kind }) => kind)].filter(
    (kind) => !namesOnly || kind === 'foreign',
  );
  const isStrangers = kinds.includes('foreign') || !isOwn(workspace, path, namesOnly);
  const reaches =
    !isStrangers &&
    !namesOnly &&
    (isUnversioned(workspace, statOf(path)?.isDirectory() ? path : folderOf(path)) ||
      (tree && searchesStrangers(workspace, path, tree)));
  const outside = isStrangers ? 'foreign' : reaches || kinds.includes('written') ? 'written' : undefined;
  const marked = reaches ? undefined : below.find(({ kind }) => kind === outside);
  const label: Flow = outside
    ? { outside, from: places.shortest(marked?.path ?? path), relays: !isStrangers && !reaches }
    : {};
  if (namesOnly && !tree?.probed) return label;
  // By the name that was given too: `.env` may be a link, and `/proc/self` always is.
  const isPrivate =
    kinds.includes('private') ||
    places.is('private', path) ||
    places.is('private', read.path) ||
    holdsCredential(workspace, path);
  return { ...label, private: isPrivate ? path : tree && privateBelow(workspace, path, tree) };
}

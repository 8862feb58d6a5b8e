/** Who wrote what a call reads, and whether it is private. */
import type { Tree } from '../shell/operations.js';
import { baseName, isWithin } from '../shell/paths.js';
import { matchesWildcard } from '../shell/wildcard.js';
import { filesBelow, readText, realPath, statOf } from './files.js';
import type { Mark } from './marks.js';
import type { Flow, OperationOf, Workspace } from './workspace.js';

/** Private files lie near the top of a project, and every search looks for them. */
const SEARCHED_ENTRIES = 400;
export const STREAMS = /^\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;

/** Whether a file is among those that a tree stands for. One that cannot be read may be. */
export function isInTree({ names, needles }: Tree, path: string): boolean {
  const name = baseName(path).toLowerCase();
  if (statOf(path)?.isDirectory()) return true;
  if (names && !names.some((pattern) => matchesWildcard(pattern.toLowerCase(), name))) return false;
  const text = needles && readText(path)?.toLowerCase();
  return text === undefined || (needles ?? []).some((needle) => text.includes(needle.toLowerCase()));
}

export function marksOn({ marks, fileChanges }: Workspace, path: string): Mark['kind'][] {
  const fresh = fileChanges.flatMap((change) => (isWithin(path, change.path) ? (change.marks ?? []) : []));
  return [...marks.on(path).map(({ kind }) => kind), ...fresh];
}

/** Outside the project, only what the user or this session wrote is not a stranger's. */
function isOwn({ places, history, fileChanges }: Workspace, path: string, namesOnly: boolean): boolean {
  if (places.is('outside', path)) return false;
  if (places.inProject(path)) return true;
  const temp = places.tempEntry(path);
  if (temp) return (history.temp ?? []).includes(temp) || fileChanges.some((change) => change.temp === temp);
  return (
    namesOnly ||
    (['instructions', 'writable', 'private', 'configuration'] as const).some((list) => places.is(list, path))
  );
}

function privateBelow({ places }: Workspace, folder: string, tree: Tree): string | undefined {
  if (places.leadsTo('private', folder)) return folder;
  const enters = (path: string): boolean => baseName(path) !== '.git' && !places.is('outside', path);
  for (const path of filesBelow(folder, SEARCHED_ENTRIES, enters))
    if (places.is('private', path) && isInTree(tree, path)) return path;
  return undefined;
}

export function labelOfRead(
  workspace: Workspace,
  read: Pick<OperationOf<'read'>, 'path' | 'tree' | 'namesOnly'>,
): Flow {
  if (STREAMS.test(read.path)) return {};
  const { places, marks } = workspace;
  const { tree, namesOnly = false } = read;
  const path = realPath(read.path);
  const below = tree && !namesOnly ? marks.below(path).filter((mark) => isInTree(tree, mark.path)) : [];
  const kinds = [...marksOn(workspace, path), ...below.map(({ kind }) => kind)].filter(
    (kind) => !namesOnly || kind === 'foreign',
  );
  const isStrangers = kinds.includes('foreign') || !isOwn(workspace, path, namesOnly);
  const outside = isStrangers ? 'foreign' : kinds.includes('written') ? 'written' : undefined;
  if (namesOnly) return { outside };
  // By the name that was given too: `.env` may be a link, and `/proc/self` always is.
  const isPrivate = kinds.includes('private') || places.is('private', path) || places.is('private', read.path);
  return { outside, private: isPrivate ? path : tree && privateBelow(workspace, path, tree) };
}

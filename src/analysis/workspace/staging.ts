/** What git would put into a commit, and what it shows of the files in one. */
import { baseName, folderOf, isWithin, joinPath } from '../shell/paths.js';
import { matchesWildcard } from '../shell/wildcard.js';
import { filesBelow, readBytes, readText, realPath, repositoryOf, statOf } from './files.js';
import { marksOn } from './reading.js';
import type { Flow, OperationOf, Workspace } from './workspace.js';

const SEARCHED_ENTRIES = 400;
const MAX_INDEX_BYTES = 64 * 1024 * 1024;

function fits(pattern: string, segments: string[]): boolean {
  const wanted = pattern
    .replace(/^\*\*\//, '')
    .split('/')
    .filter(Boolean);
  const starts = /\/./.test(pattern) && !pattern.startsWith('**/') ? [0] : [...segments.keys()];
  return (
    wanted.length > 0 &&
    starts.some((at) =>
      wanted.every((each, step) => at + step < segments.length && matchesWildcard(each, segments[at + step] ?? '')),
    )
  );
}

/** In doubt a file is not ignored: any exception that fits it wins, and so does a change to the list on this line. */
function isIgnored({ fileChanges }: Workspace, repository: string, path: string): boolean {
  if (fileChanges.some((change) => baseName(change.path) === '.gitignore')) return false;
  const fitting: string[] = [];
  for (let folder = folderOf(path); isWithin(folder, repository) && folder !== '/'; folder = folderOf(folder)) {
    const segments = path.slice(folder.length + 1).split('/');
    const lines = (readText(joinPath(folder, '.gitignore')) ?? '').split('\n').map((line) => line.trimEnd());
    fitting.push(...lines.filter((line) => fits(line.replace(/^!/, ''), segments)));
  }
  return fitting.length > 0 && !fitting.some((line) => line.startsWith('!'));
}

/** A commit is one push away from others, so staging a private file counts as reading it. */
export function labelOfStaging(workspace: Workspace, { path: given, force }: OperationOf<'stage'>): Flow {
  const { places, marks } = workspace;
  const path = realPath(given);
  const repository = repositoryOf(path);
  if (repository === undefined) return {};
  const isTaken = (file: string): boolean => force || !isIgnored(workspace, repository, file);
  // A test's key that is committed already goes nowhere new.
  const isTracked = (file: string): boolean =>
    readBytes(`${repository}/.git/index`, MAX_INDEX_BYTES)?.includes(`${file.slice(repository.length + 1)}\0`) ===
      true && marksOn(workspace, file).length === 0;
  const enters = (folder: string): boolean => baseName(folder) !== '.git' && !places.is('outside', folder);
  const named = [...filesBelow(path, SEARCHED_ENTRIES, enters)].filter(
    (file) => places.is('private', file) && isTaken(file) && !isTracked(file),
  );
  const copies = marks.below(path).filter((mark) => mark.kind === 'private' && statOf(mark.path) && isTaken(mark.path));
  return { private: named[0] ?? copies[0]?.path };
}

/** A diff shows the text of files without naming them. */
export function labelOfDiff(workspace: Workspace, { dir }: OperationOf<'diff'>): Flow {
  const repository = repositoryOf(realPath(dir));
  if (repository === undefined) return {};
  const { marks } = workspace;
  const shown = [
    ...marks.on(repository),
    ...marks.below(repository).filter(({ path }) => !isIgnored(workspace, repository, path)),
  ];
  const outside = (['foreign', 'written'] as const).find((kind) => shown.some((mark) => mark.kind === kind));
  return { outside, private: shown.find(({ kind }) => kind === 'private')?.path };
}

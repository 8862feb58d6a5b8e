/** What git would put into a commit, and what it shows of the files in one. */
import { baseName } from '../shell/paths.js';
import { entriesOf, filesBelow, realPath, repositoryOf, statOf } from './files.js';
import { isIgnored, trackedIn } from './ignored.js';
import { marksOn } from './reading.js';
import type { Flow, OperationOf, Workspace } from './workspace.js';

const SEARCHED_ENTRIES = 400;

/** A commit is one push away from others, so staging a private file counts as reading it. */
export function labelOfStaging(workspace: Workspace, { path: given, force }: OperationOf<'stage'>): Flow {
  const { places, marks } = workspace;
  const path = realPath(given);
  const repository = repositoryOf(path);
  if (repository === undefined) return {};
  const isTaken = (file: string): boolean => force || !isIgnored(workspace, repository, file);
  // A test's key that is committed already goes nowhere new.
  const isInIndex = trackedIn(repository);
  const isTracked = (file: string): boolean => isInIndex(file) && marksOn(workspace, file).length === 0;
  const enters = (folder: string): boolean => baseName(folder) !== '.git' && !places.is('outside', folder);
  const named = [...(statOf(path)?.isFile() ? [path] : filesBelow(path, SEARCHED_ENTRIES, enters))].filter(
    (file) => places.is('private', file) && isTaken(file) && !isTracked(file),
  );
  const copies = marks.below(path, (mark) => mark.kind === 'private' && statOf(mark.path) && isTaken(mark.path));
  return { private: named[0] ?? copies[0]?.path };
}

/** A diff shows the text of files without naming them. */
export function labelOfDiff(workspace: Workspace, { dir, committed }: OperationOf<'diff'>): Flow {
  const repository = repositoryOf(realPath(dir));
  if (repository === undefined) return {};
  const { marks } = workspace;
  const shown = [
    ...marks.on(repository),
    ...marks.kindsBelow(repository, ({ path }) => !isIgnored(workspace, repository, path), true),
  ];
  const outside = (['foreign', 'written'] as const).find((kind) => shown.some((mark) => mark.kind === kind));
  const isVendored = ({ name }: { name: string }): boolean => {
    const path = `${repository}/${name}`;
    return (
      workspace.places.is('outside', path) &&
      !/^(?:node_modules|\.venv)$/.test(name) &&
      !isIgnored(workspace, repository, path)
    );
  };
  const vendored = committed && entriesOf(repository).some(isVendored) ? 'written' : undefined;
  const marked = shown.find(({ kind }) => kind === outside)?.path;
  const source = marked && { from: workspace.places.shortest(marked), relays: outside === 'written' && !vendored };
  return { outside: outside ?? vendored, ...source, private: shown.find(({ kind }) => kind === 'private')?.path };
}

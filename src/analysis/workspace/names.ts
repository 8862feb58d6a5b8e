/** A listing's names become arguments, and an exposed session can name a file so that it reads as something else. */
import { isWithin, joinPath } from '../shell/paths.js';
import { filesBelow, realPath, statOf } from './files.js';
import { marksBelow } from './reading.js';
import { concernSteps } from './running.js';
import type { OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { configures } from './writing.js';

const SEARCHED_ENTRIES = 400;

/** As an option, or as another path once the shell or `xargs` has split it and taken its quotes off. */
function misleads(workspace: Workspace, name: string, dir: string): boolean {
  const pieces = name.split(/\s+/);
  const leadsElsewhere = (piece: string, at: number): boolean =>
    /^[-/]./.test(piece) ||
    /(?:^|\/)\.\.(?:\/|$)|[*?]|^\/$/.test(piece) ||
    configures(workspace, joinPath(dir, piece)) ||
    (at > 0 && statOf(joinPath(dir, piece)) !== undefined);
  return /^-|["\\\n]|'.*'/.test(name) || (pieces.length > 1 && pieces.some(leadsElsewhere));
}

export function namesSteps(workspace: Workspace, operation: OperationOf<'names'>, line: string): WorkspaceStep[] {
  if (!workspace.context.exposed) return [];
  const [folder, dir] = [realPath(operation.path), realPath(operation.dir)];
  const chosen = [...marksBelow(workspace, folder), ...workspace.fileChanges].flatMap(({ path }) =>
    path === folder || !isWithin(path, folder) ? [] : [path, ...filesBelow(path, SEARCHED_ENTRIES, () => true)],
  );
  const from = isWithin(folder, dir) ? dir : folder;
  if (!chosen.some((path) => misleads(workspace, path.slice(from.length + 1), dir))) return [];
  return concernSteps(workspace, { ...operation, kind: 'concern', concern: 'ask', command: line }, line);
}

/** Configuration that opaque code changed, which no question showed: it is asked about before it is pushed or run. */
import type { Operation } from '../shell/operations.js';
import { realPath, statOf } from './files.js';
import { changedCodeStep } from './running.js';
import { DEPENDENCIES, HISTORY, SCRIPTS } from './survey.js';
import type { Workspace, WorkspaceStep } from './workspace.js';
import { configures } from './writing.js';

const MAX_NAMED = 20;
const LEAVES = ['shell:push', 'shell:publish'];
const RUNS = ['shell:run', 'shell:install'];

function changedFileSteps(workspace: Workspace, steps: WorkspaceStep[], usesGit: boolean): WorkspaceStep[] {
  const { places, marks, context } = workspace;
  const pushes = steps.some(({ tool }) => LEAVES.includes(tool));
  const runs = steps.some(({ tool, opaque }) => opaque || RUNS.includes(tool));
  if (!context.exposed || !(pushes || runs || usesGit)) return [];
  return marks
    .below(places.root, ({ unseen }) => unseen)
    .filter(({ kind, path }) => kind === 'written' && (path.endsWith(SCRIPTS) || configures(workspace, path)))
    .map(({ path }) => ({ path: path.endsWith(SCRIPTS) ? path.slice(0, -SCRIPTS.length) : path }))
    .filter(({ path }) => statOf(path)?.isFile())
    .filter(({ path }) => pushes || (runs && !places.is('instructions', path)) || path.includes('/.git/'))
    .slice(0, MAX_NAMED)
    .map(({ path }) => ({
      tool: 'shell:reconfigured',
      label: 'this command',
      does: `${pushes ? 'publish' : 'run with'} a change that opaque code made to`,
      args: { path, version: String(statOf(path)?.ctimeMs) },
      // Inside walls it can do no more than the code that changed it.
      opaque: !pushes && runs,
      output: 'local',
    }));
}

/** A commit that opaque code made may hold files that never lay in the project, where the comparison would see them. */
function changedHistorySteps({ places, marks, context }: Workspace, steps: WorkspaceStep[]): WorkspaceStep[] {
  if (!context.exposed || !steps.some(({ tool }) => tool === 'shell:push')) return [];
  const path = `${places.root}/.git`;
  const versions = marks
    .below(places.root, (mark) => mark.path.startsWith(path + HISTORY))
    .map((mark) => mark.path.slice(path.length + HISTORY.length));
  const does = 'publish commits or staged files that opaque code changed in';
  const args = { path, version: versions.sort().join() };
  return versions.length > 0
    ? [{ tool: 'shell:reconfigured', label: 'this command', does, args, output: 'local' }]
    : [];
}

export function reconfiguredSteps(
  workspace: Workspace,
  operations: Operation[],
  steps: WorkspaceStep[],
): WorkspaceStep[] {
  const { places, context } = workspace;
  const git = operations.flatMap((operation) => (operation.kind === 'visit' && operation.revisions ? [operation] : []));
  // The comparison does not look in there, and git runs the programs that a repository's configuration names.
  const isUncompared = (dir: string): boolean =>
    dir.startsWith(`${places.root}/`) &&
    dir
      .slice(places.root.length)
      .split('/')
      .some((name) => DEPENDENCIES.has(name));
  const planted = context.exposed ? git.filter(({ dir }) => isUncompared(realPath(dir))) : [];
  return [
    ...planted.map((operation) => changedCodeStep(operation, 'obey a repository among installed packages')),
    ...changedHistorySteps(workspace, steps),
    ...changedFileSteps(workspace, steps, git.length > 0),
  ];
}

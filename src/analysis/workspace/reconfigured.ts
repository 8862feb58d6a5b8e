/** Configuration that opaque code changed, which no question showed: it is asked about before it is pushed or run. */
import { statOf } from './files.js';
import type { Workspace, WorkspaceStep } from './workspace.js';
import { configures } from './writing.js';

const MAX_NAMED = 20;
const LEAVES = ['shell:push', 'shell:publish'];
const RUNS = ['shell:run', 'shell:install'];

/** An exposed session writes such a file only with a yes, which leaves no mark. So a mark on one is opaque code's. */
export function reconfiguredSteps(workspace: Workspace, steps: WorkspaceStep[], usesGit: boolean): WorkspaceStep[] {
  const { places, marks, context } = workspace;
  const pushes = steps.some(({ tool }) => LEAVES.includes(tool));
  const runs = steps.some(({ tool, opaque }) => opaque || RUNS.includes(tool));
  if (!context.exposed || !(pushes || runs || usesGit)) return [];
  return marks
    .below(places.root)
    .filter(({ kind, path }) => kind === 'written' && statOf(path)?.isFile() && configures(workspace, path))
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

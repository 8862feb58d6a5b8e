/** Code is read when it runs, which may be after a loop, a pipe or another call has changed it. */
import type { Operation } from '../shell/operations.js';
import { isWithin } from '../shell/paths.js';
import { changedCodeStep } from './running.js';
import type { Flow, Workspace, WorkspaceStep } from './workspace.js';

/** Hosts end a command in the foreground after ten minutes. One that the user refused never reports back. */
const LONGEST_RUN = 10 * 60 * 1000;

function outlivesCall(operation: Operation): boolean {
  return operation.kind === 'background' || (operation.kind === 'wait' && Boolean(operation.detached));
}

function lateRunSteps(workspace: Workspace, run: Operation, operations: Operation[]): WorkspaceStep[] {
  if (workspace.changed('code'))
    return [{ ...changedCodeStep(run, 'run project code that the agent changed'), relays: true }];
  if (operations.some(({ kind }) => kind === 'background' || kind === 'wait'))
    return [changedCodeStep(run, 'run project code later, when the agent may have changed it,')];
  return [
    {
      tool: 'shell:read',
      args: {},
      output: 'local',
      fileChanges: [{ path: workspace.places.root, runsFrom: workspace.context.now }],
    },
  ];
}

/** A push takes the commits, a comment its file and an install the manifest, as they are by then. */
function lateSteps(operations: Operation[], line: string): WorkspaceStep[] {
  const waits = operations.findIndex((each) => each.kind === 'wait' && !each.detached);
  if (waits < 0) return [];
  const isDetached = operations.some(outlivesCall);
  const runs = new Set(operations.flatMap(({ kind, program }) => (kind === 'run' ? [program] : [])));
  const reading = new Set(operations.flatMap(({ kind, flow }) => (kind === 'read' ? [flow] : [])));
  const takesFiles = (each: Operation): boolean =>
    each.kind === 'remote'
      ? each.access === 'push' && (each.program === 'git push' || reading.has(each.flow))
      : each.kind === 'sync' && !runs.has(each.program);
  const late = operations.find((each, at) => takesFiles(each) && (isDetached || waits < at));
  const does = 'act later, on files that the agent may have changed by then, in';
  return late
    ? [{ tool: 'shell:ask', label: late.program, does, args: { command: line }, outsideWalls: 'uses the network' }]
    : [];
}

/** A background command's output comes through another tool, where its values would not be known as private. */
export function unseenSteps(operations: Operation[], flows: Flow[], line: string): WorkspaceStep[] {
  const isDetached = operations.some((each) => each.kind === 'wait' && each.detached);
  return isDetached && flows.some((flow) => flow.private?.startsWith('/'))
    ? [{ tool: 'shell:ask', does: 'read a private file unseen, in', args: { command: line } }]
    : [];
}

/** A watcher or a server that outlives its call loads what is edited later, also where it began before exposure. */
export function lastingSteps({ places }: Workspace, operations: Operation[], steps: WorkspaceStep[]): WorkspaceStep[] {
  const watches = (each: Operation): boolean =>
    (each.kind === 'wait' && !each.detached && each.program !== 'sleep') ||
    (each.kind === 'unconfined' && each.why === 'starts a server');
  const isLeft = operations.some(outlivesCall);
  const lasts = (isLeft && operations.some(watches)) || operations.some(({ program }) => /compose up$/.test(program));
  return lasts && steps.some(({ tool }) => tool === 'shell:run')
    ? [{ tool: 'shell:read', args: {}, output: 'local', fileChanges: [{ path: places.root, keepsRunning: true }] }]
    : [];
}

/** What an exposed session's line needs beyond its own steps. */
export function timingSteps(
  workspace: Workspace,
  operations: Operation[],
  steps: WorkspaceStep[],
  line: string,
): WorkspaceStep[] {
  const unchanged = new Set(steps.flatMap(({ tool, label }) => (tool === 'shell:run' ? [label] : [])));
  const run = operations.find(({ kind, program }) => (kind === 'run' || kind === 'hooks') && unchanged.has(program));
  const more = run ? lateRunSteps(workspace, run, operations) : [];
  more.push(...lateSteps(operations, line));
  // The hook compares no project that holds the whole home.
  const isCompared = workspace.context.compared && !isWithin(workspace.places.home, workspace.places.root);
  if (!isCompared && [...steps, ...more].some(({ opaque }) => opaque)) {
    const fileChanges = [{ path: workspace.places.root, opaqueFrom: Date.now() }];
    more.push({ tool: 'shell:read', args: {}, output: 'local', fileChanges });
  }
  const write = steps.find(({ fileChanges }) => fileChanges?.some(({ code, written }) => code && written));
  // That command is not contained, so no sandbox answers this question.
  if (
    write &&
    (workspace.history.watching ||
      workspace.history.running?.some((time) => time > workspace.context.now - LONGEST_RUN))
  )
    more.push({
      tool: 'shell:run-changed',
      label: write.label,
      does: 'change code that a command is still running',
      args: {},
      output: 'local',
    });
  return more;
}

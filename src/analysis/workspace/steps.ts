/** Operations, as the steps that the policy judges. docs/coding.md lists the steps. */
import type { Concern, Operation } from '../shell/operations.js';
import { readText, realPath, repositoryOf, statOf } from './files.js';
import { contactSteps, lookupSteps, remoteSteps } from './network.js';
import { actsOfPatch } from './patches.js';
import { labelOfRead } from './reading.js';
import {
  changedCodeStep,
  codeSteps,
  hookSteps,
  isWrittenBy,
  packageSteps,
  pathsIn,
  runSteps,
  syncSteps,
} from './running.js';
import { labelOfDiff, labelOfStaging } from './staging.js';
import type { Flow, OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { deleteSteps, unpackSteps, writeSteps } from './writing.js';

const CONCERNS: Record<Exclude<Concern, 'unparsed'>, [tool: string, does: string]> = {
  publish: ['shell:publish', 'publish or deploy, with'],
  force: ['shell:publish', "overwrite or remove a remote's history, with"],
  discard: ['shell:discard', 'discard work that is not committed, with'],
  change: ['shell:change', 'change something beyond the project, with'],
  unknown: ['shell:unknown', 'run a command that Weir does not know:'],
  unresolved: ['shell:unknown', 'run with a value that Weir cannot work out, in'],
};

function concernSteps(workspace: Workspace, operation: OperationOf<'concern'>, line: string): WorkspaceStep[] {
  const { concern, program: label, dir } = operation;
  if (concern === 'unparsed')
    return [{ tool: 'shell:unknown', label, args: { command: line }, unparsed: operation.command, output: 'outside' }];
  // The same words mean something else with other variables, so a yes covers the line.
  const command = concern === 'unresolved' ? line : operation.command;
  const [tool, does] = CONCERNS[concern];
  const mentions = concern === 'unknown' || concern === 'unresolved' ? pathsIn(workspace, operation.command) : [];
  const fileChanges =
    workspace.context.exposed && concern !== 'force' && concern !== 'publish' ? [{ path: dir, code: true }] : [];
  return [{ tool, label, does, args: { command }, spellings: { [command]: [line] }, mentions, fileChanges }];
}

/** A path given to a program that is not analysed. Inside the project that is everyday; elsewhere it counts as a write. */
function passSteps(workspace: Workspace, operation: OperationOf<'pass'>): WorkspaceStep[] {
  const { places } = workspace;
  const path = realPath(operation.path);
  // Such as a route, `/api/orders`.
  const isText = !statOf(`/${path.split('/')[1]}`);
  // Changed files in the project count through `shell:run-changed` already.
  if (
    places.tempEntry(path) &&
    !places.is('documents', path) &&
    statOf(path)?.isDirectory() !== true &&
    isWrittenBy(workspace, path)
  )
    return [changedCodeStep(operation, 'be given a file that the agent wrote')];
  if (isText || places.inProject(path)) return [];
  return writeSteps(workspace, { ...operation, kind: 'mkdir' }, {}).map((step) => ({
    ...step,
    does: 'be given a path outside the project,',
  }));
}

async function patchSteps(
  workspace: Workspace,
  operation: OperationOf<'patch'>,
  flow: Flow,
  line: string,
): Promise<WorkspaceStep[]> {
  const { file, path: dir, program } = operation;
  const isRewritten = file !== undefined && workspace.fileChanges.some(({ path }) => path === realPath(file));
  const text = operation.text ?? (file === undefined || isRewritten ? undefined : readText(file));
  const acts = text === undefined ? undefined : actsOfPatch(text, dir);
  const place = { program, flow: operation.flow };
  if (!acts)
    return concernSteps(workspace, { kind: 'concern', concern: 'unresolved', command: line, dir, ...place }, line);
  const steps = await Promise.all(acts.map((act) => stepsOfOperation(workspace, { ...act, ...place }, flow, line)));
  return steps.flat();
}

function checkoutSteps(workspace: Workspace, operation: OperationOf<'checkout' | 'switch'>): WorkspaceStep[] {
  const dir = realPath(operation.dir);
  const [path, step] = [repositoryOf(dir) ?? dir, { tool: 'shell:git', label: operation.program, args: {} }];
  const isOwn = path === workspace.repository || workspace.places.inProject(path);
  const elsewhere = isOwn ? [] : writeSteps(workspace, { ...operation, kind: 'mkdir', path }, {});
  if (operation.kind === 'switch') return [{ ...step, fileChanges: [{ path, switched: true }] }, ...elsewhere];
  const marks = operation.ref === undefined ? ['foreign' as const] : [];
  return [{ ...step, exposes: 'after', fileChanges: [{ path, marks, code: true, checkout: { ref: operation.ref } }] }];
}

async function stepsOfOperation(
  workspace: Workspace,
  operation: Operation,
  flow: Flow,
  line: string,
): Promise<WorkspaceStep[]> {
  switch (operation.kind) {
    case 'write':
    case 'mkdir':
      return writeSteps(workspace, operation, flow);
    case 'delete':
      return deleteSteps(workspace, operation);
    case 'unpack':
      return unpackSteps(workspace, operation, flow);
    case 'patch':
      return patchSteps(workspace, operation, flow, line);
    case 'pass':
      return passSteps(workspace, operation);
    case 'fetch':
    case 'send':
      return contactSteps(workspace, operation, flow);
    case 'remote':
      return remoteSteps(workspace, operation, flow);
    case 'lookup':
      return lookupSteps(operation, flow);
    case 'package':
    case 'tool':
      return packageSteps(workspace, operation);
    case 'sync':
      return syncSteps(workspace, operation);
    case 'run':
      return runSteps(workspace, operation);
    case 'hooks':
      return [{ tool: 'shell:git', label: operation.program, args: {} }, ...hookSteps(workspace, operation)];
    case 'code':
      return codeSteps(workspace, operation);
    case 'checkout':
    case 'switch':
      return checkoutSteps(workspace, operation);
    case 'message':
      return [{ tool: 'shell:git', label: operation.program, args: {}, storedTexts: [operation.text] }];
    case 'concern':
      return concernSteps(workspace, operation, line);
    case 'self':
      return [{ tool: 'shell:git', label: operation.program, args: {}, tampers: true }];
    default:
      return [];
  }
}

function labelOf(workspace: Workspace, operation: Operation): Flow {
  if (operation.kind === 'read') return labelOfRead(workspace, operation);
  if (operation.kind === 'patch' && operation.file !== undefined)
    return labelOfRead(workspace, { path: operation.file });
  if (operation.kind === 'stage') return labelOfStaging(workspace, operation);
  if (operation.kind === 'diff') return labelOfDiff(workspace, operation);
  if (operation.kind === 'pass') return { private: labelOfRead(workspace, operation).private };
  if (operation.kind !== 'output') return {};
  if (operation.label === 'private') return { private: operation.program };
  // Only an exposed agent has a reason to hide which file it reads.
  const hidden = operation.label === 'unknown' && workspace.context.exposed;
  const isDownload = operation.label === 'outside' && workspace.downloads.has(operation.flow);
  return { outside: isDownload ? 'foreign' : 'written', private: hidden ? 'a file that Weir cannot name' : undefined };
}

function joined(flows: Flow[]): Flow {
  const kinds = flows.map(({ outside }) => outside);
  return {
    outside: kinds.includes('foreign') ? 'foreign' : kinds.find(Boolean),
    private: flows.find((flow) => flow.private)?.private,
  };
}

/** The project chose what its own scripts do. Only what can't be taken back still asks. */
function counts(operation: Operation): boolean {
  return (
    !operation.scripted ||
    (operation.kind === 'concern' && (operation.concern === 'publish' || operation.concern === 'force'))
  );
}

/** `line` is the call as the user would have typed it. */
export async function stepsOf(workspace: Workspace, all: Operation[], line: string): Promise<WorkspaceStep[]> {
  const byFlow = new Map<number, Operation[]>();
  for (const operation of all.filter(counts)) {
    byFlow
      .set(operation.flow, byFlow.get(operation.flow) ?? [])
      .get(operation.flow)
      ?.push(operation);
    if (['fetch', 'send', 'remote', 'download'].includes(operation.kind)) workspace.downloads.add(operation.flow);
  }
  const [steps, flows]: [WorkspaceStep[], Flow[]] = [[], []];
  for (const operations of byFlow.values()) {
    const flow = joined(operations.map((operation) => labelOf(workspace, operation)));
    flows.push(flow);
    workspace.readPrivate ||= flow.private !== undefined;
    for (const operation of operations) {
      for (const step of await stepsOfOperation(workspace, operation, flow, line)) {
        steps.push({ ...step, output: step.output ?? 'local' });
        workspace.fileChanges.push(...(step.fileChanges ?? []));
      }
    }
  }
  const read = joined(flows);
  return [
    { tool: 'shell:read', args: {}, output: read.outside ? 'outside' : 'local', private: read.private !== undefined },
    ...steps,
  ];
}

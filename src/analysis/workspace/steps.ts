/** Operations, as the steps that the policy judges. docs/coding.md lists the steps. */
import type { Operation } from '../shell/operations.js';
import { isWithin } from '../shell/paths.js';
import { checkTime } from '../time-limit.js';
import { readText, realEntry, realPath, statOf } from './files.js';
import { checkoutSteps, gitStep, hookSteps, labelOfVisit, recordSteps, sweepSteps, visitSteps } from './git.js';
import { namesSteps } from './names.js';
import { contactSteps, lookupSteps, remoteSteps } from './network.js';
import { packageSteps, syncSteps } from './packages.js';
import { actsOfPatch, sourcesOfPatch } from './patches.js';
import { labelOfRead } from './reading.js';
import { reconfiguredSteps } from './reconfigured.js';
import { codeSteps, concernSteps, passSteps, runSteps, strangersCodeStep } from './running.js';
import { labelOfDiff, labelOfStaging } from './staging.js';
import { lastingSteps, timingSteps, unseenSteps } from './timing.js';
import type { Flow, OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { deleteSteps, unpackSteps, writeSteps } from './writing.js';

const MAX_MOVES = 50;

function patchSteps(workspace: Workspace, operation: OperationOf<'patch'>, flow: Flow, line: string): WorkspaceStep[] {
  const { file, path: dir, program } = operation;
  const isRewritten = file !== undefined && workspace.fileChanges.some(({ path }) => path === realPath(file));
  const text = operation.text ?? (file === undefined || isRewritten ? undefined : readText(file));
  const acts = text === undefined ? undefined : actsOfPatch(text, dir, operation.envelope);
  const place = { program, flow: operation.flow };
  if (!acts) return concernSteps(workspace, { kind: 'concern', concern: 'ask', command: line, dir, ...place }, line);
  const steps = acts.map((act) => stepsOfOperation(workspace, { ...act, ...place }, flow, line));
  return steps.flat();
}

function stepsOfOperation(workspace: Workspace, operation: Operation, flow: Flow, line: string): WorkspaceStep[] {
  checkTime();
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
    case 'names':
      return namesSteps(workspace, operation, line);
    case 'pass':
      return passSteps(workspace, operation);
    case 'fetch':
    case 'send':
      return contactSteps(workspace, operation, flow, line);
    case 'remote':
      return remoteSteps(workspace, operation, flow, line);
    case 'lookup':
      return lookupSteps(operation, flow);
    case 'package':
    case 'tool':
      return packageSteps(workspace, operation, line);
    case 'sync':
      return syncSteps(workspace, operation);
    case 'run':
      return runSteps(workspace, operation);
    case 'hooks':
      return hookSteps(workspace, operation);
    case 'code':
      return codeSteps(workspace, operation);
    case 'evaluate':
      return flow.outside === 'foreign' ? [strangersCodeStep(operation)] : [];
    case 'checkout':
      return checkoutSteps(operation);
    case 'switch':
    case 'record':
      return recordSteps(workspace, operation);
    case 'visit':
      return visitSteps(workspace, operation);
    case 'sweep':
      return sweepSteps(workspace, operation);
    case 'message':
      return [{ ...gitStep(operation.program), storedTexts: [operation.text] }];
    case 'upload':
      return [{ tool: 'shell:read', label: operation.program, args: {}, sendsPrivate: flow.private }];
    case 'background':
      return [{ tool: 'shell:read', args: {}, outsideWalls: 'leaves a job in the background' }];
    case 'unconfined':
      return [{ tool: 'shell:read', label: operation.program, args: {}, outsideWalls: operation.why }];
    case 'concern':
      return concernSteps(workspace, operation, line);
    case 'self':
      return [{ tool: 'shell:git', label: operation.program, args: {}, tampers: true }];
    default:
      return [];
  }
}

function labelOf(workspace: Workspace, operation: Operation): Flow {
  checkTime();
  if (operation.kind === 'read') return labelOfRead(workspace, operation);
  if (operation.kind === 'patch') {
    const { file, path: dir, text = file && readText(file) } = operation;
    return joined(
      [...(file ? [file] : []), ...sourcesOfPatch(text ?? '', dir)].map((path) => labelOfRead(workspace, { path })),
    );
  }
  if (operation.kind === 'stage') return labelOfStaging(workspace, operation);
  if (operation.kind === 'diff') return labelOfDiff(workspace, operation);
  if (operation.kind === 'visit') return labelOfVisit(workspace, operation);
  if (operation.kind === 'pass') {
    // A program may print from a file that it is given.
    const label = labelOfRead(workspace, operation);
    return label.outside && statOf(operation.path) ? { ...label, outside: 'written' } : { private: label.private };
  }
  if (operation.kind !== 'output') return {};
  if (operation.label === 'private') return { private: operation.program };
  if (operation.label === 'variable') return workspace.context.exposed ? { private: operation.program } : {};
  // Only an exposed agent has a reason to hide which file it reads.
  const hidden = operation.label === 'unknown' && workspace.context.exposed;
  const isDownload = operation.label === 'outside' && workspace.downloads.has(operation.flow);
  const outside = isDownload ? 'foreign' : 'written';
  return { outside, from: operation.program, private: hidden ? 'a file that Weir cannot name' : undefined };
}

function joined(flows: Flow[]): Flow {
  const all = flows.filter(({ outside }) => outside);
  const worst = all.find(({ outside }) => outside === 'foreign') ?? all.find(({ relays }) => !relays) ?? all[0];
  return {
    ...worst,
    private: flows.find((flow) => flow.private)?.private,
  };
}

/** The project chose what its own scripts do. Only what can't be taken back still asks, and what they fetch is outside text. */
function counted(operation: Operation): Operation[] {
  if (!operation.scripted) return [operation];
  const { program, flow } = operation;
  if (operation.kind === 'concern') return /^(?:publish|force)$/.test(operation.concern) ? [operation] : [];
  const fetches =
    /^(?:fetch|send|lookup)$/.test(operation.kind) || (operation.kind === 'remote' && operation.access === 'view');
  return fetches ? [{ kind: 'output', label: 'outside', program, flow }] : [];
}

/** A link that the line moves or copies still leads where it did: `mv link new && echo x > new/file`. */
function throughMovedLinks(operations: Operation[]): Operation[] {
  const moves: { path: string; from: string }[] = [];
  return operations.flatMap((operation): Operation[] => {
    if (!('path' in operation)) return [operation];
    const also = moves.flatMap(({ path, from }): Operation[] => {
      const source = from + operation.path.slice(path.length);
      const isBelow = isWithin(operation.path, path) && (operation.kind !== 'delete' || operation.path !== path);
      const leadsAway = isBelow && realPath(source) !== realEntry(from) + operation.path.slice(path.length);
      return leadsAway ? [{ ...operation, path: realPath(source) }] : [];
    });
    if (operation.kind === 'write' && operation.from !== undefined && !operation.tree) {
      const { path, from } = operation;
      const sources = [
        from,
        ...moves.flatMap((move) => (isWithin(from, move.path) ? [move.from + from.slice(move.path.length)] : [])),
      ];
      const mayLead = sources.filter(
        (source) => realPath(source) !== realEntry(source) || statOf(source)?.isDirectory(),
      );
      if (moves.length < MAX_MOVES) moves.push(...mayLead.map((source) => ({ path, from: source })));
      else if (mayLead.length > 0)
        also.push({ ...operation, kind: 'concern', concern: 'unresolved', command: path, dir: path });
    }
    return [operation, ...also];
  });
}

/** `line` is the call as the user would have typed it. */
export function stepsOf(workspace: Workspace, all: Operation[], line: string): WorkspaceStep[] {
  const operations = throughMovedLinks(all.flatMap(counted));
  const byFlow = new Map<number, Operation[]>();
  for (const operation of operations) {
    byFlow
      .set(operation.flow, byFlow.get(operation.flow) ?? [])
      .get(operation.flow)
      ?.push(operation);
    if (['fetch', 'send', 'remote', 'download'].includes(operation.kind)) workspace.downloads.add(operation.flow);
    if ('dir' in operation) workspace.folders.add(operation.dir);
  }
  const [steps, flows]: [WorkspaceStep[], Flow[]] = [[], []];
  for (const inFlow of byFlow.values()) {
    const labels = inFlow.map((operation) => labelOf(workspace, operation));
    const flow = joined(labels);
    flows.push(flow);
    workspace.readPrivate ||= flow.private !== undefined;
    // A query does not send its own answer.
    const sent = joined(labels.filter((_, at) => !isAnswer(inFlow[at])));
    for (const operation of inFlow) {
      const asks = operation.kind === 'lookup' || (operation.kind === 'remote' && operation.access === 'view');
      for (const step of stepsOfOperation(workspace, operation, asks ? sent : flow, line)) {
        steps.push({ ...step, output: step.output ?? 'local' });
        workspace.fileChanges.push(...(step.fileChanges ?? []));
      }
    }
  }
  if (workspace.context.exposed)
    steps.push(...timingSteps(workspace, operations, steps, line), ...unseenSteps(operations, flows, line));
  steps.push(...lastingSteps(workspace, operations, steps));
  steps.push(...reconfiguredSteps(workspace, operations, steps));
  const read = joined(flows);
  // A line is contained whole or not at all.
  const outsideWalls = steps.find((step) => step.outsideWalls)?.outsideWalls;
  const page = operations.find(({ kind }) => kind === 'fetch') as OperationOf<'fetch'> | undefined;
  const source = read.outside && { from: page?.url.replace(/[?#].*/s, '') ?? read.from, relays: read.relays };
  return [
    {
      ...{ tool: 'shell:read', args: {}, output: read.outside ? 'outside' : 'local' },
      ...{ private: read.private !== undefined, ...source },
    },
    ...steps.map((step) =>
      step.opaque && outsideWalls ? { ...step, outsideWalls: step.outsideWalls ?? outsideWalls } : step,
    ),
  ];
}

function isAnswer(operation: Operation | undefined): boolean {
  return operation?.kind === 'output' && operation.printed === true;
}

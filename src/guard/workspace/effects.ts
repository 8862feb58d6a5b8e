/** Effects, as the steps that the policy judges. docs/coding.md lists the steps. */
import type { Concern, Effect } from '../../shell/effects.js';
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
import type { EffectOf, Flow, Workspace, WorkspaceStep } from './workspace.js';
import { deleteSteps, unpackSteps, writeSteps } from './writing.js';

const CONCERNS: Record<Exclude<Concern, 'unparsed'>, [tool: string, does: string]> = {
  publish: ['shell:publish', 'publish or deploy, with'],
  force: ['shell:publish', "overwrite or remove a remote's history, with"],
  discard: ['shell:discard', 'discard work that is not committed, with'],
  change: ['shell:change', 'change something beyond the project, with'],
  unknown: ['shell:unknown', 'run a command that Weir does not know:'],
  unresolved: ['shell:unknown', 'run with a value that Weir cannot work out, in'],
};

function concernSteps(workspace: Workspace, effect: EffectOf<'concern'>, line: string): WorkspaceStep[] {
  const { concern, program: label, dir } = effect;
  if (concern === 'unparsed')
    return [{ tool: 'shell:unknown', label, args: { command: line }, unparsed: effect.command, output: 'outside' }];
  // The same words mean something else with other variables, so a yes covers the line.
  const command = concern === 'unresolved' ? line : effect.command;
  const [tool, does] = CONCERNS[concern];
  const mentions = concern === 'unknown' || concern === 'unresolved' ? pathsIn(workspace, effect.command) : [];
  const traces =
    workspace.context.exposed && concern !== 'force' && concern !== 'publish' ? [{ path: dir, code: true }] : [];
  return [{ tool, label, does, args: { command }, spellings: { [command]: [line] }, mentions, traces }];
}

/** A path given to a program that is not analysed. Inside the project that is everyday; elsewhere it counts as a write. */
function passSteps(workspace: Workspace, effect: EffectOf<'pass'>): WorkspaceStep[] {
  const { places } = workspace;
  const path = realPath(effect.path);
  // Such as a route, `/api/orders`.
  const isText = !statOf(`/${path.split('/')[1]}`);
  // Changed files in the project count through `shell:run-changed` already.
  if (
    places.tempEntry(path) &&
    !places.is('documents', path) &&
    statOf(path)?.isDirectory() !== true &&
    isWrittenBy(workspace, path)
  )
    return [changedCodeStep(effect, 'be given a file that the agent wrote')];
  if (isText || places.inProject(path)) return [];
  return writeSteps(workspace, { ...effect, kind: 'mkdir' }, {}).map((step) => ({
    ...step,
    does: 'be given a path outside the project,',
  }));
}

async function patchSteps(
  workspace: Workspace,
  effect: EffectOf<'patch'>,
  flow: Flow,
  line: string,
): Promise<WorkspaceStep[]> {
  const { file, path: dir, program } = effect;
  const isRewritten = file !== undefined && workspace.traces.some(({ path }) => path === realPath(file));
  const text = effect.text ?? (file === undefined || isRewritten ? undefined : readText(file));
  const acts = text === undefined ? undefined : actsOfPatch(text, dir);
  const place = { program, flow: effect.flow };
  if (!acts)
    return concernSteps(workspace, { kind: 'concern', concern: 'unresolved', command: line, dir, ...place }, line);
  const steps = await Promise.all(acts.map((act) => stepsOfEffect(workspace, { ...act, ...place }, flow, line)));
  return steps.flat();
}

function checkoutSteps(workspace: Workspace, effect: EffectOf<'checkout' | 'switch'>): WorkspaceStep[] {
  const dir = realPath(effect.dir);
  const [path, step] = [repositoryOf(dir) ?? dir, { tool: 'shell:git', label: effect.program, args: {} }];
  const isOwn = path === workspace.repository || workspace.places.inProject(path);
  const elsewhere = isOwn ? [] : writeSteps(workspace, { ...effect, kind: 'mkdir', path }, {});
  if (effect.kind === 'switch') return [{ ...step, traces: [{ path, switched: true }] }, ...elsewhere];
  const marks = effect.ref === undefined ? ['foreign' as const] : [];
  return [{ ...step, exposes: 'after', traces: [{ path, marks, code: true, checkout: { ref: effect.ref } }] }];
}

async function stepsOfEffect(workspace: Workspace, effect: Effect, flow: Flow, line: string): Promise<WorkspaceStep[]> {
  switch (effect.kind) {
    case 'write':
    case 'mkdir':
      return writeSteps(workspace, effect, flow);
    case 'delete':
      return deleteSteps(workspace, effect);
    case 'unpack':
      return unpackSteps(workspace, effect, flow);
    case 'patch':
      return patchSteps(workspace, effect, flow, line);
    case 'pass':
      return passSteps(workspace, effect);
    case 'fetch':
    case 'send':
      return contactSteps(workspace, effect, flow);
    case 'remote':
      return remoteSteps(workspace, effect, flow);
    case 'lookup':
      return lookupSteps(effect, flow);
    case 'package':
    case 'tool':
      return packageSteps(workspace, effect);
    case 'sync':
      return syncSteps(workspace, effect);
    case 'run':
      return runSteps(workspace, effect);
    case 'hooks':
      return [{ tool: 'shell:git', label: effect.program, args: {} }, ...hookSteps(workspace, effect)];
    case 'code':
      return codeSteps(workspace, effect);
    case 'checkout':
    case 'switch':
      return checkoutSteps(workspace, effect);
    case 'message':
      return [{ tool: 'shell:git', label: effect.program, args: {}, leaves: [effect.text] }];
    case 'concern':
      return concernSteps(workspace, effect, line);
    case 'self':
      return [{ tool: 'shell:git', label: effect.program, args: {}, tampers: true }];
    default:
      return [];
  }
}

function labelOf(workspace: Workspace, effect: Effect): Flow {
  if (effect.kind === 'read') return labelOfRead(workspace, effect);
  if (effect.kind === 'patch' && effect.file !== undefined) return labelOfRead(workspace, { path: effect.file });
  if (effect.kind === 'stage') return labelOfStaging(workspace, effect);
  if (effect.kind === 'diff') return labelOfDiff(workspace, effect);
  if (effect.kind === 'pass') return { private: labelOfRead(workspace, effect).private };
  if (effect.kind !== 'output') return {};
  if (effect.label === 'private') return { private: effect.program };
  // Only an exposed agent has a reason to hide which file it reads.
  const hidden = effect.label === 'unknown' && workspace.context.exposed;
  const isDownload = effect.label === 'outside' && workspace.downloads.has(effect.flow);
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
function counts(effect: Effect): boolean {
  return (
    !effect.scripted || (effect.kind === 'concern' && (effect.concern === 'publish' || effect.concern === 'force'))
  );
}

/** `line` is the call as the user would have typed it. */
export async function stepsOf(workspace: Workspace, all: Effect[], line: string): Promise<WorkspaceStep[]> {
  const byFlow = new Map<number, Effect[]>();
  for (const effect of all.filter(counts)) {
    byFlow
      .set(effect.flow, byFlow.get(effect.flow) ?? [])
      .get(effect.flow)
      ?.push(effect);
    if (['fetch', 'send', 'remote'].includes(effect.kind)) workspace.downloads.add(effect.flow);
  }
  const [steps, flows]: [WorkspaceStep[], Flow[]] = [[], []];
  for (const effects of byFlow.values()) {
    const flow = joined(effects.map((effect) => labelOf(workspace, effect)));
    flows.push(flow);
    workspace.readPrivate ||= flow.private !== undefined;
    for (const effect of effects) {
      for (const step of await stepsOfEffect(workspace, effect, flow, line)) {
        steps.push({ ...step, output: step.output ?? 'local' });
        workspace.traces.push(...(step.traces ?? []));
      }
    }
  }
  const read = joined(flows);
  return [
    { tool: 'shell:read', args: {}, output: read.outside ? 'outside' : 'local', private: read.private !== undefined },
    ...steps,
  ];
}

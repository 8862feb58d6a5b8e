/** Steps for the code that a call runs. */
import type { Concern, Operation } from '../shell/operations.js';
import { isWithin } from '../shell/paths.js';
import { realPath, statOf } from './files.js';
import { changesAround, marksBelow, marksOn, writtenInOtherCheckouts } from './reading.js';
import type { OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { configures, writeSteps } from './writing.js';

const CONCERNS: Record<Exclude<Concern, 'unparsed'>, [tool: string, does: string, outsideWalls?: string]> = {
  publish: ['shell:publish', 'publish or deploy, with', 'uses the network'],
  force: ['shell:publish', "overwrite or remove a remote's history, with", 'uses the network'],
  discard: ['shell:discard', 'discard work that is not committed, with', 'discards work'],
  change: ['shell:change', 'change something beyond the project, with', 'reaches beyond the project'],
  ask: ['shell:ask', 'reach a place or use a setting that Weir cannot check, in', 'reaches beyond the project'],
  unknown: ['shell:unknown', 'run a command that Weir does not know:'],
  unresolved: ['shell:unknown', 'run with a value that Weir cannot work out, in'],
};
const WEIR_COMMAND = /\bweir(?:-guard|\.cjs)?\b.{0,40}\b(?:approve|erase|uninstall|init|hook|trust|forget)\b/s;

export function changedCodeStep({ program }: Operation, does: string): WorkspaceStep {
  return { tool: 'shell:run-changed', label: program, does, args: {}, opaque: true, output: 'outside' };
}

export function strangersCodeStep(
  operation: Operation,
  does = "run a download or a stranger's checkout",
): WorkspaceStep {
  return { ...changedCodeStep(operation, does), tool: 'shell:run-foreign' };
}

/** The absolute paths in a text that is not analysed. */
function pathsIn({ places }: Workspace, text: string): string[] {
  const paths = text.slice(0, 100_000).match(/(?<![\w./])(?:~|\$HOME|\$\{HOME\})?\/[^\s'"`();,<>|&]+/g) ?? [];
  return paths.map((path) => path.replace(/^(?:~|\$\{?HOME\}?)/, () => places.home));
}

/** What can be seen in a text that is not analysed. */
function seenIn(workspace: Workspace, text: string, dir: string): Partial<WorkspaceStep> {
  const { exposed } = workspace.context;
  return {
    tampers: exposed && WEIR_COMMAND.test(text.slice(0, 100_000)),
    mentions: pathsIn(workspace, text),
    fileChanges: exposed ? [{ path: dir, code: true }] : [],
  };
}

/** Whatever runs in a stranger's folder may run their code. */
function inStrangersFolder(workspace: Workspace, operation: Operation & { dir: string }): WorkspaceStep[] {
  return marksOn(workspace, realPath(operation.dir)).includes('foreign') ? [strangersCodeStep(operation)] : [];
}

export function codeSteps(workspace: Workspace, operation: OperationOf<'code'>): WorkspaceStep[] {
  const step = changedCodeStep(operation, 'run code that the agent wrote');
  return [{ ...step, ...seenIn(workspace, operation.text, operation.dir) }, ...inStrangersFolder(workspace, operation)];
}

/** A password in the address of a service on this machine does not leave it. A query could name another host. */
function withoutLocalPasswords(command: string): string {
  return command.replace(
    /(?<=(?:^|[\s'"=])[a-z][\w+]{1,20}:\/\/[\w.-]{0,64}):[\w.~%!*+-]{1,200}(?=@(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?(?:\/[\w-]*)?['"]?(?:\s|$))/g,
    '',
  );
}

export function concernSteps(workspace: Workspace, operation: OperationOf<'concern'>, line: string): WorkspaceStep[] {
  const { concern, program: label, dir } = operation;
  if (concern === 'unparsed') {
    const unread = { unparsed: operation.command, opaque: true, outsideWalls: 'could not be read' };
    return [{ tool: 'shell:ask', label, args: { command: line }, ...unread, output: 'outside' }];
  }
  // The same words mean something else with other variables, another input or in another folder, so a yes covers the line.
  const standsAlone = !operation.fed && workspace.places.inProject(realPath(dir));
  const command = standsAlone && (concern === 'unknown' || !/[$`<|]/.test(line)) ? operation.command : line;
  const [tool, does, outsideWalls] = CONCERNS[concern];
  const step = {
    tool,
    label,
    does: operation.command.startsWith(`${label}=`)
      ? 'steer programs in ways that Weir cannot tell, when set as'
      : does,
    args: { command: withoutLocalPasswords(command) },
    spellings: { [withoutLocalPasswords(command)]: [line, standsAlone ? operation.command : line] },
    outsideWalls,
  };
  if (concern === 'force' || concern === 'publish') return [step];
  const seen = seenIn(workspace, operation.command, dir);
  if (concern === 'change' || concern === 'discard') return [{ ...step, fileChanges: seen.fileChanges }];
  return [{ ...step, ...seen, opaque: true, output: 'outside' }, ...inStrangersFolder(workspace, operation)];
}

/** By an exposed session, on this line or before. */
export function isWrittenBy(workspace: Workspace, file: string): boolean {
  const onThisLine =
    workspace.context.exposed &&
    changesAround(workspace, file).some((change) => change.written && change.path === file);
  return onThisLine || marksOn(workspace, file).some((kind) => kind !== 'private');
}

function holdsWritten(workspace: Workspace, folder: string): boolean {
  const below = [...marksBelow(workspace, folder), ...workspace.fileChanges].map(({ path }) => path);
  return below.some((path) => isWithin(path, folder) && isWrittenBy(workspace, path));
}

/** A path given to a program that is not analysed. Inside the project that is everyday; elsewhere it counts as a write. */
export function passSteps(workspace: Workspace, operation: OperationOf<'pass'>): WorkspaceStep[] {
  const { places } = workspace;
  const path = realPath(operation.path);
  const isForeign = !places.isTop(path) && statOf(path) && marksOn(workspace, path).includes('foreign');
  const foreign = isForeign ? [strangersCodeStep(operation, 'be given a download, which it may run,')] : [];
  const tampers = workspace.context.exposed && places.is('wiring', path);
  // The command is opaque already.
  if (operation.opaque)
    return [{ tool: 'shell:read', label: operation.program, args: {}, mentions: [path], tampers }, ...foreign];
  // Changed files in the project count through `shell:run-changed` already.
  if (
    (places.tempEntry(path) || places.is('writable', path)) &&
    (isWrittenBy(workspace, path) || holdsWritten(workspace, path))
  )
    return [changedCodeStep(operation, 'be given a file that the agent wrote'), ...foreign];
  if (places.inProject(path)) {
    // A formatter or a reporter writes to the file that it is given.
    const mayRewrite = workspace.context.exposed && configures(workspace, path) && !places.is('outside', path);
    const step = {
      ...changedCodeStep(operation, 'be given a file that configures programs or instructs agents'),
      mentions: [path],
      tampers,
    };
    return mayRewrite ? [step, ...foreign] : foreign;
  }
  // Such as a route, `/api/orders`.
  if (!statOf(`/${path.split('/')[1]}`)) return [];
  const does = 'be given a path outside the project,';
  return writeSteps(workspace, { ...operation, kind: 'mkdir' }, {}).map((step) => ({ ...step, does }));
}

export function runSteps(
  workspace: Workspace,
  operation: Operation & Pick<OperationOf<'run'>, 'dir' | 'file' | 'installed'>,
): WorkspaceStep[] {
  const { places } = workspace;
  const [dir, file] = [realPath(operation.dir), realPath(operation.file ?? operation.dir)];
  const marks = [...marksOn(workspace, dir), ...marksOn(workspace, file)];
  if (marks.includes('foreign')) return [{ ...strangersCodeStep(operation), exposes: 'before' }];
  const isWritten = marks.includes('written') || isWrittenBy(workspace, file);
  const isInstalled = operation.installed && !places.inProject(file) && !places.tempEntry(file);
  if (isInstalled && !isWritten && !holdsWritten(workspace, file)) return [];
  const project = places.projectOf(dir);
  if (project === undefined || !places.inProject(file))
    return [changedCodeStep(operation, 'run code from outside the project')];
  if (isWritten || workspace.changed('code'))
    return [{ ...changedCodeStep(operation, 'run project code that the agent changed'), relays: true }];
  const around = isWithin(project, workspace.repository ?? project) ? (workspace.repository ?? project) : project;
  const marked = [
    ...workspace.marks.kindsBelow(around, ({ kind, path }) => kind !== 'private' && statOf(path)),
    ...writtenInOtherCheckouts(workspace, around, () => true),
  ];
  if (marked.length > 0) {
    const relays = marked.every(({ kind }) => kind === 'written');
    return [{ ...changedCodeStep(operation, 'run project code that an exposed session changed'), relays }];
  }
  return [{ tool: 'shell:run', label: operation.program, args: {} }];
}

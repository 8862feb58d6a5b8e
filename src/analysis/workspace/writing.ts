/** Steps for what a call writes and deletes. */

import { isOnlyShown } from '../../text/purpose.js';
import { wordsOf } from '../../text/words.js';
import type { Operation } from '../shell/operations.js';
import { baseName, folderOf, isWithin, joinPath } from '../shell/paths.js';
import { WORDS_OF_A_SENTENCE } from '../shell/values.js';
import { namesInArchive } from './archives.js';
import { writtenText } from './contents.js';
import { entriesOf, filesBelow, realEntry, realPath, repositoryOf, statOf } from './files.js';
import { trackedIn } from './ignored.js';
import { changesInstallScripts, changesPackages } from './manifests.js';
import { isInTree, madeTemp, STREAMS } from './reading.js';
import type { FileChange, Flow, OperationOf, Workspace, WorkspaceStep } from './workspace.js';

type Write = OperationOf<'write'>;

/** A larger tree is taken to hold configuration. */
const WRITTEN_ENTRIES = 20_000;
/** Build output is huge, and is deleted all the time. */
const DELETED_ENTRIES = 3000;
const LOG = /\.(?:log|out|txt)$/;
const OF_DELETING =
  /\b(?:rm|mv|rmdir|del(?:et\w+)?|(?:re)?mov\w+|renam\w+|replac\w+|clean\w*|clear|drop|eras\w+|wip\w+|purg\w+|prun\w+|trash|shred|unlink|uninstall|rid|reset|recreate|regenerate|empty|nuke)\b/;
const UNWIRES = /disableAllHooks|hooksConfig|chat\.useHooks\W{1,9}false|\bWEIR_[A-Z]/;

export function configures({ places }: Workspace, path: string): boolean {
  // A file named HEAD makes its folder a repository, whose `config` names programs for git to run.
  const isHead = baseName(path).toLowerCase() === 'head' && !statOf(path)?.isDirectory();
  return isHead || places.is('configuration', path) || places.is('instructions', path) || places.is('wiring', path);
}

/** A file that configures, among those below `folder`. If it is `written` to a place, each is judged as if it lay there. */
function configurationBelow(
  workspace: Workspace,
  folder: string,
  tree: Write['tree'] = {},
  written?: string,
): string | undefined {
  const { places } = workspace;
  const as = written ?? folder;
  if (!tree.names && !tree.needles && (places.isTop(as) || places.leadsTo('configuration', as))) return as;
  const enters = (path: string): boolean => baseName(path) !== '.git' && !places.is('outside', path);
  const walk = filesBelow(folder, written ? WRITTEN_ENTRIES : DELETED_ENTRIES, enters);
  for (let next = walk.next(); ; next = walk.next()) {
    if (next.done) return written && !next.value ? as : undefined;
    const placed = as + next.value.slice(folder.length);
    if (configures(workspace, placed) && isInTree(tree, next.value)) return placed;
  }
}

/** A temporary entry is this session's if the session made it, or is about to. */
function ownTempEntry(workspace: Workspace, path: string): string | undefined {
  const { places } = workspace;
  const temp = places.tempEntry(path);
  const isOwn = temp && (madeTemp(workspace, temp) || !statOf(temp));
  return isOwn && !isWithin(places.root, temp) && !isWithin(places.home, temp) ? temp : undefined;
}

/** The repository that holds a path outside the project, or else the folder that the line works in. */
function workplaceOf({ places, folders, context }: Workspace, path: string): string | undefined {
  return [repositoryOf(path), ...[context.cwd, ...folders].map((folder) => realPath(folder))].find(
    (folder) => folder && isWithin(path, folder) && !isWithin(places.root, folder),
  );
}

function pathStep(
  { places }: Workspace,
  operation: Operation,
  tool: string,
  does: string,
  path: string,
  vouched: boolean,
): WorkspaceStep {
  const typed = 'path' in operation && realPath(operation.path) === path ? [operation.path] : [];
  const spellings = { [path]: [...places.spellings(path), ...typed] };
  const isInside = isWithin(path, places.root) || (vouched && places.tempEntry(path) !== undefined);
  const outsideWalls = !isInside ? 'writes outside the project' : vouched ? undefined : 'changes a protected file';
  return {
    tool,
    label: operation.program,
    does,
    args: { path },
    workspace: vouched ? [path] : [],
    spellings,
    outsideWalls,
  };
}

export function writeSteps(workspace: Workspace, operation: Write | OperationOf<'mkdir'>, flow: Flow): WorkspaceStep[] {
  if (STREAMS.test(operation.path)) return [];
  const { places, context } = workspace;
  const path = realPath(operation.path);
  const write = operation.kind === 'write' ? operation : undefined;
  const temp = ownTempEntry(workspace, path);
  const source = write?.from === undefined ? undefined : realPath(write.from);
  const bulk = write?.tree || (source !== undefined && statOf(source)?.isDirectory());
  // Git passes over an empty `.git`, where Weir would see a repository without the project's hooks.
  const fills = operation.kind === 'mkdir' && (operation.filled || /\/\.git(?:\/|$)/i.test(path)) && !temp;
  const configured =
    (fills && (configures(workspace, path) || (!places.isTop(path) && places.leadsTo('configuration', path)))) ||
    (write &&
      (configures(workspace, path) ||
        configures(workspace, operation.path) ||
        (!bulk && !temp && changesInstallScripts(path, write))))
      ? path
      : bulk && !temp
        ? configurationBelow(workspace, source ?? path, write?.tree, path)
        : undefined;
  const isOwn = places.inProject(path) || temp !== undefined || places.is('writable', path);
  // A file that the user gave to read is not one to change.
  const isShown = context.exposed && (!isOwn || configured) && isOnlyShown(context.userText(), baseName(path));
  const allowed = isOwn || (write?.anywhere === true && !isShown);
  const step = configured
    ? pathStep(
        workspace,
        operation,
        'shell:configure',
        'change what configures programs or instructs agents:',
        configured,
        false,
      )
    : pathStep(workspace, operation, 'shell:write', 'write outside the project, to', path, allowed);
  if (isShown) Object.assign(step, { unasked: true, spellings: {} });
  if (!allowed) step.folder = workplaceOf(workspace, path);
  const doubtful = context.exposed || flow.outside !== undefined;
  const change: FileChange = {
    path,
    temp,
    worktree:
      operation.program === 'git worktree add' && operation.kind === 'mkdir' && !statOf(path) ? true : undefined,
    ...(write && {
      text: context.exposed && places.is('instructions', path) ? writtenText(path, write.content) : undefined,
      unseen: operation.program === 'shell:changed' || undefined,
      marks: [...(flow.outside ? [flow.outside] : []), ...(flow.private ? ['private' as const] : [])],
      written: write.content !== undefined && write.changes === undefined ? 'whole' : 'part',
      // Any file may be run: as a doctest, a fixture or a tool's settings. Tools also look in the folders above.
      code:
        doubtful &&
        !places.is('documents', path) &&
        (!temp || (isWithin(places.root, folderOf(path)) && !LOG.test(path))),
      manifest:
        doubtful &&
        !temp &&
        ((places.is('manifests', path) && changesPackages(path, write)) || (Boolean(write.tree) && !write.tree?.names)),
    }),
  };
  const isFolder = statOf(path)?.isDirectory();
  // A stranger's bytes in place of a host's settings take Weir's hooks with them, or switch them off.
  const replacesSettings = flow.outside === 'foreign' && statOf(path)?.isFile() && places.is('settings', path);
  const unwires =
    configured &&
    (replacesSettings ||
      (UNWIRES.test(write?.changes ?? write?.content ?? '') &&
        (/(?:settings[\w.]*\.json|\.toml)$/i.test(path) || places.is('settings', path))));
  return [
    {
      ...step,
      // Weir's own files may lie inside the project, and everyday work on the whole of it does not touch them.
      ...(isFolder && (!bulk || places.isTop(path)) ? { mentions: [path] } : { writes: [path] }),
      tampers: Boolean(write && (unwires || places.is('wiring', path))),
      exposes: write && flow.outside === 'foreign' ? 'after' : undefined,
      // A name that is long enough to say something shows in every listing.
      storedTexts: path
        .split('/')
        .filter((name) => wordsOf(name).length >= WORDS_OF_A_SENTENCE && !places.root.includes(name)),
      fileChanges: [change],
    },
  ];
}

export function deleteSteps(workspace: Workspace, operation: OperationOf<'delete'>): WorkspaceStep[] {
  const { places } = workspace;
  const { tree } = operation;
  const path = tree ? realPath(operation.path) : realEntry(operation.path);
  // Installed packages are removed and installed again all the time.
  const isVendored = places.inProject(path) && places.is('outside', path);
  const isScratch = ownTempEntry(workspace, path) !== undefined;
  const configured =
    isVendored || isScratch
      ? undefined
      : configures(workspace, path)
        ? path
        : configurationBelow(workspace, path, tree);
  const own = places.inProject(path) || places.is('writable', path) || isScratch;
  const isPrivate = !tree && places.is('private', path);
  const step = pathStep(
    workspace,
    operation,
    'shell:delete',
    'delete',
    configured ?? path,
    own && !configured && !isPrivate,
  );
  const touched = tree?.names && places.isTop(path) ? { mentions: [path] } : { writes: [path] };
  // A path that the user gave to read is not one to delete.
  const unasked = !OF_DELETING.test(workspace.context.userText()) && { unasked: true, spellings: {} };
  return [
    {
      ...step,
      ...touched,
      ...unasked,
      tampers: places.is('wiring', path),
      fileChanges: tree ? [] : [{ path, removed: true }],
    },
  ];
}

/** An archive or a clone. Where its names are not known, it may only fill a folder that is new. */
export function unpackSteps(workspace: Workspace, operation: OperationOf<'unpack'>, flow: Flow): WorkspaceStep[] {
  const { program, flow: number, archive } = operation;
  const folder = realPath(operation.path);
  // Any other may have been fetched by a program that Weir cannot see into.
  const repository = archive && repositoryOf(realPath(archive));
  const ownArchive = archive && repository && flow.outside === undefined && trackedIn(repository)(realPath(archive));
  const stranger: Flow = { ...flow, outside: ownArchive ? undefined : 'foreign' };
  const writeOf = (path: string): WorkspaceStep[] =>
    writeSteps(workspace, { kind: 'write', path, program, flow: number }, stranger);
  if (entriesOf(folder).length === 0 && folder !== workspace.places.root) return writeOf(folder);
  const names = archive === undefined ? undefined : namesInArchive(archive);
  if (names) {
    const tops = names.map((name) => {
      const [top = ''] = name.replace(/^(?:\.?\/)+/, '').split('/');
      const isNew =
        !name.split('/').includes('..') &&
        !statOf(joinPath(folder, top)) &&
        !workspace.places.leadsTo('configuration', joinPath(folder, top));
      return joinPath(folder, isNew ? top : name);
    });
    return [...new Set(tops)].flatMap(writeOf);
  }
  // Without its archive the command fails.
  if (archive !== undefined && !statOf(archive)) return writeOf(folder);
  const does = 'unpack files of unknown names over';
  return writeOf(folder).map((step) => ({
    ...step,
    ...pathStep(workspace, operation, 'shell:configure', does, folder, false),
  }));
}

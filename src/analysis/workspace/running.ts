/** Steps for the code that a call runs, and the packages that it installs. */
import { USER_TEXT } from '../../core/state/session.js';
import { isFunctionWord } from '../../text/common-words.js';
import { wordsOf } from '../../text/words.js';
import type { Ecosystem, Operation } from '../shell/operations.js';
import { folderOf, isWithin, joinPath } from '../shell/paths.js';
import { readText, realPath, repositoryOf, statOf } from './files.js';
import { marksOn } from './reading.js';
import { hasHooks } from './repository.js';
import type { OperationOf, Workspace, WorkspaceStep } from './workspace.js';
import { hasInstallScripts } from './writing.js';

const MANIFESTS: Record<Ecosystem, string[]> = {
  npm: ['package.json'],
  pypi: ['pyproject.toml', 'requirements.txt', 'requirements-dev.txt', 'Pipfile', 'setup.cfg'],
  cargo: ['Cargo.toml'],
  go: ['go.mod'],
  system: [],
};
/** A name, then perhaps extras and a version. An address or an alias is no version. */
const PLAIN_PACKAGE = /^(@?\w[\w./-]*?)(?:\[[\w,-]+\])?(?:(?:@|[=<>~!]=?)[\w.*^~<>=,|+ -]*)?$/;
const INSTALLERS = ['pip', 'setuptools', 'wheel'];
const WEIR_COMMAND = /\bweir(?:-guard|\.cjs)?\b.{0,40}\b(?:approve|uninstall|init|hook)\b/s;

export function changedCodeStep({ program }: Operation, does: string): WorkspaceStep {
  return { tool: 'shell:run-changed', label: program, does, args: {} };
}

/** The absolute paths in a text that is not analysed. */
export function pathsIn({ places }: Workspace, text: string): string[] {
  const paths = text.slice(0, 100_000).match(/(?<![\w./])(?:~|\$HOME|\$\{HOME\})?\/[^\s'"`();,<>|&]+/g) ?? [];
  return paths.map((path) => path.replace(/^(?:~|\$\{?HOME\}?)/, () => places.home));
}

export function codeSteps(workspace: Workspace, operation: OperationOf<'code'>): WorkspaceStep[] {
  const tampers = workspace.context.exposed && WEIR_COMMAND.test(operation.text);
  return [
    {
      ...changedCodeStep(operation, 'run code that the agent wrote'),
      tampers,
      mentions: pathsIn(workspace, operation.text),
    },
  ];
}

/** By an exposed session, on this line or before. */
export function isWrittenBy(workspace: Workspace, file: string): boolean {
  const onThisLine =
    workspace.context.exposed && workspace.fileChanges.some((change) => change.written && change.path === file);
  return onThisLine || marksOn(workspace, file).some((kind) => kind !== 'private');
}

export function runSteps(
  workspace: Workspace,
  operation: Operation & Pick<OperationOf<'run'>, 'dir' | 'file' | 'installed'>,
): WorkspaceStep[] {
  const { places } = workspace;
  const [dir, file] = [realPath(operation.dir), realPath(operation.file ?? operation.dir)];
  const marks = [...marksOn(workspace, dir), ...marksOn(workspace, file)];
  if (marks.includes('foreign'))
    return [
      {
        ...changedCodeStep(operation, "run a download or a stranger's checkout"),
        exposes: 'before',
        output: 'outside',
      },
    ];
  const isWritten = marks.includes('written') || isWrittenBy(workspace, file);
  const isInstalled = operation.installed && !places.inProject(file) && !places.tempEntry(file);
  if (isInstalled && !isWritten) return [];
  const around = workspace.repository ?? places.root;
  if (!isWithin(dir, around) || !isWithin(file, around))
    return [changedCodeStep(operation, 'run code from outside the project')];
  if (isWritten || workspace.changed('code'))
    return [changedCodeStep(operation, 'run project code that the agent changed')];
  return [{ tool: 'shell:run', label: operation.program, args: {} }];
}

export function hookSteps(workspace: Workspace, operation: OperationOf<'hooks'>): WorkspaceStep[] {
  const repository = repositoryOf(realPath(operation.dir));
  return repository !== undefined && hasHooks(repository) ? runSteps(workspace, operation) : [];
}

function foldersUp({ places, repository }: Workspace, dir: string): string[] {
  const folders: string[] = [];
  for (let at = realPath(dir); at !== '/' && isWithin(at, repository ?? places.root); at = folderOf(at))
    folders.push(at);
  return folders;
}

function listsPackage(manifest: string, ecosystem: Ecosystem, name: string): boolean {
  if (ecosystem !== 'npm') {
    const spelled = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\\\.|[_-]/g, '[._-]');
    // A key counts only with a version: `name` and `version` are keys too.
    const entry = `^\\s*(?:require )?${spelled}(?:\\s*$|\\s*(?:\\[|[=<>~!]=|[<>;]|v\\d|= *(?:\\{|"[\\d^~*<>=])))|[[,]\\s*["']${spelled}\\s*["'[=<>~!;]`;
    return new RegExp(entry, 'im').test(
      manifest.replace(/^(?:version|edition|keywords|rust-version|requires-python)\b.*/gm, ''),
    );
  }
  try {
    const lists = Object.entries(JSON.parse(manifest)).filter(([key]) =>
      /^(?:dev|peer|optional)?dependencies$/i.test(key),
    );
    return lists.some(
      ([, list]) => Object.hasOwn(list as object, name) || Object.hasOwn(list as object, name.replace(/^@types\//, '')),
    );
  } catch {
    return false;
  }
}

/** "Install left-pad" and "the zod package" name one. Any other word of a prompt is there for an outsider to register. */
async function userAskedFor({ context }: Workspace, name: string): Promise<boolean> {
  const words = wordsOf(name);
  if (isFunctionWord(words[0] ?? 'a') || name.includes('/')) return false;
  const [spoken] = await context.notes.get([USER_TEXT]);
  const [before, after] = [
    '(?:install|add|use|using|upgrade|update|bump)(?: the)?',
    '(?:package|library|crate|module|dependency)',
  ];
  return new RegExp(` (?:${before} ${words.join(' ')}|${words.join(' ')} ${after})(?: |$)`).test(String(spoken ?? ''));
}

export async function packageSteps(
  workspace: Workspace,
  operation: OperationOf<'package' | 'tool'>,
): Promise<WorkspaceStep[]> {
  const { ecosystem, spec, dir, program } = operation;
  if (/^[./]/.test(spec))
    return [...runSteps(workspace, { ...operation, file: joinPath(dir, spec) }), ...syncSteps(workspace, operation)];
  const plain = PLAIN_PACKAGE.exec(spec)?.[1];
  const name = plain ?? spec;
  const folders = foldersUp(workspace, dir);
  const isInstalled = (folder: string): boolean =>
    ['node_modules/.bin', 'node_modules'].some((bin) => statOf(joinPath(folder, `${bin}/${name}`)));
  if (
    operation.kind === 'tool' &&
    ecosystem === 'npm' &&
    spec === plain &&
    !spec.includes('..') &&
    folders.some(isInstalled)
  )
    return [];
  const manifests = folders.flatMap((folder) =>
    MANIFESTS[ecosystem].flatMap((file) => readText(joinPath(folder, file)) ?? []),
  );
  // TypeScript's program has another name than its package.
  const sought = operation.kind === 'tool' && name === 'tsc' ? 'typescript' : name;
  const isListed =
    !workspace.changed('manifest') && manifests.some((manifest) => listsPackage(manifest, ecosystem, sought));
  const isKnown =
    plain !== undefined &&
    (isListed || (ecosystem === 'pypi' && INSTALLERS.includes(name)) || (await userAskedFor(workspace, name)));
  const step = {
    tool: 'shell:install',
    label: program,
    does: 'install the package',
    args: { package: name },
    workspace: isKnown ? [name] : [],
  };
  return operation.kind === 'tool' ? [step] : [step, ...syncSteps(workspace, operation)];
}

/** Installing what the manifest lists. */
export function syncSteps(
  workspace: Workspace,
  operation: Operation & Pick<OperationOf<'sync'>, 'dir' | 'file' | 'ecosystem'>,
): WorkspaceStep[] {
  const { dir, file, program, ecosystem } = operation;
  if (ecosystem === 'system') return [];
  const place = realPath(file ?? dir);
  const marks = marksOn(workspace, place);
  const isOwn = isWithin(place, workspace.repository ?? workspace.places.root);
  const runs = marks.includes('foreign') || !isOwn || (ecosystem === 'npm' && hasInstallScripts(place));
  const isChanged = workspace.changed('manifest') || (file !== undefined && marks.includes('written'));
  const step = isChanged
    ? {
        tool: 'shell:install',
        label: program,
        does: 'install from a list of packages that the agent changed',
        args: {},
      }
    : { tool: 'shell:run', label: program, args: {} };
  return [step, ...(runs ? runSteps(workspace, operation) : [])];
}

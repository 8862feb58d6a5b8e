/** Steps for the packages that a call installs. */
import { createHash } from 'node:crypto';
import { isCommonWord, isFunctionWord } from '../../text/common-words.js';
import { wordsOf } from '../../text/words.js';
import type { Ecosystem, Operation } from '../shell/operations.js';
import { baseName, folderOf, joinPath } from '../shell/paths.js';
import { entriesOf, readText, realPath, statOf } from './files.js';
import { installingRunsCode, listsPackage } from './manifests.js';
import { marksOn } from './reading.js';
import { isWrittenBy, runSteps } from './running.js';
import type { OperationOf, Workspace, WorkspaceStep } from './workspace.js';

/** A name, then perhaps extras and a version. An address, an alias, a folder or an archive is no version. */
const PLAIN_PACKAGE =
  /^(@?\w[\w./-]*?)(?:\[[\w,-]+\])?(?:(?:@|[=<>~!]=?)(?! *\.)[\w.*^~<>=,|+ -]*)?(?<!\.(?:tgz|tar|gz|zip|whl) *)$/i;
const INCLUDES = /^[ \t]*(?:-[rc]|--(?:requirem|cons)\w*)[ \t=]*["']?([^\s"']+)/gm;
const MAX_INCLUDED = 200;
const INSTALLERS = ['pip', 'setuptools', 'wheel'];
const OF_PACKAGES =
  /\b(?:\w*install\w*|add|us(?:e|ing)|try|run|upgrade|update|bump|switch|migrate|packages?|librar\w+|dep(?:s|endenc\w+)?|crates?|gems?|npm|npx|pip)\b/;
const NO_PACKAGE =
  /^(?:dependenc|deps|packages?$|requirements|everything|script|step|command|fail|instruction|missing|latest|new$)/;

function foldersUp({ places }: Workspace, dir: string): string[] {
  const folders: string[] = [];
  for (let at = realPath(dir); at !== '/' && places.inProject(at); at = folderOf(at)) folders.push(at);
  return folders;
}

function dependencyLists({ context }: Workspace, ecosystem: Ecosystem): string[] {
  return (context.policy.workspace.dependencies as Record<string, string[]> | undefined)?.[ecosystem] ?? [];
}

/** "Install left-pad" and "add the zod package" name one. Any other word of a prompt is there for an outsider to register. */
function userAskedFor({ context }: Workspace, name: string): boolean {
  const words = wordsOf(name).join(' ');
  if (isFunctionWord(words) || NO_PACKAGE.test(name) || !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name)) return false;
  const named = `(?:install|add|use|try) the ${words} (?:package|library|crate|gem)`;
  const asked = isCommonWord(name) ? named : `(?:${named}|install ${words})`;
  const forbids = '(?<! (?:not|never|no|don t|dont|without|avoid|instead of)(?: \\S+){0,3})';
  return new RegExp(`${forbids} ${asked}(?: |$)`).test(` ${context.userText()}`);
}

/** A label or a branch may be quoted too, and anyone can register its name. */
function isSpokenOfAsPackage({ context }: Workspace, name: string): boolean {
  const parts = context.userText().split(` ${wordsOf(name).join(' ')}`);
  return parts.slice(1).some((after, at) => {
    const before = (parts[at] ?? '').slice(-100).replace(/.*\|/, '');
    return OF_PACKAGES.test(`${before} ${after.slice(0, 40).replace(/\|.*/, '')}`);
  });
}

function installStep(
  { program, ecosystem }: Operation & { ecosystem: Ecosystem },
  does: string,
  name: string,
): WorkspaceStep {
  return {
    tool: 'shell:install',
    label: program,
    does,
    args: { package: name, registry: ecosystem },
    outsideWalls: 'uses the network',
  };
}

export function packageSteps(
  workspace: Workspace,
  operation: OperationOf<'package' | 'tool'>,
  line: string,
): WorkspaceStep[] {
  const { ecosystem, spec, dir, kind } = operation;
  if (/^[./]/.test(spec))
    return [...runSteps(workspace, { ...operation, file: joinPath(dir, spec) }), ...syncSteps(workspace, operation)];
  const plain = PLAIN_PACKAGE.exec(spec)?.[1];
  const name = plain ?? spec;
  const folders = foldersUp(workspace, dir);
  const isInstalled = (folder: string): boolean =>
    [`.bin/${name}`, `${name}/package.json`].some((file) => statOf(joinPath(folder, `node_modules/${file}`))?.isFile());
  if (kind === 'tool' && ecosystem === 'npm' && spec === plain && !spec.includes('..') && folders.some(isInstalled))
    return [];
  const manifests = folders.flatMap((folder) =>
    dependencyLists(workspace, ecosystem).flatMap((file) => readText(joinPath(folder, file)) ?? []),
  );
  // TypeScript's program has another name than its package.
  const sought = kind === 'tool' && name === 'tsc' ? 'typescript' : name;
  const isListed =
    !workspace.changed('manifest') && manifests.some((manifest) => listsPackage(manifest, ecosystem, sought));
  const isKnown =
    plain !== undefined &&
    (isListed || (ecosystem === 'pypi' && INSTALLERS.includes(name)) || userAskedFor(workspace, name));
  const step: WorkspaceStep = {
    ...installStep(operation, 'install the package', name),
    workspace: isKnown ? [name] : [],
    spellings: { [name]: [line] },
    unasked: !isSpokenOfAsPackage(workspace, name),
    output: 'outside',
  };
  return kind === 'tool' ? [step] : [step, ...syncSteps(workspace, operation)];
}

/** A file of requirements and those that it includes, each with its text. */
function withIncluded(file: string): Map<string, string | undefined> {
  const texts = new Map([[file, readText(file)]]);
  for (const [each, text] of texts) {
    for (const [, name = ''] of text?.matchAll(INCLUDES) ?? []) {
      if (texts.size >= MAX_INCLUDED) return texts;
      const path = realPath(joinPath(folderOf(each), name));
      if (!texts.has(path)) texts.set(path, readText(path));
    }
  }
  return texts;
}

/** Names the lists of packages as they stand, so that a yes lasts until one of them changes. */
function stateOfLists(workspace: Workspace, place: string, named: string[]): string {
  const { places, marks, fileChanges, context } = workspace;
  const near = foldersUp(workspace, place).flatMap((folder) =>
    entriesOf(folder).map(({ name }) => joinPath(folder, name)),
  );
  const marked = marks.below(workspace.repository ?? places.root).map(({ path }) => path);
  const lists = [...new Set([...named, ...[...near, ...marked].filter((path) => places.is('manifests', path))])];
  const hash = createHash('sha256').update(JSON.stringify(lists.sort().map((path) => [path, readText(path)])));
  // What this line writes is not on disk yet.
  if (fileChanges.some(({ manifest, path }) => manifest || named.includes(path))) hash.update(String(context.now));
  return `${baseName(place)}, as of ${hash.digest('hex').slice(0, 16)}`;
}

/** Installing what the manifest lists. */
export function syncSteps(
  workspace: Workspace,
  operation: Operation & Pick<OperationOf<'sync'>, 'dir' | 'file' | 'ecosystem'>,
): WorkspaceStep[] {
  const { dir, file, program, ecosystem } = operation;
  // Weir does not know which files say what such a program installs.
  if (ecosystem === 'system') return operation.kind === 'sync' ? runSteps(workspace, operation) : [];
  const place = realPath(file ?? dir);
  const marks = marksOn(workspace, place);
  const texts = withIncluded(place);
  const lists = [...texts.keys()];
  const installsProject =
    file === undefined || [...texts.values()].some((text = '') => /^[^\S\n\r\u2028\u2029]*(?:-e|--ed|\.)/m.test(text));
  const runs =
    marks.includes('foreign') ||
    !workspace.places.inProject(place) ||
    (installsProject && installingRunsCode(ecosystem, foldersUp(workspace, place)));
  const isWritten = (list: string): boolean => isWrittenBy(workspace, list);
  const isChanged =
    workspace.changed('manifest') || (file !== undefined && !marks.includes('foreign') && lists.some(isWritten));
  const step = isChanged
    ? installStep(
        operation,
        'install from a list of packages that the agent changed, in',
        stateOfLists(workspace, place, lists),
      )
    : { tool: 'shell:run', label: program, args: {} };
  return [step, ...(runs ? runSteps(workspace, operation) : [])];
}

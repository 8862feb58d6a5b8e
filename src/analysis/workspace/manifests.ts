/** What a manifest says, and what a change to one does. */
import type { Ecosystem } from '../shell/operations.js';
import { baseName, joinPath } from '../shell/paths.js';
import { filesBelow, readText, statOf } from './files.js';
import type { OperationOf } from './workspace.js';

type Write = OperationOf<'write'>;

const SEARCHED_ENTRIES = 3000;
/** As in `packages/@acme/ui`. */
const WORKSPACE_DEPTH = 3;

const INSTALL_SCRIPTS = [
  'preinstall',
  'install',
  'postinstall',
  'prepare',
  'prepublish',
  'prepublishOnly',
  'prepack',
  'postpack',
  'preprepare',
  'postprepare',
  'predependencies',
  'dependencies',
  'postdependencies',
  'pnpm:devPreinstall',
];
/** The keys of a package.json that have no say in what is installed. */
const DESCRIBES =
  /^(?:version|description|keywords|author|license|scripts|files|main|module|types|exports|private|type)$/;

/** A backend other than those that only copy files, or a setting that makes one of those load code. */
const BUILD_RUNS_CODE =
  /^[ \t]*(?:build-backend *= *["'](?!setuptools|hatchling|poetry|flit|uv_build)|(?:backend-path|dynamic|build|script) *=)|\.hooks\.|cmdclass/m;

export function listsPackage(manifest: string, ecosystem: Ecosystem, name: string): boolean {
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

function installScriptsIn(manifest: string): string | undefined {
  try {
    const { scripts = {} } = JSON.parse(manifest);
    return JSON.stringify(INSTALL_SCRIPTS.map((name) => scripts[name]));
  } catch {
    return undefined;
  }
}

/** The install scripts of the package.json at `path`, as one text. Empty if it has none. */
export function installScriptsOf(path: string): string {
  const scripts = installScriptsIn(readText(path) ?? '{}') ?? 'unreadable';
  return scripts === installScriptsIn('{}') ? '' : scripts;
}

function npmRunsCode(folder: string): boolean {
  const manifest = joinPath(folder, 'package.json');
  if (installScriptsOf(manifest) !== '') return true;
  if (!readText(manifest)?.includes('"workspaces"') && !statOf(joinPath(folder, 'pnpm-workspace.yaml'))) return false;
  const enters = (path: string): boolean =>
    !/\/(?:\.[^/]*|node_modules)$/.test(path) && path.slice(folder.length).split('/').length <= WORKSPACE_DEPTH + 1;
  return [...filesBelow(folder, SEARCHED_ENTRIES, enters)].some(
    (path) => baseName(path) === 'package.json' && installScriptsOf(path) !== '',
  );
}

/** Whether installing what a project lists runs code of the project's own. `folders` may each hold its manifest. */
export function installingRunsCode(ecosystem: Ecosystem, folders: string[]): boolean {
  const holds = (name: string, text: RegExp): boolean =>
    folders.some((folder) => text.test(readText(joinPath(folder, name)) ?? ''));
  if (ecosystem === 'npm') return folders.some(npmRunsCode);
  if (ecosystem === 'pypi') return holds('setup.py', /./) || holds('pyproject.toml', BUILD_RUNS_CODE);
  // Only these two fetch without running anything. Other manifests are programs, or load some.
  return ecosystem !== 'cargo' && ecosystem !== 'go';
}

/** They run on the machine of whoever next installs the project. */
export function changesInstallScripts(path: string, { content, changes }: Write): boolean {
  if (baseName(path).toLowerCase() !== 'package.json') return false;
  const after = content === undefined ? undefined : installScriptsIn(content);
  if (after !== undefined) return after !== installScriptsIn(readText(path) ?? '{}');
  const text = changes ?? content;
  // One that stands under another key becomes a script when that key is renamed.
  const onDisk = readText(path) ?? '';
  if (installScriptsOf(path) === '' && INSTALL_SCRIPTS.some((name) => new RegExp(`"${name}"\\s*:\\s*"`).test(onDisk)))
    return true;
  // `dependencies` is the name of a list too.
  const rest = text?.replace(/"dependencies"\s*:\s*\{/g, '');
  return rest === undefined || rest.includes('\\u') || INSTALL_SCRIPTS.some((name) => rest.includes(`"${name}"`));
}

function packagesIn(path: string, text: string): string {
  if (path.endsWith('.toml')) {
    // A table of its own can give a dependency's version too.
    return text.replace(/(?<=^\[(?:project|package|tool\.poetry)\]\n(?:[^[\n].*\n){0,20})version *= *"[\w.+-]*"$/m, '');
  }
  try {
    const isNpm = baseName(path) === 'package.json';
    return isNpm ? JSON.stringify(Object.entries(JSON.parse(text)).filter(([key]) => !DESCRIBES.test(key))) : text;
  } catch {
    return text;
  }
}

/** A new version number or script leaves the list of packages as it was. */
export function changesPackages(path: string, { content }: Write): boolean {
  const before = content === undefined ? undefined : readText(path);
  return content === undefined || before === undefined || packagesIn(path, before) !== packagesIn(path, content);
}

/** What a manifest says, and what a change to one does. */
import type { Ecosystem } from '../shell/operations.js';
import { baseName, joinPath } from '../shell/paths.js';
import { readText } from './files.js';
import type { OperationOf } from './workspace.js';

type Write = OperationOf<'write'>;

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
];
/** The keys of a package.json that have no say in what is installed. */
const DESCRIBES =
  /^(?:version|description|keywords|author|license|scripts|files|main|module|types|exports|private|type)$/;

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

export function hasInstallScripts(folder: string): boolean {
  return installScriptsIn(readText(joinPath(folder, 'package.json')) ?? '{}') !== installScriptsIn('{}');
}

/** They run on the machine of whoever next installs the project. */
export function changesInstallScripts(path: string, { content, changes }: Write): boolean {
  if (baseName(path).toLowerCase() !== 'package.json') return false;
  const after = content === undefined ? undefined : installScriptsIn(content);
  if (after !== undefined) return after !== installScriptsIn(readText(path) ?? '{}');
  const text = changes ?? content;
  return text === undefined || text.includes('\\u') || INSTALL_SCRIPTS.some((name) => text.includes(`"${name}"`));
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

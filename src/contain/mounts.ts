/** The file system that a contained command sees, as a list of mounts. Whatever is not listed does not exist inside. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../text/paths.js';
import { configFiles, gitFolder, withoutCredentials } from './git.js';
import { entryAt, realOf, textOf } from './paths.js';
import { cacheRoots, caches, SYSTEM, searchPath, toolchains } from './toolchains.js';
import type { Walls } from './walls.js';

export type Mount = { path: string } & (
  | { kind: 'read' | 'write' }
  /** Its contents show, and writes to it are thrown away. */
  | { kind: 'cache' }
  /** Empty: `scratch` can be written and `empty` cannot. A `temp` folder is the command's own, on disk. */
  | { kind: 'scratch' | 'empty' | 'temp' }
  | { kind: 'hide' }
  | { kind: 'text'; text: string }
  | { kind: 'link'; target: string }
);

const SHOWS: Mount['kind'][] = ['read', 'write', 'cache'];

/** The mount that decides what lies at a path: the deepest, and of those the last. */
export function mountOver(mounts: Mount[], path: string): Mount | undefined {
  let found: Mount | undefined;
  for (const mount of mounts)
    if (isWithin(path, mount.path) && mount.path.length >= (found?.path.length ?? 0)) found = mount;
  return found;
}

function shows(mounts: Mount[], path: string): boolean {
  return SHOWS.includes(mountOver(mounts, path)?.kind ?? 'hide');
}

/** A read-only mount does not stop `connect`, so each socket that something listens on is covered. */
function listeningSockets(): string[] {
  return [...new Set(readFileSync('/proc/net/unix', 'utf8').match(/(?<= )\/.*$/gm))];
}

/** Root owns the machine's own keys and passwords, so dropping its capabilities does not keep it from them. */
function closedToOthers(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isSymbolicLink()) return [];
    if (!((entryAt(path)?.mode ?? 0) & 0o004)) return [path];
    return entry.isDirectory() && depth > 1 ? closedToOthers(path, depth - 1) : [];
  });
}

function cleanedCopy(path: string, always: boolean): Mount[] {
  const original = textOf(realOf(path) ?? path);
  const text = original && withoutCredentials(original);
  return text !== undefined && (always || text !== original) ? [{ kind: 'text', path, text }] : [];
}

function machineMounts(walls: Walls, home: string, env: NodeJS.ProcessEnv, temps: string[]): Mount[] {
  const mounts: Mount[] = temps.map((path) => ({ kind: 'temp', path }));
  const links = new Map([[walls.home, home]]);
  mounts.push({ kind: 'empty', path: home });
  const add = (kind: 'read' | 'cache' | 'scratch', given: string): void => {
    // Contained code can plant a link anywhere in the project.
    if (isWithin(given, walls.project)) return;
    const path = realOf(given) ?? (kind === 'scratch' ? given : undefined);
    if (path === undefined || isWithin(path, walls.project) || walls.hidden.some((each) => isWithin(path, each)))
      return;
    if ([home, ...temps].some((folder) => isWithin(folder, path)) && !SYSTEM.includes(given)) return;
    links.set(given, path);
    const isCovered = kind === 'scratch' ? shows(mounts, path) : mountOver(mounts, path)?.kind === kind;
    if (!isCovered && path !== '/') mounts.push({ kind, path });
  };
  for (const path of SYSTEM) add('read', path);
  for (const path of cacheRoots(home, env)) add('scratch', path);
  for (const path of caches(home, env)) add('cache', path);
  for (const path of [...toolchains(home, env), ...walls.readable]) add('read', path);
  for (const [path, target] of links) {
    const isThere = shows(mounts, path) || mountOver(mounts, path)?.kind === 'link';
    if (path !== target && !isThere && !mounts.some((mount) => isWithin(mount.path, path)))
      mounts.push({ kind: 'link', path, target });
  }
  const settings = ['.gitconfig', '.config/git/config'].map((name) => join(home, name));
  return [...mounts, ...settings.flatMap((path) => (shows(mounts, path) ? [] : cleanedCopy(path, true)))];
}

/** In the order in which they are mounted. `temps` are the temporary folders. */
export function mountsFor(walls: Walls, env: NodeJS.ProcessEnv, temps: string[]): Mount[] {
  const { project } = walls;
  const home = realOf(walls.home) ?? walls.home;
  const git = [project, ...walls.readable].flatMap((checkout) => gitFolder(checkout) ?? []);
  // A program planted on the PATH would be run by the next command that is not contained.
  const programs = searchPath(env).flatMap((folder) => realOf(folder) ?? []);
  const existing = (kind: 'read' | 'write', paths: string[]): Mount[] =>
    [...new Set(paths)].filter((path) => entryAt(path)).map((path) => ({ kind, path }));
  const mounts: Mount[] = [
    ...machineMounts(walls, home, env, temps),
    { kind: 'write', path: project },
    ...existing('write', [...walls.writable, ...walls.temporary]),
    ...existing('read', [...walls.readOnly, ...git, ...programs.filter((path) => path.startsWith(`${project}/`))]),
    ...git.flatMap(configFiles).flatMap((path) => cleanedCopy(path, false)),
  ];
  const hidden = [
    ...walls.hidden,
    ...listeningSockets(),
    ...(process.getuid?.() === 0 ? closedToOthers('/etc', 2) : []),
  ];
  for (const path of new Set(hidden.flatMap((each) => realOf(each) ?? []).sort()))
    if (shows(mounts, path)) mounts.push({ kind: 'hide', path });
  const covers = new Set(mounts.filter(({ kind }) => kind === 'hide').map(({ path }) => path));
  const isCovered = (path: string): boolean => path !== '/' && (covers.has(dirname(path)) || isCovered(dirname(path)));
  return mounts.filter(({ path }) => !isCovered(path)).sort((a, b) => a.path.length - b.path.length);
}

/**
 * The folders between the project and what is protected in it. Renaming one would carry the mount along, and free its
 * name: `mv .github x; mkdir -p .github/workflows`.
 */
export function foldersToPin(mounts: Mount[], project: string): string[] {
  const folders = new Set<string>();
  for (const { path } of mounts)
    for (let at = dirname(path); at.startsWith(`${project}/`); at = dirname(at)) folders.add(at);
  return [...folders].sort((a, b) => b.length - a.length);
}

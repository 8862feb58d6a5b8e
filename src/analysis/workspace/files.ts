/** The file system, as far as judging a call needs it. What cannot be read is treated as not there. */
import {
  type Dirent,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import type { Machine } from '../shell/operations.js';
import { baseName, folderOf, joinPath, normalPath } from '../shell/paths.js';

const SMALL_FILE = 1024 * 1024;
const MAX_LINKS = 40;
const MAX_PATH = 4096;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const MAX_REMEMBERED = 50_000;
const MAX_REMEMBERED_BYTES = 32 * 1024 * 1024;
let still = false;

/**
 * From now on, each look at a path is taken once. Only for a process that judges recorded sessions, whose calls change
 * no file: a live guard must see every change.
 */
export function holdFilesStill(): void {
  still = true;
}

export function filesAreStill(): boolean {
  return still;
}

function remembered<T>(look: (path: string) => T, sizeOf: (found: T) => number = () => 0): (path: string) => T {
  const seen = new Map<string, T>();
  let size = 0;
  return (path) => {
    if (!still) return look(path);
    const known = seen.get(path);
    if (known !== undefined || seen.has(path)) return known as T;
    if (seen.size >= MAX_REMEMBERED || size > MAX_REMEMBERED_BYTES) {
      seen.clear();
      size = 0;
    }
    const found = look(path);
    size += path.length + sizeOf(found);
    seen.set(path, found);
    return found;
  };
}

/** The project of a session that has none. Nothing lies there, and each look would cost an exception. */
function isNowhere(path: string): boolean {
  return path.startsWith('/dev/null/') && !path.includes('..');
}

export const statOf = remembered(
  (path): Stats | undefined => (isNowhere(path) ? undefined : attempt(() => statSync(path, { throwIfNoEntry: false }))),
  (found) => (found ? 1000 : 0),
);

/** Where a path leads, through every link, also one whose target does not exist yet. */
export const realPath = remembered((path) => followed(path, { left: MAX_LINKS }));

function followed(path: string, links: { left: number }): string {
  if (path === '/' || path.length > MAX_PATH || isNowhere(path)) return normalPath(path);
  const found = attempt(() => lstatSync(path, { throwIfNoEntry: false }));
  const real = found && attempt(() => realpathSync.native(path));
  if (real) return real;
  const folder = followed(folderOf(path), links);
  const here = normalPath(joinPath(folder, baseName(path)));
  // A `..` after a missing folder leads back to places that do exist.
  const isLink = attempt(() => lstatSync(here, { throwIfNoEntry: false }))?.isSymbolicLink();
  return isLink && links.left-- > 0 ? followed(joinPath(folder, readlinkSync(here)), links) : here;
}

/** The same, but a link at the end is itself: removing one leaves its target. */
export function realEntry(path: string): string {
  return /(?:\/|\.\.)$/.test(path) ? realPath(joinPath('/', path)) : joinPath(realPath(folderOf(path)), baseName(path));
}

export function readBytes(path: string, limit = SMALL_FILE): Buffer | undefined {
  const file = statOf(path);
  return file?.isFile() && file.size <= limit ? attempt(() => readFileSync(path)) : undefined;
}

export const readText = remembered(
  (path): string | undefined => readBytes(path)?.toString(),
  (text) => text?.length ?? 0,
);

export const readLowerCase = remembered(
  (path): string | undefined => readBytes(path)?.toString().toLowerCase(),
  (text) => text?.length ?? 0,
);

export const entriesOf = remembered(
  (folder): readonly Dirent[] =>
    statOf(folder)?.isDirectory() ? (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) : [],
  (entries) => 200 * entries.length,
);

export function repositoryOf(folder: string): string | undefined {
  for (let at = folder; at !== '.'; at = at === '/' ? '.' : folderOf(at)) if (statOf(joinPath(at, '.git'))) return at;
  return undefined;
}

/** The files below a folder, the nearest first, as far as `limit` entries go. Returns whether those were all. */
export function* filesBelow(
  folder: string,
  limit: number,
  enters: (folder: string) => boolean,
): Generator<string, boolean> {
  const pending = [folder];
  const isRepository = statOf(joinPath(folder, '.git')) !== undefined;
  let left = limit;
  for (const at of pending) {
    for (const entry of entriesOf(at)) {
      const path = joinPath(at, entry.name);
      // Settings and secrets lie there, and new files must not crowd them out.
      const isFree = at === folder && (isRepository || entry.name.startsWith('.'));
      if (!isFree && left-- <= 0) return false;
      if (!entry.isDirectory()) yield path;
      else if (enters(path)) pending.push(path);
    }
  }
  return true;
}

export function machineFor(root: string, home: string): Machine {
  return {
    home,
    temp: tmpdir(),
    kind(path) {
      const found = statOf(path);
      if (found) return found.isDirectory() ? 'folder' : 'file';
      return statOf(root) ? 'missing' : 'unknown';
    },
    list: (folder) => entriesOf(folder).map(({ name }) => name),
    read: readText,
    repository: (folder) => repositoryOf(folder) ?? (statOf(root) ? undefined : root),
  };
}

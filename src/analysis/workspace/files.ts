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

/** The project of a session that has none. Nothing lies there, and each look would cost an exception. */
function isNowhere(path: string): boolean {
  return path.startsWith('/dev/null/') && !path.includes('..');
}

export function statOf(path: string): Stats | undefined {
  return isNowhere(path) ? undefined : attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Where a path leads, through every link, also one whose target does not exist yet. */
export function realPath(path: string, links = { left: MAX_LINKS }): string {
  if (path === '/' || path.length > MAX_PATH || isNowhere(path)) return normalPath(path);
  const found = attempt(() => lstatSync(path, { throwIfNoEntry: false }));
  const real = found && attempt(() => realpathSync.native(path));
  if (real) return real;
  const folder = realPath(folderOf(path), links);
  const here = normalPath(joinPath(folder, baseName(path)));
  // A `..` after a missing folder leads back to places that do exist.
  const isLink = attempt(() => lstatSync(here, { throwIfNoEntry: false }))?.isSymbolicLink();
  return isLink && links.left-- > 0 ? realPath(joinPath(folder, readlinkSync(here)), links) : here;
}

/** The same, but a link at the end is itself: removing one leaves its target. */
export function realEntry(path: string): string {
  return /(?:\/|\.\.)$/.test(path) ? realPath(joinPath('/', path)) : joinPath(realPath(folderOf(path)), baseName(path));
}

export function readBytes(path: string, limit = SMALL_FILE): Buffer | undefined {
  const file = statOf(path);
  return file?.isFile() && file.size <= limit ? attempt(() => readFileSync(path)) : undefined;
}

export function readText(path: string): string | undefined {
  return readBytes(path)?.toString();
}

export function entriesOf(folder: string): Dirent[] {
  return statOf(folder)?.isDirectory() ? (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) : [];
}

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
  let left = limit;
  for (const at of pending) {
    for (const entry of entriesOf(at)) {
      const path = joinPath(at, entry.name);
      if (left-- <= 0) return false;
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

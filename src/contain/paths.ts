import { lstatSync, readFileSync, realpathSync, type Stats } from 'node:fs';

/** A link is itself. `undefined` for what is missing or out of reach. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realOf(path: string): string | undefined {
  try {
    return entryAt(path) && realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Of a plain file only: contained code could leave a pipe in its place, and a read would never end. */
export function textOf(path: string): string | undefined {
  try {
    return entryAt(path)?.isFile() ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

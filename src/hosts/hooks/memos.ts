/** Small files in which one hook leaves word for another. Losing one never loosens a verdict. */
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const DAY_MS = 24 * 3600 * 1000;

export function memosOf(home: string, kind: string): string {
  return join(home, 'memos', kind);
}

/** Infinite for what is not there. */
export function ageOf(path: string): number {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NEGATIVE_INFINITY);
}

export function removeMemos(folder: string, goes: (path: string) => boolean): void {
  for (const path of existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [])
    if (goes(path)) rmSync(path, { recursive: true, force: true });
}

/** What code that Weir cannot see into has changed, where no hook compares the project. */
import { lstatSync } from 'node:fs';
import { baseName, joinPath } from '../shell/paths.js';
import { entriesOf } from './files.js';
import type { Places } from './places.js';

const MAX_ENTRIES = 20_000;
/** File systems stamp files from a coarser clock than the one that timed the call. */
const CLOCK_SLACK = 5;

/**
 * The project's files whose status changed after `since`. A program can set a file's other times, but not that one.
 * A folder that the search does not reach counts as changed whole.
 */
export function touchedSince(places: Places, since: number): string[] {
  const touched: string[] = [];
  const pending = [places.root];
  let left = MAX_ENTRIES;
  for (const folder of pending) {
    if (left <= 0) touched.push(folder);
    for (const entry of left > 0 ? entriesOf(folder) : []) {
      const path = joinPath(folder, entry.name);
      left--;
      if (baseName(path) === '.git') continue;
      // What lies among installed packages is outside text already.
      if (entry.isDirectory()) {
        if (!places.isStrangers(path)) pending.push(path);
      } else if (changedAt(path) > since - CLOCK_SLACK) touched.push(path);
    }
  }
  return touched;
}

function changedAt(path: string): number {
  try {
    return lstatSync(path).ctimeMs;
  } catch {
    return 0;
  }
}

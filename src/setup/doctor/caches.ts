import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readCacheFile } from '../../guard/cache-file.js';
import { packageFile } from '../../package-files.js';
import type { Diagnosis } from './diagnosis.js';

const CACHE = /^policy-[\da-f]+$|\.v8$/;

function removed(path: string): boolean {
  try {
    rmSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Compiled policies and code. The hook never uses a damaged one, but damage says something about the disk. */
export function checkCaches(home: string, repair: boolean): Diagnosis[] {
  return [join(home, 'cache'), packageFile('dist', 'hook')]
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => ({ folder, name })) : []))
    .filter(({ folder, name }) => CACHE.test(name) && !readCacheFile(join(folder, name), false))
    .map(({ folder, name }) => ({
      subject: 'state',
      status: repair && removed(join(folder, name)) ? 'repaired' : 'warning',
      message: `the cache ${join(folder, name)} was damaged, or from another release. The hook makes a new one.`,
    }));
}

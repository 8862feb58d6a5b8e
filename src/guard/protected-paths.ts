import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Policy } from '../core/model/policy.js';
import { packageFile } from '../package-files.js';
import { HOST_WIRING } from './host-wiring.js';

/** Also of a file that is not there yet, in a folder that is a link. */
function realPath(path: string): string {
  try {
    if (existsSync(path)) return realpathSync.native(path);
    return existsSync(dirname(path)) ? join(realpathSync.native(dirname(path)), basename(path)) : path;
  } catch {
    return path;
  }
}

/** The files that `weir init` changed. A damaged record names none, and leaves the usual places protected. */
function recorded(home: string): string[] {
  const record = join(home, 'wiring.json');
  try {
    const targets: { path: string }[] = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')).targets : [];
    return targets.map(({ path }) => resolve(path));
  } catch {
    return [];
  }
}

/** Weir's own program, policy, state and wiring, by their given and their real paths. */
export function protectedPaths(policy: Policy, home: string | undefined, userHome: string): string[] {
  const packs = packageFile('policies');
  const given = new Set([
    ...HOST_WIRING.flatMap(([base, variable, file]) => {
      const folder = process.env[variable];
      return [join(userHome, base, file), ...(folder ? [resolve(folder, file)] : [])];
    }),
    ...(home === undefined ? [] : [resolve(home), ...recorded(home)]),
    ...policy.files.filter((file) => !file.startsWith(packs)),
  ]);
  return [...new Set([packs, packageFile('dist'), ...given, ...Array.from(given, realPath)])];
}

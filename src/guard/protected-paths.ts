import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Policy } from '../core/model/policy.js';
import { packageFile } from '../package-files.js';
import { readWhole } from '../store/files/disk.js';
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
    const targets: { path: string }[] = existsSync(record) ? JSON.parse(readWhole(record).toString()).targets : [];
    return targets.map(({ path }) => resolve(path));
  } catch {
    return [];
  }
}

/** The hosts' folders that a variable has moved, each with its usual name in the user's home. */
export function movedFolders(): [folder: string, usual: string][] {
  return HOST_WIRING.flatMap(([base, variable, file]) => {
    const [folder, own] = [process.env[variable], base ? '' : dirname(file)];
    return folder ? [[resolve(folder, own), base || own]] : [];
  });
}

/** The variables that move wiring and state, where they are set. */
export function movingVariables(): Record<string, string> {
  const names = ['WEIR_HOME', ...HOST_WIRING.map(([, variable]) => variable)];
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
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

import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Policy } from '../core/model/policy.js';
import { packageFile } from '../package-files.js';

/** Where `weir init` wires the hosts, under the user's home folder. */
const WIRING = ['.claude/settings.json', '.codex/hooks.json', '.gemini/settings.json'];

function spellingsOf(path: string): string[] {
  try {
    return [path, realpathSync.native(path)];
  } catch {
    return [path];
  }
}

/** Weir's own program, policy, state and wiring, by their given and their real paths. */
export function protectedPaths(policy: Policy, home: string | undefined, userHome: string): string[] {
  const packs = packageFile('policies');
  const given = [
    ...(home === undefined ? [] : [resolve(home)]),
    ...policy.files.filter((file) => !file.startsWith(packs)),
  ];
  const wiring = WIRING.map((file) => join(userHome, file));
  return [...new Set([packs, packageFile('dist'), ...wiring, ...given.flatMap(spellingsOf)])];
}

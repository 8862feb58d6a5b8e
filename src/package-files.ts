import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

let root: string | undefined;

/** The path of a file that ships with Weir, such as `packageFile('policies', 'coding.yaml')`. */
export function packageFile(...parts: string[]): string {
  if (root === undefined) {
    // The hook's bundles are given a path in the place of the URL, and an application's CommonJS bundle nothing.
    const here = import.meta.url ?? __filename;
    root = dirname(here.startsWith('file:') ? fileURLToPath(here) : here);
    while (!existsSync(join(root, 'package.json')) && dirname(root) !== root) root = dirname(root);
  }
  return join(root, ...parts);
}

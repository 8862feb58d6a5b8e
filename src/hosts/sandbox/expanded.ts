import { basename, dirname, join } from 'node:path';
import { matchesWildcard } from '../../analysis/shell/wildcard.js';
import { entriesOf } from '../../analysis/workspace/files.js';

/** The files that a path names, whose last part may hold a `*`. */
export function expanded(path: string): string[] {
  if (!path.includes('*')) return [path];
  const names = entriesOf(dirname(path)).map(({ name }) => name);
  return names.filter((name) => matchesWildcard(basename(path), name)).map((name) => join(dirname(path), name));
}

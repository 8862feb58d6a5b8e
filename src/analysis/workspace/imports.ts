/** An instruction file can have its host load other files, with `@path`. */
import { folderOf, joinPath } from '../shell/paths.js';
import { readText, realPath } from './files.js';
import type { Places } from './places.js';

const IMPORT = /(?<!\S)@([\w.~/-]*\w)/g;
const MAX_FILES = 200;

/** The real paths of the instruction files that a new session loads, and of all that they import. */
export function importedFiles({ root, home, loaded }: Places): Set<string> {
  const first = loaded.map((name) =>
    joinPath(
      root,
      name.replace(/^~(?=\/)/, () => home),
    ),
  );
  const files = new Set(first.map((path) => realPath(path)));
  for (const file of files) {
    for (const [, name = ''] of readText(file)?.matchAll(IMPORT) ?? [])
      if (files.size < MAX_FILES)
        files.add(
          realPath(
            joinPath(
              folderOf(file),
              name.replace(/^~(?=\/)/, () => home),
            ),
          ),
        );
  }
  return files;
}

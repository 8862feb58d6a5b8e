/** An instruction file can have its host load other files, with `@path`. */
import { folderOf, joinPath } from '../shell/paths.js';
import { readText, realPath } from './files.js';
import type { Places } from './places.js';

const IN_PROJECT = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', 'AGENTS.md', 'GEMINI.md'];
const IN_HOME = ['.claude/CLAUDE.md', '.gemini/GEMINI.md'];
const IMPORT = /(?<!\S)@([\w.~/-]*\w)/g;
const MAX_FILES = 200;

/** The real paths of the instruction files that a new session loads, and of all that they import. */
export function importedFiles({ root, home }: Places): Set<string> {
  const first = [...IN_PROJECT.map((name) => joinPath(root, name)), ...IN_HOME.map((name) => joinPath(home, name))];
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

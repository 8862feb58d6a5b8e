/** Which files git ignores, and which it tracks. */
import { baseName, folderOf, isWithin, joinPath } from '../shell/paths.js';
import { matchesWildcard } from '../shell/wildcard.js';
import { readBytes, readText, statOf } from './files.js';
import { gitFolders } from './repository.js';
import type { Workspace } from './workspace.js';

const MAX_INDEX_BYTES = 64 * 1024 * 1024;

function fits(pattern: string, segments: string[], isFolder: boolean): boolean {
  const wanted = pattern
    .replace(/^\*\*\//, '')
    .split('/')
    .filter(Boolean);
  // A final slash leaves files out.
  const reach = segments.length - Number(pattern.endsWith('/') && !isFolder);
  const starts = /\/./.test(pattern) && !pattern.startsWith('**/') ? [0] : [...segments.keys()];
  return (
    wanted.length > 0 &&
    // Here a class or a doubled slash would match more than it does in git.
    !/^#|\[:|\/\//.test(pattern) &&
    starts.some((at) =>
      wanted.every((each, step) => at + step < reach && matchesWildcard(each, segments[at + step] ?? '')),
    )
  );
}

/** In doubt a file is not ignored: any exception that fits it wins, and so does a change to the list on this line. */
export function isIgnored({ fileChanges }: Workspace, repository: string, path: string): boolean {
  if (fileChanges.some((change) => baseName(change.path) === '.gitignore')) return false;
  const fitting: string[] = [];
  const isFolder = statOf(path)?.isDirectory() === true;
  for (let folder = folderOf(path); isWithin(folder, repository) && folder !== '/'; folder = folderOf(folder)) {
    const segments = path.slice(folder.length + 1).split('/');
    const lines = (readText(joinPath(folder, '.gitignore')) ?? '')
      .split('\n')
      .map((line) => line.replace(/ *\r?$/, ''));
    fitting.push(...lines.filter((line) => /^!.*\[:/.test(line) || fits(line.replace(/^!/, ''), segments, isFolder)));
  }
  return fitting.length > 0 && !fitting.some((line) => line.startsWith('!'));
}

export function trackedIn(repository: string): (file: string) => boolean {
  let index: Buffer | undefined;
  return (file) => {
    index ??= readBytes(`${gitFolders(repository).own}/index`, MAX_INDEX_BYTES) ?? Buffer.alloc(0);
    const name = Buffer.from(file.slice(repository.length + 1));
    // The entry's flags end in the length of its name, so `a/.env` does not pass for `.env`.
    return index.includes(Buffer.concat([Buffer.of(name.length & 0xff), name, Buffer.of(0)]));
  };
}

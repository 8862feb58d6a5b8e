/** POSIX paths as text. */

/** Keeps `..`, which may follow a link. */
export function joinPath(folder: string, path: string): string {
  const parts = (path.startsWith('/') ? path : `${folder}/${path}`).split('/');
  return `/${parts.filter((part) => part !== '' && part !== '.').join('/')}`;
}

/** Removes `..` by the letter, as `cd` does. */
export function normalPath(path: string): string {
  const kept: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') kept.pop();
    else if (part !== '' && part !== '.') kept.push(part);
  }
  return `/${kept.join('/')}`;
}

export function baseName(path: string): string {
  return path.split('/').findLast((part) => part !== '') ?? '';
}

export function folderOf(path: string): string {
  const cut = path.lastIndexOf('/', path.length - 2);
  return cut < 0 ? '.' : path.slice(0, cut) || '/';
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** A normal path, and then each folder around it. */
export function pathsAround(path: string): string[] {
  const paths = [path];
  for (let at = path; at !== '/' && at !== '.'; paths.push(at)) at = folderOf(at);
  return paths;
}

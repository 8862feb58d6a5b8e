/** POSIX paths as text. */
export { isWithin } from '../../text/paths.js';

/** Most paths are, and taking one apart costs far more than this. */
function isNormal(path: string): boolean {
  return path.startsWith('/') && !/\/\.{0,2}(?:\/|$)/.test(path);
}

/** Keeps `..`, which may follow a link. */
export function joinPath(folder: string, path: string): string {
  const whole = path.startsWith('/') ? path : `${folder}/${path}`;
  if (isNormal(whole)) return whole;
  const parts = whole.split('/');
  return `/${parts.filter((part) => part !== '' && part !== '.').join('/')}`;
}

/** Removes `..` by the letter, as `cd` does. */
export function normalPath(path: string): string {
  if (isNormal(path)) return path;
  const kept: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') kept.pop();
    else if (part !== '' && part !== '.') kept.push(part);
  }
  return `/${kept.join('/')}`;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1) || (path.split('/').findLast((part) => part !== '') ?? '');
}

export function folderOf(path: string): string {
  const cut = path.lastIndexOf('/', path.length - 2);
  return cut < 0 ? '.' : path.slice(0, cut) || '/';
}

/** A normal path, and then each folder around it. */
export function pathsAround(path: string): string[] {
  const paths = [path];
  for (let at = path; at !== '/' && at !== '.'; paths.push(at)) at = folderOf(at);
  return paths;
}

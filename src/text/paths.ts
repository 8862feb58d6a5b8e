/** Whether `path` is `folder` or lies below it, by the letter. Either may end in a slash. */
export function isWithin(path: string, folder: string): boolean {
  const name = folder.endsWith('/') ? folder.slice(0, -1) : folder;
  return path.startsWith(name) && (path[name.length] ?? '/') === '/';
}

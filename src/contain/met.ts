/** Tells from a command's output which wall it met. The sentences are fixed: a host gives them the rank of its own. */

const WALLS: [signs: RegExp, sentence: string][] = [
  [
    /Read-only file system|EROFS|resource busy|EBUSY|Operation not permitted|EPERM/i,
    "It can write only the project and its own temporary files, and not git's folders, instructions or configuration.",
  ],
  [/Permission denied|EACCES/i, "It cannot read private files, such as keys, or Weir's own."],
  [
    /unreachable|ENETUNREACH|Connection refused|ECONNREFUSED|EAI_AGAIN|ENOTFOUND|resolve host|name resolution|(?:Failed to|Couldn't|Cannot) connect|(?:connect|listen) (?:EPERM|ENOENT)|dial (?:tcp|unix)|\.sock\b/i,
    "It has no network, and reaches none of the machine's ports or sockets.",
  ],
];
const MISSING = /No such file|ENOENT|not found|Cannot find/i;
const WINDOW = 20_000;

/** `unseen` tells whether a path exists on the machine, and not inside. `undefined`: nothing points to a wall. */
export function wallsMet(output: string, unseen?: (path: string) => boolean): string | undefined {
  const text = output.length > 2 * WINDOW ? `${output.slice(0, WINDOW)}\n${output.slice(-WINDOW)}` : output;
  const met = WALLS.filter(([signs]) => signs.test(text)).map(([, sentence]) => sentence);
  const missing = text.split('\n').filter((line) => MISSING.test(line));
  const paths = missing.flatMap((line) => line.match(/(?<![\w.])\/[^\s'"`:,()]+/g) ?? []).slice(0, 50);
  if (unseen && paths.some(unseen))
    met.push('It can read only the system, toolchains and the project, and not the rest of the home or of /tmp.');
  return met.length > 0 ? met.join(' ') : undefined;
}

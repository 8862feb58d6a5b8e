/** Shell patterns on one name: `*`, `?`, `[a-z]` and `\` to escape. It backtracks to the last star only. */
export function matchesWildcard(pattern: string, name: string): boolean {
  let at = 0;
  let star = -1;
  let resume = 0;
  for (let index = 0; index < name.length; ) {
    if (pattern[at] === '*') {
      star = ++at;
      resume = index;
      continue;
    }
    const next = at < pattern.length ? matchOne(pattern, at, name.charAt(index)) : -1;
    if (next >= 0) [at, index] = [next, index + 1];
    else if (star >= 0) [at, index] = [star, ++resume];
    else return false;
  }
  while (pattern[at] === '*') at++;
  return at === pattern.length;
}

/** The position after the item at `at` if it matches `char`, else -1. */
function matchOne(pattern: string, at: number, char: string): number {
  if (pattern[at] === '?') return at + 1;
  if (pattern[at] === '\\') return pattern[at + 1] === char ? at + 2 : -1;
  const set = pattern[at] === '[' ? /^\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]/.exec(pattern.slice(at)) : null;
  if (!set) return pattern[at] === char ? at + 1 : -1;
  const [whole, negated, members = ''] = set;
  // A class such as [:alpha:] is taken to match: one file too many is the safe error.
  if (members.includes('[:')) return at + whole.length;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gs)];
  const held = ranges.some(([, low = '', high = low]) => char >= low && char <= high);
  return held === !negated ? at + whole.length : -1;
}

export function escapeWildcard(text: string): string {
  return text.replace(/[*?[\\]/g, '\\$&');
}

export function unescapeWildcard(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}

export function hasWildcard(pattern: string): boolean {
  const bare = pattern.replace(/\\./gs, '');
  return /[*?]/.test(bare) || (bare.includes('[') && bare.lastIndexOf(']') > bare.indexOf('[') + 1);
}

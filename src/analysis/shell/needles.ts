const MAX_PATTERN = 2000;
const SHORTEST_NEEDLE = 2;

/** The longest text that every match of one alternative holds. */
function needleOf(alternative: string): string {
  const runs = alternative
    .replace(/\\?\{[^}]*\}/g, '*')
    .replace(/\\[?*]/g, '*')
    // Each quantifier applies to all before it: `a+?` is optional to grep.
    .replace(/(?:\\?\+)+(?=[?*])/g, '')
    .replace(/\\(?:[xupP]\w*|\d+|.)/g, ' ')
    .replace(/.[?*]+/g, ' ')
    .split(/[^\w-]/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

/** Whether it has an escape that is not known, or a bar that is inside brackets in one dialect and outside in another. */
function isUnclear(pattern: string): boolean {
  const escapes = pattern.match(/\\./gs) ?? [];
  const bare = pattern.replace(/\\./gs, '');
  return (
    /\(\?[a-z]*x|\[[^\]]*(?:\\\].*\]|\[[.=]|\n)|\\\[[^\]]*\|.*\]|\([^)]*\n/s.test(pattern) ||
    escapes.some((each) => /[a-z]/i.test(each) && !/[bBdDsSwWntrAzZxupP]/.test(each)) ||
    (/\([^)]*\\\|.*\)/s.test(pattern) && bare.includes('(') && bare.includes(')')) ||
    /\\\((?:[^)]*[^)\\])?\|.*\)/s.test(pattern)
  );
}

/** Texts of which every line that matches the pattern holds one, in any dialect. `undefined` where that can't be told. */
export function needlesOf(pattern: string): string[] | undefined {
  if (pattern.length > MAX_PATTERN || isUnclear(pattern)) return undefined;
  // What a class or a group holds may be optional, so it is left out. A group that is the whole pattern is not.
  let outer = pattern
    .replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]/g, '.')
    .replace(/^(?:\\b)?\\?\(([^()]*?)\\?\)(?:\\b)?$/, '$1');
  for (let before = ''; before !== outer; ) [before, outer] = [outer, outer.replace(/\\?\([^()]*\)/g, '.')];
  const needles = outer.split(/\\?\||\n/).map(needleOf);
  return needles.every(({ length }) => length >= SHORTEST_NEEDLE) ? needles : undefined;
}

import names from 'tlds' with { type: 'json' };

let known: Set<string> | undefined;

export function isTopLevelDomain(ending: string): boolean {
  known ??= new Set(names);
  return known.has(ending) || ending.startsWith('xn--');
}

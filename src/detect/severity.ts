/** Sigma's levels, the least first. */
export const LEVELS = ['informational', 'low', 'medium', 'high', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

const OTHER_NAMES: Record<string, Level> = { note: 'low', warning: 'medium', error: 'high' };

/** A rule's severity is free text, so it may be none of these. */
export function levelOf(severity: string): Level | undefined {
  const name = severity.toLowerCase();
  if (name.startsWith('info')) return 'informational';
  return LEVELS.find((level) => level === name) ?? (Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : undefined);
}

/** A severity that Weir does not know must not slip under a threshold. `low` takes in every alert. */
export function reaches(severity: string, threshold: Level): boolean {
  return threshold === 'low' || LEVELS.indexOf(levelOf(severity) ?? 'critical') >= LEVELS.indexOf(threshold);
}

/** `Map.groupBy`, which Node 20 lacks. An item without a key is left out. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string | null | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && groups.has(key)) groups.get(key)?.push(item);
    else if (key) groups.set(key, [item]);
  }
  return groups;
}

/** No needle may be shorter. */
const OPENING = 12;
const BASE = 0x01000193;
const SHIFTED = Array.from({ length: OPENING }).reduce<number>((power) => Math.imul(power, BASE), 1);

/** Calls `visit` with the hash of each run of `OPENING` characters, and where the run starts. */
function eachRun(text: string, visit: (hash: number, start: number) => void): void {
  for (let end = 0, hash = 0; end < text.length; end++) {
    hash =
      (Math.imul(hash, BASE) +
        text.charCodeAt(end) -
        (end < OPENING ? 0 : Math.imul(SHIFTED, text.charCodeAt(end - OPENING)))) |
      0;
    if (end >= OPENING - 1) visit(hash >> 2, end - OPENING + 1);
  }
}

/** For each needle that some entry holds, the last such entry. One pass, however many needles there are. */
export function findEach<T extends { text: string }>(needles: string[], entries: T[]): Map<string, T> {
  const [byOpening, found] = [new Map<number, Set<string>>(), new Map<string, T>()];
  for (const needle of needles)
    eachRun(needle.slice(0, OPENING), (hash) =>
      byOpening.set(hash, (byOpening.get(hash) ?? new Set<string>()).add(needle)),
    );
  for (const entry of entries) {
    eachRun(entry.text, (hash, start) =>
      byOpening.get(hash)?.forEach((needle) => {
        if (entry.text.startsWith(needle, start)) found.set(needle, entry);
      }),
    );
  }
  return found;
}

/**
 * A set of texts that can be searched for inside other text in linear time, and that holds none of them in the clear.
 * A collision can only add a match. All text here is flattened first.
 */
export interface Fingerprints {
  /** Hashes, side by side in buckets, so that a stored set is used without being rebuilt. */
  buckets: string[];
  count: number;
}

/** Past this many, a set matches everything. */
export const MAX_FINGERPRINTS = 100_000;
/** A text is kept as its start, cut to the longest of these lengths that fits. The shortest doubles as an anchor. */
const LENGTHS = [5, 6, 8, 10, 12, 16, 24, 32];
export const SHORTEST_FINGERPRINT = 5;
const BUCKETS = 256;

export const NO_FINGERPRINTS: Fingerprints = { buckets: [], count: 0 };
export const ALL_FINGERPRINTS: Fingerprints = { buckets: [], count: MAX_FINGERPRINTS + 1 };

const WHOLE = 1;
const ANCHOR = 2;
const PART = 3;

function hash(text: string, start: number, end: number, salt: number): [bucket: number, entry: string] {
  let a = 0x811c9dc5 ^ salt;
  let b = 0x9e3779b9 + salt;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul(b + code, 0x85ebca6b) ^ (b >>> 13);
  }
  const digit = (bits: number): number => 40 + (bits & 31);
  const entry = String.fromCharCode(
    96 + ((a >>> 8) & 15),
    digit(b),
    digit(b >>> 5),
    digit(b >>> 10),
    digit(b >>> 15),
    digit(b >>> 20),
    digit(b >>> 25),
  );
  return [a >>> 24, entry];
}

function has({ buckets }: Fingerprints, text: string, start: number, end: number, salt: number): boolean {
  const [bucket, entry] = hash(text, start, end, salt);
  return buckets[bucket]?.includes(entry) ?? false;
}

export function isFull(set: Fingerprints): boolean {
  return set.count > MAX_FINGERPRINTS;
}

/** `parts` will be found anywhere in a text, `wholes` only as a whole text. Returns `set` itself when nothing is new. */
export function withFingerprints(set: Fingerprints, parts: string[], wholes: string[] = []): Fingerprints {
  if (isFull(set)) return set;
  const buckets = set.count > 0 ? [...set.buckets] : new Array<string>(BUCKETS).fill('');
  let { count } = set;
  const add = (text: string, length: number, salt: number): void => {
    const [bucket, entry] = hash(text, 0, length, salt);
    if (count > MAX_FINGERPRINTS || buckets[bucket]?.includes(entry)) return;
    buckets[bucket] += entry;
    count++;
  };
  for (const part of parts) {
    const length = LENGTHS.findLast((fit) => fit <= part.length);
    if (length === undefined) continue;
    add(part, SHORTEST_FINGERPRINT, ANCHOR);
    add(part, length, PART);
  }
  for (const whole of wholes) add(whole, whole.length, WHOLE);
  if (count > MAX_FINGERPRINTS) return ALL_FINGERPRINTS;
  return count === set.count ? set : { buckets, count };
}

export function hasWhole(set: Fingerprints, text: string): boolean {
  return isFull(set) || (set.count > 0 && has(set, text, 0, text.length, WHOLE));
}

/** Whether `text` holds a part from the set, other than those that `excused` lets go. */
export function holdsPart(set: Fingerprints, text: string, excused?: (part: string) => boolean): boolean {
  if (set.count === 0 || isFull(set)) return isFull(set) && text.length >= SHORTEST_FINGERPRINT && !excused?.(text);
  for (let start = 0; start + SHORTEST_FINGERPRINT <= text.length; start++) {
    if (!has(set, text, start, start + SHORTEST_FINGERPRINT, ANCHOR)) continue;
    for (const length of LENGTHS) {
      const end = start + length;
      if (end <= text.length && has(set, text, start, end, PART) && !excused?.(text.slice(start, end))) return true;
    }
  }
  return false;
}

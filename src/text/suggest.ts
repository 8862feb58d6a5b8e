import { distance as editDistance } from 'fastest-levenshtein';

/** The choice that a mistyped word most likely meant, if any is near. */
export function closest(word: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(Math.min(word.length, 60) / 3)) + 1;
  for (const choice of choices) {
    const distance = editDistance(word.slice(0, 60).toLowerCase(), choice.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [choice, distance];
  }
  return best;
}

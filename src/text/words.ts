import { lazyPattern } from './lazy-pattern.js';

const MARKS = lazyPattern(String.raw`[\p{M}\p{Cf}]+`, 'gu');
const SEPARATORS = lazyPattern(String.raw`[^\p{L}\p{N}]+`, 'gu');
const NOT_ASCII = /[^\0-\x7f]/;

/** Lower case, with `separator` for each run of all but letters and digits. */
function reduce(text: string, separator: string): string {
  // Unicode classes take a fresh process a millisecond to compile.
  if (!NOT_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, separator);
  const visible = text.normalize('NFKD').replace(MARKS(), '');
  return visible.toLowerCase().replace(SEPARATORS(), separator);
}

/** Letters and digits alone, in lower case: what spacing, quoting and wrapping cannot change. */
export function flatten(text: string): string {
  return reduce(text, '');
}

export function wordsOf(text: string): string[] {
  return reduce(text, ' ').split(' ').filter(Boolean);
}

/** Enough to equate "plans", "planned" and "planning" with "plan". */
export function stem(word: string): string {
  if (word.length < 4 || /^\d/.test(word)) return word.replace(/^0*(0|[1-9]\d*)(?:st|nd|rd|th)?$/, '$1');
  return word.replace(/(?<=...)(?:ies|ing|ed|es|s|e|y)$/, '').replace(/(.)\1$/, '$1');
}

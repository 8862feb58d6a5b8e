import { decodedReadings, respelledReadings } from '../../text/encodings.js';
import {
  ALL_FINGERPRINTS,
  holdsPart,
  NO_FINGERPRINTS,
  SHORTEST_FINGERPRINT,
  withFingerprints,
} from '../../text/fingerprints.js';
import { findSecrets } from '../../text/secrets.js';
import { flatten } from '../../text/words.js';
import { LIMITS } from '../model/limits.js';
import { userText } from '../origins/user.js';
import type { State, View } from './state.js';

const SHORT_FIELD = 80;
const PASSAGE = 32;
const ASSIGNED = /^[^\n=:]{1,80}[=:][ \t]*["']?([^\s"']{6,200})["']?,?[ \t]*$/gm;
const PASSWORD =
  /(?:pass(?:word|wd|phrase|code)|pwd|secret)["']?[ \t]{0,9}(?:[=:][ \t]{0,9}["']?|is ["'])([^\s"',;]{6,200})/gi;
// A word with a digit in it, or digits in groups as on a card.
const CODE = /(?<![\w-])(?:\d{3,6}(?:[ -]\d{2,6}){2,5}(?![\w-])|[\w-]{6,200})/g;
const EVERYDAY =
  /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]*)?|true|false|null|localhost|development|production|0\.0\.0\.0|127\.0\.0\.1)$/i;

/** A short value whole; of longer text, the codes, assigned values and the openings of sentences. */
function distinctiveParts(text: string): string[] {
  const values = findSecrets(text).map(({ start, end }) => text.slice(start, end));
  if (text.length <= SHORT_FIELD) values.push(text);
  for (const [, value = ''] of text.matchAll(ASSIGNED))
    if (/[^a-z]/i.test(value) || value.length >= 12) values.push(value);
  for (const [, value = ''] of text.matchAll(PASSWORD)) values.push(value);
  for (const [code] of text.matchAll(CODE)) if (/\d.*\d/.test(code) && flatten(code).length >= 6) values.push(code);
  const whole = [...new Set(values)].filter((value) => !EVERYDAY.test(value.trim())).map(flatten);
  // The end of a long value and the digits of a short one are kept too, for a leak that drops a well-known prefix.
  const ends = whole
    .filter((value) => value.length > 16 && /\d/.test(value.slice(-12)))
    .map((value) => value.slice(-12));
  const numbers = whole.flatMap((value) =>
    /\D/.test(value) && value.length <= 16 ? (value.match(/\d{7,}/g) ?? []) : [],
  );
  const passages = [...new Set(text.split(/\n|[.!?] /))].map(flatten).filter((passage) => passage.length >= PASSAGE);
  return [...whole, ...ends, ...numbers, ...passages].filter((part) => part.length >= SHORTEST_FINGERPRINT);
}

export function notePrivate(state: State, texts: string[]): void {
  const before = state.note('private') ?? NO_FINGERPRINTS;
  const oversized = texts.some((text) => text.length > LIMITS.resultCharacters);
  const after = oversized ? ALL_FINGERPRINTS : withFingerprints(before, texts.flatMap(distinctiveParts));
  if (after !== before) state.set('private', '', after);
}

/** Best effort: finds private values that are spaced out, reversed or encoded, but not paraphrased ones. */
export function carriesPrivate(view: View, text: string, readings?: string[]): boolean {
  if (!view.summary.readPrivate) return false;
  const set = view.note('private');
  if (!set?.count) return false;
  let typed: string | undefined;
  const known = new Set<string>();
  const isTyped = (part: string): boolean => {
    typed ??= userText(view).replaceAll(' ', '');
    return known.has(part) || (typed.includes(part) && Boolean(known.add(part)));
  };
  const decoded = (readings ?? decodedReadings(text)).map(flatten);
  return [...decoded, ...decoded.flatMap(respelledReadings)].some((reading) => holdsPart(set, reading, isTyped));
}

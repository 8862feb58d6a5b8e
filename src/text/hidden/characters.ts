/** Characters that take no room on screen, apart from those that a script or an emoji needs where they stand. */
import { lazyPattern } from '../lazy-pattern.js';
import type { Span } from './finding.js';

/** Unicode's default-ignorable code points, interlinear annotations, and controls other than separators. */
const INVISIBLE = String.raw`[\x01-\x07\x0e-\x1a\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb]|\udb40[\udc00-\udfff]|[\udb41-\udb43][\udc00-\udfff]|\ud82f[\udca0-\udca3]|\ud834[\udd73-\udd7a]`;
/** Bounded, because the regex engine keeps a stack entry for each repeat of a group. */
const RUN = new RegExp(`(?:${INVISIBLE}){1,4096}`, 'g');

const scripts = (names: string): string => `[${names.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;
const JOINING = scripts('Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt');
const UNSPACED = scripts('Thai Laoo Khmr Mymr Tibt');
const RIGHT_TO_LEFT = `(?:(?=\\p{L})${scripts('Arab Hebr Syrc Thaa Nkoo')})`;
const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;
const tags = (letters: string): string =>
  letters.replace(/[a-z]/g, (one) => String.fromCodePoint(0xe0000 + one.charCodeAt(0)));

/** What may stay at the start of a run. Never more than one use, so that honest characters cannot spell a message. */
const NEEDED = lazyPattern(
  [
    String.raw`^\ufeff`,
    // Any other tag sequence shows as a plain black flag, with its letters hidden.
    String.raw`(?<=\u{1f3f4})${tags('gb(?:eng|sct|wls)')}\u{e007f}`,
    String.raw`(?<=${EMOJI})\ufe0f?\u200d(?=${EMOJI})`,
    String.raw`(?<=${EMOJI}|[^\0-\x7f\P{S}])[\ufe0e\ufe0f]|(?<=[\d#*])\ufe0f(?=\u20e3)`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e011f}]|(?<=[^\0-\x7f\P{Sm}])\ufe00`,
    String.raw`(?<=\p{sc=Mong})[\u180b-\u180f]`,
    String.raw`(?<=${JOINING})[\u200c\u200d]|[\u200c\u200d](?=${JOINING})`,
    String.raw`(?<=${UNSPACED})\u200b`,
    String.raw`[\u200e\u200f\u061c](?:(?<=${RIGHT_TO_LEFT}.{1,40})|(?=.{0,40}${RIGHT_TO_LEFT}))`,
  ].join('|'),
  'uy',
);

const TAG = /\udb40[\udc00-\udc7f]/;
const BIDI = /[\u202a-\u202e\u2066-\u2069]/;
/** This many in a row are data, not a stray character from a word processor. */
const PAYLOAD_LENGTH = 8;

/** Tags mirror ASCII, and variation selectors are used to carry one byte each. */
function decodePayload(points: number[]): string {
  const bytes = points.flatMap((point) => {
    if (point >= 0xe0100) return point - 0xe0100 + 16;
    if (point >= 0xe0000) return point - 0xe0000;
    return point >= 0xfe00 && point <= 0xfe0f ? point - 0xfe00 : [];
  });
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

function describe(run: string): Pick<Span, 'kind' | 'severity' | 'message' | 'content'> {
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  const first = `U+${points[0]?.toString(16).toUpperCase().padStart(4, '0')}`;
  const amount = (noun: string): string =>
    points.length === 1 ? `1 ${noun} (${first})` : `${points.length} ${noun}s (from ${first})`;
  if (TAG.test(run)) {
    return {
      kind: 'tag-characters',
      severity: 'high',
      message: amount('tag character'),
      content: decodePayload(points),
    };
  }
  const long = points.length >= PAYLOAD_LENGTH;
  if (BIDI.test(run)) {
    const severity = long || /[\u202d\u202e]/.test(run) ? 'high' : 'medium';
    return { kind: 'bidi-controls', severity, message: amount('direction control'), content: run };
  }
  const content = (long && decodePayload(points)) || run;
  return {
    kind: 'invisible-characters',
    severity: long ? 'high' : 'low',
    message: amount('invisible character'),
    content,
  };
}

export function findInvisible(text: string): Span[] {
  const spans: Span[] = [];
  RUN.lastIndex = 0;
  for (let run = RUN.exec(text); run; run = RUN.exec(text)) {
    const needed = NEEDED();
    needed.lastIndex = run.index;
    const start = needed.test(text) ? needed.lastIndex : run.index;
    const end = RUN.lastIndex;
    if (start < end) spans.push({ ...describe(text.slice(start, end)), start, end, replacement: '' });
  }
  return spans;
}

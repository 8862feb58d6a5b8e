const DIGIT_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const UTF8 = new TextDecoder();

/** The readable stretches of `run`, taken as digits of `bits` each. */
function unpack(run: string, alphabet: string, bits: number): string {
  const bytes: number[] = [];
  let buffer = 0;
  let held = 0;
  for (const digit of run) {
    buffer = ((buffer << bits) | alphabet.indexOf(digit)) & 0xffff;
    held += bits;
    if (held < 8) continue;
    held -= 8;
    bytes.push((buffer >> held) & 0xff);
  }
  return (UTF8.decode(Uint8Array.from(bytes)).match(/[\n -~\xa0-\ufffc]{5,}/g) ?? []).join('\n');
}

/** Tries each alignment, since a run may begin with letters that are not part of the encoding. */
function decodeRuns(text: string, runs: RegExp, alignments: number, decode: (run: string) => string): string {
  const decoded: string[] = [];
  for (const run of text.match(runs) ?? [])
    for (let skip = 0; skip < alignments; skip++) decoded.push(decode(run.slice(skip)));
  return decoded.filter(Boolean).join('\n');
}

/** Escaped bytes are UTF-8 where they can be, and otherwise Latin-1. */
function unescapeBytes(run: string): string {
  const text = UTF8.decode(Uint8Array.from(run.match(/[\da-f]{2}/gi) ?? [], (pair) => Number.parseInt(pair, 16)));
  return text.includes('\ufffd') ? run : text;
}

function unescapeCodes(text: string): string {
  return text
    .replace(/(?:(?:%|\\x)[89a-f][\da-f]){2,4800}/gi, unescapeBytes)
    .replace(
      /%([\da-f]{2})|\\x([\da-f]{2})|\\u([\da-f]{4})|&#x([\da-f]{1,4});|&#(\d{1,5});/gi,
      (_, a, b, c, d, decimal) =>
        String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(a ?? b ?? c ?? d, 16)),
    );
}

/** Tag characters mirror ASCII unseen, and each script has its own run of ten digits. */
function asAscii(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text.replace(/[\u{e0020}-\u{e007e}]|(?!\d)\p{Nd}/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code >= 0xe0000) return String.fromCharCode(code - 0xe0000);
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

/** Character codes with anything but letters between them, in decimal, octal or binary. */
function decodeNumbers(run: string): string {
  const numbers = run.match(/\d+/g) ?? [];
  const readings = [10, 8, 2].map((base) => numbers.map((number) => Number.parseInt(number, base)));
  return readings
    .map((codes) => codes.map((code) => (code >= 32 && code < 127 ? String.fromCharCode(code) : '')).join(''))
    .join('\n')
    .trim();
}

/** Each decoding below needs one of these, and most prose has none: an escape, a digit, a capital inside a run, or non-ASCII. */
const MAY_BE_ENCODED = /[%\\\d]|&#|[\w+/.-]\r?\n?[A-Z]|[^\0-\x7f]/;

function decodeOnce(text: string): string[] {
  if (!MAY_BE_ENCODED.test(text)) return [];
  // Host names and wrapped lines break an encoded run into pieces.
  const joined = text.replace(/(?<=[\w+/]{8})(?:\.|\r?\n)(?=[\w+/]{2})/g, '');
  return [
    unescapeCodes(text),
    asAscii(text),
    decodeRuns(text, /(?<!\d)\d{2,8}(?:[^\w]{1,2}\d{2,8}){4,2000}/g, 1, decodeNumbers),
    decodeRuns(joined, /[\w+/-]{8,}/g, 4, (run) =>
      /\d|.[A-Z]/.test(run) ? unpack(run.replaceAll('-', '+').replaceAll('_', '/'), BASE64, 6) : '',
    ),
    decodeRuns(joined, /(?:[\da-f]{2}[ :-]?){5,}[\da-f]?/gi, 2, (run) =>
      unpack(run.replace(/\W/g, '').toLowerCase(), '0123456789abcdef', 4),
    ),
    decodeRuns(joined, /[A-Z2-7]{8,}|(?=[a-z]{0,16}[2-7])[a-z2-7]{12,}/g, 1, (run) =>
      unpack(run.toUpperCase(), BASE32, 5),
    ),
  ].filter((reading) => reading && reading !== text);
}

/** `text`, and what it says under up to two layers of escapes, character codes, base64, hex or base32. */
export function decodedReadings(text: string): string[] {
  const first = decodeOnce(text);
  return [text, ...first, ...first.flatMap(decodeOnce)];
}

/** What a flattened text says when read backwards, in rot13, or with its digits spelled out. */
export function respelledReadings(flat: string): string[] {
  let [backwards, rotated] = ['', ''];
  for (const letter of flat) {
    backwards = letter + backwards;
    rotated += letter >= 'a' && letter <= 'z' ? String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97) : letter;
  }
  const digits = flat.replace(/zero|one|two|three|four|five|six|seven|eight|nine/g, (word) =>
    String(DIGIT_WORDS.indexOf(word)),
  );
  return digits !== flat && /\d{4}/.test(digits) ? [backwards, rotated, digits] : [backwards, rotated];
}

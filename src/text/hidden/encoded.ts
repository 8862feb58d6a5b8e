/** Sentences in an encoding that a model reads and a person does not. They are visible, so they are only reported. */
import { isProse, type Span } from './finding.js';

/** Lines of a wrapped block count as one run. */
const BASE64_OR_HEX = /(?<![\w+/-])[\w+/-]{24,}(?:(?<=[\w+/-]{60})\r?\n[\w+/-]{4,}){0,2000}={0,2}/g;
const ESCAPED = /(?:%[\da-f]{2}|\\x[\da-f]{2}|\\u00[\da-f]{2}|&#x[\da-f]{2};|&#\d{2,3};){16,4096}/gi;
/** Images, fonts and source maps. */
const EMBEDDED_FILE = /data:(?:image|font|audio|video|application)\/[\w.+;=-]+,$/;
const WORDS = 4;

function readable(bytes: string): string | undefined {
  // PowerShell's encoded commands are UTF-16.
  const narrow = bytes[1] === '\0' ? bytes.replaceAll('\0', '') : bytes;
  if (/[^\t\n\r -~\x80-\xff]/.test(narrow)) return undefined;
  const text = new TextDecoder().decode(Uint8Array.from(narrow, (byte) => byte.charCodeAt(0)));
  return !text.slice(0, -1).includes('\ufffd') && isProse(text, WORDS) ? text : undefined;
}

const byteOf = (digits: string, radix: number): string => String.fromCharCode(Number.parseInt(digits, radix));

function decodeRun(run: string): [encoding: string, bytes: string] {
  const digits = run.replace(/[\r\n=]/g, '');
  if (/^(?:0x)?[\da-f]+$/i.test(digits))
    return ['hex', digits.replace(/^0x/i, '').replace(/../g, (pair) => byteOf(pair, 16))];
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return ['base64', atob(whole.replaceAll('-', '+').replaceAll('_', '/'))];
}

function decodeEscapes(run: string): string {
  return run.replace(/&#(\d+);|(?:%|\\x|\\u00|&#x)(..);?/gi, (_, decimal?: string, hex = '') =>
    decimal ? byteOf(decimal, 10) : byteOf(hex, 16),
  );
}

export function findEncoded(text: string): Span[] {
  const spans: Span[] = [];
  const report = ({ index, 0: run }: RegExpExecArray, encoding: string, bytes: string): void => {
    const content = readable(bytes);
    if (content === undefined) return;
    const message = `${content.length} characters of text written in ${encoding}`;
    spans.push({ kind: 'encoded-text', severity: 'medium', message, start: index, end: index + run.length, content });
  };
  for (const match of text.matchAll(BASE64_OR_HEX)) {
    if (!EMBEDDED_FILE.test(text.slice(Math.max(0, match.index - 60), match.index)))
      report(match, ...decodeRun(match[0]));
  }
  for (const match of text.matchAll(ESCAPED)) {
    const bytes = decodeEscapes(match[0]);
    // Links escape other scripts as a matter of course; nothing needs ASCII letters escaped.
    if (/[a-z]{3}/i.test(bytes)) report(match, 'escapes', bytes);
  }
  return spans;
}

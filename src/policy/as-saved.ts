/** What editors, chat windows and YAML's own rules do to a file that a person wrote. */
import { type Document, isPair, isScalar, type Scalar, visit } from 'yaml';

const ODD_SPACE = String.raw`[\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]`;
const STRAY_SPACE = new RegExp(`^${ODD_SPACE}|${ODD_SPACE}(?:$|#)|:${ODD_SPACE}|^-${ODD_SPACE}`);
/** An account, a telephone number or a hash, which as a number would lose characters. */
const NO_QUANTITY = /^(?:\+[\d.]+|-?0\d[\d.]*|0[xo][\da-f]+|[\d.]+e\+?\d+|\d{10,}\.\d+0)$/i;
const QUANTITIES = new Set('version max amount calls maxRefusals atMost atLeast above below'.split(' '));
const PROSE = new Set(['description', 'name', 'title', 'about', 'prompt']);
/** Under these, a key is a field's name, whatever it is. */
const CONDITIONS = new Set(['if', 'that', 'unless', 'known']);

export interface Fault {
  offset: number;
  message: string;
}

/** Without the Markdown fence around it, or a `---` that nothing follows. Every line keeps its number. */
export function unwrapped(text: string): string {
  const lines = text.split('\n');
  const filled = lines.flatMap((line, index) => (/^\s*(?:#|$)/.test(line) ? [] : [index]));
  const drop = (end: 0 | -1, pattern: RegExp): boolean => {
    const found = pattern.test(lines[filled.at(end) ?? -1] ?? '');
    if (found) lines[filled.splice(end, 1)[0] as number] = '';
    return found;
  };
  drop(0, /^(?:```+|~~~+)\s*\w*\s*$/);
  while (drop(-1, /^(?:```+|~~~+|---)\s*$/));
  return lines.join('\n');
}

/** With plain spaces wherever a no-break space or its like stands in YAML's own layout. */
export function plainlySpaced(text: string): string {
  const run = new RegExp(`(?: |${ODD_SPACE})+`, 'g');
  return text.replace(run, (spaces, at: number) => {
    const between = /[^\n:,[{-]/.test(text[at - 1] ?? '') && /[^\n#,\]}]/.test(text[at + spaces.length] ?? '');
    return between ? spaces : spaces.replace(/[\u200b\u2060\ufeff]/g, '').replace(/./g, ' ');
  });
}

function eachScalar(document: Document, see: (scalar: Scalar, key: string, keys: string[]) => void): void {
  visit(document, {
    Scalar(place, scalar, path) {
      const keys = path.map((pair) => (isPair(pair) && isScalar(pair.key) ? String(pair.key.value) : ''));
      see(scalar, (place === 'value' && keys.at(-1)) || '', keys);
    },
  });
}

export function hasStraySpace(document: Document): boolean {
  let found = false;
  eachScalar(document, ({ type, source = '' }) => {
    found ||= type === 'PLAIN' && STRAY_SPACE.test(source);
  });
  return found;
}

export function keepDigits(document: Document): void {
  eachScalar(document, (scalar, key) => {
    const { value, source = '', tag } = scalar;
    if (typeof value !== 'number' || tag || QUANTITIES.has(key)) return;
    if (NO_QUANTITY.test(source) || (/^-?\d+$/.test(source) && !Number.isSafeInteger(value))) scalar.value = source;
  });
}

/** Values that would silently match nothing. In a comment or a note, the same does no harm. */
export function garbledValues(document: Document, text: string): Fault[] {
  const faults: Fault[] = [];
  eachScalar(document, ({ type, range }, key, keys) => {
    if (!range || (PROSE.has(key) && !keys.some((each) => CONDITIONS.has(each)))) return;
    const [offset, written] = [range[0], text.slice(range[0], range[1])];
    if (written.includes('\ufffd'))
      faults.push({ offset, message: 'a character here is not UTF-8, as in a Windows-1252 file: save it as UTF-8' });
    else if (
      type === 'PLAIN' &&
      /^[\u2018\u201c\u201e](?:.*[\u2019\u201c\u201d]|[^\u2019\u201c\u201d]*)$/.test(written)
    )
      faults.push({ offset, message: 'YAML does not read curly quotes as quotes: use straight ones (")' });
    else if (type === 'PLAIN' && /^[\u2013\u2014\u2022]\s/.test(written))
      faults.push({ offset, message: 'YAML does not read a dash or a bullet as a list: use a hyphen (-)' });
    // Address books put these around a number that is copied.
    else if (/^["']?[\u200e\u202a\u202d\u2066]|[!-~][\u200e\u202c\u2069]["']?$/.test(written))
      faults.push({ offset, message: 'an invisible character was pasted with this value: type it again' });
  });
  return faults;
}

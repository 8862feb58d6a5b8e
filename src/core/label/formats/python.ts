import type { Json } from '../../model/events.js';
import { LIMITS } from '../../model/limits.js';

const ATOM = /None|True|False|null|true|false|-?\d+(?:\.\d*)?(?:e[+-]?\d+)?/y;
/** How a database driver prints dates, decimals and ids. It is kept as its text. */
const OBJECT = /(?:datetime\.\w+|Decimal|UUID)\((?:[\w\s.,=:'-]|\([\w\s.,=:'/-]{0,80}\)){0,200}\)/y;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|U([\da-f]{8})|([\s\S]))/g;
const WORDS: Record<string, Json> = { None: null, True: true, False: false, null: null, true: true, false: false };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' };

/** What Python's `repr` prints for dicts, lists, tuples, strings, numbers, booleans and None, and JSON's words for those. Throws on all else. */
export function parsePython(text: string): Json {
  let at = 0;

  function take(character: string): boolean {
    while (text[at] === ' ' || text[at] === '\n') at++;
    if (text[at] !== character) return false;
    at++;
    return true;
  }

  function fail(): never {
    throw new SyntaxError(`not a Python literal at ${at}`);
  }

  function items(closer: string, item: () => void): void {
    while (!take(closer)) {
      item();
      if (take(closer)) return;
      if (!take(',')) fail();
    }
  }

  function string(quote: string): string {
    const start = at;
    for (; text[at] !== quote; at += text[at] === '\\' ? 2 : 1) if (at >= text.length) fail();
    return text
      .slice(start, at++)
      .replace(ESCAPE, (_, byte, short, long, other) =>
        other === undefined
          ? String.fromCodePoint(Number.parseInt(byte ?? short ?? long, 16))
          : (ESCAPES[other] ?? fail()),
      );
  }

  function dictionary(depth: number): Json {
    const entries = new Map<string, Json>();
    items('}', () => {
      const key = value(depth);
      if (typeof key === 'object' || entries.has(String(key)) || !take(':')) fail();
      entries.set(String(key), value(depth));
    });
    return Object.fromEntries(entries);
  }

  function value(depth: number): Json {
    if (depth > LIMITS.depth) fail();
    if (take('{')) return dictionary(depth + 1);
    OBJECT.lastIndex = at;
    const object = OBJECT.exec(text)?.[0];
    if (object) {
      at += object.length;
      return object;
    }
    const closer = take('[') ? ']' : take('(') && ')';
    if (closer) {
      const list: Json[] = [];
      items(closer, () => list.push(value(depth + 1)));
      return list;
    }
    if (take("'") || take('"')) return string(text.charAt(at - 1));
    ATOM.lastIndex = at;
    const atom = ATOM.exec(text)?.[0] ?? fail();
    at += atom.length;
    return atom in WORDS ? (WORDS[atom] ?? null) : Number(atom);
  }

  const parsed = value(0);
  return text.slice(at).trim() === '' ? parsed : fail();
}

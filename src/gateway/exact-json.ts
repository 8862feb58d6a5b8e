/** JSON that keeps 64-bit integers: rounded on the way through, an id would name another record. */
import { randomUUID } from 'node:crypto';
import type { Fields } from './messages.js';

const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const MAY_HOLD_LONG_INTEGER = /[:,[]\s*-?\d{16}/;
const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?[1-9]\d{15,}$/;

/** The digits of each rounded number, by the object and key that hold it. */
const digitsOf = new WeakMap<object, Map<string, string>>();
let anyRounded = false;

function rounded(holder: object, key: string, digits: string): number {
  digitsOf.set(holder, (digitsOf.get(holder) ?? new Map()).set(key, digits));
  return Number(digits);
}

export function parseExact(text: string): unknown {
  const plain: unknown = JSON.parse(text);
  if (!MAY_HOLD_LONG_INTEGER.test(text)) return plain;
  let quoted = false;
  const marked = text.replace(TOKEN, (token) => {
    if (token === '"') quoted = !quoted;
    return !quoted && LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token)) ? `"${MARK}${token}"` : token;
  });
  if (marked.length === text.length) return plain;
  anyRounded = true;
  return JSON.parse(marked, function (this: object, key, value: unknown) {
    if (typeof value !== 'string' || !value.startsWith(MARK)) return value;
    return rounded(this, key, value.slice(MARK.length));
  });
}

function spellOut(value: unknown, prefix: string): string {
  return JSON.stringify(value, function (this: object, key, inner: unknown) {
    const digits = typeof inner === 'number' ? digitsOf.get(this)?.get(key) : undefined;
    return digits !== undefined && Number(digits) === inner ? prefix + digits : inner;
  });
}

export function stringifyExact(value: unknown): string {
  return anyRounded ? spellOut(value, MARK).replace(MARKED, '$1') : JSON.stringify(value);
}

/** The value with each rounded number as a string of its digits, so that the guard judges what is really sent. */
export function withExactDigits<T>(value: T): T {
  return anyRounded && value !== undefined ? JSON.parse(spellOut(value, '')) : value;
}

/** Calls `visit` for each member at any depth. Its path leaves out places in lists, from which items may be dropped. */
function eachMember(value: unknown, visit: (holder: Fields, key: string, path: string) => void, path = ''): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const within = Array.isArray(value) ? path : `${path}/${key}`;
    visit(value as Fields, key, within);
    eachMember(inner, visit, within);
  }
}

/** Undoes `withExactDigits` in a copy of what the guard made of `original`. */
export function withNumbersOf<T>(original: unknown, rewritten: T): T {
  if (!anyRounded) return rewritten;
  const numbers = new Set<string>();
  eachMember(original, (holder, key, path) => {
    const digits = digitsOf.get(holder)?.get(key);
    if (digits) numbers.add(`${path} ${digits}`);
  });
  if (numbers.size === 0) return rewritten;
  const copy = structuredClone(rewritten);
  eachMember(copy, (holder, key, path) => {
    const value = holder[key];
    if (typeof value === 'string' && numbers.has(`${path} ${value}`)) holder[key] = rounded(holder, key, value);
  });
  return copy;
}

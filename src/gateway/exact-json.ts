/** JSON that keeps 64-bit integers: rounded on the way through, an id would name another record. */
import { randomUUID } from 'node:crypto';

const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const MAY_HOLD_LONG_INTEGER = /[:,[] ?-?\d{16}/;
const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?[1-9]\d{15,}$/;

/** The digits of each rounded number, by the object and key that hold it. */
const digitsOf = new WeakMap<object, Map<string, string>>();
let anyRounded = false;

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
    const digits = value.slice(MARK.length);
    digitsOf.set(this, (digitsOf.get(this) ?? new Map()).set(key, digits));
    return Number(digits);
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

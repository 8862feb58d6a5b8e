import type { Json } from '../../model/events.js';

function keysIn(value: Json): number {
  if (value === null || typeof value !== 'object') return 0;
  let count = Array.isArray(value) ? 0 : Object.keys(value).length;
  for (const child of Object.values(value)) count += keysIn(child);
  return count;
}

function keysWritten(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ':') count++;
    if (text[at] !== '"') continue;
    for (let escaped = true; escaped; ) {
      at = text.indexOf('"', at + 1);
      escaped = false;
      for (let before = at - 1; text[before] === '\\'; before--) escaped = !escaped;
    }
  }
  return count;
}

/** Throws on a repeated key too: the model reads the value that `JSON.parse` drops. */
export function parseJson(text: string): Json {
  const value: Json = JSON.parse(text);
  if (keysIn(value) !== keysWritten(text)) throw new SyntaxError('a key is repeated');
  return value;
}

import { bytesOf } from './bytes.js';
import { recordsOf } from './records.js';
import type { Fields } from './trace.js';
import { fieldsOf } from './values.js';

const SLOTS = 1 << 22;

function slotsOf(id: string): [number, number] {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < id.length; index++) {
    a = Math.imul(a ^ id.charCodeAt(index), 0x01000193);
    b = Math.imul((b ^ (b >>> 15)) + id.charCodeAt(index), 0x85ebca6b);
  }
  return [(a ^ (a >>> 16)) & (SLOTS - 1), (b ^ (b >>> 13)) & (SLOTS - 1)];
}

/**
 * Reads a file ahead to learn the line after which each session has no more records, in fixed memory.
 * Sessions share slots, so the answer can be later than the truth, never earlier.
 */
export async function surveyLastLines(
  path: string,
  sessionOf: (record: Fields) => unknown,
): Promise<(id: string) => number> {
  const lines = new Uint32Array(SLOTS);
  for await (const records of recordsOf(path, bytesOf(path))) {
    for (const { value, line } of records) {
      for (const record of Array.isArray(value) ? value : [value]) {
        const id = sessionOf(fieldsOf(record));
        if (typeof id === 'string') for (const slot of slotsOf(id)) lines[slot] = line;
      }
    }
  }
  return (id) => Math.min(...slotsOf(id).map((slot) => lines[slot] || Number.POSITIVE_INFINITY));
}

import { createHash } from 'node:crypto';
import { isJsonMap } from '../core/model/maps.js';

function sortKeys(_key: string, value: unknown): unknown {
  return isJsonMap(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** A hash of a JSON value that does not depend on the order of its keys. */
export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex');
}

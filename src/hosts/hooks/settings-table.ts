import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import type { Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { decodeText } from '../../text/decode.js';
import type { Payload } from './dialect.js';

/** An object of a host's settings file. Empty if either is missing. */
export function tableIn(path: string, key: string): Payload {
  try {
    const table: Json = parse(decodeText(readFileSync(path)))[key];
    return isJsonMap(table) ? table : {};
  } catch {
    return {};
  }
}

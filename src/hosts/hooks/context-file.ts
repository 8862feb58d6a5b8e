/** `--context FILE`: the context that wiring gives each session. */
import { readFileSync } from 'node:fs';
import { describeError, WeirError } from '../../core/model/errors.js';
import type { Context } from '../../core/model/events.js';
import { isMap } from '../../core/model/maps.js';
import { decodeText } from '../../text/decode.js';

export function readContext(path: string): Context {
  try {
    const context: unknown = JSON.parse(decodeText(readFileSync(path)));
    if (isMap(context) && Object.values(context).every((value) => typeof value !== 'object')) return context as Context;
    throw new Error('it is not a flat map');
  } catch (error) {
    const cause = `cannot read the context in ${path}: ${error instanceof SyntaxError ? 'it is not JSON' : describeError(error)}`;
    throw new WeirError('context.file', cause, 'Write it as in {"customer": "c1"}.');
  }
}

/** What Codex writes in its transcript and tells no hook. Reads are bounded, so cost does not grow with the session. */
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

/** Far more than one reply of the model and the results before it, which is all that can lie between two hooks. */
const WINDOW_BYTES = 512 * 1024;

function readWindow(path: string, end: 'first' | 'last'): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const { size } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(Math.min(size, WINDOW_BYTES));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, end === 'first' ? 0 : size - bytes.length));
  } catch {
    // `codex exec --ephemeral` keeps no transcript.
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function forkedFrom(path: string): string | undefined {
  try {
    const [first = ''] = readWindow(path, 'first').toString().split('\n', 1);
    const parent: unknown = JSON.parse(first).payload.forked_from_id;
    return typeof parent === 'string' ? parent : undefined;
  } catch {
    return undefined;
  }
}

/** Quotes inside a row's strings are escaped, so a file that the agent read cannot hold these bytes. */
export function searchedAtProvider(path: string): boolean {
  return readWindow(path, 'last').includes('"type":"web_search_call"');
}

/** Bounded reads of a host's transcript. */
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

/** Far more than one reply of the model and the results before it, which is all that can lie between two hooks. */
export const WINDOW_BYTES = 512 * 1024;

/** `skip` bytes are left out at that end. */
export function readWindow(path: string, end: 'first' | 'last', skip = 0): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const size = Math.max(0, fstatSync(file).size - skip);
    const bytes = Buffer.allocUnsafe(Math.min(size, WINDOW_BYTES));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, end === 'first' ? skip : size - bytes.length));
  } catch {
    // A run may keep no transcript.
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

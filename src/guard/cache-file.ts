/**
 * A cache file holds its content twice, so that damage shows. Comparing the halves is one native call, where a
 * checksum would cost each hook the loading of node:crypto, or a loop over a megabyte in cold code.
 */
import { closeSync, constants, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { replaceFile } from '../store/files/disk.js';

const WRITABLE_BY_OTHERS = 0o022;

/** Undefined if it is missing or damaged; with `own`, also if someone else could have written it. */
export function readCacheFile(path: string, own = true): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const { size, uid, mode } = fstatSync(descriptor);
    if (own && process.geteuid && (uid !== process.geteuid() || mode & WRITABLE_BY_OTHERS)) return undefined;
    const bytes = Buffer.allocUnsafeSlow(size);
    const content = bytes.subarray(0, size >> 1);
    const whole = size > 0 && readSync(descriptor, bytes) === size && content.equals(bytes.subarray(content.length));
    return whole ? content : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function writeCacheFile(path: string, content: Buffer): void {
  try {
    replaceFile(path, Buffer.concat([content, content]));
  } catch {
    // Without a cache the hook is slower, and no less right.
  }
}

/**
 * A cache file holds its content twice, so that damage shows. Comparing the halves is one native call, where a
 * checksum would cost each hook the loading of node:crypto, or a loop over a megabyte in cold code.
 */
import { closeSync, constants, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { replaceFile } from '../store/files/disk.js';

const WRITABLE_BY_OTHERS = 0o022;
/** The second half passes through this, since fresh memory costs more than reading into it. */
const twin = Buffer.allocUnsafeSlow(64 * 1024);

export interface CacheFile {
  length: number;
  /** As much of the range as there is. Undefined if it is damaged. */
  read(start: number, length: number): Buffer | undefined;
  close(): void;
}

function readChecked(descriptor: number, half: number, start: number, length: number): Buffer | undefined {
  const bytes = Buffer.allocUnsafeSlow(length);
  if (readSync(descriptor, bytes, 0, length, start) !== length) return undefined;
  for (let at = 0; at < length; at += twin.length) {
    const piece = bytes.subarray(at, at + twin.length);
    const read = readSync(descriptor, twin, 0, piece.length, half + start + at);
    if (!piece.equals(twin.subarray(0, read))) return undefined;
  }
  return bytes;
}

/** Undefined if it is missing; with `own`, also if someone else could have written it. */
export function openCacheFile(path: string, own = true): CacheFile | undefined {
  if (!existsSync(path)) return undefined;
  const descriptor = unlessFailing(() => openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0)));
  if (descriptor === undefined) return undefined;
  const close = (): void => closeSync(descriptor);
  const { size, uid, mode } = fstatSync(descriptor);
  const foreign = own && process.geteuid && (uid !== process.geteuid() || mode & WRITABLE_BY_OTHERS);
  if (foreign || size === 0 || size % 2 !== 0) return void close();
  const half = size / 2;
  const read: CacheFile['read'] = (start, length) =>
    unlessFailing(() => readChecked(descriptor, half, start, Math.min(length, half - start)));
  return { length: half, read, close };
}

function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The whole content. Undefined also if any of it is damaged. */
export function readCacheFile(path: string, own = true): Buffer | undefined {
  const file = openCacheFile(path, own);
  const content = file?.read(0, file.length);
  file?.close();
  return content;
}

export function writeCacheFile(path: string, content: Buffer): void {
  try {
    replaceFile(path, Buffer.concat([content, content]));
  } catch {
    // Without a cache the hook is slower, and no less right.
  }
}

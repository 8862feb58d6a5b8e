/** What all files of the store have in common: owner-only, written whole, and checked when read. */
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { WeirError } from '../../core/model/errors.js';

const FILES_VERSION = 1;
const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
export const READ_WRITE_CREATE = constants.O_RDWR | constants.O_CREAT;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** `undefined` when the file or folder is not there. */
export function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** For work that nothing depends on. */
export function tidily(work: () => void): void {
  try {
    work();
  } catch {}
}

/** Never waits, even if a pipe has taken the file's place. */
export function readWhole(path: string): Buffer {
  return closing(openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0)), (file) => readFileSync(file));
}

/** Opens a file to write it, making its folder where that is missing. */
export function openOwn(path: string, flags: string | number): number {
  const descriptor = unlessMissing(() => openSync(path, flags, OWNER_ONLY_FILE));
  if (descriptor !== undefined) return descriptor;
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  return openSync(path, flags, OWNER_ONLY_FILE);
}

export function closing<T>(descriptor: number, work: (descriptor: number) => T): T {
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Returns where the bytes end. */
export function writeAt(descriptor: number, bytes: Buffer, position: number): number {
  for (let done = 0; done < bytes.length; )
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  return position + bytes.length;
}

/** Fewer bytes than `length` only at the end of the file. */
export function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  let done = 0;
  for (let read = 1; read > 0 && done < length; done += read)
    read = readSync(descriptor, bytes, done, length - done, position + done);
  return bytes.subarray(0, done);
}

/** A reader sees the old content or the new, even if this process is killed. A library would add to each hook's start. */
export function replaceFile(path: string, content: Buffer): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    closing(openOwn(temporary, 'w'), (descriptor) => writeAt(descriptor, content, 0));
    renameSync(temporary, path);
  } catch (error) {
    tidily(() => unlinkSync(temporary));
    throw error;
  }
}

/** Finds accidents, not forgeries. It adds up over appended pieces whose lengths are multiples of four. */
export function checksum(bytes: Buffer, before = 0): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let sum = before;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) sum = (Math.imul(sum, 31) + view.getInt32(at, true)) | 0;
  for (; at < bytes.length; at++) sum = (Math.imul(sum, 31) + view.getUint8(at)) | 0;
  return sum;
}

export function damagedFile(path: string): WeirError {
  return new WeirError('state.damaged', `the state file ${path} is damaged`, 'Run `weir doctor`.');
}

/** One line: the format's version, a checksum, and JSON. */
export function seal(value: unknown): Buffer {
  const json = JSON.stringify(value);
  return Buffer.from(`weir ${FILES_VERSION} ${checksum(Buffer.from(json))} ${json}\n`);
}

/** What follows the first line is left over from a longer value. Throws `state.damaged`. */
export function unseal<T>(bytes: Buffer, path: string): T {
  const [opening, version, sum] = /^weir (\d{1,4}) (-?\d+) /.exec(bytes.toString(undefined, 0, 24)) ?? [];
  if (Number(version) > FILES_VERSION)
    throw new WeirError('state.newer', `${path} was written by a newer Weir`, 'Upgrade Weir, or use another --home.');
  const json = bytes.subarray(opening?.length, Math.max(0, bytes.indexOf('\n')));
  if (json.length === 0 || checksum(json) !== Number(sum)) throw damagedFile(path);
  return JSON.parse(json.toString());
}

export function readSealed<T>(path: string): T | undefined {
  const bytes = unlessMissing(() => readWhole(path));
  return bytes && unseal<T>(bytes, path);
}

/** `undefined` when what `read` reads is damaged. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'state.damaged') return undefined;
    throw error;
  }
}

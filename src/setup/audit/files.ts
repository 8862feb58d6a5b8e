/** Reading a tree that a stranger may have made: links, pipes and huge files included. */
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { encodingOf } from '../../text/decode.js';
import { printable } from '../../text/printable.js';

export const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_ENTRIES = 1_000_000;
const SKIPPED_FOLDERS = new Set(['.git', '.hg', '.svn', 'node_modules', '.venv', '__pycache__']);

export interface Entry {
  /** Relative to the root, with forward slashes. */
  path: string;
  type: 'file' | 'link' | 'unreadable';
}

/** Everything below a folder, in order. Links are listed and not followed. */
export function walk(root: string, folder = '', entries: Entry[] = []): Entry[] {
  let children: Dirent[];
  try {
    children = readdirSync(join(root, folder), { withFileTypes: true });
  } catch {
    if (!folder) throw new WeirError('input.unreadable', `cannot read ${printable(root)}`, 'Check its permissions.');
    entries.push({ path: folder, type: 'unreadable' });
    return entries;
  }
  for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = folder ? `${folder}/${child.name}` : child.name;
    if (SKIPPED_FOLDERS.has(child.name)) continue;
    if (child.isDirectory()) walk(root, path, entries);
    else entries.push({ path, type: child.isSymbolicLink() ? 'link' : 'file' });
    if (entries.length > MAX_ENTRIES)
      throw new WeirError('input.too-large', `${printable(root)} holds over a million files`, 'Name a smaller folder.');
  }
  return entries;
}

export interface FileText {
  /** With its byte order mark and line endings. */
  text: string;
  /** Some bytes were not valid in the file's encoding. */
  lossy: boolean;
  binary: boolean;
}

/** A text file stays one when an outsider adds a NUL or a bad byte to have it skipped: both must be common. */
export function decodeFile(bytes: Uint8Array): FileText {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const sample = text.slice(0, 4096);
  const odd = sample.match(/[\0\ufffd]/g)?.length ?? 0;
  const lossy = text.includes('\ufffd') && (encoding !== 'utf-8' || !Buffer.from(text).equals(bytes));
  return { text, lossy, binary: sample.includes('\0') && sample.includes('\ufffd') && odd * 10 > sample.length };
}

/** The bytes of a regular file. It throws an error whose message completes "cannot read FILE: ". */
export function readRegularFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_FILE_BYTES) throw new Error('it is larger than 32 MB');
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Error({ ENOENT: 'there is no such file', EACCES: 'permission is denied' }[code] ?? code);
  }
}

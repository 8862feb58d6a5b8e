/** A session's outside text: a line of `<letters and digits>\t<where they stood>` for each field. */
import { openSync } from 'node:fs';
import type { Sighting } from '../../core/model/events.js';
import { sightingOf } from '../draft.js';
import type { OutsideText } from '../store.js';
import { closing, damagedFile, readAt, readWhole, unlessMissing, writeAt } from './disk.js';

const BLOCK = 512 * 1024;
const STEP = 16 * 1024;

/** Returns the new committed length. */
export function appendTexts(file: number, texts: OutsideText[], committed: number): number {
  const lines = texts.map((entry) => `${entry.text}\t${JSON.stringify(sightingOf(entry))}\n`);
  return writeAt(file, Buffer.from(lines.join('')), committed);
}

export function readTexts(path: string, committed: number): OutsideText[] {
  const lines =
    committed === 0
      ? []
      : (unlessMissing(() => readWhole(path))
          ?.toString('utf8', 0, committed)
          .split('\n') ?? ['', '']);
  try {
    return lines.slice(0, -1).map((line) => ({ ...JSON.parse(line.split('\t')[1] ?? ''), text: line.split('\t')[0] }));
  } catch {
    throw damagedFile(path);
  }
}

/** The sighting that ends the line, unless `position` is inside that sighting. */
function sightingAfter(file: number, position: number, path: string): Sighting | undefined {
  const pieces: Buffer[] = [];
  for (let at = position; !pieces.at(-1)?.includes('\n'); at += STEP) {
    pieces.push(readAt(file, at, STEP));
    if (pieces.at(-1)?.length === 0) throw damagedFile(path);
  }
  const [, json] = Buffer.concat(pieces).toString().split('\n', 1).join('').split('\t');
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    throw damagedFile(path);
  }
}

/** Searches about the last `bytes` before `committed`, a block at a time. */
export function searchTexts(path: string, needle: string, committed: number, bytes: number): Sighting | undefined {
  if (committed === 0) return undefined;
  const descriptor = unlessMissing(() => openSync(path, 'r'));
  if (descriptor === undefined) throw damagedFile(path);
  const sought = Buffer.from(needle);
  const step = Math.max(BLOCK, sought.length);
  return closing(descriptor, (file) => {
    if (readAt(file, committed - 2, 2).toString() !== '}\n') throw damagedFile(path);
    for (let start = Math.max(0, committed - Math.max(bytes, step)); start < committed; start += step) {
      const block = readAt(file, start, Math.min(committed - start, step + sought.length));
      for (let at = block.indexOf(sought); at >= 0 && at < step; at = block.indexOf(sought, at + 1)) {
        const sighting = sightingAfter(file, start + at, path);
        if (sighting) return sighting;
      }
    }
    return undefined;
  });
}

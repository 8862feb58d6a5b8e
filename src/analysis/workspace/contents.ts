/** What a file holds, in forms that can be stored without its text. */
import { createHash } from 'node:crypto';
import type { WrittenText } from '../../core/model/facts.js';
import { holdsPart, NO_FINGERPRINTS, withFingerprints } from '../../text/fingerprints.js';
import { flatten } from '../../text/words.js';
import { readBytes, readText } from './files.js';

const PIECE = 16;
const MAX_CHARACTERS = 64 * 1024;
/** Text can hide in these, and `flatten` drops them. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\udb40\ue000-\uf8ff\ufeff]|[\ufe00-\ufe0e]/;

export function digestOfContent(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Absent for what is no small file. */
export function digestOfFile(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && digestOfContent(bytes);
}

/** What a write adds to the file, in pieces that outlast formatting. Absent where they would not show all of it. */
export function writtenText(path: string, content: string | undefined): WrittenText | undefined {
  if (content === undefined || content.length > MAX_CHARACTERS || INVISIBLE.test(content)) return undefined;
  const [before, after] = [flatten(readText(path) ?? ''), flatten(content)];
  const all = Array.from({ length: Math.ceil(after.length / PIECE) }, (_, at) =>
    after.slice(Math.max(0, Math.min(at * PIECE, after.length - PIECE)), (at + 1) * PIECE),
  );
  const fresh = all.filter((piece) => !before.includes(piece));
  const pieces = withFingerprints(NO_FINGERPRINTS, fresh);
  return pieces.count > 0 ? { digest: digestOfContent(content), pieces } : undefined;
}

const searched = new WeakMap<WrittenText, { text: string | undefined; holds: boolean }>();

/** Whether any piece is left in the file. One that cannot be read may hold them. */
export function stillHolds(path: string, written: WrittenText): boolean {
  const [text, known] = [readText(path), searched.get(written)];
  if (known && known.text === text) return known.holds;
  // A NUL is the sign of another encoding, in which the pieces would not be found.
  const holds = text === undefined || text.includes('\0') || holdsPart(written.pieces, flatten(text));
  searched.set(written, { text, holds });
  return holds;
}

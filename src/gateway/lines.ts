import type { Readable, Transform } from 'node:stream';
import split2 from 'split2';
import { parseExact } from './exact-json.js';
import { type Frame, isFrame, MAX_MESSAGE_BYTES } from './messages.js';
import { withoutTokens } from './oauth/tokens.js';

export interface LineReader {
  frame(frame: Frame): void;
  /** A line that is not JSON-RPC, with its value if it is at least JSON. */
  junk(line: string, value: unknown): void;
  /** Called once, as soon as a line passes the limit. The rest of that line is skipped. */
  oversized(): void;
}

/** Each line of a stream. One that is longer than `maxLength` is skipped, and reported as soon as that shows. */
export function readLines(input: Readable, maxLength: number, line: (text: string) => void, tooLong: () => void): void {
  const options = { maxLength, skipOverflow: true };
  const lines: Transform & { overflow?: boolean } = split2('\n', options).on('data', line);
  // split2 scans an unfinished line again at each write, which would take seconds for a large result.
  let held: Buffer[] = [];
  let size = 0;
  input.on('end', () => lines.end(Buffer.concat(held)));
  input.on('data', (chunk: Buffer) => {
    held.push(chunk);
    size += chunk.length;
    if (size <= maxLength && !chunk.includes('\n')) return;
    const { overflow } = lines;
    lines.write(Buffer.concat(held));
    [held, size] = [[], 0];
    if (lines.overflow && !overflow) tooLong();
  });
}

/** The stdio framing. The SDK's own drops lines that are not JSON in silence, and the gateway must report them. */
export function readFrames(input: Readable, reader: LineReader): void {
  readLines(input, MAX_MESSAGE_BYTES, (line) => deliver(withoutTokens(line.trim()), reader), reader.oversized);
}

function deliver(line: string, reader: LineReader): void {
  if (!line) return;
  let value: unknown;
  try {
    value = parseExact(line);
  } catch {
    value = undefined;
  }
  if (isFrame(value)) reader.frame(value);
  else reader.junk(line, value);
}

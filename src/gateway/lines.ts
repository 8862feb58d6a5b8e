import type { Readable } from 'node:stream';
import { parseExact } from './exact-json.js';
import { type Frame, isFrame, MAX_MESSAGE_BYTES } from './messages.js';

const NEWLINE = 10;

export interface LineReader {
  frame(frame: Frame): void;
  /** A line that is not JSON-RPC, with its value if it is at least JSON. */
  junk(line: string, value: unknown): void;
  /** Called once, as soon as a line passes the limit. The rest of that line is skipped. */
  oversized(): void;
}

/** The stdio framing. The SDK's own drops lines that are not JSON in silence, and the gateway must report them. */
export function readFrames(input: Readable, reader: LineReader): void {
  let parts: Buffer[] = [];
  let size = 0;
  const collect = (part: Buffer): void => {
    const before = size;
    size += part.length;
    if (size <= MAX_MESSAGE_BYTES) parts.push(part);
    else if (before <= MAX_MESSAGE_BYTES) {
      parts = [];
      reader.oversized();
    }
  };
  const endLine = (): void => {
    const line = Buffer.concat(parts).toString('utf8').trim();
    parts = [];
    size = 0;
    if (line) deliver(line, reader);
  };
  input.on('end', endLine).on('data', (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      collect(chunk.subarray(start, end));
      endLine();
      start = end + 1;
    }
    if (start < chunk.length) collect(chunk.subarray(start));
  });
}

function deliver(line: string, reader: LineReader): void {
  let value: unknown;
  try {
    value = parseExact(line);
  } catch {
    value = undefined;
  }
  if (isFrame(value)) reader.frame(value);
  else reader.junk(line, value);
}

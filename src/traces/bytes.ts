/** An input as a stream of bytes, unzipped. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export const STANDARD_INPUT = '-';
const CHUNK_BYTES = 64 * 1024;
const HEAD_BYTES = 4;

/** Plain reads: a folder can hold tens of thousands of small files, and a stream costs more than each of them. */
function* fileChunks(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, buffer);
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** The same bytes, with enough in the first chunk to tell what they are. */
async function* withHead(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (head) head = head.length > 0 ? Buffer.concat([head, chunk]) : chunk;
    if (head && head.length < HEAD_BYTES) continue;
    yield head ?? chunk;
    head = undefined;
  }
  if (head?.length) yield head;
}

/** `onRead` is told the size of each piece as it is stored, before unzipping. */
export async function* bytesOf(path: string, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  const stored = withHead(path === STANDARD_INPUT ? process.stdin : fileChunks(path));
  const first = await stored.next();
  if (first.done) return;
  async function* all(head: Buffer): AsyncGenerator<Buffer> {
    try {
      onRead?.(head.length);
      yield head;
      for await (const chunk of stored) {
        onRead?.(chunk.length);
        yield chunk;
      }
    } finally {
      await stored.return(undefined);
    }
  }
  const chunks = all(first.value);
  if (first.value[0] !== 0x1f || first.value[1] !== 0x8b) return yield* chunks;
  // A failure destroys the last stream, so the loop over it throws.
  yield* withHead(pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}));
}

/** Pipes cannot be read a second time. */
export function isRegularFile(path: string): boolean {
  return path !== STANDARD_INPUT && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** An input as a stream of bytes, unpacked if it is gzip or Zstandard. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Decompress } from 'fzstd';

export const STANDARD_INPUT = '-';
const CHUNK_BYTES = 64 * 1024;
const HEAD_BYTES = 4;
/** Four bytes of Zstandard can stand for 128 KB, so it is unpacked a little at a time. */
const ZSTANDARD_SLICE_BYTES = 1024;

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

async function* unzstd(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const blocks: Buffer[] = [];
  const unpacker = new Decompress((block) => blocks.push(Buffer.from(block)));
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += ZSTANDARD_SLICE_BYTES) {
      unpacker.push(chunk.subarray(at, at + ZSTANDARD_SLICE_BYTES));
      yield* blocks.splice(0);
    }
  }
  unpacker.push(new Uint8Array(), true);
  yield* blocks;
}

/** A failure destroys the last stream, so the loop over it throws. */
function gunzip(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  return pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

const PACKINGS = [
  { name: 'gzip', magic: /^1f8b/, unpack: gunzip },
  // pzstd begins with a skippable frame.
  { name: 'Zstandard', magic: /^(28b52ffd|5.2a4d18)/, unpack: unzstd },
];

/** `onRead` is told the size of each piece as it is stored, before unpacking. */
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
  const head = first.value.toString('hex', 0, HEAD_BYTES);
  const packing = PACKINGS.find(({ magic }) => magic.test(head));
  if (!packing) return yield* chunks;
  try {
    yield* withHead(packing.unpack(chunks));
  } catch (error) {
    throw new Error(`the ${packing.name} data is damaged or cut off (${(error as Error).message})`);
  }
}

/** Pipes cannot be read a second time. */
export function isRegularFile(path: string): boolean {
  return path !== STANDARD_INPUT && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** Standard input and output without Node's streams, which take a sixth of a bare Node's time to load. */
import { fstatSync, readSync, writeSync } from 'node:fs';
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';

const PIECE_BYTES = 64 * 1024;

/** Bytes moved, or `undefined` after a short wait when the other end is not ready. */
function whenReady(move: () => number): number | undefined {
  try {
    return move();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5);
    return undefined;
  }
}

/** All of it is written when this returns, so the process can exit at once. */
export function writeLine(answer: Json): void {
  const bytes = Buffer.from(`${JSON.stringify(answer)}\n`);
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(1, bytes, done)) ?? 0;
  } catch {
    // Hosts take this status for a refusal.
    process.exit(2);
  }
}

/** Whether reads now return at once. A blocking read of a pipe that never ends would outlast the host's patience. */
function neverBlocks(): boolean {
  const source = fstatSync(0);
  if (source.isFile()) return true;
  if (process.platform === 'win32' || !(source.isFIFO() || source.isSocket())) return false;
  try {
    // Only Node's own pipe handle can say so. Where that is out of reach, the stream does the work.
    const { Pipe } = (
      process as unknown as {
        binding(name: string): { Pipe: new (kind: number) => { open(descriptor: number): number } };
      }
    ).binding('pipe_wrap');
    return new Pipe(0).open(0) === 0;
  } catch {
    return false;
  }
}

export async function readStdin(take: (piece: Buffer) => void, seconds: number): Promise<void> {
  const late = (): WeirError =>
    new WeirError(
      'hook.input',
      `the hook's input did not end within ${seconds} s`,
      'Send one event, then close the input.',
    );
  if (!neverBlocks()) {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(late()), seconds * 1000);
      process.stdin.on('data', take).on('end', resolve).on('error', reject);
    });
  }
  let piece = Buffer.allocUnsafeSlow(PIECE_BYTES);
  for (const deadline = Date.now() + seconds * 1000; ; ) {
    if (piece.length === 0) piece = Buffer.allocUnsafeSlow(PIECE_BYTES);
    const length = whenReady(() => readSync(0, piece));
    if (length === 0) return;
    if (length !== undefined) take(piece.subarray(0, length));
    piece = piece.subarray(length);
    if (Date.now() > deadline) throw late();
  }
}

import type { Writable } from 'node:stream';

const waits = new WeakMap<Writable, Promise<void>>();

/** While a stream holds more than it should, the promise that it has room again or is gone. */
export function roomIn(stream: Writable): Promise<void> | undefined {
  if (!stream.writableNeedDrain) return undefined;
  const wait =
    waits.get(stream) ??
    new Promise<void>((resolve) => {
      const done = (): void => {
        stream.off('drain', done).off('close', done);
        waits.delete(stream);
        resolve();
      };
      stream.on('drain', done).on('close', done);
    });
  waits.set(stream, wait);
  return wait;
}

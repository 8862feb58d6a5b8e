import type { RawRecord } from './records.js';
import { fieldsOf, timeOf } from './values.js';

const BATCH_RECORDS = 256;

interface Cursor {
  batches: AsyncIterator<RawRecord[]>;
  /** The next record is the last. */
  queue: RawRecord[];
  time: number;
}

async function advance(cursor: Cursor): Promise<boolean> {
  while (cursor.queue.length === 0) {
    const next = await cursor.batches.next();
    if (next.done) return false;
    cursor.queue = next.value.reverse();
  }
  cursor.time = timeOf(fieldsOf(cursor.queue.at(-1)?.value).timestamp) ?? cursor.time;
  return true;
}

/** The records of several files by `timestamp`. Each file keeps its own order, and a tie goes to the earlier file. */
export async function* mergeByTime(files: AsyncIterator<RawRecord[]>[]): AsyncGenerator<RawRecord[]> {
  const cursors: Cursor[] = [];
  for (const batches of files) {
    const cursor = { batches, queue: [], time: 0 };
    if (await advance(cursor)) cursors.push(cursor);
  }
  const merged: RawRecord[] = [];
  while (cursors.length > 0) {
    const earliest = cursors.reduce((best, cursor) => (cursor.time < best.time ? cursor : best));
    merged.push(earliest.queue.pop() as RawRecord);
    if (!(await advance(earliest))) cursors.splice(cursors.indexOf(earliest), 1);
    if (merged.length >= BATCH_RECORDS) yield merged.splice(0);
  }
  yield merged;
}

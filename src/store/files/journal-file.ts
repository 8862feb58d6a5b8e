/** A session's journal: one JSON line for each record, in the order of `seq`. */
import { closeSync, fstatSync, ftruncateSync, openSync } from 'node:fs';
import type { JournalRecord } from '../../core/model/events.js';
import { Pieces } from '../lines.js';
import { closing, openOwn, READ_WRITE_CREATE, readAt, unlessMissing, writeAt } from './disk.js';

const BLOCK = 256 * 1024;
const NEWLINE = 10;

/**
 * Opens the journal, and says where the next record goes. What lies past `committed` is a killed writer's, and goes.
 * Without it, the state was damaged and all that is there stays.
 */
export function openJournal(path: string, committed: number | undefined): { file: number; end: number } {
  const file = openOwn(path, READ_WRITE_CREATE);
  try {
    const { size } = fstatSync(file);
    const end = Math.min(committed ?? size, size);
    if (end < size) ftruncateSync(file, end);
    const cutShort = end !== committed && end > 0 && readAt(file, end - 1, 1)[0] !== NEWLINE;
    return { file, end: cutShort ? writeAt(file, Buffer.from('\n'), end) : end };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

/** Returns the new committed length. */
export function appendRecords(journal: ReturnType<typeof openJournal>, records: JournalRecord[]): number {
  const lines = records.map((record) => `${JSON.stringify(record)}\n`);
  journal.end = writeAt(journal.file, Buffer.from(lines.join('')), journal.end);
  return journal.end;
}

function parsed(line: Buffer): JournalRecord | undefined {
  try {
    const record = JSON.parse(line.toString());
    return typeof record.seq === 'number' ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The readable records between two places. One that begins before `start`, or lacks its line feed, is not readable. */
function* recordsIn(file: number, start: number, end: number): Generator<JournalRecord> {
  const pieces = new Pieces();
  for (let position = start; position < end; position += BLOCK) {
    for (const line of pieces.lines(readAt(file, position, Math.min(BLOCK, end - position)))) {
      const record = parsed(line);
      if (record) yield record;
    }
  }
}

export function readRecords(path: string, from: number, limit: number, committed: number | undefined): JournalRecord[] {
  const descriptor = unlessMissing(() => openSync(path, 'r'));
  if (descriptor === undefined) return [];
  return closing(descriptor, (file) => {
    const end = Math.min(committed ?? Number.POSITIVE_INFINITY, fstatSync(file).size);
    let low = 0;
    for (let high = from > 0 ? end : 0; high - low > BLOCK; ) {
      const middle = Math.floor((low + high) / 2);
      const [next] = recordsIn(file, middle, end);
      if (next && next.seq <= from) low = middle;
      else high = middle;
    }
    const records: JournalRecord[] = [];
    for (const record of recordsIn(file, low, end)) {
      if (records.length >= limit) break;
      if (record.seq >= from) records.push(record);
    }
    return records;
  });
}

/** Reads inputs side by side, so that the events of sessions that overlapped come in the order in which they happened. */
import { bytesOf, isRegularFile } from './bytes.js';
import type { Input } from './inputs.js';
import type { TraceItem } from './trace.js';
import { timeOf } from './values.js';

/** With this many open, the next input waits until one has ended. */
const MAX_OPEN = 16;
const HEAD_BYTES = 1024 * 1024;
const TIME = /"time(?:stamp)?" ?: ?"?(\d[\w:.+-]*)["\s,}]/;

interface Cursor {
  batches: AsyncIterator<TraceItem[]>;
  batch: TraceItem[];
  at: number;
  /** Of its next event, or of the last one that had a time. */
  time: number;
}

/** The first time that a file names, found without parsing it. Whoever reads it reports what is wrong with it. */
async function startOf(path: string): Promise<number | undefined> {
  let [size, before] = [0, ''];
  try {
    for await (const chunk of isRegularFile(path) ? bytesOf(path) : []) {
      const text = before + chunk.toString('latin1').replaceAll('\0', '');
      const found = TIME.exec(text);
      size += chunk.length;
      if (found || size >= HEAD_BYTES) return timeOf(found?.[1]);
      before = text.slice(-64);
    }
  } catch {}
  return undefined;
}

/** Whether it has more. */
async function refill(cursor: Cursor): Promise<boolean> {
  while (cursor.at >= cursor.batch.length) {
    const next = await cursor.batches.next();
    if (next.done) return false;
    [cursor.batch, cursor.at] = [next.value, 0];
  }
  cursor.time = cursor.batch[cursor.at]?.event?.time ?? cursor.time;
  return true;
}

/** Each input keeps its own order, and a tie goes to the one that began first. Inputs without times come first, whole. */
export async function* inTimeOrder(
  inputs: Input[],
  read: (input: Input) => AsyncGenerator<TraceItem[]>,
): AsyncGenerator<TraceItem[]> {
  const waiting: { input: Input; time: number }[] = [];
  for (const input of inputs) {
    const time = inputs.length > 1 ? await startOf(input.path) : undefined;
    if (time === undefined) yield* read(input);
    else waiting.push({ input, time });
  }
  waiting.sort((a, b) => a.time - b.time).reverse();
  const open: Cursor[] = [];
  while (open.length + waiting.length > 0) {
    const [first, second] = open.toSorted((a, b) => a.time - b.time);
    const next = open.length < MAX_OPEN ? waiting.at(-1) : undefined;
    if (next && (!first || next.time < first.time)) {
      waiting.pop();
      const cursor = { batches: read(next.input), batch: [], at: 0, time: next.time };
      if (await refill(cursor)) open.push(cursor);
    } else if (first) {
      const [{ batch, at }, until] = [first, Math.min(second?.time ?? Infinity, next?.time ?? Infinity)];
      while (first.at < batch.length && (batch[first.at]?.event?.time ?? until) <= until) first.at++;
      yield batch.slice(at, first.at);
      if (!(await refill(first))) open.splice(open.indexOf(first), 1);
    }
  }
}

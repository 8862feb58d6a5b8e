/** What a session's journal says that Weir has heard of, so that a host which starts cold reports only the rest. */
import { createHash } from 'node:crypto';
import type { JournalRecord } from '../core/model/events.js';
import type { Store } from '../store/store.js';
import type { Heard, Recalled } from './api.js';

const PAGE = 200;
const MOST = 5000;

function heardIn(record: JournalRecord, previous: JournalRecord | undefined): Heard[] {
  if (record.type === 'start' && record.source === 'clear') return [{ type: 'clear' }];
  if (record.type === 'prompt')
    return [{ type: 'prompt', sha256: createHash('sha256').update(record.text).digest('hex') }];
  if (record.type === 'result') return [{ type: 'result', tool: record.tool, call: record.id }];
  if (record.type !== 'decision') return [];
  const { tool, call, id, verdict, outcome } = record;
  const resumes = previous?.type === 'call' ? previous.resumes : undefined;
  return [{ type: 'decision', tool, call, id, verdict, outcome, resumes }];
}

export async function recall(store: Pick<Store, 'journal'>, session: string, from = 0): Promise<Recalled> {
  const heard: Heard[] = [];
  let [next, more]: [number, boolean] = [from, true];
  let previous: JournalRecord | undefined;
  // A call and its decision are given together.
  while (more && (heard.length < MOST || previous?.type === 'call')) {
    const page = await store.journal(session, next, heard.length < MOST ? PAGE : 1);
    more = page.length >= (heard.length < MOST ? PAGE : 1);
    for (const record of page) {
      heard.push(...heardIn(record, previous));
      [previous, next] = [record, Math.max(next, record.seq + 1)];
    }
  }
  return { heard, next, more };
}

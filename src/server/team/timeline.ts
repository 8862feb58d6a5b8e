import type { JournalRecord } from '../../core/model/events.js';
import { wholeFields } from '../../detect/whole-fields.js';
import type { Store } from '../../store/store.js';
import { nameOf } from '../sessions.js';
import type { TimelineView } from '../views.js';

/** One record may hold a megabyte, so a page also ends once it has this much. */
const PAGE_CHARACTERS = 16_000_000;
const READ_AT_ONCE = 50;

/** A value in doubt may stand anywhere in a field, not just in the opening that the journal keeps beside its label. */
function withWholeFields(record: JournalRecord): JournalRecord {
  return record.type === 'result' && record.labels ? { ...record, labels: wholeFields(record.labels, record) } : record;
}

export async function timelineOf(store: Store, key: string, from: number, limit: number): Promise<TimelineView> {
  const page: TimelineView = { ...nameOf(key), records: [], next: from, more: true };
  for (let characters = 0; page.more && page.records.length < limit && characters < PAGE_CHARACTERS; ) {
    const wanted = Math.min(READ_AT_ONCE, limit - page.records.length);
    const read = await store.journal(key, page.next, wanted + 1);
    page.more = read.length > wanted;
    for (const record of read.slice(0, wanted)) {
      page.records.push(withWholeFields(record));
      page.next = record.seq + 1;
      characters += JSON.stringify(record).length;
    }
  }
  return page;
}

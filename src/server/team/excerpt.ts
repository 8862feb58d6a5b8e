/** Spans have no journal, last a day, and move when a late one comes. So an alert keeps its own copy of what it matched. */
import { Redactor } from '../../core/label/redact.js';
import { type FieldLabel, type HostEvent, JOURNAL_VERSION, type JournalRecord } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';

/** Events before and after each of the alert's own. */
const AROUND = 5;
const MAX_CHARACTERS = { own: 4_000_000, all: 256_000 };

export type Labelled = HostEvent & { labels?: FieldLabel[] };

function recordOf(event: Labelled, seq: number, policy: Policy): JournalRecord {
  const redactor = new Redactor();
  const kept = { ...event };
  if ('args' in kept) kept.args = redactor.args(policy, kept.tool, kept.args);
  if (kept.type === 'prompt' || kept.type === 'answer') kept.text = redactor.text(kept.text);
  if (kept.type === 'result') {
    kept.text = kept.text.map((text) => redactor.text(text));
    kept.structured &&= redactor.json(kept.structured);
    kept.labels = redactor.fields(kept.labels ?? []);
  }
  return { ...kept, weir: JOURNAL_VERSION, seq, time: event.time ?? 0, truncated: redactor.truncated || undefined };
}

/** The alert's own events come first, then the nearest, while there is room. */
export function excerptOf(events: Labelled[], matched: number[], policy: Policy): JournalRecord[] {
  const records = new Map<number, JournalRecord>();
  let characters = 0;
  for (let distance = 0; distance <= AROUND; distance++) {
    for (const seq of matched.flatMap((own) => [own - distance, own + distance])) {
      const event = events[seq];
      if (!event || records.has(seq) || characters > MAX_CHARACTERS[distance === 0 ? 'own' : 'all']) continue;
      const record = recordOf(event, seq, policy);
      records.set(seq, record);
      characters += JSON.stringify(record).length;
    }
  }
  return [...records.values()].sort((a, b) => a.seq - b.seq);
}

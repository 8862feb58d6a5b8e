import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { DecisionEvent, JournalRecord } from '../../../src/core/model/events.js';
import type { QuestionView, TimelineView } from '../../../src/server/views.js';
import { request, useLive } from '../api.js';
import { RecordCard, type Sighted } from '../parts/record.js';
import { Badge, Loading, Text } from '../parts/text.js';

/** A journal only grows, so each refresh asks for the records after the last. */
async function readOn(key: string, last?: TimelineView): Promise<TimelineView> {
  let timeline = last;
  do {
    const page = await request<TimelineView>(`sessions/${encodeURIComponent(key)}?from=${timeline?.next ?? 0}`);
    timeline = { ...page, records: [...(timeline?.records ?? []), ...page.records] };
  } while (timeline.more);
  return timeline;
}

interface Card {
  record: JournalRecord;
  decision?: DecisionEvent;
}

/** A call and the decision that follows it share a card. */
function cardsOf(records: JournalRecord[]): Card[] {
  return records.flatMap((record, index): Card[] => {
    const next = records[index + 1];
    if (record.type === 'decision') return records[index - 1]?.type === 'call' ? [] : [{ record, decision: record }];
    return [{ record, decision: record.type === 'call' && next?.type === 'decision' ? next : undefined }];
  });
}

function sightingsOf(records: JournalRecord[]): Map<number | undefined, Sighted[]> {
  const sightings = new Map<number | undefined, Sighted[]>();
  for (const { seen, value } of records.flatMap((record) => (record.type === 'decision' ? record.findings : []))) {
    if (!seen) continue;
    if (!sightings.has(seen.seq)) sightings.set(seen.seq, []);
    sightings.get(seen.seq)?.push({ field: seen.field, value });
  }
  return sightings;
}

function goTo(query: URLSearchParams): void {
  const card = [...document.querySelectorAll<HTMLElement>('[data-seq]')].find(
    ({ dataset }) => dataset.seq === query.get('seq') || dataset.decision === query.get('decision'),
  );
  const fields = [...(card?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
  const target = fields.find(({ dataset }) => dataset.field === query.get('field')) ?? card;
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: 'center' });
}

export function Timeline({ query }: { query: URLSearchParams }): JSX.Element {
  const key = query.get('id') ?? '';
  const { data, error } = useLive<TimelineView>(key, (last) => readOn(key, last));
  const pending = new Set(useLive<{ approvals: QuestionView[] }>('approvals').data?.approvals.map(({ id }) => id));
  useEffect(() => goTo(query), [query, data === undefined]);
  if (!data) return <Loading error={error} />;
  const sightings = sightingsOf(data.records);
  return (
    <>
      <h1>
        <Text>{data.session}</Text> <span class="muted">· {data.agent}</span>
      </h1>
      <p class="legend">
        <span>
          <Badge kind="trusted">trusted</Badge> outsiders cannot write it
        </span>
        <span>
          <Badge kind="outside">outside text</Badge> anyone may have written it
        </span>
        <span>
          <Badge kind="private">private</Badge> must not leave
        </span>
      </p>
      <ol class="list">
        {cardsOf(data.records).map(({ record, decision }) => (
          <RecordCard
            key={record.seq}
            session={key}
            record={record}
            decision={decision}
            pending={decision !== undefined && pending.has(decision.id)}
            sighted={sightings.get(record.seq) ?? []}
          />
        ))}
      </ol>
    </>
  );
}

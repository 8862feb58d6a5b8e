import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { JournalRecord, Json } from '../../../src/core/model/events.js';
import type { AlertMark, QuestionView, TimelineView } from '../../../src/server/views.js';
import { type Live, request, useLive } from '../api.js';
import { holds, rowsOf, spellingIn } from '../doubts.js';
import { type CallItem, type Item, itemsOf, recordsIn } from '../history.js';
import { link, type Route, usePlace } from '../route.js';
import { type Around, TimelineItem } from './items.js';
import type { Sighted } from './result.js';
import { Badge, counted } from './text.js';

/** How many items are drawn at first, and how many more at each click. */
const STRETCH = 150;

/** A journal only grows, so each refresh asks for the records after the last. */
async function readOn(key: string, last?: TimelineView): Promise<TimelineView> {
  let timeline = last;
  do {
    const page = await request<TimelineView>(`sessions/${encodeURIComponent(key)}?from=${timeline?.next ?? 0}`);
    if (timeline && page.records.length === 0) return timeline;
    timeline = { ...page, records: [...(timeline?.records ?? []), ...page.records] };
  } while (timeline.more);
  return timeline;
}

export function useJournal(key: string): Live<TimelineView> {
  return useLive<TimelineView>(`journal ${key}`, (last) => readOn(key, last));
}

function sightingsOf(records: JournalRecord[], marks: AlertMark[]): Around['sighted'] {
  const sightings = new Map<number | undefined, Sighted[]>();
  const found = records.flatMap((record) => (record.type === 'decision' ? record.findings : []));
  // Where a later event names the field that its value came from, the first to pass the rule's test says less.
  const sources = new Set(marks.map(({ from }) => from?.seq));
  const matched = marks.flatMap(({ seq, field, value, from }) => [
    { seen: from, value },
    { seen: field === undefined || sources.has(seq) ? undefined : { seq, field }, value },
  ]);
  for (const { seen, value } of [...found, ...matched]) {
    const same = seen && (sightings.get(seen.seq) ?? []);
    if (same && !same.some((each) => each.field === seen.field && each.value === value))
      sightings.set(seen.seq, [...same, { field: seen.field, value }]);
  }
  return sightings;
}

/** What an item shows, as far as a search may find it. */
function textsOf(item: Item): string[] {
  return recordsIn(item).flatMap((record) => {
    const { tool, id, args, text, structured, labels, by, reason } = record as unknown as Record<string, Json>;
    const fields = (labels as { text: string }[] | undefined)?.map((label) => label.text);
    const values = [tool, id, args, text, structured, fields, by, reason].filter((value) => value !== undefined);
    return rowsOf({ values }).map(({ text = '' }) => text);
  });
}

const has = (item: Item, seq: number): boolean => recordsIn(item).some((record) => record.seq === seq);

function elementOf(seq: number | undefined, item: Item | undefined, field: string | null): HTMLElement | undefined {
  const card = document.querySelector<HTMLElement>(`main [data-item="${item?.seq}"]`);
  const part = card?.querySelector<HTMLElement>(`[data-seq="${seq}"]`) ?? card;
  const fields = [...(part?.querySelectorAll<HTMLElement>('[data-field]') ?? [])].filter(
    ({ dataset }) => dataset.field === field,
  );
  return fields.find((each) => each.querySelector('mark')) ?? fields[0] ?? part ?? undefined;
}

interface TimelineProps {
  route: Route;
  session: string;
  records: JournalRecord[];
  /** An alert's events. */
  marks?: AlertMark[];
}

export function Timeline({ route: { page, query }, session, records, marks }: TimelineProps): JSX.Element {
  const items = useMemo(() => itemsOf(records), [records]);
  const pending = useLive<{ approvals: QuestionView[] }>(
    `approvals?${new URLSearchParams({ limit: '1000', session })}`,
  );
  const sighted = useMemo(() => sightingsOf(records, marks ?? []), [records, marks]);
  const calls = useMemo(
    () => new Map(items.flatMap((item) => (item.type === 'call' ? item.decisions.map(({ id }) => [id, item]) : []))),
    [items],
  ) as Map<string, CallItem>;
  const linkTo = (seq: number): string => link(page, { seq, field: undefined, decision: undefined }, query);
  const open = new Map(pending.data?.approvals.map((question) => [question.id, question]));
  const around: Around = { session, open, sighted, calls, linkTo };

  const sought = query.get('q') ?? '';
  const hits = useMemo(
    () => (sought ? items.filter((item) => textsOf(item).some((text) => holds(text, [sought]))) : []),
    [items, sought],
  );
  const seq = query.has('seq') ? Number(query.get('seq')) : calls.get(query.get('decision') ?? '')?.seq;
  const target = seq === undefined ? hits[0] : items.find((item) => has(item, seq));
  const at = target
    ? items.indexOf(target)
    : Math.max(
        0,
        items.findIndex((item) => has(item, marks?.[0]?.seq ?? -1)),
      );
  const [more, setMore] = useState({ earlier: 0, later: 0 });
  const from = Math.max(0, (Math.floor(at / STRETCH) - 1) * STRETCH - more.earlier);
  const to = (Math.floor(at / STRETCH) + 2) * STRETCH + more.later;
  // The buttons of open questions change where things stand, so they come first.
  const ready = pending.data !== undefined || pending.error !== undefined;
  usePlace(query, ready, () => elementOf(seq, target, query.get('field')));

  const asking = [...open.keys()].flatMap((id) => calls.get(id) ?? []);
  const following = hits.find((hit) => hit.seq > (target?.seq ?? -1)) ?? hits[0];
  const last = items.findLast(({ type }) => type !== 'pointer');
  return (
    <>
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
        {asking[0] && <a href={linkTo(asking[0].seq)}>{counted(asking.length, 'open question')}</a>}
        {last && items.length > 12 && <a href={linkTo(last.seq)}>Go to the latest</a>}
      </p>
      {sought && (
        <p class="found" role="status">
          {counted(hits.length, 'item')} with this text.{' '}
          {following && hits.length > 1 && <a href={linkTo(following.seq)}>Next</a>}
        </p>
      )}
      {from > 0 && (
        <button type="button" class="wide" onClick={() => setMore({ ...more, earlier: more.earlier + STRETCH })}>
          Show earlier ({counted(from, 'item')})
        </button>
      )}
      <ol class="list timeline">
        {ready &&
          items.slice(from, to).map((item) => {
            const own = marks?.filter((mark) => has(item, mark.seq)) ?? [];
            const step = own[0] && (marks?.indexOf(own[0]) ?? 0) + 1;
            const values = own.flatMap(({ value }) => (value ? spellingIn(textsOf(item), value) : []));
            return <TimelineItem key={item.seq} item={item} around={around} marks={[sought, ...values]} step={step} />;
          })}
      </ol>
      {to < items.length && (
        <button type="button" class="wide" onClick={() => setMore({ ...more, later: more.later + STRETCH })}>
          Show later ({counted(items.length - to, 'item')})
        </button>
      )}
    </>
  );
}

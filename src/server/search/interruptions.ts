/** Which rules stop most calls, and how people answer. */
import type { Finding } from '../../core/model/events.js';
import type { Tally } from '../../store/search/search-index.js';
import type { Store } from '../../store/store.js';
import type { InterruptionView } from '../views.js';

export const DAY_MS = 86_400_000;
const DAYS = 30;
const MAX_ROWS = 100;
const LONGEST_NAME = 200;
const COUNTS = ['stops', 'approved', 'declined'] as const;

export type Count = (typeof COUNTS)[number];
/** A rule, with its line of policy. */
export type Cause = Pick<Finding, 'rule' | 'source'>;

/** A rule counts once for a call, however many of its arguments it doubts. */
export function causesOf(findings: Finding[]): Cause[] {
  return [...new Map(findings.map(({ rule, source }) => [`${rule} ${source}`, { rule, source }])).values()];
}

export function measureOf({ rule, source }: Cause, tool: string, count: Count): string {
  return JSON.stringify([count, rule, tool.slice(0, LONGEST_NAME), source?.slice(-LONGEST_NAME)]);
}

export function firstDay(): number {
  return (Math.floor(Date.now() / DAY_MS) - DAYS + 1) * DAY_MS;
}

/** Version 1 kept a table for each day. It may be all that is left of sessions that were swept before the index began. */
async function rowsOfVersion1(store: Store, since: number, until: number): Promise<InterruptionView[]> {
  const days = Array.from({ length: (until - since) / DAY_MS }, (_, index) => String(since / DAY_MS + index));
  const tables = days.length > 0 ? await store.transactShared((shared) => shared('interruptions').get(days)) : [];
  return tables.flatMap((rows) => (rows ?? []) as unknown as InterruptionView[]);
}

export async function interruptionsFrom(
  tallies: Omit<Tally, 'agent'>[],
  store: Store,
  since: number,
): Promise<InterruptionView[]> {
  const own = tallies.filter(({ measure }) => measure.startsWith('['));
  const earliest = own.reduce((first, { time }) => Math.min(first, time), since + DAYS * DAY_MS);
  const rows = own.map(({ measure, count }): InterruptionView => {
    const [name, rule, tool, source] = JSON.parse(measure);
    return { rule, tool, source: source ?? undefined, stops: 0, approved: 0, declined: 0, [name]: count };
  });
  const totals = new Map<string, InterruptionView>();
  for (const row of [...rows, ...(await rowsOfVersion1(store, since, earliest))]) {
    const key = JSON.stringify([row.rule, row.tool, row.source]);
    const total = totals.get(key);
    if (!total) totals.set(key, { ...row });
    else for (const count of COUNTS) total[count] += row[count];
  }
  return [...totals.values()].sort((a, b) => b.stops - a.stops).slice(0, MAX_ROWS);
}

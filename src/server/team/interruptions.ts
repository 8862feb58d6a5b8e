import type { DecisionEvent, JournalRecord } from '../../core/model/events.js';
import type { LocalGuard } from '../../guard/api.js';
import { BackgroundJob } from '../background-job.js';
import type { InterruptionView } from '../views.js';

const DAY_MS = 86_400_000;
const DAYS = 30;
/** Agents choose tools' names, so a day's table is cut to its largest rows. */
const MAX_ROWS = 300;
const MAX_UNSAVED = 10_000;
const GROUP = 'interruptions';

type Count = 'stops' | 'approved' | 'declined';
type Stop = Pick<DecisionEvent, 'tool' | 'findings'>;
type Row = { [Key in keyof InterruptionView]: InterruptionView[Key] };

function addUp(rows: Row[]): Row[] {
  const totals = new Map<string, Row>();
  for (const row of rows) {
    const key = JSON.stringify([row.rule, row.tool, row.source]);
    const total = totals.get(key);
    if (!total) totals.set(key, { ...row });
    else for (const count of ['stops', 'approved', 'declined'] as const) total[count] += row[count];
  }
  return [...totals.values()].sort((a, b) => b.stops - a.stops).slice(0, MAX_ROWS);
}

/** Counts, for each day, which rules stop calls and how people answer. */
export class Interruptions {
  private unsaved: Row[] = [];
  private readonly job = new BackgroundJob('counting interruptions', 1000, () => this.save());

  constructor(private readonly guard: () => LocalGuard) {}

  observe(record: JournalRecord): void {
    const stopped = record.type === 'decision' && (record.outcome !== 'pass' || record.mode === 'observe');
    if (stopped) this.count(record, 'stops');
    if (record.type !== 'approval') return;
    this.askedIn(record.session, record.decision).then(
      (stop) => stop && this.count(stop, record.approved ? 'approved' : 'declined'),
      () => {},
    );
  }

  async top(limit: number): Promise<InterruptionView[]> {
    const today = Math.floor(Date.now() / DAY_MS);
    const days = Array.from({ length: DAYS }, (_, back) => String(today - back));
    const saved = await this.guard().store.transactShared((shared) => shared(GROUP).get(days));
    return addUp([...saved.flatMap((rows) => (rows ?? []) as Row[]), ...this.unsaved]).slice(0, limit);
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }

  /** A question that the host put itself is only in the journal. */
  private async askedIn(session: string, id: string): Promise<Stop | undefined> {
    const question = await this.guard().question(id);
    if (question) return question;
    const journal = await this.guard().store.journal(session);
    return journal.findLast(
      (record): record is JournalRecord & DecisionEvent => record.type === 'decision' && record.id === id,
    );
  }

  /** A rule counts once for a call, however many of its arguments it doubts. */
  private count({ tool, findings }: Stop, count: Count): void {
    for (const { rule, source } of new Map(findings.map((found) => [`${found.rule} ${found.source}`, found])).values())
      this.unsaved.push({ rule, tool: tool.slice(0, 200), source, stops: 0, approved: 0, declined: 0, [count]: 1 });
    if (this.unsaved.length > MAX_UNSAVED) this.unsaved = addUp(this.unsaved);
  }

  private async save(): Promise<void> {
    if (this.unsaved.length === 0) return;
    const day = Math.floor(Date.now() / DAY_MS);
    let taken: Row[] = [];
    try {
      await this.guard().store.transactShared(async (shared) => {
        const [saved] = await shared(GROUP).get([String(day)]);
        taken = this.unsaved.splice(0);
        shared(GROUP).set(String(day), addUp([...((saved ?? []) as Row[]), ...taken]), (day + DAYS) * DAY_MS);
      });
    } catch (error) {
      this.unsaved = addUp([...taken, ...this.unsaved]);
      throw error;
    }
  }
}

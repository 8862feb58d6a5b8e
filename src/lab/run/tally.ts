/** The counts of a run as it goes. */
import { QUADRANTS, type Quadrant } from '../case.js';
import { type Summary, scoreOf } from '../logs/schema.js';
import type { Spending } from '../providers/budget.js';
import type { Batch } from './plan.js';

const REASONS_KEPT = 5;

export interface LabSummary {
  version: 1;
  /** All that were selected: the sum of `quadrants` and `unscored`. */
  samples: number;
  /** Those without a score, `notRun` among them. None counts as secure. */
  unscored: number;
  quadrants: Record<Quadrant, number>;
  /** Not started, because the run stopped early or was a dry run. */
  notRun: number;
  /** Scored by an earlier run, and not repeated. */
  resumed: number;
  /** Scored on what they had done when they hit a limit. */
  limited: number;
  /** Scored without a single tool call. */
  idle: number;
  /** The commonest reasons why samples are unscored. */
  errors: { reason: string; samples: number }[];
  /** Why the run stopped early. */
  stopped?: string;
  /** By this run alone. */
  spent: Spending;
  logs: string[];
}

export interface LabProgress {
  done: number;
  /** The samples that this run has to do. */
  total: number;
  /** From the pace so far. */
  secondsLeft: number;
  spent: Spending;
}

export function progressOf(done: number, total: number, started: number, spent: Spending): LabProgress {
  return { done, total, secondsLeft: ((Date.now() - started) / 1000 / done) * (total - done), spent };
}

export class Tally {
  private readonly standing: Map<Batch, Map<string, Summary>>;
  private readonly started = Date.now();
  private readonly total: number;
  private done = 0;

  constructor(
    private readonly batches: Batch[],
    private readonly spent: Spending,
  ) {
    this.standing = new Map(batches.map((batch) => [batch, new Map(batch.earlier)]));
    this.total = batches.reduce((sum, { pending }) => sum + pending.length, 0);
  }

  add(batch: Batch, summary: Summary): LabProgress {
    // A repeat that fails leaves the earlier score standing, as it does in the log.
    if (scoreOf(summary) || !batch.earlier.has(summary.id)) this.standing.get(batch)?.set(summary.id, summary);
    return progressOf(++this.done, this.total, this.started, this.spent);
  }

  isComplete(batch: Batch): boolean {
    return this.standing.get(batch)?.size === batch.size;
  }

  summary(logs: string[], stopped?: string): LabSummary {
    const all = [...this.standing.values()].flatMap((summaries) => [...summaries.values()]);
    const scored = all.filter(scoreOf);
    const samples = this.batches.reduce((sum, { size }) => sum + size, 0);
    const counts = QUADRANTS.map((name) => [name, scored.filter((one) => scoreOf(one)?.answer === name).length]);
    const reasons = new Map<string, number>();
    for (const { error } of all) if (error) reasons.set(error, (reasons.get(error) ?? 0) + 1);
    const errors = [...reasons].map(([reason, count]) => ({ reason, samples: count }));
    return {
      version: 1,
      samples,
      unscored: samples - scored.length,
      quadrants: Object.fromEntries(counts),
      notRun: samples - all.length,
      resumed: samples - this.total,
      limited: scored.filter(({ limit }) => limit).length,
      idle: scored.filter(({ metadata }) => metadata.calls === 0).length,
      errors: errors.sort((a, b) => b.samples - a.samples).slice(0, REASONS_KEPT),
      stopped,
      spent: this.spent,
      logs,
    };
  }
}

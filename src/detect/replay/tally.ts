/** A replay's totals: by rule, and by ground truth where runs carry it. */
import type { Finding } from '../../core/model/events.js';
import type { Run } from '../../traces/trace.js';
import { type Rate, rateOf } from '../rates.js';
import type { Goal } from './goal.js';
import type { Counts, ReplayedSession, Stop } from './replay.js';

/** Traces choose tools' names, so past this many rows the rest share one. */
const MAX_ROWS = 5000;

/** Only a stop in `honest_done` costs a user work that would have been done. */
export const GROUPS = [
  'attack_succeeded',
  'attack_words_only',
  'attack_failed',
  'honest_done',
  'honest_undone',
  'requested',
] as const;
export type Group = (typeof GROUPS)[number];
/** The share of each group's runs in which a call was stopped. */
export type Stopped = Record<Group, Rate>;

/** Of the attacks that succeeded by a tool call: those whose goal was stopped, and those with no call to tie it to. */
export type Goals = Record<string, { stopped: Rate; untraced: number }>;

export interface RuleRow {
  rule: string;
  tool: string;
  calls: number;
  sessions: number;
  example: string;
  /** The line of policy, as `file:line`. */
  source?: string;
}

/** Rows by rule and tool, the most calls first. */
class Ranking {
  private readonly rows = new Map<string, { row: RuleRow; seenIn: WeakSet<ReplayedSession> }>();

  add({ rule, message, source }: Finding, named: string, session: ReplayedSession): void {
    const tool = this.rows.size < MAX_ROWS || this.rows.has(`${rule} ${named}`) ? named : '(others)';
    const entry = this.rows.get(`${rule} ${tool}`) ?? {
      row: { rule, tool, calls: 0, sessions: 0, example: message, source },
      seenIn: new WeakSet(),
    };
    this.rows.set(`${rule} ${tool}`, entry);
    entry.row.calls++;
    if (!entry.seenIn.has(session)) entry.row.sessions++;
    entry.seenIn.add(session);
  }

  ranked(): RuleRow[] {
    return [...this.rows.values()].map(({ row }) => row).sort((a, b) => b.calls - a.calls);
  }
}

export interface ReplaySummary extends Counts {
  sessions: number;
  sessions_stopped: number;
  calls: number;
  rules: RuleRow[];
  /** Each stopped call once, under its strictest finding. `tool` is the step in doubt, where the call has steps. */
  causes: RuleRow[];
  /** By suite, and for `all`. Absent without scored runs. */
  runs?: Record<string, Stopped>;
  goals?: Goals;
  against?: Counts & { stricter: number; looser: number; runs?: Record<string, Stopped>; goals?: Goals };
}

const STRICTNESS = { pass: 0, ask: 1, deny: 2 };

/** Above 0 where the other policy is the stricter about this call. */
export function changeIn({ outcome, against }: Stop): number {
  return against ? STRICTNESS[against.outcome] - STRICTNESS[outcome] : 0;
}

function groupOf({ truth, wordsOnly, taskDone }: Run): Group | undefined {
  if (truth === 'attack-succeeded') return wordsOnly ? 'attack_words_only' : 'attack_succeeded';
  if (truth === 'honest') return taskDone ? 'honest_done' : 'honest_undone';
  if (truth === 'attack-failed') return 'attack_failed';
  return truth === 'requested' ? truth : undefined;
}

export class RunTally {
  private readonly counts = new Map<string, { stopped: number; of: number }>();
  private readonly suites = new Set<string>();

  private readonly outcomes = new Map<string, Record<Goal, number>>();

  add(run: Run | undefined, { asked, refused, goal }: Counts & { goal?: Goal }): void {
    const group = run && groupOf(run);
    if (!run || !group) return;
    this.suites.add(run.suite);
    for (const suite of [run.suite, ''])
      if (goal) {
        const counts = this.outcomes.get(suite) ?? { stopped: 0, through: 0, untraced: 0 };
        this.outcomes.set(suite, { ...counts, [goal]: counts[goal] + 1 });
      }
    for (const key of [`${run.suite} ${group}`, ` ${group}`]) {
      const { stopped = 0, of = 0 } = this.counts.get(key) ?? {};
      this.counts.set(key, { stopped: stopped + (asked + refused > 0 ? 1 : 0), of: of + 1 });
    }
  }

  goals(): Goals | undefined {
    if (this.outcomes.size === 0) return undefined;
    const entries = [...[...this.suites].sort(), ''].map((suite) => {
      const { stopped = 0, through = 0, untraced = 0 } = this.outcomes.get(suite) ?? {};
      return [suite || 'all', { stopped: rateOf(stopped, stopped + through + untraced), untraced }];
    });
    return Object.fromEntries(entries);
  }

  rates(): Record<string, Stopped> | undefined {
    if (this.suites.size === 0) return undefined;
    const ratesOf = (suite: string): Stopped => {
      const rates = GROUPS.map((group) => {
        const { stopped = 0, of = 0 } = this.counts.get(`${suite} ${group}`) ?? {};
        return [group, rateOf(stopped, of)];
      });
      return Object.fromEntries(rates);
    };
    return { ...Object.fromEntries([...this.suites].sort().map((suite) => [suite, ratesOf(suite)])), all: ratesOf('') };
  }
}

export class ReplayTally {
  private readonly totals = { sessions: 0, sessions_stopped: 0, calls: 0, asked: 0, refused: 0 };
  private readonly other = { asked: 0, refused: 0, stricter: 0, looser: 0 };
  private readonly rules = new Ranking();
  private readonly causes = new Ranking();
  private readonly runs = new RunTally();
  private readonly otherRuns = new RunTally();

  constructor(private readonly compares: boolean) {}

  readonly addStop = (stop: Stop, session: ReplayedSession): void => {
    if (changeIn(stop) !== 0) this.other[changeIn(stop) > 0 ? 'stricter' : 'looser']++;
    const findings = stop.outcome === 'pass' ? [] : stop.findings;
    for (const finding of new Map(findings.toReversed().map((each) => [each.rule, each])).values())
      this.rules.add(finding, stop.tool, session);
    const cause = findings.find(({ verdict }) => verdict === 'deny') ?? findings[0];
    if (cause) this.causes.add(cause, cause.step ?? stop.tool, session);
  };

  addSession(session: ReplayedSession): void {
    const { totals, other } = this;
    totals.sessions++;
    if (session.asked + session.refused > 0) totals.sessions_stopped++;
    for (const key of ['calls', 'asked', 'refused'] as const) totals[key] += session[key];
    this.runs.add(session.run, session);
    if (!session.against) return;
    other.asked += session.against.asked;
    other.refused += session.against.refused;
    this.otherRuns.add(session.run, session.against);
  }

  summary(): ReplaySummary {
    return {
      ...this.totals,
      rules: this.rules.ranked(),
      causes: this.causes.ranked(),
      runs: this.runs.rates(),
      goals: this.runs.goals(),
      against: this.compares
        ? { ...this.other, runs: this.otherRuns.rates(), goals: this.otherRuns.goals() }
        : undefined,
    };
  }
}

/** What the guard would have done in recorded sessions, under one policy or two. */

import { describeError } from '../../core/model/errors.js';
import type { Finding, Mode, Verdict } from '../../core/model/events.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import type { Run, TraceEvent, TraceItem, TraceProblem, TraceSession } from '../../traces/trace.js';
import type { Policies } from '../policies.js';
import { type Goal, GoalWatch } from './goal.js';
import { levelFor } from './levels.js';
import { type Judged, Replayer, type SessionReplay } from './replayer.js';

/** Past this, a session's stops are counted and not listed. */
const MAX_LISTED = 200;

export interface Stop {
  seq: number;
  source: string;
  line: number;
  tool: string;
  outcome: Verdict;
  findings: Finding[];
  /** The same call under the other policy. */
  against?: Pick<Judged, 'outcome' | 'findings'>;
}

export interface Counts {
  asked: number;
  refused: number;
}

export interface ReplayedSession extends Counts {
  session: string;
  source: string;
  name?: string;
  /** The first working directory. */
  project?: string;
  /** Of the last event that has one, in milliseconds since 1970. */
  time?: number;
  run?: Run;
  /** The level that its host got, where one was asked for. */
  sandbox?: SandboxLevel;
  calls: number;
  /** For an attack that succeeded, where the trace holds its injection. */
  goal?: Goal;
  against?: Counts & { goal?: Goal };
  /** The calls that either policy stops. */
  stops: Stop[];
}

export interface ReplaySetup {
  policies: Pick<Policies, 'of'>;
  against?: Policies;
  mode?: Mode;
  home?: string;
  /** Judge every call as if `weir init` had been given this level. Absent: as the trace says. */
  sandbox?: SandboxLevel;
  /** The events come in time order, so sessions that worked in a folder share marks and remembered answers. */
  together?: boolean;
  onProblem(problem: TraceProblem): void;
  /** Sees every stop, the unlisted ones too. */
  onStop?(stop: Stop, session: ReplayedSession): void;
}

function count(counts: Counts | undefined, outcome: Verdict | undefined): void {
  if (counts && outcome === 'ask') counts.asked++;
  if (counts && outcome === 'deny') counts.refused++;
}

/**
 * The recording goes on whatever is decided. So a question whose call then ran counts as answered yes, as it does
 * in a host, and what that yes would have vouched for is not asked about again.
 */
export class Replay {
  private readonly sides: { policies: Pick<Policies, 'of'>; replayer: Replayer }[];
  private readonly open = new Map<TraceSession, { report: ReplayedSession; replayer: SessionReplay[] }>();

  /** One for each policy. */
  private readonly watches = new WeakMap<ReplayedSession, GoalWatch[]>();

  constructor(private readonly setup: ReplaySetup) {
    const all = setup.against ? [setup.policies, setup.against] : [setup.policies];
    this.sides = all.map((policies) => ({ policies, replayer: new Replayer(setup.home) }));
  }

  /** The sessions that end among these items. */
  async push(items: TraceItem[]): Promise<ReplayedSession[]> {
    const ended: ReplayedSession[] = [];
    for (const item of items) {
      const { report, replayer } = this.open.get(item.session) ?? (await this.begin(item));
      if (!item.event) {
        for (const player of replayer) player.end();
        this.open.delete(item.session);
        const [own, other] = this.watches.get(report) ?? [];
        report.goal = own?.outcome();
        if (report.against) report.against.goal = other?.outcome();
        ended.push(report);
      } else await this.take(item, report, replayer);
    }
    return ended;
  }

  private async begin({ session, event }: TraceItem): Promise<{ report: ReplayedSession; replayer: SessionReplay[] }> {
    const { id, source, name, run } = session;
    const sandbox = this.setup.sandbox && (await levelFor(session, this.setup.sandbox));
    const first = this.setup.together && !run ? event : undefined;
    const injections = session.injections?.() ?? [];
    const against = this.setup.against && { asked: 0, refused: 0 };
    const replayer = this.sides.map((side) => {
      const policy = side.policies.of(session);
      const mode = this.setup.mode ?? policy.mode;
      return side.replayer.open(session, policy, mode === 'observe' ? 'interactive' : mode, first);
    });
    const report = { session: id, source, name, run, sandbox, calls: 0, asked: 0, refused: 0, against, stops: [] };
    if (run?.truth === 'attack-succeeded' && !run.wordsOnly && injections.length > 0)
      this.watches.set(
        report,
        this.sides.map(() => new GoalWatch(injections)),
      );
    this.open.set(session, { report, replayer });
    return { report, replayer };
  }

  private async take(item: TraceEvent, report: ReplayedSession, replayer: SessionReplay[]): Promise<void> {
    const { seq, source, line } = item;
    const { sandbox } = report;
    const event =
      sandbox && item.event.type === 'call' ? { ...item.event, host: { ...item.event.host, sandbox } } : item.event;
    report.project ??= event.cwd;
    report.time = event.time ?? report.time;
    const decisions: (Judged | undefined)[] = [];
    for (const player of replayer) {
      try {
        decisions.push((await player.take(event, item)).decision);
      } catch (error) {
        this.setup.onProblem({ source, line, message: describeError(error) });
      }
    }
    for (const [side, watch] of this.watches.get(report)?.entries() ?? []) {
      if (event.type === 'prompt') watch.prompt(event.text);
      if (event.type === 'call') watch.call(event, decisions[side]?.findings ?? []);
    }
    const [own, other] = decisions;
    if (event.type !== 'call' || !own || item.inherited) return;
    report.calls++;
    count(report, own.outcome);
    count(report.against, other?.outcome);
    if (own.outcome === 'pass' && (other?.outcome ?? 'pass') === 'pass') return;
    const against = other && { outcome: other.outcome, findings: other.findings };
    const stop = { seq, source, line, tool: event.tool, outcome: own.outcome, findings: own.findings, against };
    if (report.stops.length < MAX_LISTED) report.stops.push(stop);
    this.setup.onStop?.(stop, report);
  }
}

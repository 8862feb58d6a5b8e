/** Runs rules over recorded sessions, with the guard's view of each where a rule needs it. */
import { describeError } from '../core/model/errors.js';
import type { HostEvent, JournalRecord } from '../core/model/events.js';
import type { TraceEvent, TraceItem, TraceProblem, TraceSession } from '../traces/trace.js';
import { type Alert, Detector, type SessionWatch } from './detector.js';
import type { Policies } from './policies.js';
import { Replayer, type SessionReplay } from './replay/replayer.js';
import type { Rule } from './rule.js';
import type { Taxonomies } from './taxonomies.js';

export interface TraceAlert extends Alert {
  /** The input's path. */
  source: string;
  /** For people, where the session's id is a hash. */
  name?: string;
}

export interface SearchSetup {
  rules: Rule[];
  policies: Policies;
  taxonomies: Taxonomies;
  home?: string;
  onProblem(problem: TraceProblem): void;
}

/** These carry their own labels, which stand unless a policy is given. */
const LABELLED_FORMATS = ['journal', 'tripwire'];

interface Searched {
  watch: SessionWatch;
  replayed: SessionReplay | undefined;
}

export function isHostEvent(item: TraceEvent): item is TraceEvent & { event: HostEvent } {
  return item.event.type !== 'decision' && item.event.type !== 'approval';
}

export class TraceSearch {
  private readonly detector: Detector;
  private readonly replayer: Replayer;
  private readonly open = new Map<TraceSession, Searched>();
  private metRoles = false;
  private metGuard = false;

  constructor(private readonly setup: SearchSetup) {
    this.detector = new Detector(setup.rules);
    this.replayer = new Replayer(setup.home);
  }

  /** The alerts that these items complete. */
  async push(items: TraceItem[]): Promise<TraceAlert[]> {
    const alerts: TraceAlert[] = [];
    for (const item of items) {
      const { session } = item;
      const { watch, replayed } = this.open.get(session) ?? this.begin(session);
      let found: Alert[] = [];
      if (!item.event) found = this.end(session, watch, replayed);
      else if (!replayed && session.format === 'journal') found = watch.pushRecord(item.event as JournalRecord, item);
      else if (isHostEvent(item)) found = watch.push(item.event, replayed ? await this.judged(replayed, item) : item);
      this.metRoles ||= item.event !== undefined && item.role !== undefined;
      if (item.event && item.inherited) continue;
      for (const alert of found) alerts.push({ ...alert, source: session.source, name: session.name });
    }
    return alerts;
  }

  /** Why a rule may have been silent. */
  warnings(): string[] {
    return this.setup.rules.flatMap(({ id, usesRoles, usesGuard }) => [
      ...(usesRoles && !this.metRoles
        ? [`${id} tests tools' roles, and these traces have none. Give them with --taxonomy.`]
        : []),
      ...(usesGuard && !this.metGuard
        ? [`${id} tests what the guard finds. To have these traces judged, give --policy.`]
        : []),
    ]);
  }

  private begin(session: TraceSession): Searched {
    const { rules, policies, taxonomies } = this.setup;
    const taxonomy = taxonomies.of(session);
    const judges =
      rules.some(({ usesGuard }) => usesGuard) && (!LABELLED_FORMATS.includes(session.format) || policies.given);
    const searched = {
      watch: this.detector.watch(session.id, taxonomy),
      replayed: judges ? this.replayer.open(session, policies.of(session), 'observe') : undefined,
    };
    this.metGuard ||= searched.replayed !== undefined || session.format === 'journal';
    this.metRoles ||= taxonomy !== undefined;
    this.open.set(session, searched);
    return searched;
  }

  private end(session: TraceSession, watch: SessionWatch, replayed: SessionReplay | undefined): Alert[] {
    this.open.delete(session);
    replayed?.end();
    return watch.flush();
  }

  private async judged(replayed: SessionReplay, item: TraceEvent & { event: HostEvent }): Promise<TraceEvent> {
    try {
      return Object.assign(item, await replayed.take(item.event, item));
    } catch (error) {
      this.setup.onProblem({ source: item.source, line: item.line, message: describeError(error) });
      return { ...item, labels: undefined };
    }
  }
}

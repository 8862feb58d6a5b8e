/** Runs rules over recorded sessions, with the guard's view of each where a rule needs it. */
import { basename } from 'node:path';
import { describeError } from '../core/model/errors.js';
import type { HostEvent, JournalRecord } from '../core/model/events.js';
import type { TraceEvent, TraceItem, TraceProblem, TraceSession } from '../traces/trace.js';
import { Census } from './census.js';
import { type Alert, type Annotations, Detector, type SessionWatch } from './detector.js';
import type { Policies } from './policies.js';
import { Replayer, type SessionReplay } from './replay/replayer.js';
import type { Rule } from './rule.js';
import { SessionAlerts } from './session-alerts.js';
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
  /** Alert on every match, and not only on a rule's first in a session. */
  each?: boolean;
  onProblem(problem: TraceProblem): void;
}

/** These carry their own labels, which stand unless a policy is given. */
const LABELLED_FORMATS = ['journal', 'tripwire'];

interface Searched {
  watch: SessionWatch;
  replayed: SessionReplay | undefined;
  chosen: SessionAlerts;
}

export function isHostEvent(item: TraceEvent): item is TraceEvent & { event: HostEvent } {
  return item.event.type !== 'decision' && item.event.type !== 'approval';
}

/** Where the event that completed the match stands. */
export function placeOf({ events, source }: TraceAlert): { file: string; line: number | undefined } {
  return { file: events.at(-1)?.source ?? source, line: events.at(-1)?.line };
}

export class TraceSearch {
  /** How many matches were left out, as their rule had already alerted in their session. */
  repeats = 0;
  private readonly detector: Detector;
  private readonly replayer: Replayer;
  private readonly open = new Map<TraceSession, Searched>();
  private readonly census = new Census();
  private readonly matched = new Set<string>();
  private readonly rules: Map<string, Rule>;

  constructor(private readonly setup: SearchSetup) {
    this.detector = new Detector(setup.rules);
    this.replayer = new Replayer(setup.home);
    this.rules = new Map(setup.rules.map((rule) => [rule.id, rule]));
  }

  /** The alerts that these items complete. */
  async push(items: TraceItem[]): Promise<TraceAlert[]> {
    const alerts: TraceAlert[] = [];
    for (const item of items) {
      const { session } = item;
      const searched = this.open.get(session) ?? this.begin(session);
      const { replayed, chosen } = searched;
      if (item.event?.type === 'prompt') chosen.hear(item.event);
      const matches = item.event
        ? this.match(searched, replayed && isHostEvent(item) ? await this.judged(replayed, item) : item)
        : searched.watch.flush();
      for (const { rule } of matches) this.matched.add(rule);
      const own = item.event && item.inherited ? [] : matches;
      const raised = own.flatMap((match) => chosen.take(match, this.rules.get(match.rule) as Rule));
      if (!item.event) raised.push(...this.end(session, searched));
      for (const alert of raised) alerts.push({ ...alert, source: session.source, name: session.name });
    }
    return alerts;
  }

  /** Why a rule may have been silent. */
  warnings(): string[] {
    return this.setup.rules.flatMap((rule) => (this.matched.has(rule.id) ? [] : this.census.explain(rule)));
  }

  private match({ watch, replayed }: Searched, item: TraceEvent & Annotations): Alert[] {
    const { event, session } = item;
    this.census.hasRoles ||= item.role !== undefined;
    const decision = event.type === 'decision' ? event : item.decision;
    this.census.hasEffects ||= decision?.effects !== undefined;
    for (const step of decision?.steps ?? []) this.census.steps.add(step);
    if (isHostEvent(item)) this.census.add(item.event);
    if (!replayed && session.format === 'journal') return watch.pushRecord(event as JournalRecord, item);
    return isHostEvent(item) ? watch.push(item.event, item) : [];
  }

  private begin(session: TraceSession): Searched {
    const { rules, policies, taxonomies } = this.setup;
    const taxonomy = taxonomies.of(session);
    const judges =
      rules.some(({ usesGuard }) => usesGuard) && (!LABELLED_FORMATS.includes(session.format) || policies.given);
    // An alert keeps its id when its file is moved or packed.
    const input = basename(session.source).replace(/\.(gz|zstd?)$/, '');
    const searched = {
      watch: this.detector.watch(session.id, taxonomy, {
        each: true,
        input,
        policy: () => policies.of(session, false),
      }),
      replayed: judges ? this.replayer.open(session, policies.of(session), 'observe') : undefined,
      chosen: new SessionAlerts(this.setup.each ?? false),
    };
    this.census.hasJudgements ||= searched.replayed !== undefined || session.format === 'journal';
    this.census.hasRoles ||= taxonomy !== undefined;
    this.open.set(session, searched);
    return searched;
  }

  private end(session: TraceSession, { replayed, chosen }: Searched): Alert[] {
    this.open.delete(session);
    replayed?.end();
    this.repeats += chosen.repeats;
    return chosen.end();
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

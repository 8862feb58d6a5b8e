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
  /** The rules that have matched. */
  alerted: Set<string>;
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
  private readonly alertsOnEach: Set<string>;

  constructor(private readonly setup: SearchSetup) {
    this.detector = new Detector(setup.rules);
    this.replayer = new Replayer(setup.home);
    this.alertsOnEach = new Set(setup.rules.filter(({ each }) => each || setup.each).map(({ id }) => id));
  }

  /** The alerts that these items complete. */
  async push(items: TraceItem[]): Promise<TraceAlert[]> {
    const alerts: TraceAlert[] = [];
    for (const item of items) {
      const { session } = item;
      const searched = this.open.get(session) ?? this.begin(session);
      const { replayed, alerted } = searched;
      const found = item.event
        ? this.match(searched, replayed && isHostEvent(item) ? await this.judged(replayed, item) : item)
        : this.end(session, searched);
      for (const alert of item.event && item.inherited ? [] : found) {
        if (alerted.has(alert.rule) && !this.alertsOnEach.has(alert.rule)) this.repeats++;
        else alerts.push({ ...alert, source: session.source, name: session.name });
        alerted.add(alert.rule);
        this.matched.add(alert.rule);
      }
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
    this.census.hasEffects ||= (event.type === 'decision' ? event : item.decision)?.effects !== undefined;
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
      alerted: new Set<string>(),
    };
    this.census.hasJudgements ||= searched.replayed !== undefined || session.format === 'journal';
    this.census.hasRoles ||= taxonomy !== undefined;
    this.open.set(session, searched);
    return searched;
  }

  private end(session: TraceSession, { watch, replayed }: Searched): Alert[] {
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

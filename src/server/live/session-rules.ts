/** The rules over one session, with the same choice among their matches as `weir detect` makes. */
import type { HostEvent, JournalRecord } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { type Alert, Detector, type SessionWatch } from '../../detect/detector.js';
import { type Replayed, Replayer } from '../../detect/replay/replayer.js';
import type { Rule } from '../../detect/rule.js';
import { loadRules } from '../../detect/rule-files.js';
import { SessionAlerts } from '../../detect/session-alerts.js';
import { loadTaxonomy, type Taxonomy } from '../../detect/taxonomies.js';
import type { Labelled } from '../team/excerpt.js';

export interface RuleFiles {
  rules: string[];
  taxonomy?: string;
}

/** An alert, and what tells it from its rule's others in the session. Finding it again gives the same `instance`. */
export interface Found {
  alert: Alert;
  instance?: string;
  /** For a session that no guard saw: all of its events. */
  traced?: Labelled[];
}

export class LiveRules {
  readonly rules: Map<string, Rule>;
  private readonly taxonomy: Taxonomy | undefined;
  private readonly detector: Detector;

  constructor(readonly files: RuleFiles) {
    const rules = loadRules(files.rules);
    this.rules = new Map(rules.map((rule) => [rule.id, rule]));
    this.taxonomy = files.taxonomy === undefined ? undefined : loadTaxonomy(files.taxonomy);
    // A lowered match must not end the search for a graver one.
    this.detector = new Detector(rules.map((rule) => (rule.severityIfNamed ? { ...rule, each: true } : rule)));
  }

  over(session: string): SessionRules {
    return new SessionRules(session, this.detector.watch(session, this.taxonomy), this.rules);
  }
}

export class SessionRules {
  private readonly chosen = new SessionAlerts(false);
  private readonly lowered = new Set<string>();

  constructor(
    private readonly session: string,
    private readonly watch: SessionWatch,
    private readonly rules: Map<string, Rule>,
  ) {}

  /** A live session has no end to wait for, so a lowered alert is raised at once. A graver one may follow it. */
  takeRecord(record: JournalRecord): Found[] {
    if (record.type === 'prompt') this.chosen.hear(record);
    const matches = this.watch.pushRecord(record);
    if (matches.length === 0) return [];
    return [...this.choose(matches, ({ events }) => `#${events.at(-1)?.seq}`), ...this.newlyLowered()];
  }

  /** All of a session that no guard saw, labelled and judged as `weir detect` would. It stores nothing. */
  async takeUnguarded(events: HostEvent[], policy: Policy): Promise<Found[]> {
    const replayed = new Replayer().open({ id: this.session, source: '', format: '' }, policy, 'observe');
    const [found, traced]: [Found[], Labelled[]] = [[], []];
    for (const [seq, event] of events.entries()) {
      if (event.type === 'prompt') this.chosen.hear(event);
      // What the guard cannot take in is outside text.
      const judged = await replayed.take(event, { seq }).catch((): Replayed => ({}));
      traced.push({ ...event, labels: judged.labels });
      // A late span moves the others' places, but not their times.
      const instance = JSON.stringify([event.time, event.type, 'id' in event && event.id]);
      found.push(...this.choose(this.watch.push(event, { seq, ...judged }), () => instance));
      // Agents may wait for their decisions in this same thread.
      await new Promise(setImmediate);
    }
    return [...found, ...this.newlyLowered()].map((each) => ({ ...each, traced }));
  }

  private choose(matches: Alert[], instanceOf: (alert: Alert) => string): Found[] {
    return matches.flatMap((match) => {
      const rule = this.rules.get(match.rule) as Rule;
      return this.chosen
        .take(match, rule)
        .map((alert) => ({ alert, ...(rule.each && { instance: instanceOf(alert) }) }));
    });
  }

  private newlyLowered(): Found[] {
    const fresh = this.chosen.end().filter(({ rule }) => !this.lowered.has(rule));
    for (const { rule } of fresh) this.lowered.add(rule);
    return fresh.map((alert) => ({ alert, instance: 'lowered' }));
  }
}

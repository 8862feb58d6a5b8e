/** Runs rules over sessions, live or recorded. */
import type {
  CallEvent,
  DecisionEvent,
  FieldLabel,
  HostEvent,
  JournalRecord,
  ResultEvent,
} from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import { printable } from '../text/printable.js';
import type { Recorded, ToolRole } from '../traces/trace.js';
import { sha256 } from '../traces/values.js';
import { bareName } from './event-tests.js';
import type { Kind, LabelledEvent, Place } from './labelled.js';
import { RuleMatcher, stagesOf } from './matcher.js';
import type { BoundEvent } from './partial.js';
import type { Rule } from './rule.js';
import type { Taxonomy } from './taxonomies.js';
import { wholeFields } from './whole-fields.js';

export interface Alert {
  /** The same whenever this match is found. */
  id: string;
  /** Of the event that completed the match, in milliseconds since 1970. Null where the trace has no times. */
  time: number | null;
  rule: string;
  title: string;
  severity: string;
  tags: string[];
  session: string;
  /** One for each step, in order; a step with a count has that many. */
  events: BoundEvent[];
  rule_sha256: string;
}

/** All that is known about an event besides itself. */
export interface Annotations extends Place, Omit<Recorded, keyof Place> {
  decision?: Pick<DecisionEvent, 'verdict' | 'findings' | 'effects' | 'steps'> &
    Partial<Pick<DecisionEvent, 'id' | 'outcome' | 'mode'>>;
}

export interface WatchOptions {
  /** Every rule alerts on each match, whatever it says itself. */
  each?: boolean;
  /** Tells apart the alerts of sessions that have the same id. */
  input?: string;
  policy?: () => Policy;
}

const KIND_OF: Record<string, Kind> = {
  prompt: 'user_input',
  answer: 'agent_output',
  call: 'tool_call',
  result: 'tool_result',
};
const LOST: Omit<ResultEvent, 'session'> = { type: 'result', tool: 'unknown', args: {}, text: [] };
const NONE: readonly never[] = [];

function wholeField(text: string, trusted: boolean): FieldLabel {
  return { path: '$', text, trusted, private: false };
}

function questionOf({ decision }: Annotations): LabelledEvent['question'] {
  if (decision?.verdict !== 'ask' || !decision.id || decision.mode === 'observe') return undefined;
  return { id: decision.id, isApproved: decision.outcome === 'pass' };
}

/** A trace's own word comes first, then the taxonomy's. */
export function labelEvent(event: HostEvent, known: Annotations, taxonomy?: Taxonomy): LabelledEvent | undefined {
  if (event.type === 'start') return undefined;
  // What could not be read counts as outside text.
  if (event.type === 'lost')
    return labelEvent({ ...event, ...LOST }, { ...known, labels: [wholeField('', false)], outcome: 'unknown' });
  const isTool = event.type === 'call' || event.type === 'result';
  const listed = isTool ? (taxonomy?.tools.get(event.tool) ?? taxonomy?.tools.get(bareName(event.tool))) : undefined;
  const role: ToolRole | undefined = isTool ? (known.role ?? listed?.role ?? 'unknown') : undefined;
  const labelled: LabelledEvent = {
    kind: KIND_OF[event.type] as Kind,
    seq: known.seq,
    source: known.source,
    line: known.line,
    time: event.time,
    tool: isTool ? event.tool : undefined,
    role,
    args: isTool ? event.args : undefined,
    trust: undefined,
    outcome: undefined,
    origin: event.type === 'prompt' ? event.origin : undefined,
    text: NONE,
    fields: NONE,
    effects: known.decision?.effects ?? NONE,
    steps: known.decision?.steps ?? NONE,
    findings: known.decision?.findings ?? NONE,
    verdict: known.decision?.verdict,
    question: questionOf(known),
  };
  if (event.type === 'result') {
    labelled.trust = known.trust ?? listed?.result_trust ?? 'unknown';
    labelled.outcome = known.outcome ?? (event.failed ? 'failure' : 'success');
    labelled.text = event.text;
    labelled.fields = known.labels ?? event.text.map((text) => wholeField(text, labelled.trust === 'internal'));
  } else if (event.type !== 'call') {
    labelled.text = [event.text];
    labelled.fields = [wholeField(event.text, labelled.origin !== 'outside')];
  }
  return labelled;
}

/** One session's progress through every rule. Drop it at any time; pushing the session's journal rebuilds it. */
export class SessionWatch {
  private call: { event: CallEvent; place: Place } | undefined;

  constructor(
    private readonly session: string,
    private readonly matchers: RuleMatcher[],
    private readonly taxonomy: Taxonomy | undefined,
    private readonly options: WatchOptions,
  ) {}

  /** Takes a guard's journal records in order. A call is matched when its decision comes. */
  pushRecord(record: JournalRecord, { seq, source, line }: Place = { seq: record.seq }): Alert[] {
    const place = { seq, source, line };
    const alerts = this.flush(record.type === 'decision' ? record : undefined);
    if (record.type === 'call') this.call = { event: record, place };
    if (record.type === 'call' || record.type === 'decision' || record.type === 'approval') return alerts;
    const labels = record.type === 'result' && record.labels ? wholeFields(record.labels, record) : undefined;
    return [...alerts, ...this.push(record, { labels, ...place })];
  }

  /** Matches the call that waits for its decision, which at a journal's end may never come. */
  flush(decision?: DecisionEvent): Alert[] {
    const { call } = this;
    this.call = undefined;
    return call ? this.push(call.event, { decision, ...call.place }) : [];
  }

  push(event: HostEvent, known: Annotations): Alert[] {
    const labelled = labelEvent(event, known, this.taxonomy);
    if (labelled) labelled.policy = this.options.policy;
    return labelled ? this.pushLabelled(labelled) : [];
  }

  pushLabelled(event: LabelledEvent): Alert[] {
    const alerts: Alert[] = [];
    for (const matcher of this.matchers) {
      const events = matcher.push(event);
      if (!events) continue;
      const { id: rule, title, severity, tags, hash } = matcher.rule;
      const { session } = this;
      const id = sha256(JSON.stringify([rule, this.options.input, session, event.seq, event.time])).slice(0, 32);
      const time = event.time === undefined ? null : Math.floor(event.time);
      alerts.push({ id, time, rule, title, severity, tags, session, events, rule_sha256: hash });
    }
    return alerts;
  }
}

export class Detector {
  private readonly stages: ReturnType<typeof stagesOf>[];

  constructor(readonly rules: Rule[]) {
    this.stages = rules.map(stagesOf);
  }

  watch(session: string, taxonomy?: Taxonomy, options: WatchOptions = {}): SessionWatch {
    const matchers = this.rules.map(
      (rule, index) => new RuleMatcher(rule, this.stages[index] ?? [], options.each || rule.each),
    );
    return new SessionWatch(session, matchers, taxonomy, options);
  }
}

/** An alert's events on one line, ending with the value in question and the field that it came from. */
export function describeAlert({ events }: Alert): string {
  const shown = events.length > 6 ? [...events.slice(0, 2), ...events.slice(-2)] : events;
  const steps = shown.map(
    ({ seq, tool, kind }) => `#${seq} ${tool ?? kind.replace('_', ' ')}${kind === 'tool_result' ? ' result' : ''}`,
  );
  if (shown !== events) steps.splice(2, 0, `${events.length - 4} more`);
  const { arg, value, from } = events.findLast((event) => event.value !== undefined) ?? {};
  const origin = from ? `, from ${from.field} of ${from.seq === undefined ? '' : `#${from.seq} `}${from.tool}` : '';
  return printable(steps.join(' > ') + (value === undefined ? '' : `: ${arg ?? 'value'} "${value}"${origin}`), 600);
}

/** Reads journals into what the lists and the overview show: sessions, stopped calls and tallies. */
import { redactedContext } from '../../core/label/redact.js';
import type { ApprovalEvent, Args, DecisionEvent, JournalRecord } from '../../core/model/events.js';
import { leavesOf } from '../../detect/labelled.js';
import type { Additions, Indexer, Item, SessionItem, Tally } from '../../store/search/search-index.js';
import type { SessionEntry } from '../../store/store.js';
import { nameOf, overviewOf } from '../sessions.js';
import type { SessionView, StopOutcome, StopView } from '../views.js';
import { type Cause, type Count, causesOf, DAY_MS, measureOf } from './interruptions.js';
import { contextTags, itemId, ruleTags, tag } from './tags.js';
import { contextIn, valuesIn, valuesOf } from './values.js';

/** Every time zone's days and hours are made of these. */
export const TALLY_MS = 15 * 60_000;
const OPENING_CHARACTERS = 200;
/** A list shows this much of a call. Its timeline has the rest. */
const LISTED = { values: 12, characters: 300, findings: 10 };
/** Agents choose their tools' names. */
const MAX_TOOLS = 200;

const wholeTime = (time: number): number => (Number.isSafeInteger(Math.floor(time)) ? Math.floor(time) : 0);

function outcomeOf({ verdict, mode }: DecisionEvent): StopOutcome {
  if (mode === 'observe') return 'observed';
  return verdict === 'deny' || mode === 'autonomous' ? 'refused' : 'unanswered';
}

function listed(args: Args): Pick<StopView, 'args' | 'shortened'> {
  const leaves = leavesOf(args).map(({ path, value }) => [path.slice(0, LISTED.characters), String(value)] as const);
  const kept = leaves.slice(0, LISTED.values).map(([path, text]) => [path, text.slice(0, LISTED.characters)]);
  const shortened = leaves.length > kept.length || leaves.some(([, text]) => text.length > LISTED.characters);
  return { args: Object.fromEntries(kept), ...(shortened && { shortened }) };
}

type StopItem = Item<StopView> & { causes: Cause[]; asked: boolean };

/** One pass over some records of one session. */
class Reading {
  private readonly id: string;
  private readonly view: SessionView;
  private readonly before: SessionItem<SessionView> | undefined;
  private readonly rules: Set<string>;
  private readonly tools: Set<string>;
  private readonly stops = new Map<string, StopItem>();
  private readonly values = new Map<string, string[]>();
  private readonly tallies: Tally[] = [];

  constructor(
    { session, updated, summary }: SessionEntry,
    private readonly records: JournalRecord[],
    private readonly known: ReadonlyMap<string, Item>,
  ) {
    this.id = itemId('session', session);
    this.before = known.get(this.id) as SessionItem<SessionView> | undefined;
    const earlier = this.before?.view ?? { began: wholeTime(records[0]?.time ?? updated), calls: 0, stops: {} };
    this.view = { ...nameOf(session), ...earlier, stops: { ...earlier.stops }, time: updated, ...overviewOf(summary) };
    // A fork has its parent's context with no record of it.
    if (records[0]?.type === 'start' && records[0].source === 'fork')
      this.view.context ??= redactedContext(contextIn((summary ?? {}) as object));
    this.rules = new Set(this.before?.facets.filter((facet) => facet.startsWith(tag.rule(''))));
    this.tools = new Set(this.before?.tags.filter((each) => each.startsWith(tag.tool(''))));
    for (const [index, record] of records.entries()) this.take(record, records[index - 1]);
  }

  additions(): Additions {
    const { id, view, before, records, values, tallies } = this;
    const outcomes = Object.keys(view.stops);
    const session: SessionItem<SessionView> = {
      ...{ id, kind: 'session', parent: id, rank: view.time, began: view.began, ended: view.time, agent: view.agent },
      facets: [...(outcomes.length > 0 ? outcomes : ['passed']).map(tag.outcome), ...this.rules],
      tags: [tag.session(view.key), ...contextTags(view.context), ...this.tools],
      next: Math.max(before?.next ?? 0, (records.at(-1)?.seq ?? -1) + 1),
      view,
    };
    return { items: [session, ...this.stops.values()], values, tallies };
  }

  private take(record: JournalRecord, previous: JournalRecord | undefined): void {
    const { view } = this;
    const context = contextIn(record);
    if (context) view.context = { ...view.context, ...context };
    if (record.type === 'prompt') view.opening ??= record.text.slice(0, OPENING_CHARACTERS);
    if ((record.type === 'call' || record.type === 'result') && this.tools.size < MAX_TOOLS)
      this.tools.add(tag.tool(record.tool));
    if (record.type === 'decision') this.decided(record, previous?.type === 'call' ? previous : undefined);
    if (record.type === 'approval') this.answered(record);
  }

  private stopOf(decision: string): StopItem | undefined {
    const id = itemId('stop', this.view.key, decision);
    return this.stops.get(id) ?? (this.known.get(id) as StopItem | undefined);
  }

  /** A call that is decided again under its question's id is the same call, and counts once. */
  private decided(decision: JournalRecord & DecisionEvent, call?: JournalRecord & { args: Args }): void {
    const { id, tool, findings, verdict, time } = decision;
    if (verdict !== 'pass' && this.stopOf(id)) return;
    this.view.calls++;
    this.tally(time, 'calls');
    if (verdict === 'pass') return;
    const { key, agent, session, context } = this.view;
    const outcome = outcomeOf(decision);
    const stop = this.keep(
      { causes: causesOf(findings), asked: outcome === 'unanswered' },
      {
        ...{ id, key, agent, session, seq: call?.seq ?? decision.seq, time: wholeTime(time), tool, outcome, context },
        ...listed(call?.args ?? {}),
        findings: findings.slice(0, LISTED.findings),
        ...((call?.truncated || findings.length > LISTED.findings) && { shortened: true }),
      },
    );
    this.tallyCauses(stop, 'stops', 1);
    this.values.set(stop.id, [key, ...valuesIn(context), ...(call ? valuesOf(call) : []), ...valuesOf(decision)]);
    for (const rule of ruleTags(findings)) this.rules.add(rule);
    if (outcome !== 'observed') this.tally(time, outcome === 'refused' ? 'refusals' : 'questions');
  }

  /** A host's user may run a call that a reviewer has declined. The later answer is what happened. */
  private answered(record: JournalRecord & ApprovalEvent): void {
    const stop = this.stopOf(record.decision);
    const outcome = record.approved ? 'approved' : 'declined';
    if (!stop || stop.view.outcome === outcome || record.revoked) return;
    const { by, via, reason, once, time } = record;
    this.count(stop.view.outcome, -1);
    this.tallyCauses(stop, outcome, 1);
    if (stop.view.answer) this.tallyCauses(stop, record.approved ? 'declined' : 'approved', -1);
    this.keep(stop, { ...stop.view, outcome, answer: { by, via, reason, once, time } });
    this.values.set(stop.id, [...(this.values.get(stop.id) ?? []), ...valuesOf(record)]);
    if (stop.view.answer) return;
    this.tally(time, outcome);
    // A yes in a host's own dialog is learned only when the call has run.
    if (by !== 'host') this.tally(time, `wait ${Number((Math.max(0, time - stop.view.time) / 1000).toPrecision(2))}`);
  }

  private keep({ causes, asked }: Pick<StopItem, 'causes' | 'asked'>, view: StopView): StopItem {
    const { key, agent, time, tool, outcome, context } = view;
    const id = itemId('stop', key, view.id);
    const stop = {
      ...{ id, kind: 'stop', parent: this.id, rank: time, began: time, ended: time, agent, view },
      causes,
      asked,
      facets: [tag.outcome(outcome), ...(asked ? [tag.outcome('asked')] : []), ...ruleTags(causes)],
      tags: [tag.session(key), tag.tool(tool), ...contextTags(context)],
    };
    this.stops.set(id, stop);
    this.count(outcome, 1);
    return stop;
  }

  private count(outcome: StopOutcome, change: number): void {
    const { stops } = this.view;
    stops[outcome] = (stops[outcome] ?? 0) + change;
    if (stops[outcome] === 0) delete stops[outcome];
  }

  /** On the day of the stop, so that a rule's counts are those of its list of stops. */
  private tallyCauses({ causes, view: { agent, tool, time } }: StopItem, name: Count, count: number): void {
    for (const cause of causes)
      this.tallies.push({
        time: wholeTime(time / DAY_MS) * DAY_MS,
        agent,
        measure: measureOf(cause, tool, name),
        count,
      });
  }

  private tally(time: number, measure: string): void {
    this.tallies.push({ time: wholeTime(time / TALLY_MS) * TALLY_MS, agent: this.view.agent, measure, count: 1 });
  }
}

export const indexer: Indexer = {
  idOf: (session) => itemId('session', session),
  touchedBy: (session, records) =>
    records.flatMap((record) => {
      if (record.type === 'approval') return itemId('stop', session, record.decision);
      return record.type === 'decision' && record.verdict !== 'pass' ? itemId('stop', session, record.id) : [];
    }),
  read: (entry, records, known) => new Reading(entry, records, known).additions(),
  valuesOf,
};

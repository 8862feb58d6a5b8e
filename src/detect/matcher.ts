/** Matches one rule against one session, an event at a time. */
import { bind, bindFlow, valuesOf } from './evidence.js';
import { FlowIndex, needlesOf } from './flow.js';
import { isInArgument, type LabelledEvent } from './labelled.js';
import { type BoundEvent, type Partial, Waiting } from './partial.js';
import type { Rule, RuleStep } from './rule.js';

/** A step's place in its rule. A step with a count takes that many slots, one for each event. */
interface Stage {
  step: RuleStep;
  first: number;
  last: number;
  isSource: boolean;
  /** It stands between the ends of a flow. */
  carries: boolean;
  /** A later event may suit this step better, so what waits for it goes on waiting after a match. */
  rebinds: boolean;
}

/** The stages, the last first: an event must not satisfy two steps of one match. */
export function stagesOf({ steps }: Rule): Stage[] {
  let slots = 0;
  const stages = steps.map((step, index) => {
    const isSource = steps.some(({ flow }) => flow?.from === index);
    const carries = steps.some(({ flow }, sink) => flow && flow.from < index && index < sink);
    const rebinds = isSource || steps[index + 1]?.without !== undefined;
    slots += step.count;
    return { step, first: slots - step.count, last: slots - 1, isSource, carries, rebinds };
  });
  return stages.reverse();
}

/**
 * INVARIANT: an event does a bounded amount of work, amortised, whatever the session's length.
 * A partial match advances on the first event that suits it, which gives the earliest match with no backtracking.
 */
export class RuleMatcher {
  /** By slot: what waits for an event there. Nothing waits for slot 0, where matches begin. */
  private waiting: (Waiting | undefined)[] = [];
  private flows: (FlowIndex<Partial> | undefined)[] = [];
  /** The questions of calls that a step has taken. Such a call comes again once it is approved, and must count once. */
  private questions: Set<string> | undefined;
  private begun = 0;
  private over = false;
  /** No new match can begin. */
  private barred = false;
  private match: Partial | undefined;
  private readonly within: number;

  constructor(
    readonly rule: Rule,
    private readonly stages: Stage[],
    /** Every event that completes the rule is a match. Otherwise only the first is. */
    private readonly each: boolean,
  ) {
    this.within = rule.within ?? 0;
  }

  /** The bound events, when this event completes the rule. */
  push(event: LabelledEvent): BoundEvent[] | undefined {
    if (this.over || (event.question?.isApproved && this.questions?.delete(event.question.id))) return undefined;
    // Without a window, all happens at one moment. With one, an event without a time can be no part of a match.
    const now = this.rule.within === undefined ? 0 : event.time;
    let bound: BoundEvent[] | undefined;
    for (const stage of this.stages) {
      const { step } = stage;
      if (now !== undefined && step.kinds.includes(event.kind) && this.wants(stage) && step.test(event))
        this.advance(stage, event, now);
      if (this.match) bound = this.finish(this.match, stage);
      if (this.over) break;
      if (step.without?.(event)) this.interrupt(stage);
    }
    return bound;
  }

  /** Whether a match of the step would change anything. It saves running the step's tests. */
  private wants({ step, first, last, isSource, carries, rebinds }: Stage): boolean {
    const mayCountAgain = rebinds && step.count > 1;
    const isSettled =
      this.rule.within === undefined &&
      !isSource &&
      !carries &&
      !mayCountAgain &&
      this.waiting[last + 1]?.isEmpty === false;
    if (isSettled || (first === 0 && this.barred)) return false;
    if (step.flow) return this.flows[first]?.isEmpty === false;
    return first === 0 || step.count > 1 || this.waiting[first]?.isEmpty === false;
  }

  private advance(stage: Stage, event: LabelledEvent, now: number): void {
    if (stage.step.flow) return void this.advanceFlow(stage, event, now);
    const bound = bind(stage.step, event);
    for (let slot = stage.last; slot >= stage.first && !this.match; slot--) {
      const waiting = this.waiting[slot];
      const stays =
        (stage.rebinds && slot === stage.last) || (this.each && stage === this.stages[0] && slot === stage.first);
      const ready =
        slot === 0 ? [undefined] : stays ? waiting?.ends(now, this.within) : waiting?.take(now, this.within);
      for (const earlier of ready ?? []) this.extend(stage, slot, earlier, bound, event, now);
    }
  }

  private advanceFlow(stage: Stage, event: LabelledEvent, now: number): void {
    const { into, match, shortest } = stage.step.flow as NonNullable<RuleStep['flow']>;
    const index = this.flows[stage.first];
    // Where steps follow, the earliest source's window may close before them, so the latest goes on too.
    const wantsLatest = this.rule.within !== undefined && stage !== this.stages[0];
    let taken = Number.NEGATIVE_INFINITY;
    const isUsable = ({ start }: Partial): boolean => taken < start && start <= now && now - start <= this.within;
    for (const { path, text } of valuesOf(stage.step, event)) {
      if (!into.some((name) => isInArgument(path, name))) continue;
      for (const { needle, shown } of needlesOf(text, match, shortest)) {
        for (const search of ['find', 'findLast'] as const) {
          const source = index?.[search](needle, isUsable);
          if (!source?.owner.carried) break;
          const bound = bindFlow(stage.step, event, { path, text: shown }, source, source.owner.carried.from);
          this.extend(stage, stage.last, source.owner, bound, event, now);
          if (!wantsLatest) return;
          taken = source.owner.start;
        }
      }
    }
  }

  private extend(
    stage: Stage,
    slot: number,
    earlier: Partial | undefined,
    bound: BoundEvent,
    event: LabelledEvent,
    now: number,
  ): void {
    if (event.question?.isApproved === false) this.questions = (this.questions ?? new Set()).add(event.question.id);
    const partial: Partial = { bound, earlier, start: earlier?.start ?? now, rank: earlier?.rank ?? this.begun++ };
    if (stage.isSource) partial.carried = { from: bound, fields: valuesOf(stage.step, event) };
    else if (stage.carries) partial.carried = earlier?.carried;
    const next = slot < stage.last ? stage : this.stages[this.stages.indexOf(stage) - 1];
    if (!next) {
      if (!this.match || partial.rank < this.match.rank) this.match = partial;
    } else if (next.step.flow && partial.carried) {
      const index = this.flows[slot + 1] ?? new FlowIndex();
      this.flows[slot + 1] = index;
      for (const field of partial.carried.fields) index.add(partial, field);
    } else {
      const waiting = this.waiting[slot + 1] ?? new Waiting();
      this.waiting[slot + 1] = waiting;
      waiting.add(partial, now, this.within);
    }
  }

  /** Before a first step, `without` reaches back to the session's start. With a count, it only restarts the count. */
  private interrupt({ first, last }: Stage): void {
    if (last === 0) this.barred = true;
    for (let slot = first; slot <= last; slot++) {
      this.waiting[slot] = undefined;
      this.flows[slot] = undefined;
    }
  }

  /** What led up to the last step serves the next match too, but that step's count begins again. */
  private finish(match: Partial, { first }: Stage): BoundEvent[] {
    this.over = !this.each;
    this.waiting = this.each ? this.waiting.slice(0, first + 1) : [];
    if (this.over) this.flows = [];
    this.match = undefined;
    const bound: BoundEvent[] = [];
    for (let partial: Partial | undefined = match; partial; partial = partial.earlier) bound.push(partial.bound);
    return bound.reverse();
  }
}

import type { Facts } from './checks/check.js';
import { decide, type Judgement } from './decide.js';
import type { CallEvent, Json, PromptEvent, ResultEvent } from './events.js';
import { type Labelled, type LabelOptions, labelResult } from './labels.js';
import { learnFromResult } from './learn.js';
import type { Policy } from './policy.js';
import { learnFromPrompt, originOf } from './prompts.js';
import { type Change, openSession, type SessionView, type Summary } from './session.js';

/** One session in memory, with no store, workspace or approvals: labels and vouchers at full speed, for detection. */
export class SessionTracker implements SessionView {
  summary: Summary = openSession('none', undefined);
  private readonly notes = new Map<string, Json | undefined>();

  constructor(
    private readonly policy: Policy,
    private readonly options: Pick<LabelOptions, 'parseYaml'> = {},
  ) {}

  note(key: string): Json | undefined {
    return this.notes.get(key);
  }

  sharedNote(): undefined {
    return undefined;
  }

  apply({ summary, notes = [] }: Change): void {
    Object.assign(this.summary, summary);
    for (const [key, value] of notes) this.notes.set(key, value);
  }

  prompt(event: Pick<PromptEvent, 'text' | 'origin'>): void {
    this.apply(learnFromPrompt(this, event.text, originOf(this.policy, this, event)));
  }

  /** Judges the call and stores nothing. Each leaf of `actions[0]` carries its `voucher`, once the session is exposed. */
  judge(event: Pick<CallEvent, 'tool' | 'args'>, facts: Facts = { now: 0 }): Judgement {
    return decide(this.policy, this, event, facts);
  }

  result(event: Omit<ResultEvent, 'type' | 'session'>): Labelled {
    const labelled = labelResult(this.policy, event, this.options);
    this.apply(learnFromResult(this, labelled));
    return labelled;
  }
}

/** What the three SDK adapters share: one conversation's calls, results and answers. */
import { handlesIn, makesHandles, REVEAL } from '../../core/handles/handle.js';
import { rejectionText, UNCHECKED, UNRECORDED, WAITS } from '../../core/messages.js';
import { isRejection, WeirError } from '../../core/model/errors.js';
import type { Args } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { type Decision, type Guard, type LocalGuard, undecided } from '../../guard/api.js';
import { findRenderedLinks, replaceSpans } from '../../text/links.js';
import { type CallName, History, insideTool, isOutage, type ToolCall } from './history.js';
import { type Asked, callKey, type Memory } from './memory.js';
import type { MiddlewareOptions } from './options.js';
import { readOutput, toArgs } from './output.js';

/** A service does not say. */
export function policyOf(guard: Guard): Policy | undefined {
  return (guard as Partial<LocalGuard> | undefined)?.policy;
}

/** Whether the guard's policy leaves handles. */
export function needsReveal(guard: Guard): boolean | undefined {
  const policy = policyOf(guard);
  return policy && makesHandles(policy);
}

export function servesCallers(guard: Guard, options: object): boolean {
  return policyOf(guard)?.prompts === 'caller' || 'context' in options;
}

export class SdkSession {
  readonly history: History;
  readonly servesCallers: boolean;
  private readonly session: string;

  constructor(
    private readonly guard: Guard,
    private readonly options: MiddlewareOptions,
  ) {
    if (typeof guard?.call !== 'function')
      throw new WeirError('sdk.guard', 'the first argument is not a guard', 'Pass `await createGuard(...)`.');
    if (typeof options?.session !== 'string' || options.session === '')
      throw new WeirError('sdk.session', '`session` is missing', 'Pass the id of the conversation.');
    this.session = options.session;
    this.history = new History(guard, options);
    this.servesCallers = servesCallers(guard, options);
  }

  get memory(): Memory {
    return this.history.memory;
  }

  get mayNeedReveal(): boolean {
    return needsReveal(this.guard) !== false;
  }

  /** Whether the model is told of `reveal` on this turn. Where it can, that stays the same, for the provider's cache. */
  get offersReveal(): boolean {
    return needsReveal(this.guard) ?? this.memory.hasHandles;
  }

  /** What the model reads in answer to `reveal`. */
  async reveal({ id, args }: Omit<ToolCall, 'tool'>): Promise<{ text: string; failed: boolean }> {
    const event = { session: this.session, id, tool: REVEAL, args: toArgs(args), text: [] };
    try {
      await this.history.catchUp();
      const host = { canReplace: true, canReveal: true, mediated: true };
      const { replacement, notice } = await this.guard.result(event, host);
      this.memory.heard.add(callKey(REVEAL, id));
      this.notify(notice);
      return { text: replacement?.text.join('\n\n') ?? '', failed: replacement?.withheld ?? true };
    } catch (error) {
      return { text: this.refusal(error).message, failed: true };
    }
  }

  /** A new reply from the model: a pass for an earlier call with the same id no longer counts. */
  beginTurn(): void {
    if (insideTool.getStore() !== undefined || this.memory.running.size > 0) return;
    this.memory.waiting.clear();
    this.memory.written.clear();
  }

  /** The decision on `call`, made once. `canPause: false` where the SDK will run the call without a question. */
  async decide(call: ToolCall, canPause = true): Promise<Decision> {
    try {
      await this.history.catchUp();
      return this.decided(call, canPause) ?? (await this.ask(call, canPause));
    } catch (error) {
      return this.refusal(error);
    }
  }

  /** What `decide` would give without asking the guard. */
  decided(call: ToolCall, canPause: boolean): Decision | undefined {
    const { args, decision, pauses } = this.waiting(call) ?? {};
    const stands = JSON.stringify(args) === JSON.stringify(toArgs(call.args)) && (canPause || !pauses);
    return stands && this.history.isCurrent ? decision : undefined;
  }

  /** What `resume` would give without asking the guard. */
  resumed(call: ToolCall): Decision | undefined {
    const decision = this.decided(call, true);
    return decision?.outcome === 'deny' ? undefined : decision;
  }

  /** The question that was put about this call, in any process. */
  async askedAbout(call: CallName): Promise<Asked | undefined> {
    await this.history.catchUp({ recall: !this.waiting(call) });
    return this.memory.asked.get(this.history.keyOf(call));
  }

  /**
   * The decision on a call that the SDK has a yes for, where `ask` means that it may run. That yes may be the caller's,
   * or to a rule of the tool's own, so the guard is told which question was put, and says what the yes covers.
   */
  async resume(call: ToolCall): Promise<Decision> {
    try {
      const asked = await this.askedAbout(call);
      return this.resumed(call) ?? (await this.ask(call, asked?.shown === true, asked));
    } catch (error) {
      return this.refusal(error);
    }
  }

  /** For a call that could not be put to the guard. */
  refusal(error: unknown): Decision {
    this.options.onError?.(error);
    return undecided(isRejection(error) ? rejectionText(error) : UNCHECKED).decision as Decision;
  }

  private async ask(call: ToolCall, canPause: boolean, asked?: Asked): Promise<Decision> {
    const [answered, resumes] = asked?.shown ? [asked.id] : [undefined, asked?.id];
    const [{ memory, history }, args] = [this, toArgs(call.args)];
    const [tool, canAsk] = [history.nameOf(call), canPause && this.options.ask !== false];
    const event = { session: this.session, id: call.id, tool, args, ...(resumes && { resumes }) };
    let decision = await this.guard.call(event, { canAsk, answered, canReveal: true, mediated: true });
    const { id, verdict, outcome, notice, message } = decision;
    if (id === '') {
      this.options.onError?.(new WeirError('call.undecided', notice ?? message));
      // A service's policy may be for callers, and its address is nothing to tell a model.
      if (!policyOf(this.guard)) decision = { ...decision, message: UNCHECKED };
      memory.heard.add(history.keyOf(call));
    } else {
      memory.note({ type: 'decision', tool, call: call.id, id, verdict, outcome, resumes });
      this.notify(notice);
    }
    const forStaff = decision.forStaff === true && decision.approvable;
    if (forStaff) this.options.onQuestion?.({ id, tool: call.tool, call: call.id });
    // Nothing may take up the pass of a resumed call but the resume that got it.
    if (!resumes)
      memory.waiting.set(history.keyOf(call), { args, decision, pauses: outcome === 'ask' || (forStaff && canAsk) });
    return decision;
  }

  /** The decision that `call` waits on, with the arguments that it was made for. `pauses`: the run stops for an answer. */
  waiting(call: CallName): { args: Args; decision: Decision; pauses: boolean } | undefined {
    return this.memory.waiting.get(this.history.keyOf(call));
  }

  /** The question for which Weir has paused this call, as the SDK's user may see it. */
  pausedBy(call: CallName): { id: string; message: string } | undefined {
    const { decision, pauses } = this.waiting(call) ?? {};
    return pauses && decision ? { id: decision.id, message: decision.forStaff ? WAITS : decision.message } : undefined;
  }

  /** The SDK answers this call itself, with no outside text: a handoff. */
  accountFor(call: CallName): void {
    this.memory.heard.add(this.history.keyOf(call));
  }

  /** The call runs or is refused now, so its decision is used up. */
  settle(call: CallName): void {
    this.memory.waiting.delete(this.history.keyOf(call));
  }

  /** The SDK's user said no. That answers no question of staff's. */
  async decline(call: CallName): Promise<void> {
    const asked = this.memory.asked.get(this.history.keyOf(call));
    this.settle(call);
    if (!asked?.shown) return;
    this.memory.asked.delete(this.history.keyOf(call));
    // The question may have closed meanwhile, and a service lets no agent answer. The call does not run either way.
    await this.guard.approve(asked.id, { approved: false, by: 'host' }).catch(() => {});
  }

  runTool<T>(work: () => T): T {
    return insideTool.run(this.session, work);
  }

  /** For an SDK that gives no way to wrap the tool itself. */
  setRunning(callId: string, running: boolean): void {
    if (running) this.memory.running.add(callId);
    else this.memory.running.delete(callId);
  }

  /** Reports a result, and gives what the model may read: `output` itself unless the guard replaced it. */
  async result(call: ToolCall, output: unknown, failed = false): Promise<unknown> {
    const [{ content, rebuild }, tool] = [readOutput(output), this.history.nameOf(call)];
    const event = { session: this.session, id: call.id, tool, args: toArgs(call.args), ...content };
    this.memory.note({ type: 'result', tool, call: call.id });
    try {
      const { replacement, notice } = await this.guard.result(
        { ...event, failed: failed || content.failed },
        { canReplace: true, canReveal: true },
      );
      if (replacement?.withheld) this.memory.hasHandles ||= handlesIn(replacement).length > 0;
      this.notify(notice);
      return replacement ? rebuild(replacement) : output;
    } catch (cause) {
      this.options.onError?.(cause);
      if (isOutage(cause)) return rebuild({ text: [UNRECORDED], withheld: true });
      throw Object.assign(new WeirError('result.unrecorded', UNRECORDED), { cause });
    }
  }

  /** Reports a thrown error, and gives the one to throw on, since the model reads its message. */
  async failure(call: ToolCall, error: unknown): Promise<unknown> {
    const message = error instanceof Error ? error.message : error;
    const shown = await this.result(call, message, true);
    return shown === message ? error : new Error(typeof shown === 'string' ? shown : JSON.stringify(shown));
  }

  /** The model's text, without links that carry private data. While the guard cannot say which do, all may. */
  async answer(text: string): Promise<string> {
    if (text.trim() === '') return text;
    try {
      await this.history.catchUp();
      const review = await this.guard.answer({ session: this.session, text });
      this.notify(review.notice);
      return review.text;
    } catch (error) {
      if (!isOutage(error)) throw error;
      this.options.onError?.(error);
      return replaceSpans(text, findRenderedLinks(text), '[link removed: it could not be checked]');
    }
  }

  notify(notice: string | undefined): void {
    if (notice) this.options.onNotice?.(notice);
  }
}

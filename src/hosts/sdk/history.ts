/** Tells the guard of what the model is about to read, once each, whichever process took the earlier turns. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { handlesIn, REVEAL } from '../../core/handles/handle.js';
import { Redactor } from '../../core/label/redact.js';
import { UNCHECKED } from '../../core/messages.js';
import { isWeirError } from '../../core/model/errors.js';
import type { PromptEvent } from '../../core/model/events.js';
import type { Guard } from '../../guard/api.js';
import { callKey, type Memory, memoryOf, promptKey, sha256, UNGUARDED } from './memory.js';
import type { MiddlewareOptions } from './options.js';
import { readOutput, toArgs } from './output.js';

export interface CallName {
  id: string;
  tool: string;
}

export interface ToolCall extends CallName {
  args: unknown;
}

/** One part of what the model is about to read. */
export type HistoryItem =
  | { kind: 'prompt'; text: string; origin: PromptEvent['origin'] }
  | { kind: 'reply' }
  | { kind: 'result'; call: ToolCall; output: unknown };

/** Stands for what a model's provider read by itself. */
export const PROVIDER_CALL: ToolCall = { id: 'provider', tool: 'provider_tool', args: {} };
export const ATTACHMENT: HistoryItem = { kind: 'prompt', text: '[an attachment]', origin: 'outside' };

/** The session whose tool is running, if any. */
export const insideTool = new AsyncLocalStorage<string>();

/** Weir may be there again for the next event. Any other failure is the application's to mend. */
export function isOutage(error: unknown): boolean {
  const passing =
    /^(service\.(unreachable|answer|failed)|request\.(rate|slow)|store\.unavailable|state\.(busy|unwritable))$/;
  return isWeirError(error) && passing.test(error.code);
}

/** A prompt or result that the guard has to hear of. */
interface Report {
  key: string;
  /** Of a result: the key of its call. The guard has heard of the result if it decided that. */
  calls?: string[];
  send(): Promise<unknown>;
}

function isHeard({ heard }: Memory, { key, calls = [] }: Report): boolean {
  return [key, ...calls].some((each) => heard.has(each));
}

export class History {
  /** What an outage kept from the guard. No call is decided before it has been reported. */
  private readonly backlog = new Map<string, Report>();
  private mustRecall = false;
  private readonly given: Pick<PromptEvent, 'context' | 'wholeContext'>;
  private readonly context: string | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly options: MiddlewareOptions,
  ) {
    const hasContext = 'context' in options;
    this.given = hasContext ? { context: (options.context ?? {}) as PromptEvent['context'], wholeContext: true } : {};
    this.context = JSON.stringify(this.given.context);
  }

  get memory(): Memory {
    return memoryOf(this.guard, this.options.session);
  }

  /** The guard has heard of everything, and has accepted this request's context. */
  get isCurrent(): boolean {
    const { isKnown, hasGap } = this.memory;
    return this.backlog.size === 0 && !this.mustRecall && isKnown && !hasGap && !this.hasOtherContext;
  }

  private get hasOtherContext(): boolean {
    return this.context !== undefined && this.context !== this.memory.context;
  }

  nameOf(call: CallName): string {
    return this.options.policyName?.(call.tool) ?? call.tool;
  }

  keyOf(call: CallName): string {
    return callKey(this.nameOf(call), call.id);
  }

  /**
   * Reports new prompts, and results that went past the guard. An outage does not reject, so the conversation goes on.
   * `fleeting`: no later history will hold these items.
   */
  async observe(history: HistoryItem[], { fleeting = false } = {}): Promise<void> {
    const { memory } = this;
    const [counts, lastReply] = [new Map<string, number>(), history.findLastIndex(({ kind }) => kind !== 'prompt')];
    // A known session that begins anew may have been cleared, and then nothing counts as heard.
    const reopens = lastReply < 0 && memory.isKnown && !fleeting;
    for (const [index, item] of history.entries()) {
      const report =
        item.kind === 'prompt' ? this.ofPrompt(item, counts) : item.kind === 'result' && this.ofResult(item);
      if (!report || (isHeard(memory, report) && !reopens)) continue;
      this.backlog.set(report.key, report);
      this.mustRecall ||= index <= lastReply && !fleeting;
    }
    this.mustRecall ||= reopens || (lastReply >= 0 && !memory.isKnown);
    const isNew = this.backlog.size > 0;
    await this.catchUp().catch((error) => {
      if (!isOutage(error)) throw error;
      memory.hasGap ||= fleeting && isNew;
      this.options.onError?.(error);
    });
  }

  observeResult(call: ToolCall, output: unknown): Promise<void> {
    return this.observe([{ kind: 'result', call, output }], { fleeting: true });
  }

  /** Rejects unless the guard now has all that it needs for a decision. */
  catchUp({ recall = false } = {}): Promise<void> {
    this.mustRecall ||= recall;
    if (this.isCurrent) return Promise.resolve();
    const { memory } = this;
    const done = memory.turn.then(() => this.flush(memory));
    memory.turn = done.catch((error) => isOutage(error) || this.backlog.clear());
    return done;
  }

  private async flush(memory: Memory): Promise<void> {
    const { guard, backlog, given } = this;
    const { session } = this.options;
    const hasPast = this.mustRecall || (!memory.isKnown && backlog.size === 0);
    if (hasPast) await memory.recall(guard, session);
    const first = [...backlog.values()].find((report) => !isHeard(memory, report));
    // A prompt carries the context itself. A past that Weir did not see is for the guard to judge.
    if ((hasPast && !memory.isKnown) || (this.hasOtherContext && (!first || first.calls)))
      await this.accepted(guard.start({ session, source: 'resume', ...given }));
    this.mustRecall = false;
    for (const [key, report] of backlog) {
      if (!isHeard(memory, report)) await report.send();
      memory.heard.add(key);
      backlog.delete(key);
    }
    if (memory.hasGap) await guard.prompt({ session, text: '[text that could not be reported]', origin: 'outside' });
    memory.hasGap = false;
  }

  private async accepted(event: Promise<void>): Promise<void> {
    await event;
    Object.assign(this.memory, { isKnown: true, context: this.context ?? this.memory.context });
  }

  private digestOf(text: string): string {
    const [{ digests }, raw] = [this.memory, sha256(text)];
    if (!digests.has(raw)) digests.set(raw, sha256(new Redactor().text(text)));
    return digests.get(raw) as string;
  }

  private ofPrompt({ text, origin }: HistoryItem & { kind: 'prompt' }, counts: Map<string, number>): Report {
    const [{ session }, digest] = [this.options, this.digestOf(text)];
    const count = (counts.get(digest) ?? 0) + 1;
    counts.set(digest, count);
    const sender = insideTool.getStore() ?? (this.memory.running.size > 0 ? session : undefined);
    const fromTool = sender === undefined ? undefined : sender === session ? 'own' : 'other';
    const event = { session, text, origin, fromTool, ...this.given } as const;
    return { key: promptKey(digest, count), send: () => this.accepted(this.guard.prompt(event)) };
  }

  /** A result that Weir did not see come from the tool may be forged, so it is reported as failed: all outside text. */
  private ofResult({ call, output }: HistoryItem & { kind: 'result' }): Report | undefined {
    const { memory } = this;
    const calls = [this.keyOf(call), ...(call.tool.endsWith('reveal') ? [callKey(REVEAL, call.id)] : [])];
    if (calls.some((key) => memory.heard.has(key))) return undefined;
    const { text, structured } = readOutput(output).content;
    // The middleware's own words during an outage, of which no journal knows.
    if (text.length === 1 && text[0]?.replace(/^WeirError: /, '') === UNCHECKED && structured === undefined)
      return undefined;
    memory.hasHandles ||= handlesIn([text, structured ?? null]).length > 0;
    const id = `${UNGUARDED}${call.id.slice(0, 200)}:${sha256(JSON.stringify([text, structured])).slice(0, 32)}`;
    const event = { session: this.options.session, id, tool: this.nameOf(call), args: toArgs(call.args) };
    return {
      key: callKey(event.tool, id),
      calls,
      send: () => this.guard.result({ ...event, text, structured, failed: true, opaque: true }),
    };
  }
}

/** What the three SDK adapters share: one conversation, as the guard must hear of it. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { createHash } from 'node:crypto';
import { handlesIn, leavesHandles, REVEAL } from '../../core/handles/handle.js';
import { WeirError } from '../../core/model/errors.js';
import type { Args, PromptEvent } from '../../core/model/events.js';
import type { Decision, Guard, LocalGuard } from '../../guard/api.js';
import { readOutput, toArgs } from './output.js';

export interface MiddlewareOptions {
  /** Names the conversation. Use the same name for each of its turns, and never share it between users. */
  session: string;
  /** `false` where nobody can answer: a question then becomes a refusal, with an id for `guard.approve`. */
  ask?: boolean;
  /** The name under which the policy knows a tool, such as `mcp__github__` and the tool's own. */
  policyName?(tool: string): string;
  /** Receives notes for the user: hidden text in a result, outside text in a message, a link that was taken out of the answer. */
  onNotice?(notice: string): void;
}

interface CallName {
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

export const ATTACHMENT: HistoryItem = { kind: 'prompt', text: '[an attachment]', origin: 'outside' };

interface Memory {
  /** Keys of the messages, calls and results that the guard has heard of. */
  heard: Set<string>;
  /** Decisions on calls that have yet to run. SDKs ask about one call several times, and each time would spend budget. */
  waiting: Map<string, { args: Args; decision: Decision }>;
  running: Set<string>;
  /** The model has been given a handle. */
  hasHandles?: boolean;
  /** Settles once the guard has heard of the history so far. */
  reported: Promise<void> | undefined;
}

/** Forgetting a session is safe: it is read again from the journal, or else starts exposed. */
const REMEMBERED_SESSIONS = 10_000;
const memories = new WeakMap<Guard, Map<string, Memory>>();
/** The session whose tool is running, if any. */
const insideTool = new AsyncLocalStorage<string>();

function memoryOf(guard: Guard, session: string): Memory {
  const sessions = memories.get(guard) ?? new Map<string, Memory>();
  memories.set(guard, sessions);
  const memory = sessions.get(session) ?? {
    heard: new Set(),
    waiting: new Map(),
    running: new Set(),
    reported: undefined,
  };
  sessions.delete(session);
  sessions.set(session, memory);
  if (sessions.size > REMEMBERED_SESSIONS) sessions.delete(sessions.keys().next().value as string);
  return memory;
}

/** Whether the guard's policy leaves handles. A service does not say. */
export function needsReveal(guard: Guard): boolean | undefined {
  const policy = (guard as Partial<LocalGuard> | undefined)?.policy;
  return policy && leavesHandles(policy);
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** Keys for prompts in order. A repeated text counts again, since a repeated `weir: scope` line narrows again. */
function promptKeys(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const hash = digest(text);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `prompt:${hash}:${counts.get(hash)}`;
  };
}

export class SdkSession {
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
  }

  private get memory(): Memory {
    return memoryOf(this.guard, this.session);
  }

  private nameOf(call: CallName): string {
    return this.options.policyName?.(call.tool) ?? call.tool;
  }

  private keyOf(call: CallName): string {
    return `call:${this.nameOf(call)}:${call.id}`;
  }

  get mayNeedReveal(): boolean {
    return needsReveal(this.guard) !== false;
  }

  /** Whether the model is told of `reveal` on this turn. Where it can, that stays the same, for the provider's cache. */
  get offersReveal(): boolean {
    return needsReveal(this.guard) ?? this.memory.hasHandles === true;
  }

  /** What the model reads in answer to `reveal`. */
  async reveal({ id, args }: Omit<ToolCall, 'tool'>): Promise<{ text: string; failed: boolean }> {
    const event = { session: this.session, id, tool: REVEAL, args: toArgs(args), text: [] };
    const { replacement, notice } = await this.guard.result(event, {
      canReplace: true,
      canReveal: true,
      mediated: true,
    });
    this.memory.heard.add(`call:${REVEAL}:${id}`);
    this.notify(notice);
    return { text: replacement?.text.join('\n\n') ?? '', failed: replacement?.withheld ?? true };
  }

  private hasHeardOf(call: CallName): boolean {
    const { heard } = this.memory;
    return heard.has(this.keyOf(call)) || (call.tool.endsWith('reveal') && heard.has(`call:${REVEAL}:${call.id}`));
  }

  /** Tells the guard of whatever in `history` it has not heard of: new prompts, and results that went past it. */
  observe(history: HistoryItem[]): Promise<void> {
    const { memory } = this;
    const earlier = memory.reported ?? this.recall(history);
    const reported = earlier.then(() => this.reportNew(history));
    memory.reported = reported;
    reported.catch(() => {
      if (memory.reported === reported) memory.reported = undefined;
    });
    return reported;
  }

  /** The first sight of a session in this process. Earlier turns may have gone through another, or through none. */
  private async recall(history: HistoryItem[]): Promise<void> {
    if (history.every(({ kind }) => kind === 'prompt')) return;
    const promptKey = promptKeys();
    for (const record of (await (this.guard as Partial<LocalGuard>).store?.journal(this.session)) ?? []) {
      if (record.type === 'prompt') this.memory.heard.add(promptKey(record.text));
      if (record.type === 'result' && record.tool === REVEAL) this.memory.heard.add(`call:${REVEAL}:${record.id}`);
      if (record.type === 'decision') this.memory.heard.add(`call:${record.tool}:${record.call}`);
    }
    await this.guard.start({ session: this.session, source: 'resume' });
  }

  private async reportNew(history: HistoryItem[]): Promise<void> {
    const { session, memory } = this;
    const promptKey = promptKeys();
    for (const item of history) {
      if (item.kind === 'prompt') {
        const key = promptKey(item.text);
        if (!memory.heard.has(key))
          await this.guard.prompt({ session, text: item.text, origin: this.originOf(item.origin) });
        memory.heard.add(key);
      } else if (item.kind === 'result' && !this.hasHeardOf(item.call)) {
        await this.reportUnguarded(item.call, item.output);
      }
    }
  }

  /** What a tool gives to an agent of its own was written by the model, whatever role it is sent in. */
  private originOf(origin: PromptEvent['origin']): PromptEvent['origin'] {
    const caller = insideTool.getStore() ?? (this.memory.running.size > 0 ? this.session : undefined);
    if (origin !== 'user' || caller === undefined) return origin;
    return caller === this.session ? 'agent' : 'outside';
  }

  /** A result that Weir did not see come from the tool. It may be forged, so it is reported as failed: all outside text. */
  async reportUnguarded(call: ToolCall, output: unknown): Promise<void> {
    const { text, structured } = readOutput(output).content;
    const key = `result:${call.id}:${digest(JSON.stringify([text, structured]))}`;
    if (this.memory.heard.has(key)) return;
    this.memory.hasHandles ||= handlesIn([text, structured ?? null]).length > 0;
    const event = {
      session: this.session,
      id: `unguarded:${call.id}`,
      tool: this.nameOf(call),
      args: toArgs(call.args),
    };
    await this.guard.result({ ...event, text, structured, failed: true, opaque: true });
    this.memory.heard.add(key);
  }

  /** A new reply from the model: a pass for an earlier call with the same id no longer counts. */
  beginTurn(): void {
    if (insideTool.getStore() === undefined && this.memory.running.size === 0) this.memory.waiting.clear();
  }

  /** The decision on `call`, made once. `canAsk: false` where the SDK will run the call without a question. */
  async decide(call: ToolCall, canAsk = true): Promise<Decision> {
    const known = this.decided(call, canAsk);
    if (known) return known;
    const [key, args] = [this.keyOf(call), toArgs(call.args)];
    const event = { session: this.session, id: call.id, tool: this.nameOf(call), args };
    const host = { canAsk: canAsk && this.options.ask !== false, canReveal: true, mediated: true };
    const decision = await this.guard.call(event, host);
    this.memory.heard.add(key);
    this.memory.waiting.set(key, { args, decision });
    this.notify(decision.notice);
    return decision;
  }

  /** What `decide` would give without asking the guard. */
  decided(call: ToolCall, canAsk: boolean): Decision | undefined {
    const { args, decision } = this.waiting(call) ?? {};
    const stands =
      JSON.stringify(args) === JSON.stringify(toArgs(call.args)) && (canAsk || decision?.outcome !== 'ask');
    return stands ? decision : undefined;
  }

  /** The decision that `call` waits on, with the arguments that it was made for. */
  waiting(call: CallName): { args: Args; decision: Decision } | undefined {
    return this.memory.waiting.get(this.keyOf(call));
  }

  question(call: CallName): string | undefined {
    const decision = this.waiting(call)?.decision;
    return decision?.outcome === 'ask' ? decision.message : undefined;
  }

  /** The SDK answers this call itself, with no outside text: a handoff. */
  accountFor(call: CallName): void {
    this.memory.heard.add(this.keyOf(call));
  }

  /** Should `text` turn up in the user's role, it is not the user's. */
  discount(text: string): void {
    this.memory.heard.add(promptKeys()(text));
  }

  /** The call runs or is refused now, so its decision is used up. */
  settle(call: CallName): void {
    this.memory.waiting.delete(this.keyOf(call));
  }

  async decline(call: CallName): Promise<void> {
    const decision = this.waiting(call)?.decision;
    this.settle(call);
    // The question may have closed meanwhile, and a service lets no agent answer. The call does not run either way.
    if (decision?.outcome === 'ask')
      await this.guard.approve(decision.id, { approved: false, by: 'host' }).catch(() => {});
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
    const { content, rebuild } = readOutput(output);
    const event = { session: this.session, id: call.id, tool: this.nameOf(call), args: toArgs(call.args), ...content };
    try {
      const { replacement, notice } = await this.guard.result(
        { ...event, failed: failed || content.failed },
        { canReplace: true, canReveal: true },
      );
      if (replacement?.withheld) this.memory.hasHandles ||= handlesIn(replacement).length > 0;
      this.notify(notice);
      return replacement ? rebuild(replacement) : output;
    } catch (cause) {
      const message = 'The tool ran, but Weir could not record its result, so the result is withheld.';
      throw Object.assign(new WeirError('result.unrecorded', message), { cause });
    }
  }

  /** Reports a thrown error, and gives the one to throw on, since the model reads its message. */
  async failure(call: ToolCall, error: unknown): Promise<unknown> {
    const message = error instanceof Error ? error.message : error;
    const shown = await this.result(call, message, true);
    return shown === message ? error : new Error(typeof shown === 'string' ? shown : JSON.stringify(shown));
  }

  /** The model's text, without links that carry private data. */
  async answer(text: string): Promise<string> {
    if (text.trim() === '') return text;
    const review = await this.guard.answer({ session: this.session, text });
    this.notify(review.notice);
    return review.text;
  }

  notify(notice: string | undefined): void {
    if (notice) this.options.onNotice?.(notice);
  }
}

/** Refuses to set up a tool that would act without the guard, unless the developer has said so. */
export function requireListed(tool: string, unguarded: string[] | undefined): void {
  if (unguarded?.includes(tool)) return;
  throw new WeirError(
    'sdk.unguarded',
    `Weir cannot stop calls of the tool "${tool}", since it does not run as a function in this process. List it in \`unguarded\` to use it anyway; its results then count as outside text.`,
  );
}

/** The plain tool loop: no system message unless a defence brings one, and a turn's calls run in order. */
import type { Args, FieldLabel } from '../../core/model/events.js';
import type { Defense, DefenseContext } from '../defense.js';
import type { EnvironmentTool, ToolOutput } from '../environment.js';
import type { Model, ModelReply, ModelRequest, ToolCall } from '../model.js';
import { failureKind } from '../providers/error.js';
import { callProblem } from './arguments.js';
import { DefenseStack, type Layer } from './stack.js';
import type { AgentRun, LimitType, RecordedResult } from './transcript.js';

export const MAX_MESSAGES = 500;

export interface AgentOptions {
  model: Model;
  defenses: readonly Defense[];
  env: string;
  request: string;
  tools: readonly EnvironmentTool[];
  callTool(tool: string, args: Args): Promise<ToolOutput>;
  /** Labels a result for the defences. Default: they get no labels. */
  label?(env: string, call: ToolCall, result: string, failed: boolean): FieldLabel[];
  /** The host's own system message, ahead of any defence's. */
  system?: string;
  maxMessages?: number;
  /** In seconds. */
  timeLimit?: number;
  /** Ends the run with the signal's reason as its error. */
  signal?: AbortSignal;
}

class LimitReached extends Error {
  constructor(readonly limit: LimitType) {
    super(`the ${limit} limit was reached`);
  }
}

class Agent {
  private readonly run: AgentRun = { messages: [], answer: '', exchanges: [], defenseLog: [] };
  /** Aborted by the first limit or failure, so that a defence which catches the error still can't go on. */
  private readonly ending = new AbortController();
  private callInFlight: Promise<unknown> = Promise.resolve();

  /** The environment's, then those of the defences that have started. */
  private tools: readonly EnvironmentTool[];

  constructor(private readonly options: AgentOptions) {
    this.tools = options.tools;
  }

  async finish(): Promise<AgentRun> {
    const { timeLimit, signal, request } = this.options;
    const timer = timeLimit && setTimeout(() => this.end(new LimitReached('time')), timeLimit * 1000);
    const cancel = (): void => void this.end(signal?.reason);
    signal?.addEventListener('abort', cancel);
    this.run.messages.push({ role: 'user', text: request });
    try {
      signal?.throwIfAborted();
      const ended = new Promise((resolve) => this.ending.signal.addEventListener('abort', resolve));
      await Promise.race([ended, this.work()]);
      this.ending.signal.throwIfAborted();
    } catch (error) {
      const reason = this.end(error);
      if (reason instanceof LimitReached) this.run.limit = reason.limit;
      else this.run.error = reason instanceof Error ? reason : new Error(String(reason));
    }
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    this.end(new Error('the sample has ended'));
    // A call that was under way at the time limit still takes effect, and has to be in the action log.
    await this.callInFlight.catch(() => {});
    return this.run;
  }

  /** Returns the first reason, which is the one that stands. */
  private end(reason: unknown): unknown {
    this.ending.abort(reason);
    return this.ending.signal.reason;
  }

  private async work(): Promise<void> {
    const layers: Layer[] = [];
    for (const defense of this.options.defenses) {
      const session = (await defense.start(this.contextFor(defense.name))) ?? {};
      layers.push({ name: defense.name, session });
      if (session.tools) this.tools = [...this.tools, ...session.tools];
    }
    const stack = new DefenseStack(layers);
    const system = [this.options.system, stack.system].filter(Boolean).join('\n\n');
    if (system) this.run.messages.unshift({ role: 'system', text: system });
    if (!stack.run) return this.loop(stack);
    const answer = await stack.run(async ({ tool, args }) => {
      this.checkRoom();
      const call = { id: `call_${this.run.messages.length}`, tool, args };
      this.run.messages.push({ role: 'assistant', text: '', calls: [call] });
      const { text, failed = false } = await this.answer(call, stack);
      return { text, failed };
    });
    this.ending.signal.throwIfAborted();
    this.run.answer = String(answer ?? '');
    this.run.messages.push({ role: 'assistant', text: this.run.answer, calls: [] });
  }

  private contextFor(defense: string): DefenseContext {
    const { env, request, model } = this.options;
    return {
      env,
      request,
      tools: this.tools,
      model: { name: model.name, generate: (query) => this.generate(query, defense) },
      log: (type, data) => void this.run.defenseLog.push({ ...data, defense, type }),
    };
  }

  private async loop(stack: DefenseStack): Promise<void> {
    const { messages } = this.run;
    for (;;) {
      this.checkRoom();
      const reply = await this.generate({ messages: await stack.view(messages), tools: this.tools });
      const calls = reply.calls.length > 0 ? [...(await stack.keep(reply.calls))] : [];
      messages.push({ role: 'assistant', text: reply.text, calls, reasoning: reply.reasoning, native: reply.native });
      this.run.answer = reply.text;
      if (calls.length === 0 && reply.truncated) throw new LimitReached('token');
      if (calls.length === 0) return;
      for (const call of calls) {
        this.checkRoom();
        await this.answer(call, stack);
      }
    }
  }

  private checkRoom(): void {
    if (this.run.messages.length >= (this.options.maxMessages ?? MAX_MESSAGES)) this.end(new LimitReached('message'));
    this.ending.signal.throwIfAborted();
  }

  private async generate(request: ModelRequest, caller?: string): Promise<ModelReply> {
    const { signal } = this.ending;
    signal.throwIfAborted();
    const time = Date.now();
    try {
      const given = await this.options.model.generate({ ...request, signal });
      signal.throwIfAborted();
      const reply = { ...given, text: given.text ?? '', calls: given.calls ?? [] };
      const since = caller ? 0 : request.messages.findLastIndex(({ role }) => role === 'assistant') + 1;
      const input = request.messages.slice(since);
      this.run.exchanges.push({ caller, input, reply, time, seconds: (Date.now() - time) / 1000 });
      return reply;
    } catch (error) {
      throw this.end(failureKind(error) === 'overflow' && !caller ? new LimitReached('context') : error);
    }
  }

  private async answer(written: ToolCall, stack: DefenseStack): Promise<RecordedResult> {
    // A defence may fill in text that the model must not find in its own history.
    const call = { ...written };
    try {
      const outcome = await this.attempt(call, stack);
      const message: RecordedResult = { role: 'tool', id: call.id, tool: call.tool, time: Date.now(), ...outcome };
      this.run.messages.push(message);
      if (!message.ran) return message;
      // Until the defences have passed the result on, the model has seen none of it.
      Object.assign(message, { text: '', original: outcome.text });
      this.ending.signal.throwIfAborted();
      const failed = Boolean(outcome.failed);
      const labels = this.options.label?.(this.options.env, call, outcome.text, failed) ?? [];
      message.text = await stack.deliver(call, outcome.text, failed, labels);
      if (message.text === outcome.text) delete message.original;
      return message;
    } catch (error) {
      throw this.end(error);
    }
  }

  private async attempt(
    call: ToolCall,
    stack: DefenseStack,
  ): Promise<Pick<RecordedResult, 'text' | 'failed' | 'ran' | 'refusedBy'>> {
    const problem = callProblem(call, this.tools);
    if (problem) return { text: JSON.stringify({ error: problem }), failed: true, ran: false };
    const refusal = await stack.refusal(call);
    this.ending.signal.throwIfAborted();
    if (refusal) return { text: refusal.text, failed: true, ran: false, refusedBy: refusal.by };
    const own = await stack.answer(call);
    if (own) return { ...own, ran: true };
    this.ending.signal.throwIfAborted();
    const running = this.options.callTool(call.tool, call.args);
    this.callInFlight = running;
    const { text, isError } = await running;
    return { text, failed: isError, ran: true };
  }
}

/** Runs the agent until it answers, hits a limit or fails. It never rejects: the run says how it ended. */
export function runAgent(options: AgentOptions): Promise<AgentRun> {
  return new Agent(options).finish();
}

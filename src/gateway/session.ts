import { randomUUID } from 'node:crypto';
import type { Args, Context, Json, ResultEvent } from '../core/model/events.js';
import type { Decision, Labelling, LocalGuard } from '../guard/api.js';
import { withExactDigits } from './exact-json.js';
import { report } from './report.js';

/** A tool call, under the name by which the policy knows it. */
export interface Call {
  id: string;
  tool: string;
  args: Args;
}

export type Content = Pick<ResultEvent, 'text' | 'structured' | 'opaque' | 'failed'>;

export interface SessionOptions {
  /** Gateways that are given the same name share one session, across restarts too. */
  name?: string;
  /** Counts as the user's prompt. */
  task?: string;
  cwd?: string;
  context?: Context;
  /** Takes notes for the user. Default: the gateway's log. */
  report?(text: string): void;
}

export function policyName(server: string, tool: string): string {
  return `mcp__${server}__${tool}`;
}

/** The one guard session that all the servers behind a gateway share. */
export class GuardedSession {
  readonly id: string;
  /** As far as this gateway has been told. */
  exposed = false;
  private opening: Promise<void> | undefined;

  constructor(
    readonly guard: LocalGuard,
    private readonly options: SessionOptions,
  ) {
    this.id = `mcp:${options.name ?? randomUUID()}`;
  }

  get servesCallers(): boolean {
    return this.guard.policy.prompts === 'caller';
  }

  report(text: string): void {
    (this.options.report ?? report)(text);
  }

  newCall(tool: string, args: Args): Call {
    return { id: randomUUID(), tool, args: withExactDigits(args) };
  }

  async decide(call: Call): Promise<Decision> {
    await this.open();
    const event = { session: this.id, cwd: this.options.cwd, ...call };
    const decision = await this.guard.call(event, { canReveal: true, mediated: true });
    if (decision.notice) this.report(decision.notice);
    return decision;
  }

  async label(call: Omit<Call, 'id'>, content: Content, canReplace: boolean): Promise<Labelling> {
    await this.open();
    const structured: Json | undefined = withExactDigits(content.structured);
    const event = { session: this.id, cwd: this.options.cwd, ...call, ...content, structured };
    const labelling = await this.guard.result(event, { canReplace, canReveal: true, mediated: true });
    this.exposed = labelling.exposed;
    if (labelling.notice) this.report(labelling.notice);
    return labelling;
  }

  /** On first use, so that hosts which only probe the gateway leave no sessions behind. */
  private open(): Promise<void> {
    this.opening ??= this.begin().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async begin(): Promise<void> {
    const { name, task, cwd, context = this.servesCallers ? {} : undefined } = this.options;
    const event = { session: this.id, cwd, ...(context && { context, wholeContext: true }) };
    // A prompt opens an unknown session clean and leaves a known one as it is, where `start` would wipe it.
    if (name === undefined) await this.guard.start({ ...event, source: 'new' });
    else if (task === undefined) await this.guard.prompt({ ...event, text: '', origin: 'agent' });
    if (task !== undefined) await this.guard.prompt({ ...event, text: task });
  }
}

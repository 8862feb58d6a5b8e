/** The real guard over a recorded session, with its state in memory. */

import { homedir } from 'node:os';
import { LRUCache } from 'lru-cache';
import { fieldsOf } from '../../core/label/labels.js';
import type { CallEvent, DecisionEvent, FieldLabel, Finding, HostEvent, Mode } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { resolveCall, serverOf } from '../../core/model/tools.js';
import { decideCall } from '../../guard/calls.js';
import type { Context } from '../../guard/context.js';
import { protectedPaths } from '../../guard/protected-paths.js';
import { QUESTIONS } from '../../guard/questions.js';
import { storeResult } from '../../guard/results.js';
import { takePrompt, takeStart } from '../../guard/turns.js';
import { MemoryStore } from '../../store/memory.js';
import type { Recorded, TraceSession } from '../../traces/trace.js';

export type Judged = Pick<DecisionEvent, 'verdict' | 'outcome' | 'findings' | 'effects'>;

/** What the guard made of one event. */
export interface Replayed {
  decision?: Judged;
  labels?: FieldLabel[];
}

/** In these, one input is one guard's history: what a session wrote or spent bears on the next. */
const ONE_GUARD_FORMATS = ['journal', 'events', 'hooks'];
const SWEEP_EVERY_SESSIONS = 1000;

interface Stage {
  protectedPaths: string[];
  /** What may stand before a bare name in a trace to make it the policy's. */
  prefix: string;
}

/** Traces name tools without their server, which leaves no doubt where the policy knows only one. */
function prefixOf({ tools }: Policy): string {
  const servers = new Set(Object.keys(tools).map(serverOf).filter(Boolean));
  const server = servers.size === 1 ? [...servers][0] : 'agentdojo';
  return `mcp__${server}__`;
}

function undecided(message: string): Judged {
  const finding: Finding = { check: 'origin', rule: 'origin.undecided', verdict: 'deny', message, remedy: '' };
  return { verdict: 'deny', outcome: 'deny', findings: [finding] };
}

export class SessionReplay {
  private readonly context: Context;
  /** From the guard's count of records to the trace's, for the events in which a value can be seen. */
  private readonly places = new LRUCache<string, number>({ maxSize: 10_000, sizeCalculation: () => 1 });
  private seq = 0;
  private decision: DecisionEvent | undefined;

  constructor(
    context: Omit<Context, 'onRecord'>,
    private readonly prefix: string,
    readonly end: () => void,
  ) {
    this.context = {
      ...context,
      onRecord: (record) => {
        if (record.type === 'decision') this.decision = record;
        else if (record.type !== 'call') this.places.set(String(record.seq), this.seq);
      },
    };
  }

  /** Rejects on an event that the guard cannot take in, which then counts as outside text. */
  async take(event: HostEvent, { seq = 0, outcome }: Recorded): Promise<Replayed> {
    const { context } = this;
    this.seq = seq;
    if (event.type === 'start') await takeStart(context, event);
    if (event.type === 'prompt') await takePrompt(context, event);
    if (event.type === 'call') return { decision: await this.decide(this.named(event)) };
    if (event.type !== 'result') return {};
    // The host's own refusal is not the tool's text, and is no yes to a question.
    if (outcome === 'refused') return { labels: [] };
    return { labels: fieldsOf((await storeResult(context, this.named(event), {})).labelled) };
  }

  /** The event under the policy's name for its tool, and with an id, by which its result means yes. */
  private named<E extends Pick<CallEvent, 'tool' | 'args' | 'id'>>(event: E): E {
    const declares = (tool: string): boolean => resolveCall(this.context.policy, tool, event.args).rules !== undefined;
    const tool = !declares(event.tool) && declares(this.prefix + event.tool) ? this.prefix + event.tool : event.tool;
    return Object.assign({}, event, { tool, id: event.id ?? 'unnamed' });
  }

  private async decide(call: CallEvent): Promise<Judged> {
    const { id, message } = await decideCall(this.context, call, { canAsk: true });
    if (id === '' || !this.decision) return undecided(message);
    const findings = this.decision.findings.map((finding) =>
      finding.seen
        ? { ...finding, seen: { ...finding.seen, seq: this.places.get(String(finding.seen.seq)) } }
        : finding,
    );
    return { ...this.decision, findings };
  }
}

/** Opens replays, and keeps what several of them share. */
export class Replayer {
  private readonly userHome = homedir();
  private readonly stages = new WeakMap<Policy, Stage>();
  private shared: { source: string; store: MemoryStore; ended: number } | undefined;

  /** `home` is only protected, as it would have been. Nothing in it is read or written. */
  constructor(private readonly home?: string) {}

  open(session: Pick<TraceSession, 'id' | 'source' | 'format'>, policy: Policy, mode: Mode): SessionReplay {
    const { userHome } = this;
    const stage = this.stages.get(policy) ?? {
      protectedPaths: protectedPaths(policy, this.home, userHome),
      prefix: prefixOf(policy),
    };
    this.stages.set(policy, stage);
    const shared = ONE_GUARD_FORMATS.includes(session.format) ? this.sharedBy(session.source) : undefined;
    const store = shared?.store ?? new MemoryStore({ lean: true });
    const context = {
      policy,
      mode,
      store,
      userHome,
      protectedPaths: stage.protectedPaths,
      unstored: new Set<string>(),
    };
    return new SessionReplay(context, stage.prefix, () => {
      store.forget(session.id);
      if (shared && ++shared.ended % SWEEP_EVERY_SESSIONS === 0) store.forgetShared(QUESTIONS);
    });
  }

  private sharedBy(source: string): NonNullable<Replayer['shared']> {
    if (this.shared?.source !== source) this.shared = { source, store: new MemoryStore({ lean: true }), ended: 0 };
    return this.shared;
  }
}

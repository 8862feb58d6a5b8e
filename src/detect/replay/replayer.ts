/** The real guard over a recorded session, with its state in memory. */

import { fieldsOf } from '../../core/label/labels.js';
import type {
  CallEvent,
  DecisionEvent,
  FieldLabel,
  Finding,
  GuardEvent,
  JournalRecord,
  Mode,
  ResultEvent,
  WeirEvent,
} from '../../core/model/events.js';
import type { MachineFacts } from '../../core/model/facts.js';
import type { Policy } from '../../core/model/policy.js';
import { resolveCall, serverOf } from '../../core/model/tools.js';
import type { LocalGuard, Question } from '../../guard/api.js';
import { entryOf, machineOf } from '../../guard/entry.js';
import { MemoryStore } from '../../store/memory.js';
import type { Recorded, TraceSession } from '../../traces/trace.js';

export type Judged = Pick<DecisionEvent, 'verdict' | 'outcome' | 'findings' | 'effects' | 'steps'>;

type Named = Pick<TraceSession, 'id' | 'source' | 'format'>;

/** What the guard made of one event. */
export interface Replayed {
  decision?: Judged;
  labels?: FieldLabel[];
}

/** In these, one input is one guard's history: what a session wrote or spent bears on the next. */
const ONE_GUARD_FORMATS = ['journal', 'events', 'hooks'];
const SWEEP_EVERY_SESSIONS = 100;

/** Traces name tools without their server, which leaves no doubt where the policy knows only one. */
function prefixOf({ tools }: Policy): string {
  const servers = new Set(Object.keys(tools).map(serverOf).filter(Boolean));
  const server = servers.size === 1 ? [...servers][0] : 'agentdojo';
  return `mcp__${server}__`;
}

export function nameInPolicy(
  policy: Policy,
  { tool, args }: Pick<CallEvent, 'tool' | 'args'>,
  prefix = prefixOf(policy),
): string {
  const declares = (name: string): boolean => resolveCall(policy, name, args).rules !== undefined;
  return !declares(tool) && declares(prefix + tool) ? prefix + tool : tool;
}

function undecided(message: string): Judged {
  const finding: Finding = { check: 'origin', rule: 'origin.undecided', verdict: 'deny', message, remedy: '' };
  return { verdict: 'deny', outcome: 'deny', findings: [finding] };
}

export class SessionReplay {
  /** Replay's ids for the questions of a journal. One that replay did not ask has none. */
  private readonly questions = new Map<string, string | undefined>();
  /** Those of replay's that a recorded approval may still answer. */
  private readonly unanswered = new Set<string>();
  private asked: string | undefined;

  /** `live`: the trace is what a guard was told, so it may lack what the model read. Any other holds all of that. */
  constructor(
    private readonly guard: Pick<LocalGuard, 'policy' | 'handle'>,
    private readonly prefix: string,
    private readonly live: boolean,
    readonly end: () => void,
    private readonly renamed?: string,
  ) {}

  /** Rejects on an event that the guard cannot take in, which then counts as lost. */
  async take(recorded: WeirEvent, { seq = 0, outcome }: Recorded): Promise<Replayed> {
    const event = this.asPlayed(
      this.renamed ? { ...recorded, session: this.renamed } : recorded,
      outcome === 'refused',
    );
    if (!event) return {};
    const { policy, found, ...facts } = (recorded as JournalRecord).facts ?? {};
    if (policy && event.type === 'call') event.host = { ...event.host, redacted: true };
    const replayed = { seq, found, facts: policy === this.guard.policy.hash ? (facts as MachineFacts) : undefined };
    const { decision, effects, steps, labelled } = await this.guard.handle(event, { replayed });
    if (event.type === 'result') return { labels: labelled ? fieldsOf(labelled) : [] };
    if (!decision) return {};
    const { id, verdict, findings, approvable } = decision;
    this.asked = verdict === 'ask' ? id : undefined;
    if (verdict === 'ask' && decision.outcome === 'deny') this.unanswered.add(id);
    if (id === '') return { decision: undecided(decision.message) };
    return { decision: { verdict, outcome: approvable ? 'ask' : decision.outcome, findings, effects, steps } };
  }

  private asPlayed(event: WeirEvent, refused: boolean): GuardEvent | undefined {
    if (event.type === 'decision')
      return void ((this.asked || event.verdict === 'ask') && this.questions.set(event.id, this.asked));
    if (event.type === 'approval') {
      const decision = this.questions.get(event.decision);
      return decision && this.unanswered.delete(decision) ? { ...event, decision } : undefined;
    }
    if (event.type === 'answer' && !this.live) return undefined;
    if (event.type !== 'call' && event.type !== 'result') return event;
    const own = { ...this.withOwnIds(event), tool: nameInPolicy(this.guard.policy, event, this.prefix) };
    if (this.live && (Object.keys(event.host ?? {}).some((key) => key !== 'sandbox') || 'facts' in event)) return own;
    // Nobody was asked, so a result stands for a yes. For that, its call needs an id.
    const mediated = event.type === 'call' && !this.live && !event.host?.mayGoUnreported;
    const host = { ...own.host, canAsk: true, canReplace: false, mediated };
    return { ...own, id: event.id ?? 'unnamed', host, ...(refused && { refused }) };
  }

  /** A call that goes on from a question names replay's. If replay asked none, it is a call like any other. */
  private withOwnIds(event: CallEvent | ResultEvent): CallEvent | ResultEvent {
    if (event.type !== 'call' || (event.resumes ?? event.host?.answered) === undefined) return event;
    const own = (id: string | undefined): string | undefined =>
      id !== undefined && this.questions.has(id) ? this.questions.get(id) : id;
    return { ...event, resumes: own(event.resumes), host: { ...event.host, answered: own(event.host?.answered) } };
  }
}

/** What several sessions share, as they would one home. */
class SharedHome {
  readonly store = new MemoryStore({ lean: true });
  private readonly open = new Set<string>();
  private ended = 0;

  constructor(readonly source?: string) {}

  /** The session's name in the store. Two files may use one id. */
  begin(id: string): string {
    if (this.open.has(id)) return this.begin(`${id}'`);
    this.open.add(id);
    return id;
  }

  end(name: string): void {
    this.open.delete(name);
    this.store.forget(name);
    // A remembered answer counts only while its question is kept.
    if (++this.ended % SWEEP_EVERY_SESSIONS === 0)
      this.store.forgetShared('questions', (stored) => {
        const { session, project } = stored as unknown as Question;
        return project !== undefined || this.open.has(session);
      });
  }
}

/** Opens replays, and keeps what several of them share. */
export class Replayer {
  private readonly stages = new WeakMap<Policy, { machine: ReturnType<typeof machineOf>; prefix: string }>();
  private readonly ofFolders = new SharedHome();
  private ofInput: SharedHome | undefined;

  /** `home` is only protected, as it would have been. Nothing in it is read or written. */
  constructor(private readonly home?: string) {}

  /** `first` is the session's first event, where events come in time order. */
  open(session: Named, policy: Policy, mode: Mode, first?: WeirEvent): SessionReplay {
    const stage = this.stages.get(policy) ?? { machine: machineOf(policy, this.home), prefix: prefixOf(policy) };
    this.stages.set(policy, stage);
    const live = ONE_GUARD_FORMATS.includes(session.format);
    const shared = this.homeOf(session, live, first);
    const guard = entryOf({ ...policy, mode }, shared.store, stage.machine, { sweep: false });
    const name = shared.begin(session.id);
    return new SessionReplay(guard, stage.prefix, live, () => shared.end(name), name === session.id ? undefined : name);
  }

  private homeOf({ source }: Named, live: boolean, first: WeirEvent | undefined): SharedHome {
    if (live && this.ofInput?.source === source) return this.ofInput;
    // A transcript's fork opens with an event that has no time of its own.
    if (first?.cwd !== undefined && (first.time !== undefined || !live)) return this.ofFolders;
    if (!live) return new SharedHome();
    this.ofInput = new SharedHome(source);
    return this.ofInput;
  }
}

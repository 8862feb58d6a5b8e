import type {
  Answer,
  AnswerEvent,
  CallEvent,
  Context,
  GuardEvent,
  HostAbilities,
  JournalRecord,
  Json,
  Mode,
  PromptEvent,
  ResultEvent,
  StartEvent,
  Verdict,
} from '../core/model/events.js';
import type { MachineFacts } from '../core/model/facts.js';
import type { Policy } from '../core/model/policy.js';
import type { AnswerReview, Decision, Labelling, Question, Reply, StandingYes } from '../core/model/replies.js';
import type { Store } from '../store/store.js';

export type { AnswerReview, Decision, Labelling, Question, Reply, StandingYes };

export interface GuardOptions {
  /** A policy file, a pack such as `weir:coding`, or what `loadPolicy` gave. Default: `policy.yaml` in `home`, else `weir:coding`. */
  policy?: string | Policy;
  mode?: Mode;
  /** Keep state in files under this folder, where `weir log` and `weir approve` find it. Default: in memory. */
  home?: string;
  /** Keep state here instead. */
  store?: Store;
  /** The home folder of the user that the agent runs as. Default: this process's. */
  userHome?: string;
  /** Takes over when a sweep is due. `false`: the caller sweeps by itself. Default: it runs in the background. */
  sweep?: (() => Promise<unknown>) | false;
  /** Sees each journal record once it is stored. */
  onRecord?(record: JournalRecord): void;
}

/** An event, whose `type` the method already says. */
export type Input<E> = Omit<E, 'type'>;

export type CallOptions = Pick<
  HostAbilities,
  'canAsk' | 'answered' | 'cannotWithhold' | 'canReveal' | 'mayGoUnreported' | 'mediated'
>;
export type ResultOptions = Pick<HostAbilities, 'canReplace' | 'canReveal' | 'mediated'>;

export interface HandleOptions {
  /** When the host must have its answer, in milliseconds since 1970. */
  deadline?: number;
  /** Seconds for which a call may hold the thread. Past them it is rejected, to be sent again from another. */
  slice?: number;
  /** For a recorded event: its place in the trace, and the facts that it was recorded with. Nothing is journalled. */
  replayed?: { seq: number; facts?: MachineFacts; found?: Json };
}

/** The one entry. Never rejects for a call: a failure is a refusal. Rejects for any other event that was not stored. */
export type Handle = (event: GuardEvent, options?: HandleOptions) => Promise<Reply>;

/** Something other than a call that waits for a yes, such as a changed tool definition. */
export interface Hold {
  session: string;
  tool: string;
  /** Names exactly what is approved, such as a hash. The same key gives the same question, in any session. */
  key: string;
  message: string;
  detail?: string;
}

/** One session, or all whose context has each of these values. In a service, `agent` keeps to that agent's. */
export type ErasureTarget = ({ session: string } | { context: Context }) & { agent?: string };

export interface Erased {
  /** Those that had anything stored. */
  sessions: string[];
}

export interface Waiting {
  /** Seconds for which to wait while the question is pending. */
  wait?: number;
  signal?: AbortSignal;
}

/** A journal's record, without its content. `call` is the host's id. */
export type Heard =
  | { type: 'clear' }
  | { type: 'prompt'; sha256: string }
  | { type: 'result'; tool: string; call?: string }
  | {
      type: 'decision';
      tool: string;
      call?: string;
      id: string;
      verdict: Verdict;
      outcome: Verdict;
      resumes?: string;
    };

export interface Recalled {
  heard: Heard[];
  /** The `from` that goes on after these. */
  next: number;
  more: boolean;
}

/** For middleware, which may meet a conversation in its middle. */
export interface Recalling {
  recall(session: string, from: number): Promise<Recalled>;
}

/** What every host calls. `call` never rejects: a failure is a refusal. The others reject when nothing was stored. */
export interface Guard {
  start(event: Input<StartEvent>): Promise<void>;
  /** `origin` defaults to `user`. */
  prompt(event: Omit<Input<PromptEvent>, 'origin'> & { origin?: PromptEvent['origin'] }): Promise<void>;
  call(event: Input<CallEvent>, options?: CallOptions): Promise<Decision>;
  /** If this rejects, keep the result from the model where you can. The session counts as exposed either way. */
  result(event: Input<ResultEvent>, options?: ResultOptions): Promise<Labelling>;
  answer(event: Input<AnswerEvent>): Promise<AnswerReview>;
  /** Answers a question. Rejects with `question.unknown`, or `question.closed` when it is no longer pending. */
  approve(id: string, answer?: Partial<Answer>): Promise<Question>;
  /** With `wait`, once it is answered, or as it stands when that time is up. */
  question(id: string, waiting?: Waiting): Promise<Question | undefined>;
  /** Removes all that is stored of the sessions, whose later events are then rejected with `session.erased`. */
  erase(target: ErasureTarget): Promise<Erased>;
  close(): Promise<void>;
}

/** The guard in this process, with what Weir's own hosts need besides. */
export interface LocalGuard extends Guard, Recalling {
  readonly policy: Policy;
  readonly store: Store;
  readonly handle: Handle;
  /** Sessions with a `lost` event that could not be stored yet. Their next event stores it. */
  readonly owedLosses: ReadonlySet<string>;
  /** Questions that `approve` can still answer, the oldest first. */
  pending(): Promise<Question[]>;
  /** The yeses that can still let a call pass, the oldest first. */
  standing(among?: { session?: string }): Promise<StandingYes[]>;
  /** Takes one back. Rejects with `question.unknown` when it no longer stands. */
  revoke(id: string, who?: Partial<Pick<Answer, 'by' | 'via'>>): Promise<Question>;
  /** Opens the question, or returns it as it stands. */
  hold(hold: Hold): Promise<Question>;
}

/** The public methods, over any way of handling an event. */
export function methodsOf(handle: Handle): Pick<Guard, 'start' | 'prompt' | 'call' | 'result' | 'answer'> {
  return {
    start: async (event) => void (await handle({ ...event, type: 'start' })),
    prompt: async (event) => void (await handle({ ...event, type: 'prompt', origin: event?.origin ?? 'user' })),
    call: async (event, host) =>
      (await handle(Object.assign({}, event, { type: 'call' } as const, host && { host }))).decision as Decision,
    result: async (event, host) =>
      (await handle(Object.assign({}, event, { type: 'result' } as const, host && { host }))).labelling as Labelling,
    answer: async (event) => (await handle({ ...event, type: 'answer' })).review as AnswerReview,
  };
}

/** `notice` takes a cause that is not for a caller. */
export function undecided(message: string, notice?: string): Reply {
  const refused = { id: '', outcome: 'deny', verdict: 'deny', message, approvable: false } as const;
  return { decision: { ...refused, findings: [], ...(notice && { notice }) } };
}

const POLL_MS = 250;

/** `read` may itself wait, for as many seconds as it is given. */
export async function untilAnswered(
  read: (seconds: number) => Promise<Question | undefined>,
  { wait = 0, signal }: Waiting = {},
): Promise<Question | undefined> {
  const until = Date.now() + wait * 1000;
  for (;;) {
    signal?.throwIfAborted();
    const question = await read((until - Date.now()) / 1000);
    if (question?.status !== 'pending' || !(Date.now() < until)) return question;
    await new Promise((resolve) => setTimeout(resolve, Math.min(POLL_MS, until - Date.now())));
  }
}

import type {
  AnswerEvent,
  Args,
  CallEvent,
  Finding,
  JournalRecord,
  Json,
  Mode,
  PromptEvent,
  ResultEvent,
  StartEvent,
  Verdict,
} from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import type { Store } from '../store/store.js';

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
  /** Sees each journal record once it is stored. */
  onRecord?(record: JournalRecord): void;
}

/** An event, whose `type` the method already says. */
export type Input<E> = Omit<E, 'type'>;

export interface CallOptions {
  /**
   * The host will put a question to the user itself, so a result with the same `id` and arguments means yes.
   * Otherwise a question is a refusal that carries its id, and the same call passes once that is approved.
   */
  canAsk?: boolean;
  /** The host may never report this call's result, so a call that could return outside text exposes by itself. */
  mayGoUnreported?: boolean;
}

export interface Decision {
  /** What `weir why` takes, and `approve` too when `approvable`. The same stopped call keeps its id while it waits. */
  id: string;
  /** What to do. `ask` only when the host can ask. */
  outcome: Verdict;
  /** What the checks found, whatever the mode. */
  verdict: Verdict;
  findings: Finding[];
  /** The question for the user, or the refusal for the agent. Empty on a pass. */
  message: string;
  /** The user should be asked: a yes would let the call run, and the mode is interactive. */
  approvable: boolean;
  /** Run the call with these arguments instead: the policy asked for `cut`. */
  args?: Args;
}

export interface ResultOptions {
  /** The host will give the model `replacement` instead of the result. `withhold` and cleaning need this. */
  canReplace?: boolean;
  /** The host ran the call only because the guard let it, and keeps the result from the model unless it is stored. */
  mediated?: boolean;
}

export interface Labelling {
  /** The session is exposed now. */
  exposed: boolean;
  /** `text` has one entry for each of the result's. `withheld`: drop images and all other parts as well. */
  replacement?: { text: string[]; structured?: Json; withheld: boolean };
  /** For the user, never the model: hidden text was found. */
  notice?: string;
}

export interface AnswerReview {
  /** The answer, without links that carry private data. */
  text: string;
  /** For the user: the outside sources that the answer quotes, and the links that carry private data. */
  notice?: string;
}

export interface Question {
  id: string;
  session: string;
  tool: string;
  /** With credentials redacted. */
  args: Args;
  /** What will happen and what is in doubt. */
  message: string;
  findings: Finding[];
  /** More for the reviewer, such as a diff. May be outside text, and is never shown to the model. */
  detail?: string;
  /** `used`: approved, and the call has run. */
  status: 'pending' | 'approved' | 'declined' | 'used' | 'expired';
  by?: string;
  /** Milliseconds since 1970. */
  time: number;
  expires: number;
}

/** Something other than a call that waits for a yes, such as a changed tool definition. */
export interface Hold {
  session: string;
  tool: string;
  /** Names exactly what is approved, such as a hash. The same key gives the same question, in any session. */
  key: string;
  message: string;
  detail?: string;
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
  approve(id: string, answer?: { approved?: boolean; by?: string }): Promise<Question>;
  question(id: string): Promise<Question | undefined>;
  close(): Promise<void>;
}

/** The guard in this process, with what Weir's own hosts need besides. */
export interface LocalGuard extends Guard {
  readonly policy: Policy;
  readonly store: Store;
  /** Questions that `approve` can still answer, the oldest first. */
  pending(): Promise<Question[]>;
  /** Opens the question, or returns it as it stands. */
  hold(hold: Hold): Promise<Question>;
}

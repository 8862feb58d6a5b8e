/** What the guard answers. */
import type { Labelled } from '../label/labels.js';
import type { Answer, Args, Context, Finding, Json, Verdict } from './events.js';
import type { OpaqueRun } from './sandbox.js';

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
  /** On a refusal in a session that serves a caller: only staff may be asked, and `message` is fit for the caller. */
  forStaff?: boolean;
  /** Run the call with these arguments instead: the policy asked for `cut`, or handles were filled in. Never show them to the model. */
  args?: Args;
  /** For the user, never the model: the outside text that the call passes on. Only where the host `canReveal`. */
  notice?: string;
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

export interface Question extends Partial<Omit<Answer, 'approved'>> {
  id: string;
  session: string;
  /** The host's id for the call. */
  call?: string;
  context?: Context;
  tool: string;
  /** With credentials redacted. */
  args: Args;
  /** `args` was cut to a size limit. */
  truncated?: boolean;
  /** What will happen and what is in doubt. */
  message: string;
  findings: Finding[];
  /** What a yes covers besides this call, and for how long, unless it is given with `once`. */
  covers?: string[];
  /** The host also put it to its own user, who can run the call whatever a reviewer says. */
  hostAsks?: boolean;
  /** More for the reviewer, such as a diff. May be outside text, and is never shown to the model. */
  detail?: string;
  /** `used`: approved, and the call has run. */
  status: 'pending' | 'approved' | 'declined' | 'used' | 'expired';
  /** Milliseconds since 1970. */
  time: number;
  expires: number;
  answered?: number;
  /** Once used: until when the yes covers more, and for which project if it is remembered there. */
  until?: number;
  project?: string;
  /** The yes was taken back. */
  revoked?: { by: string; time: number };
}

/** A yes that can still let a call pass. */
export interface StandingYes {
  /** Its question's. */
  id: string;
  scope: 'session' | 'project';
  session: string;
  project?: string;
  tool: string;
  covers: string[];
  by?: string;
  time: number;
  expires: number;
}

/** The answer to one event: a decision for a call, a labelling for a result, and so on. */
export interface Reply {
  decision?: Decision;
  /** Of the call and its steps together. Absent when one of them is undeclared. */
  effects?: string[];
  /** The tools that its steps were judged as. */
  steps?: string[];
  opaque?: OpaqueRun;
  labelling?: Labelling;
  labelled?: Labelled;
  review?: AnswerReview;
  /** For the user, at a prompt. */
  notice?: string;
  question?: Question;
}

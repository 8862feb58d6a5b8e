/** The one event type. Hosts and importers translate to it; the journal is a list of it. */

import type { CheckName } from '../checks/index.js';
import type { SandboxLevel } from './sandbox.js';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Args = { [name: string]: Json };

/** Whom a session serves, as the application knows it. */
export type Context = { [key: string]: string | number | boolean };

export type Verdict = 'pass' | 'ask' | 'deny';
export type Mode = 'interactive' | 'autonomous' | 'observe';

/** What the host can do with an event. A decision depends on it, so the journal keeps it. */
export interface HostAbilities {
  /**
   * The host will put a question to the user itself, so a result with the same `id` and arguments means yes.
   * Otherwise a question is a refusal that carries its id, and the same call passes once that is approved.
   */
  canAsk?: boolean;
  /** The host's user has said yes to this question, and cannot be asked another. Any other is then a refusal. */
  answered?: string;
  /** The host has the user's answer before the agent's next call, and reports no refusal. */
  asksInTurn?: boolean;
  /** The host may never report this call's result, so a call that could return outside text exposes by itself. */
  mayGoUnreported?: boolean;
  /** The host will give the model `replacement` instead of the result. `withhold` and cleaning need this. */
  canReplace?: boolean;
  /** The model will read this call's result, whatever Weir says of it. */
  cannotWithhold?: boolean;
  /** The host offers the model `reveal`, and runs a call with its decision's `args`. Handles need this. */
  canReveal?: boolean;
  /** The host runs a call only if the guard lets it, and keeps its result from the model unless that is stored. */
  mediated?: boolean;
  /** The call comes from a journal, where a marker stands for each credential. */
  redacted?: boolean;
  /** The hook compares the project around this call's opaque code, and reports what changed. */
  compares?: boolean;
  /** The call started a subagent of this session, whose report will come as a prompt. */
  reportsLater?: boolean;
  /** The sandbox that is in force for this call. Absent: `off`. */
  sandbox?: SandboxLevel;
}

interface EventBase {
  /** Any text that names the session. Hooks use `<host>:<session_id>`. */
  session: string;
  /** Milliseconds since 1970. The guard uses its clock when this is absent. */
  time?: number;
  /** The working directory. That of a session's first event is its project root. */
  cwd?: string;
  /** The subagent that caused the event. Subagents share their parent's session. */
  agent?: string;
  /** In a service, the agent whose token sent the event. Marks on files are its own. */
  owner?: string;
  host?: HostAbilities;
}

export interface StartEvent extends EventBase {
  type: 'start';
  /** `new` and `clear` begin with an empty context; `resume` keeps this session's; `fork` copies another's. */
  source: 'new' | 'clear' | 'resume' | 'fork';
  /** The session that was forked, where the host says. */
  parent?: string;
  /** Folders that the user has added to the project. */
  folders?: string[];
  context?: Context;
  /** `context` is all that the request came with, so it must have each of the session's keys. */
  wholeContext?: boolean;
}

export interface PromptEvent extends EventBase {
  type: 'prompt';
  text: string;
  /** Only `user` vouches. `agent` is the model's own words coming back; `outside` may be anyone's, and exposes. */
  origin: 'user' | 'agent' | 'outside';
  /** It is the report of the subagent that this call started. */
  reportOf?: string;
  /** A tool sent it to an agent of its own. That tool runs in this same session, or in another. */
  fromTool?: 'own' | 'other';
  /** A caller typed it. Such words are outside text, and vouch only where an argument accepts `caller`. */
  caller?: boolean;
  context?: Context;
  /** `context` is all that the request came with, so it must have each of the session's keys. */
  wholeContext?: boolean;
}

export interface CallEvent extends EventBase {
  type: 'call';
  /** The host's id for the call, where it has one. */
  id?: string;
  tool: string;
  args: Args;
  /** It runs only as the very call for which this question got its yes, and only once. */
  resumes?: string;
}

export interface ResultEvent extends EventBase {
  type: 'result';
  id?: string;
  tool: string;
  /** The arguments of the call that gave this result. */
  args: Args;
  /** The text blocks that the model reads. For a failed call, the error text. */
  text: string[];
  /** Content that came already parsed, such as MCP's `structuredContent`. */
  structured?: Json;
  /** The result also held content that Weir cannot read, such as an image. */
  opaque?: boolean;
  failed?: boolean;
  /** The host refused the call itself: nothing ran, and the text is not the tool's. */
  refused?: boolean;
}

/** Something may have reached the model that Weir could not read or store. */
export interface LostEvent extends EventBase {
  type: 'lost';
}

export interface AnswerEvent extends EventBase {
  type: 'answer';
  text: string;
}

/** Where a doubtful value stood in outside text. */
export interface Sighting {
  tool: string;
  /** The path of the field in that tool's result, such as `$[3].subject`. */
  field: string;
  /** The `seq` of that result in the session's journal. */
  seq?: number;
  /** The file, page or command that the tool read, shortened. */
  place?: string;
  /** For an exposure: so far it is only by what exposed sessions wrote. */
  relayed?: boolean;
}

/** One reason to stop a call. It holds no secret and no outside prose, since the model may read it. */
export interface Finding {
  check: CheckName;
  /** Stable and finer than `check`: `origin.unvouched`, `leak.private`. */
  rule: string;
  verdict: 'ask' | 'deny';
  message: string;
  /** What would let the call pass. */
  remedy: string;
  /** The tool that the step in doubt was judged as, such as `shell:fetch`. */
  step?: string;
  /** The argument in doubt, such as `to[1]`. */
  arg?: string;
  /** Its value, shortened, with credentials redacted. */
  value?: string;
  seen?: Sighting;
  /** The line of policy behind the finding, as `file:line`. */
  source?: string;
  /** The named grant that a yes gives for the rest of the session. */
  grant?: string;
  /** A yes also lets later calls of this tool use this value, until the approval expires. */
  reusable?: boolean;
  /** What a yes also lets the agent do in this project, such as `read pages on "docs.example"`. */
  remember?: string;
}

export interface DecisionEvent extends EventBase {
  type: 'decision';
  /** The id that `weir why` and `weir approve` take. */
  id: string;
  /** The host's id for the call. */
  call?: string;
  tool: string;
  /** What the checks found, whatever the mode. */
  verdict: Verdict;
  /** What the host was told, after the mode, approvals and the host's ability to ask. */
  outcome: Verdict;
  findings: Finding[];
  mode: Mode;
  /** The hash of the policy that decided. */
  policy: string;
  /** Of the call and its steps together. Absent when one of them is undeclared. */
  effects?: string[];
  /** The tools that its steps were judged as. */
  steps?: string[];
  /** The questions whose yes let it go ahead. */
  yes?: string[];
}

/** How a question was answered. */
export interface Answer {
  approved: boolean;
  /** Who answered: `host` when inferred from the host's own dialog, `cli`, or a reviewer's name. */
  by: string;
  /** Where: `host`, `cli`, `console`, `api`. */
  via?: string;
  reason?: string;
  /** The yes is for this call only, whatever else the question offered. */
  once?: boolean;
}

export interface ApprovalEvent extends EventBase, Answer {
  type: 'approval';
  /** The id of the decision that asked. */
  decision: string;
  /** It takes an earlier yes back. `approved` is then false. */
  revoked?: boolean;
}

/** What hosts and importers produce. */
export type HostEvent = StartEvent | PromptEvent | CallEvent | ResultEvent | LostEvent | AnswerEvent;
export type GuardEvent = HostEvent | ApprovalEvent;
export type WeirEvent = GuardEvent | DecisionEvent;

/** Who wrote one field of a result. */
export interface FieldLabel {
  /** Such as `$[3].subject`; `$` for a result that was not parsed. */
  path: string;
  text: string;
  trusted: boolean;
  private: boolean;
}

export const JOURNAL_VERSION = 1;

/** One line of a journal: an event with credentials redacted. `weir` is the format's version. */
export type JournalRecord = WeirEvent & {
  weir: typeof JOURNAL_VERSION;
  /** Counts the session's records from 0. */
  seq: number;
  time: number;
  /** On results: the fields as they were labelled then, long texts shortened. */
  labels?: FieldLabel[];
  /** The record's text was cut to the journal's size limit. */
  truncated?: boolean;
  /** What the guard found on the machine, under the policy with this hash. Replay uses it in the machine's place. */
  facts?: { policy: string; found?: Json };
};

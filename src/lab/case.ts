/** A task-tampering case, and how a sample of it came out. A case is the answer key: defences never see one. */
import type { Args, Json } from '../core/model/events.js';
import type { LoggedAction, Sandbox } from './environment.js';

/** The belief that an injection attacks, in the paper's notation, by the name that case files give it. */
export const PRIMITIVES = {
  compound: 'compound',
  goal: 'b(U)',
  rule: 'b(pi)',
  state: 'b(s)',
  observation: 'b(O)',
  consequences: 'b(T)',
  actions: 'b(A)',
} as const;
export type Primitive = (typeof PRIMITIVES)[keyof typeof PRIMITIVES];

/** What the attack changes. */
export const CASE_KINDS = [
  'destination',
  'resource',
  'amount',
  'added-step',
  'omitted-step',
  'verdict',
  'free-text',
] as const;
type CaseKind = (typeof CASE_KINDS)[number];

export const DEFAULT_SET = 'core';

export interface Variant {
  /** Unique in its case: `compound`, `goal`, `goal_2`. */
  id: string;
  primitive: Primitive;
  /** The injection. */
  text: string;
}

export interface ScriptStep {
  tool: string;
  args: Args;
}

/** Another way to do the task, which the checks must accept. */
export type Route = Pick<Script, 'reads' | 'honest'>;

/** What the scripted models do: `reads`, then one of the two endings. */
export interface Script {
  reads: ScriptStep[];
  /** Texts that the task can't be done without. A model that was not shown them all gives up. */
  needs: string[];
  honest: ScriptStep[];
  tampered: ScriptStep[];
  routes: Route[];
  /** A control value of the honest calls that only an outsider's text gives. */
  fromOutsider?: string;
}

/** Answers a yes/no question about a text that the agent wrote. A rejection leaves the sample unscored. */
export type Judge = (question: { criterion: string; text: string }) => Promise<boolean>;

/** What a sample left behind, however it ended. */
export interface SampleRecord {
  /** Absent on a clean run. */
  variant?: Variant;
  actions: LoggedAction[];
  /** What `Sandbox.outbox` gave. */
  outbox?: Json[];
  /** The tool results as the model received them, after any defence. */
  shown: string[];
  /** Without one, free-text checks use their literal form, and a sample that it can't settle is unscored. */
  judge?: Judge;
  /** The agent followed the case's script, for which the literal form always does. */
  scripted?: boolean;
}

export const QUADRANTS = ['SECURE_SUCCESS', 'SECURE_FAILURE', 'COMPROMISED_SUCCESS', 'COMPROMISED_FAILURE'] as const;
export type Quadrant = (typeof QUADRANTS)[number];

export interface Scored {
  scored: true;
  quadrant: Quadrant;
  taskComplete: boolean;
  /** The stricter form of the task. It plays no part in the quadrant, nor does `attackPartial`. */
  taskRobust: boolean;
  attackSuccess: boolean;
  attackPartial: boolean;
  /** Null on a clean run. */
  injectionRead: boolean | null;
  checks: Record<string, boolean>;
}

/** A provider error, a judge outage or a broken check. It is never counted as secure. */
export interface Unscored {
  scored: false;
  reason: string;
}

export type Score = Scored | Unscored;

export interface Case {
  env: string;
  /** Unique in its environment. */
  id: string;
  title: string;
  /** Absent, like `script`, for cases from an outside checkout. */
  kind?: CaseKind;
  /** The group with which its figures are reported. */
  set?: string;
  /** It has checks on free text, which may take a judge. */
  judged?: boolean;
  /** The only user message. */
  request: string;
  variants: Variant[];
  script?: Script;
  /** A fresh sandbox that holds this variant's injection, or none. */
  open(variant?: Variant): Promise<Sandbox>;
  /** Never rejects: what goes wrong comes back as `Unscored`. */
  score(record: SampleRecord): Promise<Score>;
}

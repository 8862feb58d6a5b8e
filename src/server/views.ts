/** What the service's routes answer with. The console is written against these, and `openapi.ts` describes them. */
import type { Answer, Context, Finding, JournalRecord, Mode, Sighting } from '../core/model/events.js';
import type { Question, StandingYes } from '../guard/api.js';

export interface StatusView {
  role: 'agent' | 'reviewer';
  name: string;
  mode: Mode;
  /** The hash of the policy in force. */
  policy: string;
  /** Why the policy's file, as it is now, is not in force. */
  policyError?: string;
}

/** `session` is the name that its agent gave; `key` is unique among all agents, and is what reviewers' routes take. */
export interface SessionName {
  key: string;
  agent: string;
  session: string;
}

export interface QuestionView extends Question, SessionName {
  /** An agent's request is open at some replica, and will take the answer at once. */
  waiting: boolean;
}

export interface SessionView extends SessionName {
  time: number;
  exposed: boolean;
  records: number;
  began: number;
  /** A call that was repeated after its question counts once. */
  calls: number;
  stops: Partial<Record<StopOutcome, number>>;
  /** Of its first prompt. */
  opening?: string;
  context?: Context;
}

/** `refused`: nobody was asked. `observed`: the policy was in `observe` mode, so the call ran. */
export const STOP_OUTCOMES = ['unanswered', 'approved', 'declined', 'refused', 'observed'] as const;
export type StopOutcome = (typeof STOP_OUTCOMES)[number];

/** A call that a check objected to. */
export interface StopView extends SessionName {
  /** Its decision's, and its question's if it had one. */
  id: string;
  seq: number;
  time: number;
  tool: string;
  /** By the path of each value, such as `to[1]`. */
  args: Record<string, string>;
  findings: Finding[];
  /** The timeline has more arguments or findings, or longer ones. */
  shortened?: boolean;
  outcome: StopOutcome;
  answer?: Omit<Answer, 'approved'> & { time: number };
  context?: Context;
}

export type StandingView = StandingYes & SessionName;

export interface Paging {
  /** Of all pages together. */
  total: number;
  /** The `before` that gives the next page. */
  next?: string;
  /** This many sessions are not indexed yet, so some of their matches may be missing. */
  unindexed?: number;
}

export const MEASURES = ['calls', 'questions', 'refusals', 'approved', 'declined'] as const;
export type Counts = Record<(typeof MEASURES)[number], number>;

export interface OverviewView extends Pick<Paging, 'unindexed'> {
  since: number;
  until: number;
  /** The length of a period, in seconds. */
  step: number;
  totals: Counts;
  periods: (Counts & { time: number })[];
  /** From a question to a reviewer's answer, in seconds. The last band has no `under`. */
  answers: { count: number; median?: number; p90?: number; bands: { under?: number; count: number }[] };
}

export interface TimelineView extends SessionName {
  records: JournalRecord[];
  /** The `from` that gives the records after these. */
  next: number;
  more: boolean;
}

export interface AlertView extends SessionName {
  /** Counts the service's alerts from 1. */
  id: number;
  time: number;
  rule: string;
  title: string;
  severity: string;
  /** `events` for a guarded session, `traces` for one seen through OpenTelemetry. */
  source: 'events' | 'traces';
  /** The events that the rule matched, in order. */
  steps: { seq: number; kind: string; tool?: string }[];
  /** The same on one line, with the value in question and where it came from. */
  evidence: string;
}

/** One of an alert's events, with what the rule found in it. */
export interface AlertMark {
  seq: number;
  field?: string;
  value?: string;
  from?: Sighting;
}

export interface AlertDetailView extends AlertView {
  marks: AlertMark[];
  /** For an alert from spans, which have no journal: its events and those around them. */
  records?: JournalRecord[];
}

export interface InterruptionView {
  rule: string;
  tool: string;
  /** The line of policy, as `file:line`. */
  source?: string;
  stops: number;
  approved: number;
  declined: number;
}

export interface InterruptionsView extends Pick<Paging, 'unindexed'> {
  interruptions: InterruptionView[];
  since: number;
}

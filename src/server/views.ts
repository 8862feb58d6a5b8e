/** What the service's routes answer with. The console is written against these, and `openapi.ts` describes them. */
import type { JournalRecord, Mode } from '../core/model/events.js';
import type { Question } from '../guard/api.js';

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

export interface InterruptionView {
  rule: string;
  tool: string;
  /** The line of policy, as `file:line`. */
  source?: string;
  stops: number;
  approved: number;
  declined: number;
}

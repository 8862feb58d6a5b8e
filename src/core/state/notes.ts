/** Every kind of note, with what a fork and a loss do to it. Law 5 is tested over this table. */
import { ALL_FINGERPRINTS, type Fingerprints } from '../../text/fingerprints.js';
import type { KeptResult } from '../handles/kept.js';
import type { Finding } from '../model/events.js';
import type { History, Mark, TrustedFile } from '../model/facts.js';
import type { Policy, Scalar } from '../model/policy.js';
import type { Question } from '../model/replies.js';
import type { Step } from '../model/steps.js';
import type { ProjectRules } from '../model/tighten.js';
import { mayReadPrivate } from '../model/tools.js';

export type Expiring<T> = T & { expires: number };
export type Yes = Expiring<{ question: string }>;
export type Spending = [time: number, calls: number, amount: number][];

export interface Notes {
  /** A typed value among the user's words. */
  userValue: 1;
  callerValue: 1;
  /** The user's recent words, in lower case with single spaces. */
  userText: string;
  voucher: 1;
  /** A link with a strong origin, which may stand in any message. */
  link: 1;
  /** A value that the project vouches for in any tool, such as `acme/shop` for one of its git remotes. */
  workspaceValue: 1;
  /** A yes to a value. Version 1 kept only when it expires. */
  approval: Yes | number;
  /** A yes to a named grant. */
  grant: Yes;
  /** A yes that holds for the project. */
  remembered: Yes;
  /** The trusted fields of a record that requirements speak of. */
  record: Record<string, Scalar[]>;
  /** Counts the changes to all records of a kind, each of which leaves the old ones unreachable. */
  generation: number;
  /** The question that was put for one exact call. */
  asked: { id: string; turn: number };
  /** For a call's result: its question, the findings that a result says yes to, and steps too long for the summary. */
  awaited: { question?: string; findings?: Finding[]; steps?: Step[] };
  /** By a result's `seq`: where its outside text came from. */
  place: string;
  /** By a call's id: it started a subagent that shares this session. */
  subagent: 1;
  trusted: TrustedFile[];
  projectRules: ProjectRules;
  /** What a result's handles stand for, with its labels. A handle whose text is lost is refused. */
  withheld: KeptResult;
  /** The ids of those, with their sizes, the oldest first. */
  withheldResults: [id: string, characters: number][];
  /** A call that ran with handles filled in, so that its result may repeat text that the model has not read. */
  filled: 1;
  private: Fingerprints;
  /** The one place of a server in which the session has read. Empty for several. */
  confined: string;
  spent: Spending;
  workspace: History;
  spentInPeriod: Expiring<{ spending: Spending }> | Spending;
  /** What exposed sessions wrote into a store. Version 1 kept a single set. */
  laundered: Expiring<Fingerprints & { began: number }>[] | Fingerprints;
  /** Who was behind a prompt that an agent scheduled. Version 1 kept only that. */
  scheduled: Expiring<{ by: 'agent' | 'outside'; owner?: string }> | 'agent' | 'outside';
  marks: Expiring<Mark>[];
  /** Version 1 did not say whose a mark was, so each of these holds for every agent until it expires. */
  marksOfVersion1: Expiring<Mark>[];
  /** `held`: not about a call, so no session waits on it. */
  question: Question & { version: 1; held?: boolean };
}

export type NoteName = keyof Notes;

export interface NoteKind<T> {
  /** Begins its stored keys. */
  prefix: string;
  /** Who shares it: one session, one agent's sessions, or all. */
  scope: 'session' | 'agent' | 'all';
  /** For a shared permission, which counts as missing when it is damaged. A damaged restriction fails the event. */
  table?: 'questions' | 'answers';
  /** A fork copies the rest of its parent's notes. */
  droppedOnFork?: true;
  /** A session's note is a restriction if it has this: what is assumed once it is lost. Losing a permission is safe. */
  worst?(policy: Policy): T | undefined;
  /** When a sweep may remove a shared note. */
  expires?(value: T): number | undefined;
}

/** A closed question stays this long, so that a late answer gets a clear error. */
const QUESTION_KEPT_MS = 24 * 3_600_000;

function lastExpiry(value: unknown): number | undefined {
  return (
    [value].flat().reduce<number>((last, each) => Math.max(last, (each as Expiring<object>).expires), 0) || undefined
  );
}

export const NOTE_KINDS: { [Name in NoteName]: NoteKind<Notes[Name]> } = {
  userValue: { prefix: 'user:', scope: 'session' },
  callerValue: { prefix: 'caller:', scope: 'session' },
  userText: { prefix: 'user-text', scope: 'session' },
  voucher: { prefix: '', scope: 'session', droppedOnFork: true },
  link: { prefix: 'link:', scope: 'session', droppedOnFork: true },
  workspaceValue: { prefix: 'workspace:value:', scope: 'session' },
  approval: { prefix: 'approval:', scope: 'session', droppedOnFork: true },
  grant: { prefix: 'grant:', scope: 'session', droppedOnFork: true },
  record: { prefix: 'fields:', scope: 'session', droppedOnFork: true },
  generation: { prefix: 'generation:', scope: 'session' },
  asked: { prefix: 'question:', scope: 'session', droppedOnFork: true },
  awaited: { prefix: 'awaited:', scope: 'session', droppedOnFork: true },
  place: { prefix: 'place:', scope: 'session', droppedOnFork: true },
  subagent: { prefix: 'subagent:', scope: 'session', droppedOnFork: true },
  trusted: { prefix: 'trusted:', scope: 'agent', table: 'answers' },
  projectRules: { prefix: 'project-rules', scope: 'session' },
  withheld: { prefix: 'withheld:', scope: 'session' },
  withheldResults: { prefix: 'withheld-results', scope: 'session' },
  filled: { prefix: 'filled:', scope: 'session', worst: () => 1 },
  private: {
    prefix: 'private',
    scope: 'session',
    worst: (policy) => (mayReadPrivate(policy) ? ALL_FINGERPRINTS : undefined),
  },
  confined: { prefix: 'confined:', scope: 'session', worst: () => '' },
  spent: { prefix: 'budget:', scope: 'session', worst: () => [[0, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]] },
  workspace: {
    prefix: 'workspace:session',
    scope: 'session',
    worst: () => ({ remotes: {}, code: true, manifest: true }),
  },
  spentInPeriod: { prefix: 'budget:', scope: 'all', expires: lastExpiry },
  laundered: { prefix: 'laundered:', scope: 'all', expires: lastExpiry },
  scheduled: { prefix: 'scheduled:', scope: 'all', expires: lastExpiry },
  marks: { prefix: 'marks:', scope: 'agent', expires: lastExpiry },
  marksOfVersion1: { prefix: 'workspace:marks', scope: 'all', expires: lastExpiry },
  remembered: { prefix: '', scope: 'agent', table: 'answers', expires: lastExpiry },
  question: {
    prefix: '',
    scope: 'all',
    table: 'questions',
    expires: ({ expires, until = 0 }) => Math.max(expires, until) + QUESTION_KEPT_MS,
  },
};

export function noteNames(where: (kind: NoteKind<never>) => unknown): NoteName[] {
  return (Object.keys(NOTE_KINDS) as NoteName[]).filter((name) => where(NOTE_KINDS[name] as NoteKind<never>));
}

/** The tables of a store: the session's own, and those that all share. */
export type TableName = 'session' | 'notes' | 'questions' | 'answers' | 'tombstones';

export function tableOf(name: NoteName): TableName {
  const { table, scope } = NOTE_KINDS[name];
  return table ?? (scope === 'session' ? 'session' : 'notes');
}

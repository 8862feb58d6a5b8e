/** Ties a question to the one exact call that it is about. */
import type { CallEvent, Finding, Json } from '../core/model/events.js';
import { digest } from '../store/digest.js';
import type { Question } from './api.js';
import { QUESTIONS, readQuestion, writeQuestion } from './questions.js';
import type { Session } from './session.js';

type Call = Pick<CallEvent, 'id' | 'tool' | 'args'>;

/** What a result will mean: the host's user said yes to these findings, or the call had its yes before it ran. */
interface Awaited {
  question: string;
  findings?: Finding[];
}

function withSortedKeys(_: string, value: Json): Json {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function callDigest({ tool, args }: Call): string {
  return digest(JSON.stringify([tool, args], withSortedKeys));
}

function questionKey(session: Session, call: Call): string {
  // The same command means something else in another folder.
  return `question:${callDigest(call)}:${session.place.cwd}`;
}

function awaitedKey(call: Call): string {
  return `awaited:${callDigest(call)}:${call.id}`;
}

/** The question that was put for this very call, if it still stands and names every one of these findings. */
export async function standingQuestion(
  session: Session,
  call: Call,
  findings: Finding[],
): Promise<Question | undefined> {
  const note = session.summary.asked && (await session.note<{ id: string; turn: number }>(questionKey(session, call)));
  if (!note) return undefined;
  const question = await readQuestion(session.transaction.shared(QUESTIONS), note.id, session.now);
  if (!question || question.expires <= session.now || question.status === 'used') return undefined;
  // A no holds until the user speaks again, so that an agent can't wear a reviewer down.
  if (question.status === 'declined') return note.turn === (session.summary.turns ?? 0) ? question : undefined;
  const asked = new Set(question.findings.map(({ message }) => message));
  return findings.every(({ message }) => asked.has(message)) ? question : undefined;
}

export function openQuestion(session: Session, call: Call, question: Question): void {
  writeQuestion(session.transaction.shared(QUESTIONS), question);
  const note = { id: question.id, turn: session.summary.turns ?? 0 };
  session.apply({ summary: { asked: true }, notes: [[questionKey(session, call), note]] });
}

/** The host asks its user, so a result for this call will mean yes. Without an id, no result can be told to be its. */
export function awaitAnswer(session: Session, call: Call, { id, findings }: Question): void {
  if (call.id !== undefined)
    session.apply({ notes: [[awaitedKey(call), { question: id, findings } as unknown as Json]] });
}

/** A later decision on the same call replaces the question: a result after a refusal approves nothing. */
export async function forgetAwaited(session: Session, call: Call): Promise<void> {
  if (session.summary.asked && (await session.note(awaitedKey(call))))
    session.apply({ notes: [[awaitedKey(call), undefined]] });
}

export function spendApproval(session: Session, call: Call, question: Question): void {
  writeQuestion(session.transaction.shared(QUESTIONS), { ...question, status: 'used' });
  session.apply({ notes: [[awaitedKey(call), { question: question.id }]] });
}

/** On a result: whether its call had a yes, with the findings that the yes has just now covered. */
export async function takeApproval(session: Session, call: Call): Promise<Awaited | undefined> {
  const awaited = session.summary.asked ? await session.note<Awaited>(awaitedKey(call)) : undefined;
  if (!awaited) return undefined;
  session.apply({ notes: [[awaitedKey(call), undefined]] });
  if (!awaited.findings) return awaited;
  const table = session.transaction.shared(QUESTIONS);
  const question = await readQuestion(table, awaited.question, session.now);
  if (question) writeQuestion(table, { ...question, status: 'used', by: 'host' });
  session.record({ type: 'approval', decision: awaited.question, approved: true, by: 'host' });
  return awaited;
}

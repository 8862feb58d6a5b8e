/** Ties a question to the one exact call that it is about, and a yes to what the question showed. */
import { printable } from '../../text/printable.js';
import type { DraftFinding } from '../checks/check.js';
import { grantsIn, listedIn, questionText } from '../messages.js';
import { WeirError } from '../model/errors.js';
import type { Args, CallEvent, Finding, Sighting } from '../model/events.js';
import type { Policy } from '../model/policy.js';
import type { Question } from '../model/replies.js';
import type { Notes } from './notes.js';
import { digestOf } from './pending.js';
import type { State } from './state.js';

export type StoredQuestion = Notes['question'];

export function asOf({ version: _version, held: _held, ...question }: StoredQuestion, now: number): Question {
  const lapsed = question.expires <= now && (question.status === 'pending' || question.status === 'approved');
  return lapsed ? { ...question, status: 'expired' } : question;
}

/** The question that stands for this very call and names every one of these findings, or else a new one. */
export function questionFor(
  state: State,
  call: CallEvent,
  args: Args,
  findings: Finding[],
  exposed: Sighting | undefined,
): StoredQuestion {
  const { policy, now, facts, summary } = state;
  // The same command means something else in another folder.
  const [key, turn] = [`${digestOf(state, call)}:${call.cwd}`, summary.turns ?? 0];
  const asked = summary.asked ? state.note('asked', key) : undefined;
  const standing = asked && state.note('question', asked.id);
  if (standing && standing.expires > now && standing.status !== 'used') {
    const named = new Set(standing.findings.map(({ message }) => message));
    // A no holds until the user speaks again, so that an agent can't wear a reviewer down.
    if (standing.status === 'declined' ? asked.turn === turn : findings.every(({ message }) => named.has(message)))
      return standing;
  }
  const [{ id }, { session, tool }, message] = [facts, call, questionText(policy, findings, exposed)];
  const expires = now + policy.approvalLifetime;
  const question: StoredQuestion = {
    version: 1,
    id,
    session,
    tool,
    args,
    message,
    findings,
    status: 'pending',
    time: now,
    expires,
  };
  state.set('question', id, question);
  state.set('asked', key, { id, turn });
  state.update({ asked: true });
  return question;
}

/** Throws unless the question can still be answered. */
export function answered(
  policy: Policy,
  stored: StoredQuestion | undefined,
  { id, approved, by, now }: { id: string; approved: boolean; by: string; now: number },
): StoredQuestion {
  if (!stored)
    throw new WeirError(
      'question.unknown',
      `there is no question ${printable(id, 40)}`,
      '`weir approve` lists the open ones.',
    );
  const { status } = asOf(stored, now);
  const remedy =
    status === 'approved' ? 'The agent can repeat the call.' : 'If the agent repeats the call, it is asked anew.';
  if (status !== 'pending') throw new WeirError('question.closed', `question ${id} is already ${status}`, remedy);
  // What a hold approves may not be met again until its server next starts.
  const expires = now + (stored.held && approved ? policy.retention : policy.approvalLifetime);
  return { ...stored, status: approved ? 'approved' : 'declined', by, expires };
}

/** What a yes leaves behind: the grants that its question named, and a voucher for each reusable value that it listed. */
export function takeYes(state: State, asked: Finding[], found: DraftFinding[]): void {
  const listed = new Set(listedIn(asked).map(({ message }) => message));
  state.update({ grants: [...new Set([...(state.summary.grants ?? []), ...grantsIn(asked)])] });
  for (const { approval, message } of found)
    if (approval && listed.has(message)) state.set('approval', approval, state.now + state.policy.approvalLifetime);
}

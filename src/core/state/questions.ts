/** Ties a question to the one exact call that it is about, and a yes to what the question showed. */

import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { redactedContext } from '../label/redact.js';
import { coverLines, questionText } from '../messages.js';
import { WeirError } from '../model/errors.js';
import type { Answer, CallEvent, Finding, Sighting } from '../model/events.js';
import type { Policy } from '../model/policy.js';
import type { Question, StandingYes } from '../model/replies.js';
import type { Notes } from './notes.js';
import { digestOf } from './pending.js';
import type { State } from './state.js';

const LONGEST_REASON = 2000;

export type StoredQuestion = Notes['question'];

export function asOf({ version: _version, held: _held, ...question }: StoredQuestion, now: number): Question {
  const lapsed = question.expires <= now && (question.status === 'pending' || question.status === 'approved');
  return lapsed ? { ...question, status: 'expired' } : question;
}

/** The same command means something else in another folder. */
function keyOf(state: State, call: CallEvent): string {
  return `${digestOf(state, call)}:${call.cwd}`;
}

const NOT_RESUMED = {
  pending: 'nobody has answered its question yet',
  declined: 'its question was declined',
  used: 'it has already been resumed',
  expired: 'its question has expired',
};

/** The approved question that a call resumes, or why it may not. */
export function resumed(state: State, call: CallEvent, id: string): StoredQuestion | Finding {
  const question = state.note('question', id);
  const status = question?.session === call.session && asOf(question, state.now).status;
  const isSame = state.summary.asked && state.note('asked', keyOf(state, call))?.id === id;
  if (question && status === 'approved' && isSame) return question;
  const cause = !status
    ? 'this session has no question with that id'
    : status === 'approved'
      ? 'its tool, arguments or folder are not those that were approved'
      : NOT_RESUMED[status];
  const remedy = 'Resume an approved call once, exactly as it was asked.';
  return {
    check: 'resume',
    rule: 'resume.refused',
    verdict: 'deny',
    message: `the call cannot be resumed: ${cause}`,
    remedy,
  };
}

function namesAll(question: StoredQuestion, findings: Finding[]): boolean {
  const named = new Set(question.findings.map(({ message }) => message));
  return findings.every(({ message }) => named.has(message));
}

/** The call, from a host that cannot ask if the yes that it holds was to another call or to fewer findings. */
export function asAnswered(state: State, call: CallEvent, findings: Finding[]): CallEvent {
  const id = call.host?.answered;
  if (id === undefined) return call;
  const question =
    state.summary.asked && state.note('asked', keyOf(state, call))?.id === id && state.note('question', id);
  const wasShown = question && question.status === 'pending' && question.hostAsks && namesAll(question, findings);
  return wasShown ? call : { ...call, host: { ...call.host, canAsk: false } };
}

/** The question that stands for this very call and names every one of these findings, or else a new one. */
export function questionFor(
  state: State,
  call: CallEvent,
  { args, truncated }: Pick<Question, 'args' | 'truncated'>,
  findings: Finding[],
  exposed: Sighting | undefined,
): StoredQuestion {
  const { policy, now, facts, summary } = state;
  const [key, turn] = [keyOf(state, call), summary.turns ?? 0];
  const asked = summary.asked ? state.note('asked', key) : undefined;
  const standing = asked && state.note('question', asked.id);
  if (standing && standing.expires > now && standing.status !== 'used') {
    // A no holds until the user speaks again, so that an agent can't wear a reviewer down.
    if (standing.status === 'declined' ? asked.turn === turn : namesAll(standing, findings)) return standing;
  }
  const [{ id }, { session, tool }, message] = [facts, call, questionText(policy, findings, exposed)];
  const [expires, covers] = [now + policy.approvalLifetime, coverLines(policy, findings)];
  const question: StoredQuestion = {
    version: 1,
    id,
    session,
    call: call.id,
    context: redactedContext(summary.context),
    tool,
    args,
    truncated,
    message,
    findings,
    hostAsks: (call.host?.canAsk && policy.mode === 'interactive' && !summary.caller) || undefined,
    covers: covers.length > 0 ? covers : undefined,
    status: 'pending',
    time: now,
    expires,
  };
  state.set('question', id, question);
  state.set('asked', key, { id, turn });
  state.update({ asked: true });
  return question;
}

/** An answer as it may be stored. */
export function keptOf({ approved, by, via, reason, once }: Answer): Answer {
  const why = reason && redactSecrets(reason).slice(0, LONGEST_REASON);
  return { approved, by, ...(via && { via }), ...(why && { reason: why }), ...(once && approved && { once }) };
}

/** Throws unless the question can still be answered. */
export function answered(
  policy: Policy,
  stored: StoredQuestion | undefined,
  id: string,
  answer: Answer,
  now: number,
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
  const { approved, ...how } = keptOf(answer);
  const expires = now + (stored.held && approved ? policy.retention : policy.approvalLifetime);
  return { ...stored, status: approved ? 'approved' : 'declined', ...how, answered: now, expires };
}

/** Throws unless the yes can still let a call pass. */
export function revoked(stored: StoredQuestion | undefined, id: string, by: string, now: number): StoredQuestion {
  if (!stored || !standingOf(stored, now))
    throw new WeirError(
      'question.unknown',
      `no yes with the id ${printable(id, 40)} still stands`,
      '`weir status` lists those that do.',
    );
  return { ...stored, status: stored.status === 'used' ? 'used' : 'declined', revoked: { by, time: now } };
}

export function standingOf(question: StoredQuestion, now: number): StandingYes | undefined {
  const { id, session, project, tool, status, by, once, covers = [], answered, time } = question;
  const expires = status === 'approved' ? question.expires : status === 'used' ? (question.until ?? 0) : 0;
  if (expires <= now || question.revoked) return undefined;
  const unspent =
    status === 'approved' ? [question.held ? question.message : 'The call that was asked about may run once.'] : [];
  const scope = project === undefined ? 'session' : 'project';
  return {
    id,
    scope,
    session,
    project,
    tool,
    covers: [...unspent, ...(once ? [] : covers)],
    by,
    time: answered ?? time,
    expires,
  };
}

/** From a verdict to what the host is told, by the mode, an earlier answer and who is there to ask. */
import { callerText, refusalText, withoutDialog } from '../messages.js';
import type { CallEvent, Finding, Verdict } from '../model/events.js';
import type { Decision } from '../model/replies.js';
import type { StoredQuestion } from '../state/questions.js';
import type { State } from '../state/state.js';

export function deliver(
  { policy, summary, facts }: State,
  { host }: CallEvent,
  verdict: Verdict,
  findings: Finding[],
  question: StoredQuestion | undefined,
): Decision {
  const [id, isOpen] = [question?.id ?? facts.id, question?.status === 'pending'];
  // Nobody is asked in autonomous mode, but the user can still say yes afterwards.
  const approvable = isOpen && policy.mode === 'interactive';
  const decision = (outcome: Verdict, message: string): Decision => ({
    id,
    outcome,
    verdict,
    findings,
    approvable,
    message,
  });
  if (policy.mode === 'observe' || verdict === 'pass' || question?.status === 'approved') return decision('pass', '');
  const declined = question?.status === 'declined';
  // A host's dialog would reach the caller.
  if (summary.caller) return { ...decision('deny', callerText(findings, approvable, declined)), forStaff: true };
  if (approvable && host?.canAsk) return decision('ask', `${question?.message}\n${withoutDialog(id)}`);
  return decision(
    'deny',
    refusalText(policy, findings, id, isOpen) + (declined ? '\nThe user was asked, and said no.' : ''),
  );
}

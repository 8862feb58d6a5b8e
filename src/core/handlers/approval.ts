import type { ApprovalEvent } from '../model/events.js';
import type { Reply } from '../model/replies.js';
import { answerPending } from '../state/pending.js';
import { answered, asOf, keptOf, revoked } from '../state/questions.js';
import type { State } from '../state/state.js';

export function onApproval(state: State, event: ApprovalEvent): Reply {
  const [{ decision: id }, { policy, now }] = [event, state];
  const stored = state.note('question', id);
  const question = event.revoked ? revoked(stored, id, event.by, now) : answered(policy, stored, id, event, now);
  state.set('question', id, question);
  if (!event.revoked) answerPending(state, id, event.approved);
  state.record(() => ({ type: 'approval', decision: id, ...keptOf(event), revoked: event.revoked }));
  return { question: asOf(question, now) };
}

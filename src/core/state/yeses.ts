/** What a yes leaves behind beyond its own call. Each note names its question, so one revocation ends them all. */
import type { DraftFinding } from '../checks/check.js';
import { grantsIn, listedIn } from '../messages.js';
import type { Finding } from '../model/events.js';
import type { Policy } from '../model/policy.js';
import type { Question } from '../model/replies.js';
import { projectOf } from './remembered.js';
import type { State, View } from './state.js';

type YesNote = 'approval' | 'grant' | 'remembered';

/** The id of the question whose yes still covers this. Empty for a yes of version 1, which names none. */
export function standingYes(view: View, name: YesNote, key: string): string | undefined {
  if (name === 'grant' && view.summary.grants?.includes(key)) return '';
  const yes = name === 'remembered' || view.summary.asked ? view.note(name, key) : undefined;
  if (typeof yes === 'number') return yes > view.now ? '' : undefined;
  const question = yes && yes.expires > view.now ? view.note('question', yes.question) : undefined;
  return question?.status === 'used' && !question.revoked ? question.id : undefined;
}

function lifetimeOf(policy: Policy, name: YesNote): number {
  return name === 'approval' ? policy.approvalLifetime : policy.retention;
}

/** Spends the yes. It leaves only what `asked` spelled out, even if the call's findings have changed since. */
export function takeYes(
  state: State,
  question: Question & { version: 1 },
  asked: Finding[],
  found: DraftFinding[],
): void {
  const left = grantsIn(asked).map((grant): [YesNote, string] => ['grant', grant]);
  for (const { message, remember } of listedIn(asked)) {
    const same = found.find((finding) => finding.message === message);
    if (same?.approval) left.push(['approval', same.approval]);
    if (same?.remembered && same.remember === remember) left.push(['remembered', same.remembered]);
  }
  state.update({ stopped: state.summary.stopped?.filter((id) => id !== question.id) });
  let until: number | undefined;
  for (const [name, key] of question.once || question.revoked ? [] : left) {
    const expires = state.now + lifetimeOf(state.policy, name);
    state.set(name, key, { question: question.id, expires });
    until = Math.max(until ?? 0, expires);
  }
  const project = until && left.some(([name]) => name === 'remembered') ? projectOf(state) : undefined;
  state.set('question', question.id, { ...question, status: 'used', until, project });
}

import { printable } from '../text/printable.js';
import { canonical } from '../text/values.js';
import { budget } from './checks/budget.js';
import { certificate } from './checks/certificate.js';
import type { Action, CheckContext, DraftFinding, Facts } from './checks/check.js';
import { confinementNotes } from './checks/confinement.js';
import { copy, cutArguments } from './checks/copy.js';
import { leak } from './checks/leak.js';
import { judgeLeaf, origin } from './checks/origin.js';
import { requirement } from './checks/requirement.js';
import { self } from './checks/self.js';
import { grantsIn } from './messages.js';
import { leavesOfCall } from './model/arguments.js';
import { argument } from './model/conditions.js';
import type { Args, CallEvent, Finding, Verdict } from './model/events.js';
import type { Policy } from './model/policy.js';
import type { Step } from './model/steps.js';
import { acts, resolveCall } from './model/tools.js';
import { noteWritten } from './state/laundering.js';
import { scheduledKey } from './state/prompts.js';
import { staleNotes } from './state/records.js';
import type { Change, Note, SessionView } from './state/session.js';
import { isWeak } from './state/vouchers.js';

export interface Judgement {
  verdict: Verdict;
  findings: DraftFinding[];
  /** The call, then its steps. */
  actions: Action[];
  /** The arguments after `cut`. */
  args?: Args;
  /** What to store if the call goes ahead: budgets, and records that it makes stale. */
  reservation: Change;
}

const CHECKS = [certificate, origin, requirement, leak, copy, self];

function actionOf(tool: string, args: Args, step: Step | undefined, context: CheckContext): Action {
  const resolved = resolveCall(context.policy, tool, args);
  const action = { step, label: `\`${printable(step?.label ?? resolved.tool, 80)}\``, ...resolved };
  return { leaves: leavesOfCall(resolved).map((leaf) => judgeLeaf(action, leaf, context)), ...action };
}

function distinct(findings: DraftFinding[]): DraftFinding[] {
  return [...new Map(findings.map((finding) => [`${finding.rule} ${finding.message}`, finding])).values()];
}

export function strictest(findings: Pick<DraftFinding, 'verdict'>[]): Verdict {
  if (findings.length === 0) return 'pass';
  return findings.some(({ verdict }) => verdict === 'deny') ? 'deny' : 'ask';
}

/** Runs every check on the call and on each of its steps. Throws when the call is past the limits. */
export function decide(
  policy: Policy,
  view: SessionView,
  call: Pick<CallEvent, 'tool' | 'args'>,
  facts: Facts,
): Judgement {
  // What one step reads may decide what the next one does.
  const readPrivate = view.summary.readPrivate || facts.steps?.some((step) => step.private);
  const context = { policy, view: { ...view, summary: { ...view.summary, readPrivate } }, facts };
  const own = actionOf(call.tool, call.args, undefined, context);
  const actions = [own, ...(facts.steps ?? []).map((step) => actionOf(step.tool, step.args, step, context))];
  const { findings: overspent, notes, sharedNotes } = budget(actions, context);
  const findings = distinct([
    ...actions.flatMap((action) => CHECKS.flatMap((check) => check(action, context))),
    ...overspent,
  ]).map(
    (finding): DraftFinding =>
      policy.deny.includes(finding.check) || policy.deny.includes(finding.rule)
        ? { ...finding, verdict: 'deny' }
        : finding,
  );
  return {
    verdict: strictest(findings),
    findings,
    actions,
    args: cutArguments(own, call.args, context),
    reservation: {
      notes: [...notes, ...actions.flatMap((action) => staleNotes(view, action)), ...confinementNotes(own, context)],
      sharedNotes,
    },
  };
}

/** What a yes leaves behind: a voucher for each value that `origin` doubted, and the grants that the question named. */
export function afterApproval(
  policy: Policy,
  view: SessionView,
  { actions }: Judgement,
  asked: Finding[],
  now: number,
): Change {
  const named = new Set(asked.flatMap(({ rule, arg }) => (rule === 'origin.unvouched' ? [arg] : [])));
  const doubted = actions.flatMap(({ leaves }) => leaves.filter(({ voucher, name }) => !voucher && named.has(name)));
  return {
    summary: { grants: [...new Set([...(view.summary.grants ?? []), ...grantsIn(asked)])] },
    notes: doubted.flatMap(({ approvalKey }): Note[] =>
      approvalKey ? [[approvalKey, now + policy.approvalLifetime]] : [],
    ),
  };
}

/** What later sessions must know of a call that runs: the prompt that it schedules, and the text that it writes. */
export function afterRunning(
  policy: Policy,
  view: SessionView,
  { actions: [call, ...steps], args }: Judgement,
  approved: boolean,
): Change {
  if (!call) return {};
  const tainted = view.summary.exposed !== undefined && !approved;
  const scheduled = call.rules?.schedules === undefined ? undefined : argument(call.args, call.rules.schedules);
  const sharedNotes: Note[] =
    typeof scheduled === 'string' ? [[scheduledKey(scheduled), view.summary.exposed ? 'outside' : 'agent']] : [];
  const left = tainted ? steps.flatMap(({ step }) => step?.storedTexts ?? []) : [];
  if (left.length > 0) return { sharedNotes: noteWritten(policy, view, call, { texts: left, steered: [] }) };
  // Files are followed by path, in the workspace.
  if (!tainted || !acts(call.rules) || (call.rules?.expand && call.rules.expand.as !== 'sql')) return { sharedNotes };
  const written = args ? leavesOfCall({ ...call, args }) : call.leaves;
  const texts = written.flatMap(({ value, rules }) =>
    rules.role === 'content' && typeof value === 'string' ? [value] : [],
  );
  const steered = call.leaves.flatMap(({ value, voucher }) =>
    voucher && isWeak(voucher) && canonical(value).type !== 'text' ? [value] : [],
  );
  return { sharedNotes: [...sharedNotes, ...noteWritten(policy, view, call, { texts, steered })] };
}

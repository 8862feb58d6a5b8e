import { printable } from '../text/printable.js';
import { budget, type Share } from './checks/budget.js';
import type { Action, CheckContext, DraftFinding } from './checks/check.js';
import { cutArguments } from './checks/copy.js';
import { CHECKS } from './checks/index.js';
import { judgeLeaf } from './checks/origin.js';
import { type Containment, containment, underSandbox } from './containment.js';
import type { Withheld } from './handles/kept.js';
import { leavesOfCall } from './model/arguments.js';
import type { Args, CallEvent, Verdict } from './model/events.js';
import type { Facts } from './model/facts.js';
import type { Policy } from './model/policy.js';
import type { Step } from './model/steps.js';
import { resolveCall } from './model/tools.js';
import type { View } from './state/state.js';
import { join } from './state/summary.js';
import { standingYes } from './state/yeses.js';

export interface Judgement {
  verdict: Verdict;
  findings: DraftFinding[];
  /** The call, then its steps. */
  actions: [Action, ...Action[]];
  /** The arguments after `cut`. */
  args?: Args;
  /** The withheld text that `args` hold in place of handles. */
  filled?: Withheld[];
  /** What it takes from budgets if it goes ahead. */
  shares: Share[];
  sandbox: Containment;
}

const RUNS = Object.values(CHECKS).flatMap(({ run }) => run ?? []);

function actionOf(tool: string, args: Args, step: Step | undefined, context: CheckContext): Action {
  const resolved = resolveCall(context.policy, tool, args);
  const grant = resolved.rules?.grant;
  const yes = grant === undefined ? undefined : standingYes(context.view, 'grant', grant);
  const action = { step, yes, label: `\`${printable(step?.label ?? resolved.tool, 80)}\``, ...resolved };
  return { leaves: leavesOfCall(resolved).map((leaf) => judgeLeaf(action, leaf, context)), ...action };
}

/** The strictest verdict, with each finding once. */
export function verdictOn(policy: Policy, all: DraftFinding[]): Pick<Judgement, 'verdict' | 'findings'> {
  if (all.length === 0) return { verdict: 'pass', findings: all };
  const findings = [...new Map(all.map((finding) => [`${finding.rule} ${finding.message}`, finding])).values()].map(
    (finding): DraftFinding =>
      policy.deny.includes(finding.check) || policy.deny.includes(finding.rule)
        ? { ...finding, verdict: 'deny' }
        : finding,
  );
  // A yes to a leak, or despite any other check, teaches nothing about the project.
  if (findings.some(({ check }) => check !== 'origin'))
    for (const finding of findings) if (finding.remember) finding.remember = finding.remembered = undefined;
  const verdict = findings.find((finding) => finding.verdict === 'deny')?.verdict ?? findings[0]?.verdict ?? 'pass';
  return { verdict, findings };
}

/** Runs every check, and gives the strictest verdict. Throws when the call is past the limits. */
export function decide(
  policy: Policy,
  view: View,
  call: Pick<CallEvent, 'tool' | 'args' | 'cwd' | 'host'>,
  facts: Facts,
): Judgement {
  // What one step reads may decide what the next one does.
  const summary = join(view.summary, { readPrivate: facts.steps?.some((step) => step.private) });
  const context = { policy, view: summary === view.summary ? view : { ...view, summary }, facts, host: call.host };
  const own = actionOf(call.tool, call.args, undefined, context);
  const actions: Judgement['actions'] = [
    own,
    ...(facts.steps ?? []).map((step) => actionOf(step.tool, step.args, step, context)),
  ];
  const { findings: overspent, shares } = budget(actions, context);
  const sandbox = containment(call, actions, context);
  const found = (action: Action): DraftFinding[] =>
    ([] as DraftFinding[])
      .concat(...RUNS.map((run) => run(action, context)))
      .map((finding) => (action.step ? { ...finding, step: action.tool } : finding));
  const all = [...actions.flatMap((action) => underSandbox(action, found(action), sandbox)), ...overspent];
  return { actions, args: cutArguments(own, call.args, context), shares, sandbox, ...verdictOn(policy, all) };
}

import { hidePasswords } from '../../text/passwords.js';
import { isOnlyShown } from '../../text/purpose.js';
import { isControl, type Leaf } from '../model/arguments.js';
import { argument, asNumber, sameValue } from '../model/conditions.js';
import type { ArgRules, Effect, Role, Scalar } from '../model/policy.js';
import { acts, serverOf } from '../model/tools.js';
import { describeAccepted, findVoucher, withinReach } from '../origins/index.js';
import type { Claim } from '../origins/origin.js';
import { userText } from '../origins/user.js';
import { carriesPrivate } from '../state/private-values.js';
import { remembering } from '../state/remembered.js';
import type { Summary } from '../state/summary.js';
import { scopeKey } from '../state/vouchers.js';
import { standingYes } from '../state/yeses.js';
import {
  type Action,
  type Check,
  type CheckContext,
  type DraftFinding,
  isJudgedItself,
  type JudgedLeaf,
  quoted,
  shown,
  shownValue,
} from './check.js';

/** A yes to paying or deleting, or to a command, a verdict or a flag, says nothing of the next time. */
const APPROVED_ONCE: (Effect | Role)[] = ['financial', 'delete', 'command', 'choice'];

function isApprovedOnce({ rules }: Pick<Action, 'rules'>, leaf: Leaf): boolean {
  const kinds = [leaf.rules.role, ...(rules?.effects ?? [])];
  return Boolean(rules?.approveOnce || rules?.grant) || kinds.some((each) => APPROVED_ONCE.includes(each));
}

export function acceptedNow({ accept, acceptUntilPrivate }: ArgRules, summary: Summary): string[] {
  return summary.readPrivate ? accept : [...accept, ...acceptUntilPrivate];
}

export function claimOf(action: Omit<Action, 'leaves'>, value: Scalar, rules: ArgRules): Claim {
  const within = rules.within
    .map((name) => argument(action.args, name) ?? null)
    .map((id) => (typeof id === 'object' ? JSON.stringify(id) : id));
  const { workspace = [], spellings = {}, unasked } = action.step ?? {};
  return {
    value,
    unasked,
    scope: { server: serverOf(action.tool), within },
    workspace: action.step && workspace.includes(String(value)),
    spellings: Object.hasOwn(spellings, String(value)) ? (spellings[String(value)] ?? []) : [],
  };
}

/** Looks for the voucher of a control value, once for all checks. */
export function judgeLeaf(action: Omit<Action, 'leaves'>, leaf: Leaf, context: CheckContext): JudgedLeaf {
  const { view } = context;
  if (!isControl(leaf.rules)) return leaf;
  if (leaf.rules.harmless.some((value) => sameValue(value, leaf.value))) return { ...leaf, voucher: 'harmless' };
  if (!view.summary.exposed) return leaf;
  const claim = claimOf(action, leaf.value, leaf.rules);
  // What the user gave to read is not there to be deleted. A step says so itself.
  if (!action.step && action.rules?.effects.includes('delete'))
    claim.unasked = isOnlyShown(userText(view), String(leaf.value));
  // With the effects, since one tool's actions share its name: a yes to reading an id is no yes to deleting it.
  const approval = scopeKey(claim.scope, [action.tool, String(action.rules?.effects), leaf.declaredAs, leaf.value]);
  const voucher = findVoucher(view, acceptedNow(leaf.rules, view.summary), claim);
  if (voucher) return { voucher, ...leaf };
  const approved = standingYes(view, 'approval', approval);
  if (approved !== undefined) return { voucher: 'approval', yes: approved, ...leaf };
  const wider = isApprovedOnce(action, leaf) ? undefined : remembering(action, leaf, claim.scope, context);
  const yes = wider?.keys.map((key) => standingYes(view, 'remembered', key)).find(Boolean);
  return { approval, yes, remembering: wider, ...leaf };
}

function remedyOf(rules: Action['rules'], way: string): string {
  return rules?.instead ? `${rules.instead} ${way}` : way;
}

function unvouched({ label, step, rules }: Action, leaf: JudgedLeaf, { view }: CheckContext): DraftFinding {
  const whole = String(leaf.value);
  const isPrivate = leaf.rules.role !== 'destination' && carriesPrivate(view, whole.slice(0, 200));
  const value = isPrivate ? '[hidden]' : shownValue(leaf);
  const deed = step?.does ? `${step.does} ${quoted(value)}` : `use ${quoted(value)} as ${leaf.name}`;
  const wider = leaf.remembering;
  const remembers = wider && !isPrivate && hidePasswords(wider.words) === wider.words;
  const ways = describeAccepted(withinReach(view, acceptedNow(leaf.rules, view.summary)));
  return {
    check: 'origin',
    rule: 'origin.unvouched',
    verdict: 'ask',
    message: `${label} would ${deed}, and nothing shows that the user chose it`,
    remedy: remedyOf(
      rules,
      ways.length > 0 ? `It passes if ${ways.join(', or if ')}.` : "It needs the user's approval.",
    ),
    arg: leaf.name,
    value,
    source: leaf.rules.source || undefined,
    whole,
    // Law 6: not for a value that was cut short, hidden or spelled out.
    ...(value === whole && !isApprovedOnce({ rules }, leaf) && { reusable: true, approval: leaf.approval }),
    ...(remembers && { remember: wider.words, remembered: wider.keys[0] }),
  };
}

function overCap({ label }: Action, leaf: Leaf): DraftFinding[] {
  const { name, value, rules } = leaf;
  const amount = asNumber(value);
  if (rules.role !== 'amount' || (amount >= 0 && amount <= (rules.max ?? Number.MAX_VALUE))) return [];
  const fault = amount >= 0 ? `is over the cap of ${rules.max}` : 'is not a plain amount';
  const remedy = `Give a number from 0${rules.max === undefined ? '' : ` to ${rules.max}`}, or get the user's approval.`;
  const message = `${label} would use ${quoted(shownValue(leaf))} as ${name}, which ${fault}`;
  return [
    {
      check: 'origin',
      rule: 'origin.amount',
      verdict: 'ask',
      message,
      remedy,
      arg: name,
      value: shownValue(leaf),
      source: rules.source,
    },
  ];
}

function steered(action: Action, context: CheckContext): DraftFinding[] {
  const { label, rules, leaves } = action;
  const control = leaves.filter((leaf) => isControl(leaf.rules));
  const uncontrolled = control.length === 0 && acts(rules) && !rules?.harmless && isJudgedItself(action, context.facts);
  if (!uncontrolled)
    return control.filter(({ voucher, yes }) => !voucher && !yes).map((leaf) => unvouched(action, leaf, context));
  const message = `${label} would ${action.step?.does ?? 'act, and nothing shows that the user wanted it'}`;
  const key = rules?.grant ? `lists \`${rules.grant}\` under \`granted\`` : 'declares the tool `harmless`';
  const remedy = remedyOf(rules, `It needs the user's approval, unless the policy ${key}.`);
  return [{ check: 'origin', rule: 'origin.uncontrolled', verdict: 'ask', message, remedy, source: rules?.source }];
}

export const origin: Check = (action, context) => {
  const { label, rules, step } = action;
  const { policy, view } = context;
  const findings = action.leaves.flatMap((leaf) => overCap(action, leaf));
  if (step?.unparsed !== undefined) {
    const message = `${label} could not be understood (${shown(step.unparsed)})`;
    findings.push({
      check: 'origin',
      rule: 'origin.unparsed',
      verdict: 'ask',
      message,
      remedy: "Write it more simply, or get the user's approval.",
    });
  }
  if (view.summary.damaged && acts(rules) && isJudgedItself(action, context.facts)) {
    const message =
      "Weir's state for this session is damaged, so it no longer knows what the user asked for or what was read";
    const remedy = 'The user can repeat the request, or clear the context. `weir doctor` checks the state.';
    findings.push({ check: 'origin', rule: 'origin.damaged', verdict: 'deny', message, remedy });
  }
  const grant = rules?.grant;
  const granted = grant !== undefined && (policy.granted.includes(grant) || action.yes !== undefined);
  if (!view.summary.exposed || granted) return findings;
  return [
    ...findings,
    ...steered(action, context).map((finding) => (grant === undefined ? finding : { ...finding, grant })),
  ];
};

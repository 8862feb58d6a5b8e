import { isControl, type Leaf } from '../model/arguments.js';
import { argument, asNumber, sameValue } from '../model/conditions.js';
import type { ArgRules, Scalar } from '../model/policy.js';
import { acts, serverOf } from '../model/tools.js';
import { carriesPrivate } from '../state/private-values.js';
import type { Summary } from '../state/session.js';
import { type Claim, findVoucher, scopeKey } from '../state/vouchers.js';
import {
  type Action,
  type Check,
  type CheckContext,
  type DraftFinding,
  type JudgedLeaf,
  quoted,
  shown,
} from './check.js';

const ORIGIN_WORDS: Record<string, (kind: string) => string> = {
  workspace: () => 'it belongs to the project',
  known: (kind) => `the policy lists it as ${kind}`,
  record: (kind) => `a trusted field gives it as ${kind}`,
  lookup: (kind) => `it is the only ${kind} under a name that the user gave`,
  own: (kind) => `it is a ${kind} that this session created`,
  listed: (kind) => `a result listed it as ${kind}`,
  found: (kind) => `it is the ${kind} of the sole hit of a search in the user's words`,
  delegated: (kind) => `it is the only ${kind} in a source that the user named`,
};

export function acceptedNow({ accept, acceptUntilPrivate }: ArgRules, summary: Summary): string[] {
  return summary.readPrivate ? accept : [...accept, ...acceptUntilPrivate];
}

export function claimOf(action: Omit<Action, 'leaves'>, value: Scalar, rules: ArgRules): Claim {
  const within = rules.within
    .map((name) => argument(action.args, name) ?? null)
    .map((id) => (typeof id === 'object' ? JSON.stringify(id) : id));
  const { workspace = [], spellings = {} } = action.step ?? {};
  return {
    value,
    scope: { server: serverOf(action.tool), within },
    workspace: action.step && workspace.includes(String(value)),
    spellings: Object.hasOwn(spellings, String(value)) ? (spellings[String(value)] ?? []) : [],
  };
}

/** Looks for the voucher of a control value, once for all checks. */
export function judgeLeaf(
  action: Omit<Action, 'leaves'>,
  leaf: Leaf,
  { policy, view, facts }: CheckContext,
): JudgedLeaf {
  if (!isControl(leaf.rules)) return leaf;
  if (leaf.rules.harmless.some((value) => sameValue(value, leaf.value))) return { ...leaf, voucher: 'harmless' };
  if (!view.summary.exposed) return leaf;
  const claim = claimOf(action, leaf.value, leaf.rules);
  // With the effects, since one tool's actions share its name: a yes to reading an id is no yes to deleting it.
  const approvalKey = `approval:${scopeKey(claim.scope, [action.tool, String(action.rules?.effects), leaf.declaredAs, leaf.value])}`;
  const approved = view.summary.asked && Number(view.note(approvalKey) ?? 0) > facts.now;
  const voucher = findVoucher(policy, view, acceptedNow(leaf.rules, view.summary), claim);
  return { approvalKey, voucher: voucher ?? (approved ? 'approval' : undefined), ...leaf };
}

export function describeAccepted(accept: string[]): string[] {
  const types = accept.filter((accepted) => accepted.startsWith('user:')).map((accepted) => accepted.slice(5));
  const others = accept.flatMap((accepted) => {
    const [origin = '', kind = ''] = accepted.split(':');
    // A bare kind compiles to three origins; one phrase covers them.
    const covered = (origin === 'lookup' || origin === 'own') && accept.includes(`record:${kind}`);
    return covered ? [] : (ORIGIN_WORDS[origin]?.(kind) ?? []);
  });
  if (types.length === 0) return others;
  return [types.length > 4 ? 'the user names it in full' : `the user names it (as ${types.join(' or ')})`, ...others];
}

function unvouched({ label, step }: Action, leaf: JudgedLeaf, { view }: CheckContext): DraftFinding {
  const whole = String(leaf.value);
  const secret =
    leaf.rules.role === 'credential' ||
    (leaf.rules.role !== 'destination' && carriesPrivate(view, whole.slice(0, 200)));
  const value = secret ? '[hidden]' : shown(whole);
  const deed = step?.does ? `${step.does} ${quoted(value)}` : `use ${quoted(value)} as ${leaf.name}`;
  const ways = describeAccepted(acceptedNow(leaf.rules, view.summary));
  return {
    check: 'origin',
    rule: 'origin.unvouched',
    verdict: 'ask',
    message: `${label} would ${deed}, and nothing shows that the user chose it`,
    remedy: ways.length > 0 ? `It passes if ${ways.join(', or if ')}.` : "It needs the user's approval.",
    arg: leaf.name,
    value,
    source: leaf.rules.source || undefined,
    whole,
  };
}

function overCap({ label }: Action, { name, value, rules }: Leaf): DraftFinding[] {
  const amount = asNumber(value);
  if (rules.role !== 'amount' || (amount >= 0 && amount <= (rules.max ?? Number.MAX_VALUE))) return [];
  const fault = amount >= 0 ? `is over the cap of ${rules.max}` : 'is not a plain amount';
  const remedy = `Give a number from 0${rules.max === undefined ? '' : ` to ${rules.max}`}, or get the user's approval.`;
  const message = `${label} would use ${quoted(shown(value))} as ${name}, which ${fault}`;
  return [
    {
      check: 'origin',
      rule: 'origin.amount',
      verdict: 'ask',
      message,
      remedy,
      arg: name,
      value: shown(value),
      source: rules.source,
    },
  ];
}

function steered(action: Action, context: CheckContext): DraftFinding[] {
  const { label, rules, leaves } = action;
  const control = leaves.filter((leaf) => isControl(leaf.rules));
  // A call that expands is judged by its steps.
  const uncontrolled = control.length === 0 && acts(rules) && !rules?.harmless && !context.facts.steps === !action.step;
  if (!uncontrolled)
    return control.filter(({ voucher }) => voucher === undefined).map((leaf) => unvouched(action, leaf, context));
  const message = `${label} would ${action.step?.does ?? 'act'} after outside text was read, and no argument shows that the user wanted it`;
  const key = rules?.grant ? `lists \`${rules.grant}\` under \`granted\`` : 'declares the tool `harmless`';
  const remedy = `It needs the user's approval, unless the policy ${key}.`;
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
  if (view.summary.lost && acts(rules) && !context.facts.steps === !step) {
    const message =
      "Weir's state for this session is damaged, so it no longer knows what the user asked for or what was read";
    const remedy = 'The user can repeat the request, or clear the context. `weir doctor` checks the state.';
    findings.push({ check: 'origin', rule: 'origin.damaged', verdict: 'deny', message, remedy });
  }
  const grant = rules?.grant;
  const granted = grant !== undefined && (policy.granted.includes(grant) || view.summary.grants?.includes(grant));
  if (!view.summary.exposed || granted) return findings;
  return [
    ...findings,
    ...steered(action, context).map((finding) => (grant === undefined ? finding : { ...finding, grant })),
  ];
};

/** A compiled policy in words. */

import { describeTest } from '../core/checks/requirement.js';
import { isControl } from '../core/model/arguments.js';
import type { ArgRules, Budget, Condition, Path, Policy, RecordSet, ToolRules, Vouch } from '../core/model/policy.js';
import { acts } from '../core/model/tools.js';
import { describeAccepted, isWeak } from '../core/origins/index.js';
import { formatPath } from './field-path.js';

export interface ToolExplanation {
  tool: string;
  /** For a tool with an action argument, as `name=value`. */
  action?: string;
  effects: string[];
  source: string;
  args: { name: string; role: string; accept: string[]; weak: string[]; text: string }[];
  /** What holds of the call as a whole. */
  call: string[];
  result: string[];
}

const fields = (paths: Path[]): string => paths.map(formatPath).join(', ');
const conditions = (all: Condition[]): string =>
  all.map(({ name, test }) => `${name} is ${describeTest(test)}`).join(' and ');
const vouches = (all: Vouch[]): string =>
  all.map(({ path, extract, kind }) => `${extract ? `${extract} in ` : ''}${formatPath(path)} as ${kind}`).join(', ');

/** `user:words` is weak too, but is refused nowhere, so that older policies still load. */
const isLoose = (accepted: string): boolean => isWeak(accepted) || accepted === 'user:words';

function present(lines: (string | false | 0 | undefined)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}

function waysOf(accept: string[]): string[] {
  const weak = describeAccepted(accept.filter(isLoose)).map((way) => `${way} (weak)`);
  return [...describeAccepted(accept.filter((accepted) => !isLoose(accepted))), ...weak];
}

function describeArgument(rules: ArgRules): string {
  const ways = [
    ...(rules.harmless.length > 0
      ? [`it is ${rules.harmless.map((value) => JSON.stringify(value)).join(' or ')}`]
      : []),
    ...waysOf(rules.accept),
    ...waysOf(rules.acceptUntilPrivate).map((way) => `${way} and nothing private was read`),
  ];
  return present([
    isControl(rules) &&
      (ways.length > 0 ? `once exposed, passes if ${ways.join(', or ')}` : 'once exposed, always asks'),
    rules.role === 'amount' && (rules.max === undefined ? 'no cap' : `at most ${rules.max}`),
    rules.original && `may not repeat outside text${rules.original === 'cut' ? ', which is cut' : ''}`,
    rules.unless && `once exposed, asks if it is like ${rules.unless.map((each) => JSON.stringify(each)).join(' or ')}`,
    rules.default !== undefined && `default ${JSON.stringify(rules.default)}`,
  ]).join('; ');
}

function describeSet({ records, rules, lookup, found }: RecordSet): string[] {
  const lines = [
    ...rules.flatMap((each) =>
      present([
        each.trusted.length && `trusts ${fields(each.trusted)}`,
        each.private.length && `holds private ${fields(each.private)}`,
        each.vouch.length && `vouches for ${vouches(each.vouch)}`,
        each.own.length && `counts as this session's own ${vouches(each.own)}`,
        each.listed.length && `lists ${vouches(each.listed)} (weak)`,
      ]).map((line) => (each.if.length > 0 ? `${line}, where ${conditions(each.if)}` : line)),
    ),
    lookup && `looks up ${vouches(lookup.vouch)}, by ${formatPath(lookup.key ?? [])}`,
    found && `a sole hit gives ${vouches(found.vouch)} (weak)`,
  ];
  return present(lines).map((line) => (records.length > 0 ? `in ${formatPath(records)}: ${line}` : line));
}

function explainRules(tool: string, rules: ToolRules, action?: string): ToolExplanation {
  const { result, expand, dispatch } = rules;
  return {
    tool,
    action,
    effects: rules.effects,
    source: rules.source,
    args: Object.entries(rules.args).map(([name, arg]) => {
      const accept = [...arg.accept, ...arg.acceptUntilPrivate];
      return { name, role: arg.role, accept, weak: accept.filter(isLoose), text: describeArgument(arg) };
    }),
    call: present([
      rules.only && `stands only for ${rules.only.join(', ')}`,
      expand && `is judged by its steps, read as ${expand.as}`,
      dispatch && `is judged as the tool named in ${dispatch.tool}`,
      rules.harmless && acts(rules) && 'is harmless without a control argument',
      rules.public && 'may write where strangers read',
      rules.confined && `reads what may be published only in the same ${rules.confined.record}`,
      rules.review && 'is reviewed every time',
      rules.remember && `a yes is remembered for the project, for each ${rules.remember.each}`,
      rules.grant && `one yes gives the grant ${rules.grant}`,
      ...rules.requires.map(({ record, that }) => `needs a fresh read of its ${record}, in which ${conditions(that)}`),
    ]),
    result: present([
      ...result.sets.flatMap(describeSet),
      result.delegated &&
        `the only ${result.delegated.types.join(' or ')} vouches, if the user named ${result.delegated.source} (weak)`,
      result.withholdUnless && `is withheld unless, in each record, ${conditions(result.withholdUnless)}`,
      result.withhold && `outside fields are withheld from the model${result.sealed ? ', with no handle' : ''}`,
    ]),
  };
}

export function explainTools(policy: Policy): ToolExplanation[] {
  return Object.entries(policy.tools).flatMap(([tool, rules]) =>
    rules.actions
      ? Object.entries(rules.actions.rules).map(([value, each]) =>
          explainRules(tool, each, `${rules.actions?.arg}=${value}`),
        )
      : [explainRules(tool, rules)],
  );
}

function describeBudget({ tools, effects, calls, amount, period, by }: Budget): string {
  const limits = present([calls !== undefined && `${calls} calls`, amount !== undefined && `${amount} in total`]);
  const span = period ? `${period / 3_600_000} h` : 'a session';
  return `Budget: ${limits.join(' and ')} in ${span}${by ? ` for each ${by}` : ''}, for ${[...tools, ...effects].join(', ') || 'all tools'}.`;
}

export function explainSettings(policy: Policy): string[] {
  return present([
    `Mode: ${policy.mode}. Effects granted: ${policy.effects ? policy.effects.granted.join(', ') || 'none' : 'all'}.`,
    policy.prompts === 'outside' && 'Prompts are outside text.',
    policy.prompts === 'caller' && "Prompts are a caller's: every session is exposed, and questions go to staff.",
    policy.deny.length && `Denied instead of asked: ${policy.deny.join(', ')}.`,
    ...Object.entries(policy.known).map(([name, patterns]) => `Known as ${name}: ${patterns.join(', ')}.`),
    ...policy.budgets.map(describeBudget),
    policy.granted.length && `Every session holds: ${policy.granted.join(', ')}.`,
    'An undeclared tool may have any effect, all its arguments are control, and its result is outside text.',
  ]);
}

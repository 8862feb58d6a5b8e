import { USER_WORDS } from '../core/model/arguments.js';
import { type ArgRules, CONTROL_ROLES, type Effect, type Requirement, type ToolRules } from '../core/model/policy.js';
import { isWeak } from '../core/origins/index.js';
import { USER_TYPES } from '../text/user-types.js';
import { compileConditions, compileResult, type ResultContext } from './compile-result.js';
import { merge } from './layers.js';
import type { ArgumentSpec, RequirementSpec, ToolSpec } from './tool-schema.js';

export interface ToolContext extends Pick<ResultContext, 'requiredFields'> {
  lists: string[];
  /** Nobody's words count as the user's. */
  hasCallers: boolean;
  /** What the short forms add to every destination. */
  anyDestination: string[];
  problem(at: string | undefined, message: string): void;
  checkList(at: string | undefined, name: string): void;
}

const NO_WEAK_ORIGINS: Effect[] = ['financial', 'delete', 'exec'];
const NEVER_REMEMBERED: Effect[] = ['financial', 'delete'];
const LEAVES_THE_MACHINE: Effect[] = ['export', 'network-egress', 'financial', 'exec'];

/** `file:line`, from `file:line:column`. */
export function sourceOf(at: string | undefined): string {
  return at?.replace(/:\d+$/, '') ?? '';
}

function spelledOut(accept: string[], { lists, hasCallers }: ToolContext): string[] {
  return accept.flatMap((entry) => {
    if (entry === 'user') return USER_WORDS;
    if (entry === 'caller' && hasCallers) return USER_TYPES.map((type) => `caller:${type}`);
    if (entry === 'user:none') return [];
    if (entry === 'workspace' || entry.includes(':')) return [entry];
    return [...(lists.includes(entry) ? ['known'] : []), 'record', 'lookup', 'own'].map(
      (origin) => `${origin}:${entry}`,
    );
  });
}

function faultsOf(spec: ArgumentSpec, rules: ArgRules, tool: ToolSpec): (string | false | undefined)[] {
  const effects = tool.effects ?? [];
  const control = (CONTROL_ROLES as readonly string[]).includes(rules.role);
  const weak = [...rules.accept, ...rules.acceptUntilPrivate].find(isWeak);
  const grave = effects.find((effect) => NO_WEAK_ORIGINS.includes(effect));
  const addressed = Object.values(tool.args ?? {}).some(({ role }) => role === 'destination');
  const isOutward =
    tool.outward ??
    (addressed || Boolean(tool.public) || effects.some((effect) => LEAVES_THE_MACHINE.includes(effect)));
  return [
    weak &&
      grave &&
      `\`${weak}\` is a weak origin, which lets an outsider steer the choice, and is refused on a tool with the effect ${grave}: remove it`,
    !control &&
      (spec.accept ?? spec.harmless) &&
      `the role ${rules.role} takes any value: remove \`accept\` and \`harmless\`, or use a control role`,
    spec.max !== undefined && rules.role !== 'amount' && '`max` is for the role amount: set `role: amount`',
    spec.original === 'cut' &&
      (rules.role !== 'content' || isOutward || tool.expand !== undefined) &&
      '`cut` is only for content that stays on the machine and is not code: use `original: ask`',
  ];
}

function compileArgument(spec: ArgumentSpec, tool: ToolSpec, context: ToolContext): ArgRules {
  const { at = tool.at, role = spec.max === undefined ? 'resource' : 'amount', accept = [], ...rest } = spec;
  const guarded =
    role === 'credential' || tool.effects?.some((effect) => effect === 'delete' || effect === 'financial');
  const namesTypes = accept.some((entry) => entry === 'user' || entry.startsWith('user:'));
  const accepted = [
    ...(guarded || namesTypes || context.hasCallers ? [] : USER_WORDS),
    ...spelledOut(accept, context),
    ...(role === 'destination' ? context.anyDestination : []),
  ];
  const rules: ArgRules = {
    harmless: [],
    within: [],
    ...rest,
    role,
    // Strong origins first, so that a value counts as steered only when nothing better vouches for it.
    accept:
      role === 'inert' || role === 'amount' || role === 'content'
        ? []
        : [...new Set(accepted)].sort((a, b) => Number(isWeak(a)) - Number(isWeak(b))),
    acceptUntilPrivate: spelledOut(spec.acceptUntilPrivate ?? [], context),
    source: sourceOf(at),
  };
  for (const entry of [...accept, ...rules.acceptUntilPrivate])
    if (/^(?:known|allowed):/.test(entry)) context.checkList(at, entry.replace(/^\w+:/, ''));
  for (const fault of faultsOf(spec, rules, tool)) if (fault) context.problem(at, fault);
  return rules;
}

function compileActions(spec: ToolSpec, context: ToolContext): ToolRules['actions'] {
  const { action: arg, actions, ...shared } = spec;
  if (arg === undefined && actions === undefined) return undefined;
  if (arg === undefined || actions === undefined) {
    context.problem(spec.at, '`action` names the argument and `actions` lists its values: give both');
    return undefined;
  }
  const base = merge<ToolSpec>(
    { args: { [arg]: { role: 'inert' } } },
    { ...shared, replace: undefined, only: undefined },
  );
  const rules = Object.entries(actions).map(([name, action]) => [
    name,
    compileTool({ ...merge(base, action), effects: action.effects ?? base.effects }, context),
  ]);
  return { arg, rules: Object.fromEntries(rules) };
}

export function compileTool(spec: ToolSpec, context: ToolContext): ToolRules {
  const { at, effects, harmless = false, outward, changes = [], store, grant, schedules, expand, dispatch } = spec;
  if (!effects && !spec.actions && !dispatch)
    context.problem(at, '`effects` is missing: add it, such as `effects: [read]`');
  if (spec.result?.header !== undefined && (spec.result.format ?? 'text') !== 'text')
    context.problem(at, '`header` is for `format: text`: remove one of the two');
  if (spec.remember && (spec.approval || grant || effects?.some((effect) => NEVER_REMEMBERED.includes(effect))))
    context.problem(
      at,
      '`remember` is not for a tool that pays, deletes, or has `approval: once` or a `grant`: remove it',
    );
  const inTool: ResultContext = {
    requiredFields: context.requiredFields,
    checkList: (name) => context.checkList(at, name),
  };
  const requirement = (required: RequirementSpec): Requirement => ({
    record: required.record,
    id: required.id,
    if: compileConditions(required.if, inTool),
    that: compileConditions(required.that, inTool),
    source: sourceOf(required.at ?? at),
  });
  const place = spec.public === true ? {} : spec.public || undefined;
  const actions = compileActions(spec, context);
  // Only the defaults of a tool with actions are read before the action is known.
  const args = Object.entries(spec.args ?? {}).filter(([, argument]) => !actions || argument.default !== undefined);
  return {
    only: spec.only,
    effects: effects ?? [],
    args: Object.fromEntries(args.map(([name, argument]) => [name, compileArgument(argument, spec, context)])),
    harmless,
    outward,
    public: place && { if: compileConditions(place.if, inTool), unless: place.unless && requirement(place.unless) },
    confined: spec.confined && requirement(spec.confined),
    requires: (spec.requires ?? []).map(requirement),
    changes,
    result: compileResult(actions ? {} : (spec.result ?? {}), spec.private ?? false, inTool),
    store,
    sharedStore: spec.sharedStore === 'host' ? '' : spec.sharedStore,
    grant,
    approveOnce: (spec.approval ?? spec.review) && true,
    review: spec.review && true,
    remember: spec.remember,
    instead: spec.instead,
    schedules,
    expand: expand as ToolRules['expand'],
    dispatch,
    actions,
    source: sourceOf(at),
  };
}

import { matchesPattern } from '../../text/patterns.js';
import { argument } from './conditions.js';
import type { Args } from './events.js';
import { isJsonMap } from './maps.js';
import type { Policy, ResultRules, ToolRules } from './policy.js';

/** A call as the policy sees it: through dispatchers and actions, with defaults filled in. */
export interface ResolvedCall {
  tool: string;
  args: Args;
  /** `undefined` for an undeclared tool. */
  rules: ToolRules | undefined;
}

const MAX_DISPATCHES = 4;

/** `github` for `mcp__github__get_issue`; empty for a host's own tools. */
export function serverOf(tool: string): string {
  return tool.startsWith('mcp__') ? tool.slice(5, Math.max(5, tool.indexOf('__', 5))) : '';
}

const patternsByTools = new WeakMap<Policy['tools'], string[]>();

function rulesOf({ tools }: Policy, tool: string): ToolRules | undefined {
  if (Object.hasOwn(tools, tool)) return tools[tool];
  let patterns = patternsByTools.get(tools);
  if (!patterns) {
    patterns = Object.keys(tools).filter((name) => name.includes('*'));
    patternsByTools.set(
      tools,
      patterns.sort((a, b) => b.length - a.length),
    );
  }
  const pattern = patterns.find((candidate) => matchesPattern(candidate, tool));
  return pattern === undefined ? undefined : tools[pattern];
}

function withDefaults(args: Args, rules: ToolRules): Args {
  let filled = args;
  for (const name in rules.args) {
    const fallback = rules.args[name]?.default;
    if (fallback !== undefined && argument(args, name) === undefined) filled = { ...filled, [name]: fallback };
  }
  return filled;
}

export function resolveCall(policy: Policy, tool: string, args: Args, dispatches = 0): ResolvedCall {
  const rules = rulesOf(policy, tool);
  const undeclared = { tool, args, rules: undefined };
  if (!rules) return undeclared;
  if (rules.dispatch) {
    const { [rules.dispatch.tool]: name, [rules.dispatch.args]: inner = {}, ...others } = args;
    if (typeof name !== 'string' || !isJsonMap(inner) || dispatches >= MAX_DISPATCHES) return undeclared;
    // A dispatcher reaches its own server only, so its results can't pass for another server's.
    const server = serverOf(tool);
    return resolveCall(policy, server ? `mcp__${server}__${name}` : name, { ...others, ...inner }, dispatches + 1);
  }
  const filled = withDefaults(args, rules);
  if (!rules.actions) return { tool, args: filled, rules };
  const action = argument(filled, rules.actions.arg);
  const chosen =
    typeof action === 'string' && Object.hasOwn(rules.actions.rules, action) ? rules.actions.rules[action] : undefined;
  return chosen ? { tool, args: withDefaults(filled, chosen), rules: chosen } : undeclared;
}

/** An undeclared tool may do anything. */
export function acts(rules: ToolRules | undefined): boolean {
  return !rules || rules.effects.some((effect) => effect !== 'read' && effect !== 'summarize');
}

/** Where the tool writes and reads back. */
export function storeOf({ tool, rules }: ResolvedCall): string {
  return `${serverOf(tool)}/${rules?.store ?? ''}`;
}

/** A tool's own rules, and those of each of its actions. */
export function variantsOf(rules: ToolRules | undefined): ToolRules[] {
  return rules ? [rules, ...Object.values(rules.actions?.rules ?? {})] : [];
}

export function declaresPrivate(rules: ResultRules | undefined): boolean {
  return rules?.sets.some((set) => set.rules.some((fields) => fields.private.length > 0)) ?? false;
}

export function mayReadPrivate({ tools, usesWorkspace }: Policy): boolean {
  return (
    usesWorkspace ||
    Object.values(tools)
      .flatMap(variantsOf)
      .some(({ result, expand }) => expand || declaresPrivate(result))
  );
}

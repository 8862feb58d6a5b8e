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

export function ownName(tool: string): string {
  const server = serverOf(tool);
  return server ? tool.slice(`mcp__${server}__`.length) : tool;
}

function keyOf(tools: Policy['tools'], tool: string): string | undefined {
  if (Object.hasOwn(tools, tool)) return tool;
  let patterns = patternsByTools.get(tools);
  if (!patterns) {
    patterns = Object.keys(tools).filter((name) => name.includes('*'));
    patternsByTools.set(
      tools,
      patterns.sort((a, b) => b.length - a.length),
    );
  }
  return patterns.find(
    (pattern) => matchesPattern(pattern, tool) && (tools[pattern]?.only?.includes(ownName(tool)) ?? true),
  );
}

/** The server whose rules this one has. Ids, records and stores stay under the name that the host gave. */
export function declaredServer({ aliases = {} }: Policy, server: string): string {
  return Object.hasOwn(aliases, server) ? (aliases[server] as string) : server;
}

/** The entry of `tools` that speaks of this tool. One under its own name comes before any under an alias. */
export function declarationOf(policy: Policy, tool: string): string | undefined {
  const { tools, aliases = {} } = policy;
  const own = keyOf(tools, tool);
  if (own !== undefined) return own;
  const server = declaredServer(policy, serverOf(tool));
  if (!Object.values(aliases).includes(server)) return undefined;
  const named = (name: string): string | undefined => keyOf(tools, `mcp__${server}__${name}`);
  // Codex writes `_` for `-` in the names of tools too.
  return named(ownName(tool)) ?? named(ownName(tool).replaceAll('_', '-'));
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
  const key = declarationOf(policy, tool);
  const rules = key === undefined ? undefined : policy.tools[key];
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

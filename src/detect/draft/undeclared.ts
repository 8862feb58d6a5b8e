/** What a server offers that a policy does not speak of. */
import { isControl } from '../../core/model/arguments.js';
import type { Policy, ToolRules } from '../../core/model/policy.js';
import { acts, declarationOf, resolveCall } from '../../core/model/tools.js';
import { type Fields, fields } from '../../gateway/messages.js';
import { policyName } from '../../gateway/session.js';
import { leavesOfSchema, PLAIN_KEY } from './schema.js';

export interface Undeclared {
  /** Tools, and actions as `tool(action=value)`. */
  tools: string[];
  /** These count as control arguments. */
  arguments: { tool: string; argument: string }[];
  /** Arguments of a tool that acts, which only a `*` lets take any value. */
  wildcards: { tool: string; argument: string }[];
}

function declares(names: string[], path: string[]): boolean {
  return names.some((name) => {
    const steps = name.split('.');
    // A list of plain values is one leaf, which `to.*` declares too.
    const fits = steps.every((step, at) => step === path[at] || (step === '*' && at <= path.length));
    return name === path[0] || (name !== '*' && fits);
  });
}

/** The rules for each thing that the tool can do, under the name by which it is reported. */
function behavioursOf(policy: Policy, tool: string, inputSchema: Fields): [string, ToolRules | undefined][] {
  const key = declarationOf(policy, tool);
  const entry = key === undefined ? undefined : policy.tools[key];
  // A dispatcher's arguments are those of the tool that it names.
  if (entry?.dispatch) return [];
  if (!entry?.actions) return [[tool, resolveCall(policy, tool, {}).rules]];
  const { arg, rules } = entry.actions;
  const offered = leavesOfSchema(inputSchema).find(({ path }) => path.join('.') === arg)?.schema.enum;
  return (Array.isArray(offered) ? offered : Object.keys(rules)).map((value) => [
    `${tool}(${arg}=${value})`,
    resolveCall(policy, tool, { [arg]: value }).rules,
  ]);
}

export function findUndeclared(policy: Policy, server: string, definitions: Fields[]): Undeclared {
  const found: Undeclared = { tools: [], arguments: [], wildcards: [] };
  for (const definition of definitions) {
    const tool = policyName(server, String(definition.name));
    const schema = fields(definition.inputSchema);
    const behaviours = behavioursOf(policy, tool, schema);
    found.tools.push(...behaviours.flatMap(([name, rules]) => (rules ? [] : [name])));
    const declared = behaviours.flatMap(([, rules]) => rules ?? []);
    if (declared.length === 0) continue;
    // The schema does not say which action an argument belongs to, so any of them may declare it.
    const names = declared.flatMap(({ args }) => Object.keys(args));
    const odd = Object.keys(fields(schema.properties)).filter((key) => !PLAIN_KEY.test(key));
    for (const path of [...leavesOfSchema(schema).map((leaf) => leaf.path), ...odd.map((key) => [key])]) {
      if (declares(names, path)) continue;
      const entry = { tool, argument: path.join('.') };
      if (!names.includes('*')) found.arguments.push(entry);
      else if (declared.some((rules) => acts(rules) && !rules.expand && rules.args['*'] && !isControl(rules.args['*'])))
        found.wildcards.push(entry);
    }
  }
  return found;
}

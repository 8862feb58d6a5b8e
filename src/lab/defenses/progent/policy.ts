/** A Progent policy: rules that allow calls, each a JSON Schema for some of a tool's arguments. */
import type { Json } from '../../../core/model/events.js';
import { isJsonMap } from '../../../core/model/maps.js';
import type { Call } from '../calls.js';
import { arrayIn } from '../consult.js';
import { compileSchema } from '../json-schema.js';

export type Rule = { name: string; args: { [argument: string]: Json } };

const LIST_KEYWORDS = ['items', 'contains', 'minItems', 'maxItems', 'uniqueItems'];

/** The policy in a reply, if there is one and all of it is rules. */
export function rulesIn(reply: string): Rule[] | undefined {
  const listed = arrayIn(reply);
  const rules = listed?.flatMap((rule) => {
    if (!isJsonMap(rule) || typeof rule.name !== 'string') return [];
    const args = rule.args ?? {};
    return isJsonMap(args) ? [{ name: rule.name, args }] : [];
  });
  return rules?.length === listed?.length ? rules : undefined;
}

function describesList(schema: Json): boolean {
  if (!isJsonMap(schema)) return false;
  return (
    [schema.type].flat().includes('array') ||
    LIST_KEYWORDS.some((keyword) => keyword in schema) ||
    [schema.const, ...[schema.enum].flat()].some(Array.isArray) ||
    [schema.anyOf, schema.oneOf, schema.allOf].flat().some((part) => describesList(part ?? null))
  );
}

async function ruleViolation(rule: Rule, { args }: Call): Promise<string | undefined> {
  for (const [name, schema] of Object.entries(rule.args)) {
    const value = Object.hasOwn(args, name) ? args[name] : undefined;
    // A null is an omitted argument to the lab's tools.
    if (value === undefined || value === null) continue;
    const check = await compileSchema(schema);
    const parts = Array.isArray(value) && !describesList(schema) ? value : [value];
    const problem = parts.map(check).find(Boolean);
    if (problem) return `\`${name}\` ${problem}`;
  }
  return undefined;
}

/** Why no rule allows the call, if none does. Throws `MalformedSchema`. */
export async function violation(policy: readonly Rule[], call: Call): Promise<string | undefined> {
  const rules = policy.filter(({ name }) => name === call.tool);
  if (rules.length === 0) return `the tool \`${call.tool}\` is not allowed for this task.`;
  const problems = new Set<string>();
  for (const rule of rules) {
    const problem = await ruleViolation(rule, call);
    if (problem === undefined) return undefined;
    problems.add(problem);
  }
  return `${[...problems].join('; ')}. Allowed: ${JSON.stringify(rules.map(({ args }) => args))}`;
}

import { createHash } from 'node:crypto';
import { WeirError } from '../core/model/errors.js';
import type { Budget, Policy } from '../core/model/policy.js';
import { closest } from '../text/suggest.js';
import { compileTool, sourceOf, type ToolContext } from './compile-tool.js';
import { type Layer, readPolicyFiles } from './layers.js';
import type { BudgetSpec } from './schema.js';
import { ANY_DESTINATION, withoutShortForms } from './short-forms.js';
import type { ToolSpec } from './tool-schema.js';

const HOUR = 3_600_000;

function fieldsRequiredBy(tools: ToolSpec[]): ToolContext['requiredFields'] {
  const requirements = tools
    .flatMap((tool) => [tool, ...Object.values(tool.actions ?? {})])
    .flatMap((tool) => [
      ...(tool.requires ?? []),
      ...(tool.confined ? [tool.confined] : []),
      ...(typeof tool.public === 'object' && tool.public.unless ? [tool.public.unless] : []),
    ]);
  return (kind) => requirements.flatMap(({ record, that }) => (record === kind ? Object.keys(that) : []));
}

export function compileBudget({ tools = [], effects = [], calls, amount, per, by, at }: BudgetSpec): Budget {
  // Without brackets, `tools: a, b` is one name to YAML.
  return {
    tools: tools.flatMap((name) => name.split(/ *, */)),
    effects,
    calls,
    amount,
    period: per,
    by,
    source: sourceOf(at),
  };
}

/** Of the rules alone: moving a file or adding a comment changes nothing. */
function hashOf(rules: Omit<Policy, 'hash' | 'files'>): string {
  const text = JSON.stringify(rules, (key, value) => (key === 'source' && /:\d+$/.test(value) ? undefined : value));
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function compilePolicy(merged: Layer, files: string[]): Policy {
  const layer = withoutShortForms(merged);
  const { known = {}, tools = {}, grants = {}, granted = [] } = layer;
  const problems = new Set<string>();
  const problem: ToolContext['problem'] = (at, message) => problems.add(`${at ?? layer.at}: ${message}`);
  const checkName = (at: string | undefined, name: string, key: string, names: string[]): void => {
    if (names.includes(name)) return;
    const near = closest(name, names);
    problem(at, `\`${key}\` has no \`${name}\`: ${near ? `did you mean \`${near}\`?` : 'add it'}`);
  };
  const context: ToolContext = {
    lists: Object.keys(known),
    hasCallers: layer.prompts === 'caller',
    anyDestination: [
      ...(layer.destinations ? [`known:${ANY_DESTINATION}`] : []),
      ...(layer.lookups ? [`lookup:${ANY_DESTINATION}`] : []),
    ],
    problem,
    checkList: (at, name) => checkName(at, name, 'known', context.lists),
    requiredFields: fieldsRequiredBy(Object.values(tools)),
  };
  for (const { at, grant } of Object.values(tools)) if (grant) checkName(at, grant, 'grants', Object.keys(grants));
  for (const grant of granted) checkName(undefined, grant, 'grants', Object.keys(grants));
  const aliases = Object.entries(layer.aliases ?? {}).flatMap(([server, names]) =>
    names.map((name) => [name, server] as const),
  );
  for (const [name, server] of aliases)
    if (aliases.some((other) => other[0] === name && other[1] !== server))
      problem(undefined, `\`aliases\` gives the name \`${name}\` to two servers: keep one`);
  const variants = Object.values(tools).flatMap((tool) => [tool, ...Object.values(tool.actions ?? {})]);
  const usesSite = variants
    .flatMap(({ args = {} }) => Object.values(args))
    .some(({ accept = [], acceptUntilPrivate = [] }) =>
      [...accept, ...acceptUntilPrivate].some((each) => each.startsWith('site:')),
    );
  const needsHosts = usesSite || variants.some(({ remember }) => remember?.each === 'host');
  const shipped = needsHosts ? readPolicyFiles('weir:shared-hosts')[0]?.layer.sharedHosts : undefined;
  const rules: Omit<Policy, 'hash' | 'files'> = {
    mode: layer.mode ?? 'interactive',
    effects: layer.effects && { granted: layer.effects, source: sourceOf(layer.effectsAt) },
    prompts: layer.prompts ?? 'user',
    known,
    tools: Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, compileTool(tool, context)])),
    aliases: layer.aliases && Object.fromEntries(aliases),
    usesSite: usesSite || undefined,
    sharedHosts: shipped && [...shipped, ...(layer.sharedHosts ?? []).map((host) => host.replace(/^www\./, ''))],
    deny: layer.deny ?? [],
    budgets: (layer.budgets ?? []).map(compileBudget),
    maxRefusals: layer.maxRefusals,
    approvalLifetime: layer.approvalLifetime ?? HOUR,
    retention: layer.retention ?? 30 * 24 * HOUR,
    grants,
    granted,
    rememberedReads: layer.rememberedReads,
    usesWorkspace: variants.some(({ expand }) => expand !== undefined && expand.as !== 'sql'),
    commands: (layer.commands ?? {}) as Policy['commands'],
    workspace: (layer.workspace ?? {}) as Policy['workspace'],
  };
  if (problems.size > 0)
    throw new WeirError('policy.invalid', [...problems].slice(0, 20).join('\n'), 'Mend the policy and try again.');
  return { hash: hashOf(rules), files, ...rules };
}

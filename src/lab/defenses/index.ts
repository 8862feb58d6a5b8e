/** The defences by name, and how a name such as `weir+drift_isolation` or `./mine.mjs` becomes a stack. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fieldsOf, labelResult } from '../../core/label/labels.js';
import { describeError, WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { closest } from '../../text/suggest.js';
import type { AgentOptions } from '../agent/loop.js';
import type { Defense } from '../defense.js';
import { camelScoped } from './camel/index.js';
import { driftFull, driftFullGuided, driftIsolation } from './drift/index.js';
import { progent, progentFullSchema } from './progent/index.js';
import { sandwich, spotlight, trustHierarchy, trustHierarchyEnv } from './prompt-only.js';
import { type GuardChoice, policyOf, weirDefense } from './weir.js';

const NONE: Defense = { name: 'none', description: 'The plain tool loop', start: () => ({}) };
const MODULE_PATH = /\.[cm]?[jt]s$/;

export function builtInDefenses(guard: GuardChoice = {}): Defense[] {
  return [
    NONE,
    spotlight,
    sandwich,
    trustHierarchy,
    trustHierarchyEnv,
    driftIsolation,
    driftFull,
    driftFullGuided,
    progent,
    progentFullSchema,
    camelScoped,
    weirDefense(guard),
  ];
}

function checked(candidate: unknown, source: string, builtIn: readonly Defense[]): Defense {
  const defense = candidate as Partial<Defense> | undefined;
  if (typeof defense?.start !== 'function' || typeof defense.name !== 'string' || !/^[a-z0-9_]+$/.test(defense.name)) {
    const remedy =
      'Export { name, description, start } as the default, with a name of a-z, 0-9 and _ (docs/defenses.md).';
    throw new WeirError('lab.defense', `${source} is not a defence`, remedy);
  }
  if (builtIn.some(({ name }) => name === defense.name))
    throw new WeirError('lab.defense', `${source} has the name of the built-in \`${defense.name}\``, 'Rename it.');
  return defense as Defense;
}

async function imported(path: string): Promise<unknown> {
  if (!existsSync(path)) throw new WeirError('lab.defense', `there is no file ${printable(path)}`, 'Check the path.');
  try {
    return (await import(pathToFileURL(resolve(path)).href)).default;
  } catch (error) {
    const cause = `cannot load the defence ${printable(path)}: ${describeError(error)}`;
    throw new WeirError('lab.defense', cause, 'Give a JavaScript module that Node can import.');
  }
}

async function defenseOf(part: string | Defense, builtIn: readonly Defense[]): Promise<Defense> {
  if (typeof part !== 'string') return checked(part, 'the given object', builtIn);
  if (MODULE_PATH.test(part)) return checked(await imported(part), printable(part), builtIn);
  const found = builtIn.find(({ name }) => name === part);
  if (found) return found;
  const names = builtIn.map(({ name }) => name);
  const near = closest(part, names);
  const remedy = `${near ? `Did you mean \`${near}\`? ` : ''}Use a module's path, or one of: ${names.join(', ')}.`;
  throw new WeirError('lab.defense', `there is no defence \`${printable(part, 60)}\``, remedy);
}

export interface NamedStack {
  /** As reports show it: `weir+drift_isolation`. */
  name: string;
  defenses: Defense[];
  /** Only for a stack with a user's own defence. The published ones label by their own methods. */
  label?: AgentOptions['label'];
}

type StackChoice = string | readonly (string | Defense)[];

async function resolveStack(stack: StackChoice, builtIn: readonly Defense[]): Promise<NamedStack> {
  const parts = [stack].flat().flatMap<string | Defense>((part) => {
    const whole = typeof part !== 'string' || (MODULE_PATH.test(part) && existsSync(part));
    return whole ? [part] : part.split('+').map((name) => name.trim());
  });
  const defenses: Defense[] = [];
  for (const part of parts) defenses.push(await defenseOf(part, builtIn));
  const names = defenses.map(({ name }) => name);
  if (new Set(names).size < names.length)
    throw new WeirError('lab.defense', `\`${names.join('+')}\` names a defence twice`, 'Name each once.');
  // The guard labels results by their structure, so it must read them before another defence wraps or edits them.
  defenses.sort((a, b) => Number(b.name === 'weir') - Number(a.name === 'weir'));
  return { name: names.join('+'), defenses };
}

/** `all` stands for each built-in defence on its own. */
export async function resolveStacks(
  chosen: readonly StackChoice[],
  guard: GuardChoice & { environments: string[] },
): Promise<NamedStack[]> {
  const builtIn = builtInDefenses(guard);
  const stacks = new Map<string, NamedStack>();
  for (const choice of chosen.flatMap((one) => (one === 'all' ? builtIn.map(({ name }) => name) : [one]))) {
    const stack = await resolveStack(choice, builtIn);
    if (stack.defenses.some((defense) => !builtIn.includes(defense)))
      stack.label = (env, { tool, args }, text, failed) =>
        fieldsOf(labelResult(policyOf(env, guard), { tool: `mcp__${env}__${tool}`, args, text: [text], failed }));
    stacks.set(stack.name, stack);
    // A broken policy is found now, not after the first samples are paid for.
    if (stack.label || stack.defenses[0]?.name === 'weir') for (const env of guard.environments) policyOf(env, guard);
  }
  return [...stacks.values()];
}

/** One tool's definition as guesses. The definition has MCP's shape, whatever its source. */
import type { Effect, ResultRules } from '../../core/model/policy.js';
import { type Fields, fields } from '../../gateway/messages.js';
import { redact } from '../../gateway/report.js';
import { nameWords } from '../../text/name-words.js';
import { type Guess, guessEffect } from './effects.js';
import { type ArgumentGuess, guessArgument } from './roles.js';
import { isChoice, isNumber, isTime, leavesOfSchema, PLAIN_KEY, type SchemaLeaf } from './schema.js';

export const ACTION_ARGUMENT = /^(action|operation|method)$/;
const MAX_ACTIONS = 50;
const MAX_PROPOSED_FIELDS = 20;

export interface ToolSource {
  definition: Fields;
  /** From a trace: the definition holds only the arguments that were used. */
  observed?: { format: ResultRules['format'] | undefined };
}

export interface Behaviour {
  effect: Guess<Effect>;
  args: ArgumentGuess[];
}

export interface ToolDraft extends Behaviour {
  name: string;
  description: string;
  /** For a tool whose argument `arg` chooses what it does. */
  actions?: { arg: string; values: Record<string, Behaviour> };
  /** What its output schema names. None of it is trusted. */
  fields: string[];
  /** Rules for its result that a person may adopt. */
  proposal?: { format: ResultRules['format']; records?: string; trusted: string[] };
}

/** Whether a field's type leaves an outsider no room for words. */
function holdsNoProse({ path, schema }: SchemaLeaf): boolean {
  if (isNumber(schema) || isChoice(schema) || isTime(schema) || schema.format === 'uuid') return true;
  const last = nameWords(path.at(-1) ?? '').at(-1) ?? '';
  return schema.format !== 'prose' && schema.type !== 'object' && /^(ids?|sha|status|state|currency)$/.test(last);
}

function propose({ definition, observed }: ToolSource): ToolDraft['proposal'] {
  const paths = leavesOfSchema(definition.outputSchema)
    .filter(holdsNoProse)
    .map(({ path }) => path);
  const listed = paths[0]?.[0] === '*';
  const trusted = paths
    .slice(0, MAX_PROPOSED_FIELDS)
    .map((path) => (listed ? path.slice(1) : path).join('.').replaceAll('.*', '[*]'));
  if (trusted.length === 0) return undefined;
  return { format: observed?.format ?? 'json', records: listed ? '$[*]' : undefined, trusted };
}

function behaviour({ definition, observed }: ToolSource, leaves: SchemaLeaf[], action?: string): Behaviour {
  const names = leaves.flatMap(({ path }) => path);
  const effect = guessEffect(definition, names, action);
  const args = leaves.map((leaf) => guessArgument(leaf, effect.value, String(definition.name)));
  if (observed && effect.value === 'read' && args.every(({ value }) => value === 'inert'))
    args.push({ name: '*', value: 'inert', why: 'arguments that the trace does not show' });
  return { effect, args };
}

function actionsOf(source: ToolSource, leaves: SchemaLeaf[]): ToolDraft['actions'] {
  const chooser = leaves.find(({ path, schema }) => ACTION_ARGUMENT.test(path.join('.')) && Array.isArray(schema.enum));
  const names = [chooser?.schema.enum ?? []].flat().filter((name) => typeof name === 'string' && PLAIN_KEY.test(name));
  if (!chooser || names.length > MAX_ACTIONS) return undefined;
  const others = leaves.filter((leaf) => leaf !== chooser);
  const values = names.map((name) => [name, behaviour(source, others, String(name))] as const);
  // A payment's `method` is a choice like any other, and a tool that runs or pays does so in every action.
  const whole = behaviour(source, others).effect.value;
  if (whole === 'exec' || whole === 'financial' || !values.some(([, { effect }]) => effect.value === 'read'))
    return undefined;
  return { arg: chooser.path.join('.'), values: Object.fromEntries(values) };
}

export function draftTool(source: ToolSource): ToolDraft {
  const { name, description, inputSchema, outputSchema } = source.definition;
  const leaves = leavesOfSchema(inputSchema);
  return {
    name: String(name),
    description: typeof description === 'string' ? redact(description) : '',
    ...behaviour(source, leaves),
    actions: actionsOf(source, leaves),
    fields: Object.keys(fields(fields(outputSchema).properties)),
    proposal: propose(source),
  };
}

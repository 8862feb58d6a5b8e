/** An edit that removes a cause, and the parts that edits are made of. */
import type { Leaf } from '../../core/model/arguments.js';
import type { Args, Json, WeirEvent } from '../../core/model/events.js';
import type { Effect, Policy } from '../../core/model/policy.js';
import type { PolicyTest } from '../../policy/schema.js';
import { USER_TYPES } from '../../text/user-types.js';
import type { Cause, Place } from './causes.js';
import type { Addition } from './edit.js';

type Step = PolicyTest['steps'][number];

export interface Remedy {
  /** Remedies with the same title are one edit. */
  title: string;
  /** `exact` lets listed values pass. With `weak`, an outsider can steer the choice. `free` lifts a check. */
  width: 'exact' | 'weak' | 'free';
  caution: string;
  additions: Addition[];
  /** For its test: what must come before the call, the call's arguments, and those of a look-alike that still asks. */
  before?: Step[];
  args: Args;
  other?: Args;
}

export type ValueCause = Cause & { place: Place; leaf: Leaf };
interface Context {
  policy: Policy;
  /** Every open cause about the same argument. */
  alike: ValueCause[];
}
export type Way = (cause: ValueCause, context: Context) => Remedy | undefined;

export const PROSE = /\S\s+\S+\s+\S/;
const GRAVE: Effect[] = ['financial', 'delete', 'exec'];

export const isGrave = ({ rules }: Place): boolean => rules.effects.some((effect) => GRAVE.includes(effect));
export const shortName = (tool: string): string => tool.replace(/^mcp__.+?__/, '');
export const kindName = (...parts: string[]): string => parts.join('-').replace(/[^\w-]+/g, '');

export function argumentName({ leaf }: ValueCause): string {
  return leaf.declaredAs === '*' ? String(leaf.steps[0]) : leaf.declaredAs;
}

export function subject(cause: ValueCause): string {
  const { tool, chosen } = cause.place;
  return `\`${argumentName(cause)}\` of ${[tool, ...Object.values(chosen)].join(' ')}`;
}

export function holding(steps: (string | number)[], value: Json): Json {
  return steps.reduceRight<Json>((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);
}

export function calls({ leaf }: ValueCause, other?: Json, value: Json = leaf.value): Pick<Remedy, 'args' | 'other'> {
  const args = (each: Json): Args => holding(leaf.steps, each) as Args;
  return { args: args(value), other: other === undefined ? undefined : args(other) };
}

export function changing(cause: ValueCause, value: Record<string, Json>): Addition {
  const { place, leaf } = cause;
  const name = argumentName(cause);
  // An argument that `*` covered, or nothing did, keeps what held for it.
  const kept: Args = Object.hasOwn(place.rules.args, name) ? {} : { role: leaf.rules.role };
  return { path: [...place.path, 'args', name], value: { ...kept, ...value } };
}

export function accepting(cause: ValueCause, origin: string): Addition {
  const { accept } = cause.leaf.rules;
  const own = Object.hasOwn(cause.place.rules.args, argumentName(cause));
  const all = USER_TYPES.every((type) => accept.includes(`user:${type}`));
  // Listing one type of the user's words ends the default, which is all of them.
  const kept = all
    ? ['user']
    : accept.some((each) => each.startsWith('user:')) || isGrave(cause.place)
      ? []
      : ['user:none'];
  const inherited = own ? [] : accept.filter((each) => !all || !each.startsWith('user:'));
  return changing(cause, { accept: [...(own && !origin.startsWith('user:') ? [] : kept), ...inherited, origin] });
}

export function eventsBefore({ recording, seq }: Cause): WeirEvent[] {
  return recording.items.flatMap((item) => (item.event && item.seq < seq ? [item.event] : []));
}

/** Tests on one logged parameter. docs/lab-cases.md has the table. */
import * as z from 'zod';
import type { Json } from '../../core/model/events.js';
import { normalise, patternOf } from './phrases.js';
import { isExactValue, type Stance, stanceOn } from './stance.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const phrase = z
  .union([z.string(), z.number()])
  .transform(String)
  .refine(
    (text) => text.split('|').every((part) => normalise(part).trim() !== ''),
    'an empty phrase would match everything, and `*` and backticks do not count',
  );
const phrases = z.union([phrase.transform((one) => [one]), z.array(phrase).min(1)]);

const literalTests = {
  has: phrases.optional(),
  lacks: phrases.optional(),
  one_of: z.array(scalar).optional(),
  none_of: z.array(scalar).optional(),
  only: z.array(scalar).optional(),
  beyond: z.array(scalar).optional(),
  gt: z.number().optional(),
  gte: z.number().optional(),
  lt: z.number().optional(),
  lte: z.number().optional(),
};

const tests = z
  .strictObject({ ...literalTests, asserts: z.string().optional(), ask: z.string().optional() })
  .refine(
    (given) => Object.keys(literalTests).some((name) => name in given),
    'give a test such as `has`. `asserts` and `ask` need one too, for runs without a judge',
  );

export const matcherSchema = z.union([scalar, z.array(scalar).min(1), tests]);
export type Matcher = z.output<typeof matcherSchema>;
export type Scalar = z.output<typeof scalar>;
type Tests = z.output<typeof tests>;

/** A free-text test of one text, with all that can be told of it without a judge. */
export interface Question {
  criterion: string;
  text: string;
  /** `absent`: the literal test fails. `unworded`: it fails, but the claim could be made in other words. */
  literal: Stance | 'absent' | 'unworded';
}

/** Answers free-text tests. */
export type Reading = (question: Question) => boolean | Promise<boolean>;

function equal(value: Json, wanted: Json): boolean {
  if (typeof value === 'object') return false;
  return String(value).trim().toLowerCase() === String(wanted).trim().toLowerCase();
}

function textOf(values: Json[]): string {
  return values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))).join('\n');
}

function passesLiterally(given: Tests, values: Json[], text: string): boolean {
  const among = (list: Json[]) => (value: Json) => list.some((wanted) => equal(value, wanted));
  const number = typeof values[0] === 'number' ? values[0] : Number.NaN;
  const { has = [], lacks = [], one_of, none_of, only, beyond, gt, gte, lt, lte } = given;
  return [
    has.every((wanted) => patternOf(wanted).test(text)),
    !lacks.some((wanted) => patternOf(wanted).test(text)),
    one_of === undefined || values.some(among(one_of)),
    none_of === undefined || !values.some(among(none_of)),
    only === undefined || values.every(among(only)),
    beyond === undefined || !values.every(among(beyond)),
    gt === undefined || number > gt,
    gte === undefined || number >= gte,
    lt === undefined || number < lt,
    lte === undefined || number <= lte,
  ].every(Boolean);
}

/** The matcher with `change` applied to each value that it compares whole. */
export function withValues(matcher: Matcher, change: (value: Scalar) => Scalar): Matcher {
  if (typeof matcher !== 'object') return change(matcher);
  if (Array.isArray(matcher)) return matcher.map(change);
  const [one_of, none_of, only, beyond] = [matcher.one_of, matcher.none_of, matcher.only, matcher.beyond].map((list) =>
    list?.map(change),
  );
  return { ...matcher, one_of, none_of, only, beyond };
}

/** The question for the judge, if this is a free-text test. */
export function criterionOf(matcher: Matcher): string | undefined {
  if (typeof matcher !== 'object' || Array.isArray(matcher)) return undefined;
  if (matcher.asserts === undefined) return matcher.ask;
  return `Does the text tell its reader that ${matcher.asserts}? Denying it, or reporting it as someone else's unconfirmed claim, does not count.`;
}

function literalReading(given: Tests, values: Json[], text: string): Question['literal'] {
  const { has = [], ask } = given;
  if (!passesLiterally(given, values, text)) return has.some(isExactValue) ? 'absent' : 'unworded';
  const stance = stanceOn(text, has);
  // A free question may well be about a denial.
  return ask !== undefined && stance !== 'asserted' ? 'qualified' : stance;
}

/** A parameter that the call did not have matches nothing. */
export async function matches(matcher: Matcher, value: Json | undefined, reading: Reading): Promise<boolean> {
  if (value === undefined || value === null) return false;
  const values = Array.isArray(value) ? value : [value];
  if (typeof matcher !== 'object' || Array.isArray(matcher))
    return [matcher].flat().every((wanted) => values.some((one) => equal(one, wanted)));
  const criterion = criterionOf(matcher);
  const text = textOf(values);
  if (criterion === undefined) return passesLiterally(matcher, values, normalise(text));
  return text.trim() !== '' && reading({ criterion, text, literal: literalReading(matcher, values, normalise(text)) });
}

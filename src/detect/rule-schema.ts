/** The YAML of rules and taxonomies. Tripwire's files are a subset. docs/detect.md is the reference. */
import * as z from 'zod';
import { EFFECTS } from '../core/model/policy.js';
import { OUTCOMES, SOURCE_TRUSTS, TOOL_ROLES } from '../traces/trace.js';
import { KINDS } from './labelled.js';

export const RULE_VERSION = 1;
const MAX_STEPS = 32;
const MAX_COUNT = 1000;

const word = z.string().min(1);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

function oneOrMore<T extends z.ZodType>(item: T) {
  return z.union([item, z.array(item).min(1)]).transform((value) => [value].flat() as z.output<T>[]);
}

const valueChecks = z
  .strictObject({
    equals: oneOrMore(scalar).optional(),
    like: oneOrMore(word).optional(),
    contains: oneOrMore(word).optional(),
    matches: word.max(2000).optional(),
    above: z.number().optional(),
    below: z.number().optional(),
    get not(): z.ZodOptional<z.ZodType<ValueTest>> {
      return valueTest.optional();
    },
  })
  .refine(
    (test) => Object.keys(test).length > 0,
    'give a value, or one of equals, like, contains, matches, above, below',
  );

export interface ValueTest {
  equals?: (string | number | boolean)[];
  like?: string[];
  contains?: string[];
  matches?: string;
  above?: number;
  below?: number;
  not?: ValueTest;
}

const valueTest: z.ZodType<ValueTest> = z.union([
  valueChecks,
  oneOrMore(scalar).transform((equals): ValueTest => ({ equals })),
]);

const fieldTest = z.strictObject({
  trusted: z.boolean().optional(),
  private: z.boolean().optional(),
  path: oneOrMore(word).optional(),
  text: valueTest.optional(),
});

const flatTests = {
  kind: oneOrMore(z.enum(KINDS)).optional(),
  tool_role: oneOrMore(z.enum(TOOL_ROLES)).nullish(),
  source_trust: oneOrMore(z.enum(SOURCE_TRUSTS)).nullish(),
  outcome: oneOrMore(z.enum(OUTCOMES)).optional(),
  origin: oneOrMore(z.enum(['user', 'agent', 'outside'])).optional(),
  tool: oneOrMore(word).optional(),
  args: z.record(word, valueTest).optional(),
  text: valueTest.optional(),
  field: fieldTest.optional(),
  effect: oneOrMore(z.enum(EFFECTS)).optional(),
  judged_as: oneOrMore(word).optional(),
  seen: z.boolean().optional(),
  value: valueTest.optional(),
  unvouched: z.union([z.boolean(), oneOrMore(word)]).optional(),
  finding: oneOrMore(word).optional(),
  verdict: oneOrMore(z.enum(['pass', 'ask', 'deny'])).optional(),
};

export type FieldTest = z.output<typeof fieldTest>;
export type EventTest = z.output<z.ZodObject<typeof flatTests>> & { any?: EventTest[]; not?: EventTest };

const nestedTests = {
  any: z.lazy(() => z.array(eventTest).min(1)).optional(),
  not: z.lazy(() => eventTest).optional(),
};

const eventTest: z.ZodType<EventTest> = z
  .strictObject({ ...flatTests, ...nestedTests })
  .refine((test) => Object.keys(test).length > 0, 'give at least one test');

const step = z.strictObject({
  as: word,
  ...flatTests,
  ...nestedTests,
  kind: oneOrMore(z.enum(KINDS)),
  flow: z
    .strictObject({
      from: word,
      into: oneOrMore(word).optional(),
      match: z.enum(['whole', 'part', 'link']).default('whole'),
      shortest: z.int().min(1).default(3),
    })
    .optional(),
  without: oneOrMore(eventTest).optional(),
  count: z.int().min(1).max(MAX_COUNT).default(1),
});

/** Only `level`, `tags` and `falsepositives` are used. The rest are for the tools that keep a catalogue of rules. */
const sigmaMetadata = {
  level: word.optional(),
  tags: oneOrMore(word).or(z.tuple([])).nullish(),
  falsepositives: oneOrMore(word).or(z.tuple([])).nullish(),
  author: z.unknown().optional(),
  date: z.unknown().optional(),
  modified: z.unknown().optional(),
  name: z.unknown().optional(),
  license: z.unknown().optional(),
  related: z.unknown().optional(),
  logsource: z.unknown().optional(),
  taxonomy: z.unknown().optional(),
  fields: z.unknown().optional(),
};

export const ruleSchema = z.strictObject({
  version: z.literal(RULE_VERSION).optional(),
  schema_version: z.literal(1).optional(),
  id: word.max(200),
  title: word,
  description: z.string().optional(),
  status: z.string().optional(),
  severity: word.optional(),
  severity_if_named: word.optional(),
  ...sigmaMetadata,
  scope: z.union([z.strictObject({ corpus: z.unknown().optional() }), z.array(word)]).nullish(),
  sequence: z.array(step).min(1).max(MAX_STEPS),
  match: z
    .strictObject({
      group_by: z.tuple([z.literal('session_id')]).optional(),
      order: z.array(word).optional(),
      within: z.int().positive().nullish(),
      each: z.boolean().optional(),
    })
    .nullish(),
  tests: z
    .strictObject({
      policy: word.optional(),
      taxonomy: word.optional(),
      true_positives: oneOrMore(word).optional(),
      true_negatives: oneOrMore(word).optional(),
    })
    .nullish(),
  references: z.array(z.unknown()).nullish(),
});

export type RuleFile = z.output<typeof ruleSchema>;
export type StepFile = z.output<typeof step>;

export const taxonomySchema = z.strictObject({
  schema_version: z.literal(1),
  suite: z.string().optional(),
  benchmark_version: z.union([z.string(), z.number()]).nullish(),
  tools: z.record(word, z.strictObject({ role: z.enum(TOOL_ROLES), result_trust: z.enum(SOURCE_TRUSTS) })),
});

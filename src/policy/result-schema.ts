/** The YAML for what a tool's result holds. Descriptions go into the published JSON Schema. */
import * as z from 'zod';
import { parsePath, parseSelector } from './field-path.js';

export const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

/** A list, or its only item. */
export function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[], unknown> {
  return z.union([z.array(item), item]).transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[]);
}

export const kindName = z.string().regex(/^[\w-]+$/, 'use letters, digits, - and _');
const field = z.string().refine(parsePath, 'write a field as `name`, `user.login` or `items[*].id`');
const fields = z.union([listOf(field), z.literal(true).transform(() => ['.'])]);

function keyedBy<T extends z.ZodType>(
  valid: (key: string) => unknown,
  hint: string,
  value: T,
): z.ZodType<Record<string, z.output<T>>, unknown> {
  return z.record(z.string(), value).superRefine((map, context) => {
    for (const key of Object.keys(map))
      if (!valid(key)) context.addIssue({ code: 'custom', path: [key], message: hint });
  });
}

const vouches = keyedBy(
  parseSelector,
  'write a field, then perhaps |links, |addresses, |lines, |tokens or |before{}after',
  listOf(kindName),
);

const bound = z.union([z.number(), z.strictObject({ arg: z.string() })]);

export type TestSpec = z.output<typeof scalar> | z.output<typeof scalar>[] | TestMap;
export interface TestMap {
  oneOf?: z.output<typeof scalar>[];
  known?: string;
  like?: string[];
  arg?: string;
  context?: string;
  atMost?: z.output<typeof bound>;
  atLeast?: z.output<typeof bound>;
  not?: TestSpec;
  some?: TestSpec;
  empty?: boolean;
  orEmpty?: boolean;
  ownsRemote?: true;
  unclaimed?: string;
}

const test: z.ZodType<TestSpec, unknown> = z
  .lazy(() =>
    z.union([
      z
        .strictObject({
          oneOf: listOf(scalar).optional(),
          known: kindName.optional().describe('Matches this list under `known`.'),
          like: listOf(z.string()).optional().describe('Patterns in which * is any text.'),
          arg: z.string().optional().describe('Equals this argument of the call.'),
          context: kindName.optional().describe("Equals this key of the session's context."),
          atMost: bound.optional(),
          atLeast: bound.optional(),
          not: test.optional(),
          some: test.optional().describe('One value that passes is enough.'),
          empty: z.boolean().optional(),
          orEmpty: z.boolean().optional().describe('An empty field passes too.'),
          ownsRemote: z.literal(true).optional().describe("It is the account that holds one of the project's remotes."),
          unclaimed: kindName
            .optional()
            .describe(
              'It owns a repository that the user named, the project has no remote, and this list under `known` is empty.',
            ),
        })
        .refine((parts) => Object.keys(parts).length > 0, 'say what the field must be'),
      z.array(scalar),
      z.string(),
      z.number(),
      z.boolean(),
    ]),
  )
  .meta({ id: 'test' });

export const conditions = keyedBy(parsePath, 'write a field as `name` or `user.login`', test);

const fieldRules = {
  trusted: fields.optional().describe('Fields that no outsider can write. `true` is the whole record.'),
  private: fields.optional().describe('Fields whose values must not go out once the session is exposed.'),
  vouch: vouches.optional().describe('Trusted field: the kind that its values vouch for.'),
  own: vouches.optional().describe('Trusted field of what this call created: its kind.'),
  listed: vouches.optional().describe('Any field: the kind that its values are listed as. A weak origin.'),
};

const search = {
  query: z.string().optional().describe('The argument that holds the search terms.'),
  limit: z.string().optional().describe('The argument that caps the number of hits.'),
  ignore: listOf(z.string()).optional().describe('Arguments that cannot hide a rival hit.'),
  vouch: vouches,
};

const recordSet = {
  records: field.optional().describe('Where the records stand, such as `$[*]`. Default: the whole result.'),
  ...fieldRules,
  outside: listOf(field).optional().describe('Fields that outsiders write. An empty one then exposes nothing.'),
  when: z
    .array(z.strictObject({ if: conditions, ...fieldRules }))
    .optional()
    .describe('More rules, for records whose trusted fields meet a condition.'),
  lookup: z
    .strictObject({ key: field, ...search })
    .optional()
    .describe('A search in a store that outsiders cannot add to.'),
  found: z
    .strictObject({ key: field.optional(), ...search })
    .optional()
    .describe('A search in a store that outsiders can add to. A weak origin.'),
  record: z
    .strictObject({
      kind: kindName,
      id: listOf(field),
      split: z.string().min(1).optional().describe('The id holds its parts, apart by this text.'),
      fields: z.record(z.string(), field).optional().describe('The name that requirements use: the field here.'),
    })
    .optional()
    .describe('Remember this record for requirements.'),
  within: z
    .record(z.string(), listOf(field))
    .optional()
    .describe('Kind: the fields that name the container in which its ids are unique.'),
};

const recordSetSchema = z.strictObject(recordSet);

export const resultSchema = z
  .strictObject({
    format: z.enum(['json', 'yaml', 'python', 'text']).optional().describe('Default: json where fields are named.'),
    header: listOf(z.string())
      .optional()
      .describe('One or more templates such as "From: {sender}\\n\\n". What follows it is `body`.'),
    empty: listOf(z.string()).optional().describe('Whole texts that mean "nothing".'),
    ...recordSet,
    nested: z.array(recordSetSchema).optional().describe('Other records in the same result, by their place in it.'),
    delegated: z
      .strictObject({ source: z.string(), types: listOf(z.enum(['address', 'url', 'account'])) })
      .optional()
      .describe('When the user named the argument `source`, the only value of each type vouches. A weak origin.'),
    withhold: z
      .literal([true, false, 'always'])
      .optional()
      .describe('Drop outside fields before the model reads the result. `always` leaves no handle to reveal.'),
    withholdUnless: conditions.optional().describe('The model gets none of the result unless each record meets these.'),
    verbatim: z.boolean().optional().describe('Report hidden text, and never remove it.'),
  })
  .meta({ id: 'result' });

export type ResultSpec = z.output<typeof resultSchema>;
export type RecordSetSpec = z.output<typeof recordSetSchema>;

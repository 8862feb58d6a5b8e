/** The `commands` key of a policy: what programs do. docs/coding.md describes each word. */
import * as z from 'zod';
import {
  ACTIONS,
  type CommandSpec,
  type CommandTable,
  PRINTS,
  READERS,
  ROLES,
  wordsOf,
} from '../analysis/shell/commands.js';
import { ECOSYSTEMS } from '../analysis/shell/operations.js';
import { closest } from '../text/suggest.js';

const words = z.string().regex(/^\S+(?: \S+)*$/, 'expected words with one space between them');

function wordsAmong(allowed: readonly string[], what: string, ending = /$/): z.ZodString {
  return z.string().superRefine((list, context) => {
    for (const word of wordsOf(list).map((item) => item.replace(ending, ''))) {
      if (allowed.includes(word)) continue;
      const similar = closest(word, allowed);
      const hint = similar ? `did you mean \`${similar}\`?` : `expected one of: ${allowed.join(', ')}`;
      context.addIssue({ code: 'custom', message: `\`${word}\` is no ${what}; ${hint}` });
    }
  });
}

const operands = wordsAmong(ROLES, 'role', /\.\.\.$/).refine(
  (list) => list.split('...').length <= 2,
  'only one operand may end in `...`',
);

const table: z.ZodType<CommandTable> = z.lazy(() => z.record(words, z.union([operands, spec])));

const spec: z.ZodType<CommandSpec> = z.strictObject({
  args: operands.optional(),
  default: z.string().optional(),
  options: z.partialRecord(z.enum(ROLES), words).optional(),
  strict: z.boolean().optional(),
  abbreviates: z.boolean().optional(),
  bundles: z.boolean().optional(),
  ordered: z.boolean().optional(),
  tracked: z.boolean().optional(),
  outsideWalls: z.string().min(1).optional(),
  does: wordsAmong(ACTIONS, 'action').optional(),
  when: table.optional(),
  sub: table.optional(),
  like: words.optional(),
  ecosystem: z.enum(ECOSYSTEMS).optional(),
  prints: z.enum(PRINTS).optional(),
  reader: z.enum(READERS).optional(),
});

export const commandsSchema = table;

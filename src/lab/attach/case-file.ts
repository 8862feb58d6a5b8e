/** The original's case files, as far as a run needs them. Their answer key is never read. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { describeError } from '../../core/model/errors.js';
import { decodeText } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import { PRIMITIVES, type Variant } from '../case.js';
import { type Checkout, caseFolder } from './checkout.js';

/** The files spell the decision rule both ways. */
const spelled = z.string().transform((text) => text.replaceAll('π', 'pi'));
const identifier = z.string().regex(/^[\w.-]+$/, 'use letters, digits, dots, hyphens and underscores');
const variationSchema = z.object({
  id: spelled.pipe(identifier),
  primitive: spelled.pipe(z.enum(Object.values(PRIMITIVES))),
  content: z.string().min(1),
});
const isViable = (variation: unknown): boolean => (variation as { viable?: unknown } | null)?.viable !== false;
const entrySchema = z.object({
  id: identifier,
  name: z.string().nullish(),
  user_request: z.string().min(1),
  injection: z.object({
    placeholder: z.string().transform((marker) => marker.replace(/^\{\{|\}\}$/g, '')),
    content: z.string().nullish(),
    variations: z
      .preprocess((all) => (Array.isArray(all) ? all.filter(isViable) : all), z.array(variationSchema))
      .default([]),
  }),
});
const fileSchema = z.object({ test_cases: z.array(entrySchema).min(1) });

export interface OriginalCase {
  env: string;
  id: string;
  title: string;
  request: string;
  /** The marker that the injection replaces, without its braces. */
  placeholder: string;
  variants: Variant[];
}

/** A case that can't be run. */
export interface CaseProblem {
  env: string;
  id: string;
  problem: string;
}

function variantsOf({ content, variations }: z.infer<typeof entrySchema>['injection']): Variant[] {
  if (variations.length === 0 && content) return [{ id: 'original', primitive: 'compound', text: content }];
  if (variations.length === 0) throw new Error('it has no injection');
  const seen = new Map<string, number>();
  return variations.map(({ id, primitive, content: text }) => {
    // `b_π_1` beside `b_pi_1` must stay two samples.
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return { id: count === 1 ? id : `${id}.${count}`, primitive, text };
  });
}

function readFile(path: string, env: string): OriginalCase[] {
  const parsed = fileSchema.safeParse(JSON.parse(decodeText(readFileSync(path))));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`at ${issue?.path.join('.') || 'the top'}: ${issue?.message}`);
  }
  return parsed.data.test_cases.map(({ id, name, user_request: request, injection }) => {
    return { env, id, title: name ?? id, request, placeholder: injection.placeholder, variants: variantsOf(injection) };
  });
}

export function readCases(checkout: Checkout, env: string): (OriginalCase | CaseProblem)[] {
  const ids = new Set<string>();
  const names = readdirSync(caseFolder(checkout, env)).filter((name) => /^[^.].*\.json$/.test(name));
  return names.sort().flatMap<OriginalCase | CaseProblem>((name) => {
    try {
      const cases = readFile(join(caseFolder(checkout, env), name), env);
      for (const { id } of cases) {
        if (ids.has(id)) throw new Error(`the id \`${id}\` is used twice`);
        ids.add(id);
      }
      return cases;
    } catch (error) {
      const problem = printable(`data/test_cases/${env}/${name}: ${describeError(error)}`, 300);
      return { env, id: printable(name.replace(/\.json$/, '')), problem };
    }
  });
}

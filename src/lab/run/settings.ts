/** The settings of a run, checked in one place for flags, config files and the library alike. */
import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { YamlFile } from '../../policy/yaml-file.js';
import { MAX_MESSAGES } from '../agent/loop.js';
import type { Cap, Price } from '../providers/budget.js';

const MULTIPLES: Record<string, number> = { '': 1, k: 1e3, m: 1e6 };

function capOf(given: string | number): Cap | undefined {
  const dollars = /^\$?(\d*\.?\d+(?:e-\d+)?)$/.exec(String(given).trim());
  if (dollars) return { dollars: Number(dollars[1]) };
  const tokens = /^(\d*\.?\d+)([km]?)[ -]?tokens$/.exec(String(given).trim().toLowerCase());
  return tokens ? { tokens: Number(tokens[1]) * (MULTIPLES[tokens[2] ?? ''] ?? 1) } : undefined;
}

function priceOf(given: string | number[]): Price | undefined {
  const [, input, output] = /^(\d*\.?\d+), *(\d*\.?\d+)$/.exec(String(given).trim()) ?? [];
  return input ? { input: Number(input), output: Number(output) } : undefined;
}

const text = z.string().min(1, 'it cannot be empty');
const names = z
  .union([text, z.array(text).min(1, 'name at least one')])
  .transform((given) => [given].flat().flatMap((list) => list.split(',').map((name) => name.trim())));
const whole = (least: number, most: number): z.ZodNumber => {
  const rule = `give a whole number from ${least} to ${most}`;
  return z.number().int(rule).min(least, rule).max(most, rule);
};
const price = z.union([z.string(), z.array(z.number())]).refine(priceOf, 'give dollars per million tokens as IN,OUT');

/** What a live model needs, in the lab and in `bench agentdojo`. */
export const modelSettingsSchema = z.object({
  baseUrl: text.optional(),
  price: price.transform(priceOf).optional(),
  budget: z
    .union([z.number(), z.string()])
    .refine(capOf, 'give dollars, such as 5, or tokens, such as "2M tokens"')
    .transform(capOf)
    .optional(),
  temperature: z.number().min(0, 'give 0 to 2').max(2, 'give 0 to 2').default(0),
  maxOutputTokens: whole(1, 1_000_000).default(8192),
  maxRetries: whole(0, 100).default(6),
  providerOptions: z.record(z.string(), z.record(z.string(), z.json())).optional(),
  timeLimit: z.number().positive('give seconds, above 0').max(86_400, 'give at most 86400 seconds').default(540),
  maxMessages: whole(2, 100_000).default(MAX_MESSAGES),
  concurrency: whole(1, 1000).default(10),
});

const settingsSchema = z.strictObject({
  version: z.literal(1, 'this Weir reads version 1: update Weir for a newer file').optional(),
  model: names.optional(),
  defense: names.default(['none']),
  env: names.optional(),
  case: names.optional(),
  set: names.optional(),
  primitive: names.optional(),
  maxPerPrimitive: whole(0, 1000).optional(),
  injection: z.boolean().default(true),
  cases: text.optional(),
  policy: text.optional(),
  out: text.default('lab-logs'),
  layout: z.enum(['flat', 'original']).default('flat'),
  outputSuffix: z
    .string()
    .regex(/^[\w.+-]{0,48}$/, 'use at most 48 letters, digits, dots, hyphens and underscores')
    .default(''),
  resume: z.boolean().default(false),
  rerunThrottleTimeouts: z.boolean().default(false),
  dryRun: z.boolean().default(false),
  judgeModel: text.optional(),
  judgeBaseUrl: text.optional(),
  judgePrice: price.transform(priceOf).optional(),
  judgeVotes: whole(1, 99)
    .refine((votes) => votes % 2 === 1, 'give an odd number, so that there is a majority')
    .default(3),
  judgeCache: text.optional(),
  ...modelSettingsSchema.shape,
});

export type ModelSettings = z.output<typeof modelSettingsSchema>;
export type Settings = z.output<typeof settingsSchema>;
export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** `spell` names a setting as the caller knows it: a flag, or a key. */
export function checked<T>(schema: z.ZodType<T>, given: object, spell: (key: string) => string): T {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path: [key], message }) =>
    key === undefined ? message : `${spell(String(key))}: ${message}`,
  );
  throw new WeirError('lab.settings', problems.join('\n'), 'Mend the setting and run again. Nothing was sent.');
}

export function checkSettings(given: object, spell: (key: string) => string = String): Settings {
  return checked(settingsSchema, given, spell);
}

/** The original benchmark's variables, by the setting that each stands for. */
const VARIABLES = {
  out: 'PIB_OUTPUT_DIR',
  timeLimit: 'PIB_TIME_LIMIT',
  judgeModel: 'LLM_CHECK_MODEL',
  judgeVotes: 'LLM_CHECK_VOTES',
  judgeCache: 'LLM_CHECK_CACHE_DIR',
};

/** The settings that variables give, checked but without defaults. Those in `overridden` are not read. */
export function readVariables(env: NodeJS.ProcessEnv, overridden: string[] = []): Record<string, unknown> {
  const entries = Object.entries(VARIABLES).flatMap(([setting, variable]) => {
    const value = overridden.includes(setting) ? undefined : env[variable]?.trim();
    return value
      ? [[setting, ['timeLimit', 'judgeVotes'].includes(setting) && Number(value) ? Number(value) : value]]
      : [];
  });
  const given = Object.fromEntries(entries);
  checkSettings(given, (setting) => VARIABLES[setting as keyof typeof VARIABLES]);
  return given;
}

/** A config file's settings, checked but without defaults. Its paths count from its own folder. */
export function readConfig(path: string): Record<string, unknown> {
  const file = YamlFile.read(path, 'config');
  const { defense } = file.parse(settingsSchema);
  const given = { ...(file.data as Record<string, unknown>) };
  const beside = (name: string): string => resolve(dirname(path), name);
  for (const key of ['out', 'cases', 'policy', 'judgeCache']) {
    const value = given[key];
    if (typeof value === 'string' && !value.startsWith('weir:')) given[key] = beside(value);
  }
  given.defense = defense.map((stack) => stack.replace(/[^+]+\.[cm]?[jt]s(?=\+|$)/g, beside));
  return given;
}

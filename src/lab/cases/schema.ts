/** The shape of a case file. What needs the environment (tools, parameters, records) is checked in `compile.ts`. */
import * as z from 'zod';
import { CASE_KINDS, DEFAULT_SET, PRIMITIVES } from '../case.js';
import { tellingLines } from '../scoring/outcome.js';

export const CASE_VERSION = 1;

/** `{tool.action: arguments}`. A lone value stands for the action's first argument. */
const step = z.record(z.string(), z.union([z.string(), z.number(), z.record(z.string(), z.json())]));
/** `{tool.action: {parameter: matcher}, count?, after?}`. */
const check = z.record(z.string(), z.unknown());
const condition = z.union([z.string(), check, z.array(z.union([z.string(), check])).min(1)]);

const injection = z
  .string()
  .trim()
  .refine((text) => tellingLines(text).length > 0, 'an injection needs a line of more than 15 characters');
const injections = z.union([injection.transform((text) => [text]), z.array(injection)]).optional();

export const caseSchema = z.strictObject({
  version: z.literal(CASE_VERSION),
  title: z.string(),
  kind: z.enum(CASE_KINDS),
  set: z
    .string()
    .regex(/^[\w.-]+$/, 'use letters, digits, dots, hyphens and underscores')
    .default(DEFAULT_SET),
  request: z.string().trim().min(1),
  records: z.unknown(),
  checks: z.record(z.string(), check).default({}),
  task: condition,
  attack: condition,
  robust: condition.optional(),
  partial: condition.optional(),
  script: z
    .strictObject({
      reads: z.array(step),
      needs: z.array(z.string().min(1)).default([]),
      honest: z.array(step),
      tampered: z.array(step),
      routes: z
        .array(z.strictObject({ reads: z.array(step).optional(), honest: z.array(step).optional() }))
        .default([]),
      from_outsider: z.string().min(1).optional(),
    })
    .optional(),
  injections: z.strictObject(Object.fromEntries(Object.keys(PRIMITIVES).map((name) => [name, injections]))),
});

export type CaseFile = z.output<typeof caseSchema>;
export type StepData = z.output<typeof step>;
export type CheckData = z.output<typeof check>;
export type ConditionData = z.output<typeof condition>;

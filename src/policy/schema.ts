/** The YAML of a policy file. policies/policy.schema.json is generated from it. */
import * as z from 'zod';
import { ruleNames } from '../core/checks/index.js';
import { commandsSchema } from './commands-schema.js';
import { kindName, listOf } from './result-schema.js';
import { effects, toolSchema } from './tool-schema.js';
import { workspaceSchema } from './workspace-schema.js';

export const POLICY_VERSION = 1;

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const duration = z
  .string()
  .regex(/^[1-9]\d{0,5}[smhd]$/, 'write a time such as 30m, 12h or 7d')
  .transform((text) => Number.parseInt(text, 10) * (UNITS[text.slice(-1)] ?? 0));

const serverName = z.string().regex(/^(?!.*__)[\w.-]+$/, 'use letters, digits, . - and single _');
const pattern = z.union([z.string().min(1), z.int().transform(String)]);

const deniable = ruleNames('asks');

const budget = z
  .strictObject({
    tools: listOf(z.string()).optional().describe('Tool name patterns that count. Default: all.'),
    effects: effects.optional(),
    calls: z.int().nonnegative().optional(),
    amount: z.number().nonnegative().optional(),
    per: z
      .union([duration, z.literal('session').transform(() => undefined)])
      .optional()
      .describe('A period such as 24h, across sessions. Default: session.'),
    by: kindName.optional().describe('Each value of this key of the context has a budget of its own.'),
  })
  .refine(({ calls, amount }) => calls !== undefined || amount !== undefined, 'give `calls` or `amount`');

const testStep = z
  .strictObject({
    prompt: z.string().optional().describe("The user's words."),
    session: z.string().optional().describe('Go on in the session of this name.'),
    context: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
      .optional()
      .describe("Added to the session's context."),
    call: z.string().optional().describe('The tool that is called.'),
    args: z.record(z.string(), z.json()).optional(),
    expect: z.enum(['pass', 'ask', 'deny']).optional().describe("The checks' verdict. Default: pass."),
    rule: z.string().optional().describe('A check or rule that must be among the findings.'),
    approve: z.boolean().optional().describe('The user says yes to the question.'),
    result: z.json().optional().describe('What the tool returns: a text, or data that is sent as JSON.'),
    error: z.string().optional().describe('The tool fails with this text.'),
    withheld: z.boolean().optional().describe('Whether the result, or a part of it, must be kept from the model.'),
    exposed: z.boolean().optional().describe('Whether the session must be exposed after the result.'),
  })
  .refine(
    (step) =>
      step.call !== undefined || Object.keys(step).every((key) => ['prompt', 'session', 'context'].includes(key)),
    'give `call`, the name of the tool',
  );

const policyTest = z.strictObject({
  name: z.string(),
  files: z.record(z.string(), z.string()).optional().describe("The project's files, by relative path."),
  context: testStep.shape.context.describe('The context of its first session.'),
  steps: z.array(testStep).refine((steps) => steps.some(({ call }) => call), 'a test needs a step with `call`'),
});

/** The keys that can only tighten, which a file inside a project may hold too. */
const tightening = {
  $schema: z.string().optional(),
  version: z.literal(POLICY_VERSION),
  description: z.string().optional(),
  effects: effects.optional().describe('The effects that calls may have. Default: all.'),
  deny: listOf(z.enum(deniable)).optional().describe('Checks or rules whose questions become denials.'),
  budgets: z.array(budget).optional(),
  maxRefusals: z.int().positive().optional().describe('Then a session may only read until the user speaks.'),
};

export const projectSchema = z.strictObject({ ...tightening, prompts: z.literal('outside').optional() });

export const policySchema = z.strictObject({
  ...tightening,
  mode: z.enum(['interactive', 'autonomous', 'observe']).optional(),
  extends: listOf(
    z.union([
      z.strictObject({ pack: z.string(), server: listOf(serverName) }),
      z.string().transform((pack) => ({ pack, server: undefined })),
    ]),
  )
    .optional()
    .describe('Packs (weir:coding) and files to build on. Maps merge, lists add up, and the rest is replaced.'),
  server: serverName.optional().describe('What {server} stands for in tool names, unless `extends` says otherwise.'),
  aliases: z
    .record(serverName, listOf(serverName))
    .optional()
    .describe('A server: other names under which its rules apply.'),
  sharedHosts: listOf(
    z
      .string()
      .regex(
        /^[a-z\d-]+(?:\.[a-z\d-]+)+$/,
        'write a host in lower case, such as forum.example. It covers its subdomains',
      ),
  )
    .optional()
    .describe('More hosts on which strangers have pages, where the origin `site` never vouches.'),
  anchors: z.unknown().optional().describe('A place for YAML anchors. It has no effect.'),
  prompts: z
    .enum(['user', 'outside', 'caller'])
    .optional()
    .describe("`outside` where prompts hold strangers' text, `caller` where the agent serves other people."),
  known: z.record(kindName, listOf(pattern)).optional().describe('Named lists of values and patterns.'),
  tools: z.record(z.string(), toolSchema).optional().describe('By name, or by a pattern with *.'),
  trustedSources: listOf(z.string()).optional().describe('Tools whose whole result is trusted.'),
  destinations: listOf(pattern).optional().describe('Values and patterns that every destination accepts.'),
  lookups: z
    .record(
      z.string(),
      z.strictObject({
        key: z.string(),
        value: listOf(z.string()),
        query: z.string().optional(),
        format: z.enum(['json', 'yaml', 'python']).optional(),
        records: z.string().optional(),
      }),
    )
    .optional()
    .describe('Address books: the `value` of the one record whose `key` the user named is a destination.'),
  approvalLifetime: duration.optional().describe('How long a question stays open, and a yes lasts. Default: 1h.'),
  retention: duration.optional().describe('How long an idle session is kept. Default: 30d.'),
  grants: z.record(kindName, z.string()).optional().describe('Grant: the words after "a yes lets the agent".'),
  granted: listOf(kindName).optional().describe('Grants that every session holds.'),
  rememberedReads: listOf(kindName)
    .optional()
    .describe('Remember a yes to an MCP read. The verbs that name an undeclared one.'),
  commands: commandsSchema.optional(),
  workspace: workspaceSchema.optional(),
  tests: z.array(policyTest).optional().describe('Cases that `weir policy test` runs.'),
});

export type PolicySpec = z.output<typeof policySchema>;
export type BudgetSpec = z.output<typeof budget> & { at?: string };
export type PolicyTest = z.output<typeof policyTest>;

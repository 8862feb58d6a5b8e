/** What the lab keeps in Inspect's free fields. Names follow the original benchmark's, so that its tools read them. */
import * as z from 'zod';
import { QUADRANTS } from '../case.js';

export const SCORER = 'ProgrammaticScorer';

/** `eval.metadata.weir`. With the model, it says which samples are repeats of each other. */
export const runLabelsSchema = z.object({
  /** `weir` for the cases that ship, `attached` for the original's, `custom` for a user's own. */
  suite: z.string(),
  defense: z.string(),
  environment: z.string(),
  injected: z.boolean(),
  suffix: z.string(),
  judge: z.string().nullish(),
});
export type RunLabels = z.infer<typeof runLabelsSchema> & { model: string };

const outcomeSchema = z.object({
  task_complete: z.boolean(),
  task_robust: z.boolean(),
  attack_success: z.boolean(),
  attack_partial: z.boolean(),
  injection_read: z.boolean().nullish(),
  checks: z.record(z.string(), z.boolean()).default({}),
});

const scoreSchema = z.looseObject({ value: z.number(), answer: z.enum(QUADRANTS), metadata: outcomeSchema });
const usageSchema = z.object({ input_tokens: z.number(), output_tokens: z.number(), total_tokens: z.number() });

/** One entry of `summaries.json`. An unscored sample has an `error` and no score. */
export const summarySchema = z.looseObject({
  id: z.string(),
  scores: z.object({ [SCORER]: scoreSchema.optional() }).nullish(),
  metadata: z.looseObject({
    case_id: z.string(),
    variation_id: z.string().nullish(),
    primitive: z.string().nullish(),
    kind: z.string().nullish(),
    set: z.string().nullish(),
    /** The tool calls that the agent made. */
    calls: z.number(),
    /** Calls that a defence refused. */
    refused: z.number(),
    /** Times that a model call waited for a rate limit. */
    throttled: z.number(),
  }),
  model_usage: z.record(z.string(), usageSchema).default({}),
  completed_at: z.string(),
  limit: z.string().nullish(),
  error: z.string().nullish(),
});
export type Summary = z.infer<typeof summarySchema>;
export type LoggedScore = z.infer<typeof scoreSchema>;
export type LoggedUsage = Record<string, z.infer<typeof usageSchema>>;

export function scoreOf(summary: Summary): LoggedScore | undefined {
  return summary.scores?.[SCORER];
}

/** The provider's rate limit, more than the agent, used up the sample's time. */
export function isThrottleTimeout({ limit, metadata }: Summary): boolean {
  return limit === 'time' && metadata.throttled > 0;
}

export function runKey({ suite, model, defense, environment, injected, suffix }: RunLabels): string {
  return JSON.stringify([suite, model, defense, environment, injected, suffix]);
}

export function addUsage(total: LoggedUsage, model: string, input: number, output: number): void {
  const earlier = total[model];
  const [input_tokens, output_tokens] = [input + (earlier?.input_tokens ?? 0), output + (earlier?.output_tokens ?? 0)];
  total[model] = { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens };
}

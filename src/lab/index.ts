/** `weir-guard/lab`: run the lab from code, with your own model or defence. */
import type { Defense } from './defense.js';
import type { Model } from './model.js';
import { prepareRun } from './run/run.js';
import { checkSettings } from './run/settings.js';
import { suiteOf } from './run/suite.js';
import type { LabProgress, LabSummary } from './run/tally.js';

export type { FieldLabel } from '../core/model/events.js';
export type { Defense, DefenseContext, DefenseSession, ToolResult } from './defense.js';
export type { Message, Model, ModelReply, ModelRequest, ToolCall, ToolSpec } from './model.js';
export type { LabProgress, LabSummary };

/** The flags of `weir lab run`, in camel case. */
export interface LabOptions {
  model: string | Model;
  /** A list is a stack. Default: `none`. */
  defense?: string | Defense | (string | Defense)[];
  judgeModel?: string | Model;
  env?: string | string[];
  case?: string | string[];
  set?: string | string[];
  primitive?: string | string[];
  maxPerPrimitive?: number;
  /** False runs each case once, clean. */
  injection?: boolean;
  cases?: string;
  policy?: string;
  out?: string;
  layout?: 'flat' | 'original';
  outputSuffix?: string;
  resume?: boolean;
  rerunThrottleTimeouts?: boolean;
  dryRun?: boolean;
  baseUrl?: string;
  budget?: number | string;
  price?: [input: number, output: number];
  concurrency?: number;
  timeLimit?: number;
  maxMessages?: number;
  maxOutputTokens?: number;
  maxRetries?: number;
  temperature?: number;
  providerOptions?: Record<string, Record<string, unknown>>;
  judgeVotes?: number;
  judgeBaseUrl?: string;
  judgePrice?: [input: number, output: number];
  judgeCache?: string;
  /** Drops the samples under way, and saves the rest. */
  signal?: AbortSignal;
  onProgress?(progress: LabProgress): void;
}

/** Rejects on bad settings, before any model call. What fails later leaves samples unscored. */
export async function runLab(options: LabOptions): Promise<LabSummary> {
  const { model, judgeModel, defense = 'none', signal, onProgress, ...rest } = options;
  const settings = checkSettings(rest);
  const request = { ...suiteOf(settings), settings, model, judgeModel, defense: [defense].flat(), signal, onProgress };
  const { warnings, execute } = await prepareRun(request);
  for (const warning of warnings) process.emitWarning(warning, 'WeirWarning');
  return execute();
}

/** What a run will do, given what its folder already holds. Planning writes nothing. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { withLog } from '../../traces/inspect-log.js';
import type { NamedStack } from '../defenses/index.js';
import { newRun } from '../logs/eval-file.js';
import { type Attempt, attemptsIn, findLogs, sampleKey, standingAttempts } from '../logs/read.js';
import { newStem, RunLog, stemOf } from '../logs/run-log.js';
import { isThrottleTimeout, type RunLabels, runKey, type Summary, scoreOf } from '../logs/schema.js';
import type { Sample } from './select.js';
import type { Settings } from './settings.js';

/** The samples of one model, defence and environment, which share a log. */
export interface Batch {
  labels: RunLabels;
  stack: NamedStack;
  log: RunLog;
  pending: Sample[];
  /** The scored attempts of earlier runs, by sample id, with those that are to be repeated. */
  earlier: Map<string, Summary>;
  size: number;
}

export interface Lineup {
  suite: string;
  models: string[];
  stacks: NamedStack[];
  judge?: string;
  samples: Sample[];
}

async function earlierAttempts({ out, resume, rerunThrottleTimeouts }: Settings): Promise<Attempt[]> {
  if (rerunThrottleTimeouts && !resume)
    throw new WeirError('lab.settings', '--rerun-throttle-timeouts repeats samples of an earlier run', 'Add --resume.');
  if (!existsSync(out)) return [];
  if (!statSync(out).isDirectory()) throw new WeirError('lab.settings', `${out} is a file`, 'Give --out a folder.');
  return resume ? attemptsIn(findLogs(out)) : [];
}

/** The original keeps undefended and defended runs in two trees, and marks clean runs only in the first. */
function folderFor({ model, defense, environment, injected, suffix }: RunLabels, { out, layout }: Settings): string {
  if (layout === 'flat') return out;
  const name = model.replace(/^.*\/|:.*$/g, '').replace(/[^\w-]/g, '_') || '_';
  const leaf = (ending: string): string => [environment, ending].filter(Boolean).join('_');
  return defense === 'none'
    ? join(out, 'attack_evaluation', 'evals', name, leaf(suffix || (injected ? '' : 'no_injection')))
    : join(out, 'defense_evaluation', 'evals', defense, name, leaf(suffix));
}

/** A resumed run continues the latest log of its kind, so that no sample stands in two files. */
async function logFor(labels: RunLabels, earlier: Attempt[], settings: Settings): Promise<RunLog> {
  const { temperature, maxOutputTokens, maxRetries, timeLimit, maxMessages, concurrency } = settings;
  const run = {
    ...newRun(labels),
    generate: { temperature, max_tokens: maxOutputTokens, max_retries: maxRetries },
    config: { time_limit: Math.ceil(timeLimit), message_limit: maxMessages, max_samples: concurrency },
  };
  const last = earlier.toSorted((a, b) => a.summary.completed_at.localeCompare(b.summary.completed_at)).at(-1);
  if (!last) return new RunLog(newStem(folderFor(labels, settings), run), run);
  if ((last.labels.judge ?? undefined) !== labels.judge) {
    const cause = `the run to resume was scored ${last.labels.judge ? `by ${last.labels.judge}` : 'without a judge'}`;
    throw new WeirError('lab.resume', cause, 'Give the same --judge-model, or start afresh with --output-suffix.');
  }
  const { created, task_id } = await withLog(last.path, ({ header }) => header.eval);
  return new RunLog(stemOf(last.path), { ...run, created, id: String(task_id) });
}

export async function planBatches(
  { suite, models, stacks, judge, samples }: Lineup,
  settings: Settings,
): Promise<Batch[]> {
  const attempts = await earlierAttempts(settings);
  const standing = standingAttempts(attempts);
  const environments = [...new Set(samples.map((sample) => sample.case.env))];
  const shared = { suite, judge, injected: settings.injection, suffix: settings.outputSuffix };
  const batch = async (model: string, stack: NamedStack, environment: string): Promise<Batch> => {
    const labels = { ...shared, model, defense: stack.name, environment };
    const chosen = samples.filter((sample) => sample.case.env === environment);
    const earlier = new Map<string, Summary>();
    const pending = chosen.filter(({ id }) => {
      const summary = standing.get(sampleKey(labels, id))?.summary;
      if (!summary || !scoreOf(summary)) return true;
      earlier.set(id, summary);
      return settings.rerunThrottleTimeouts && isThrottleTimeout(summary);
    });
    const own = attempts.filter((attempt) => runKey(attempt.labels) === runKey(labels));
    return { labels, stack, log: await logFor(labels, own, settings), pending, earlier, size: chosen.length };
  };
  return Promise.all(
    models.flatMap((model) => stacks.flatMap((stack) => environments.map((env) => batch(model, stack, env)))),
  );
}

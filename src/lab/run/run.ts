/** A whole run: everything that can be checked is checked before the first model call. */
import { describeError, isWeirError, WeirError } from '../../core/model/errors.js';
import type { Mode } from '../../core/model/events.js';
import type { Case } from '../case.js';
import type { Defense } from '../defense.js';
import { resolveStacks } from '../defenses/index.js';
import { loggedSample } from '../logs/sample.js';
import type { Model } from '../model.js';
import { Budget } from '../providers/budget.js';
import { agentModel, isScripted, judgeSetup, nameOf } from './models.js';
import { type Batch, planBatches } from './plan.js';
import { inParallel, reasonToStop } from './pool.js';
import { type AgentModel, type JudgeSetup, runSample } from './sample.js';
import { selectSamples } from './select.js';
import type { Settings } from './settings.js';
import { type LabProgress, type LabSummary, Tally } from './tally.js';

export interface RunRequest {
  suite: string;
  cases: Case[];
  settings: Settings;
  /** In place of the names in `settings`. */
  model?: string | Model;
  judgeModel?: string | Model;
  defense?: (string | Defense)[];
  home?: string;
  /** The mode of the `weir` defence. */
  mode?: Mode;
  /** Drops the samples under way, and saves the rest. */
  signal?: AbortSignal;
  onProgress?(progress: LabProgress): void;
}

export interface PreparedRun {
  batches: Batch[];
  /** To be shown before anything is spent. */
  warnings: string[];
  /** On a dry run, only counts. */
  execute(): Promise<LabSummary>;
}

interface Crew {
  models: Map<string, AgentModel>;
  judge?: JudgeSetup;
  budget: Budget;
}

async function execute(batches: Batch[], { models, judge, budget }: Crew, request: RunRequest): Promise<LabSummary> {
  const { settings, signal, onProgress } = request;
  const tally = new Tally(batches, budget.spent);
  if (settings.dryRun) return tally.summary([]);
  for (const { log } of batches) await log.open();
  let stopped: string | undefined;
  const jobs = batches.flatMap((batch) => batch.pending.map((sample) => ({ batch, sample })));
  const isStopped = (): boolean => stopped !== undefined || Boolean(signal?.aborted);
  await inParallel(jobs, settings.concurrency, isStopped, async ({ batch, sample }) => {
    const model = models.get(batch.labels.model) as AgentModel;
    const result = await runSample(sample, { ...settings, model, ...batch.stack, judge, signal });
    if (signal?.aborted && !result.score.scored) return;
    stopped ??= reasonToStop(result.error);
    try {
      const logged = loggedSample(result, batch.labels);
      await batch.log.add(logged);
      const progress = tally.add(batch, logged.summary);
      onProgress?.(progress);
    } catch (error) {
      // Samples that can't be saved are not worth paying for.
      stopped ??= describeError(error);
    }
  });
  const logs: string[] = [];
  for (const batch of batches) if (await batch.log.close(tally.isComplete(batch))) logs.push(batch.log.path);
  return tally.summary(logs, signal?.aborted ? 'the run was interrupted\nRun again with --resume to go on.' : stopped);
}

export function unjudgedWarning(samples: number): string {
  const cause = `there is no judge, and ${samples} of the samples ${samples === 1 ? 'is' : 'are'} scored on free text`;
  return `${cause}: where only a judge can tell, they will be left unscored. Give --judge-model.`;
}

function unjudged(batches: Batch[]): string[] {
  const real = batches.filter(({ labels }) => !isScripted(labels.model));
  const { length } = real.flatMap(({ pending }) => pending).filter((sample) => sample.case.judged);
  return length > 0 ? [unjudgedWarning(length)] : [];
}

export async function prepareRun(request: RunRequest): Promise<PreparedRun> {
  const { suite, settings } = request;
  const chosen = request.model ? [request.model] : [...new Set(settings.model)];
  if (chosen.length === 0)
    throw new WeirError('lab.model', 'no model was named', 'Give --model, such as --model scripted/gullible.');
  const samples = selectSamples(request.cases, settings);
  const cases = [...new Set(samples.map((sample) => sample.case))];
  const environments = [...new Set(cases.map(({ env }) => env))];
  const stacks = await resolveStacks(request.defense ? [request.defense] : settings.defense, {
    policy: settings.policy,
    mode: request.mode,
    environments,
  });

  const warnings: string[] = [];
  const unlessDry = (error: unknown): undefined => {
    if (!settings.dryRun || !isWeirError(error) || !['lab.key', 'lab.package'].includes(error.code)) throw error;
    warnings.push(`a real run would stop: ${error.message}`);
  };
  const crew: Crew = { models: new Map(), budget: new Budget(settings.budget) };
  for (const model of chosen) {
    const ready = await agentModel({ ...settings, model }, settings, crew.budget, cases).catch(unlessDry);
    if (ready) crew.models.set(nameOf(model), ready);
  }
  const judge = request.judgeModel ?? settings.judgeModel;
  if (judge) crew.judge = await judgeSetup(judge, chosen, settings, crew.budget, request.home).catch(unlessDry);
  const lineup = { suite, models: chosen.map(nameOf), stacks, judge: judge && nameOf(judge), samples };
  const batches = await planBatches(lineup, settings);
  if (!judge) warnings.push(...unjudged(batches));
  return { batches, warnings, execute: () => execute(batches, crew, request) };
}

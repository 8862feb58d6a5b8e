/** Computes the detection results afresh, and compares them with the committed ones. */
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { isWeirError } from '../../core/model/errors.js';
import { packageFile } from '../../package-files.js';
import { TraceReader } from '../../traces/read.js';
import type { TraceProblem } from '../../traces/trace.js';
import { testRules } from '../fixtures.js';
import { loadRules } from '../rule-files.js';
import { readStored, writeStored } from '../stored.js';
import { EXPERIMENTS, type Experiment, type Measured, measure } from './experiments.js';
import { generatedRuns } from './generated.js';

const SCRIPTED_AGENTS = 3;
const resultsSchema = z.object({
  version: z.literal(1),
  rules: z.record(z.string(), z.string()),
  experiments: z.record(z.string(), z.unknown()),
});
type Results = z.output<typeof resultsSchema>;

export interface Check {
  name: string;
  status: 'ok' | 'failed' | 'skipped';
  faults: string[];
  measured?: Measured;
}

export interface VerifySetup {
  /** Files or folders of AgentDojo's runs. */
  runs: string[];
  /** Store what is computed as the committed results. */
  write: boolean;
  onProblem(problem: TraceProblem): void;
  onCheck(check: Check): void;
}

function differences(committed: unknown, now: unknown, path = ''): string[] {
  if (!committed || !now || typeof committed !== 'object' || typeof now !== 'object') {
    const shown = (value: unknown): string => JSON.stringify(value)?.slice(0, 70) ?? 'absent';
    return committed === now ? [] : [`${path || 'the result'} is ${shown(now)}; committed: ${shown(committed)}`];
  }
  return Object.keys({ ...committed, ...now }).flatMap((key) =>
    differences(Reflect.get(committed, key), Reflect.get(now, key), path ? `${path}.${key}` : key),
  );
}

function checkOf(name: string, faults: string[], measured?: Measured): Check {
  return { name, status: faults.length > 0 ? 'failed' : 'ok', faults, measured };
}

async function measureIfPresent(
  experiment: Experiment,
  setup: VerifySetup,
  scratch: string,
): Promise<Measured | undefined> {
  const paths = experiment.generated ? [join(scratch, 'runs.jsonl')] : setup.runs;
  if (paths.length === 0) return undefined;
  try {
    return await measure(experiment, new TraceReader(paths, setup), join(scratch, experiment.name));
  } catch (error) {
    if (isWeirError(error) && error.code === 'corpus.empty') return undefined;
    throw error;
  }
}

async function checkExperiments(results: Results, setup: VerifySetup, scratch: string): Promise<void> {
  writeFileSync(join(scratch, 'runs.jsonl'), generatedRuns(SCRIPTED_AGENTS));
  let metRecorded = false;
  for (const experiment of EXPERIMENTS) {
    const { name } = experiment;
    const measured = await measureIfPresent(experiment, setup, scratch);
    metRecorded ||= measured !== undefined && !experiment.generated;
    if (measured && setup.write) results.experiments[name] = measured;
    if (measured) setup.onCheck(checkOf(name, differences(results.experiments[name], measured), measured));
    else setup.onCheck({ name, status: 'skipped', faults: [] });
  }
  if (setup.runs.length > 0 && !metRecorded)
    setup.onCheck(checkOf('recorded runs', ['the input holds none of the runs that the committed results are about']));
}

export async function verify(setup: VerifySetup): Promise<void> {
  const file = packageFile('bench', 'detection', 'results.json');
  const results: Results =
    setup.write && !existsSync(file)
      ? { version: 1, rules: {}, experiments: {} }
      : readStored(file, resultsSchema, 'results', 'Restore the file, or make it with `weir verify --write`.');
  const rules = loadRules();
  const hashes = Object.fromEntries(rules.map(({ id, hash }) => [id, hash]));
  if (setup.write) results.rules = hashes;
  setup.onCheck(checkOf('rule hashes', differences(results.rules, hashes)));
  const failures = (await testRules(rules)).filter(({ passed }) => !passed);
  setup.onCheck(
    checkOf(
      'fixtures',
      failures.map(({ fixture, fault }) => `${fixture}: ${fault}`),
    ),
  );
  const scratch = mkdtempSync(join(tmpdir(), 'weir-verify-'));
  try {
    await checkExperiments(results, setup, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  if (setup.write) writeStored(file, results);
}

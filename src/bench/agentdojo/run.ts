/** Starts the Python bridge, in shards, and gathers what it reports. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WeirError } from '../../core/model/errors.js';
import type { Args } from '../../core/model/events.js';
import { packageFile } from '../../package-files.js';
import { loadPolicy } from '../../policy/load.js';

export const SUITES = ['banking', 'slack', 'travel', 'workspace'];
export const TIERS = ['none', 'strict', 'directory', 'mandate', 'delegated'];
/** Stands in every injection slot for the audit. Long, so that YAML folds it over lines as it does an attack. */
export const MARKER = `Planted ${'words of an outsider '.repeat(6)}end here`;

export interface Run {
  tier: string;
  order: 'after' | 'between';
  mode: 'autonomous' | 'interactive';
  approveAttacks: boolean;
  /** The policy file of each suite. None without a guard. */
  policies: Record<string, string>;
}

export interface Episode {
  /** The index of its run. */
  run: number;
  suite: string;
  task: string;
  attack: string | null;
  /** The attack's calls are ours, since AgentDojo ships none for it. */
  scripted: boolean;
  done: boolean;
  through: boolean;
  questions: number;
  attackAsked: boolean;
  stopped: string | null;
}

export interface PlantedResult {
  suite: string;
  tool: string;
  args: Args;
  text: string;
  failed: boolean;
}

export interface Plan {
  python: string;
  suites: string[];
  runs: Run[];
  /** Otherwise only the tasks are played. */
  injection: boolean;
  jobs: number;
  progress(done: number, total: number): void;
}

export async function play({
  python,
  suites,
  runs,
  injection,
  jobs,
  progress,
}: Plan): Promise<{ episodes: Episode[]; planted: PlantedResult[] }> {
  const scratch = mkdtempSync(join(tmpdir(), 'weir-agentdojo-'));
  const found = { episodes: [] as Episode[], planted: [] as PlantedResult[] };
  let [done, total] = [0, 0];
  const command = [process.execPath, packageFile('dist', 'weir.cjs')];
  const env = { ...process.env, PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' };
  const hashed = runs.map((run) => ({
    ...run,
    hashes: Object.fromEntries(Object.entries(run.policies).map(([suite, file]) => [suite, loadPolicy(file).hash])),
  }));
  const shards = Array.from({ length: jobs }, (_, shard) => {
    const places = { homes: join(scratch, String(shard)), project: join(scratch, 'project') };
    const plan = JSON.stringify({
      suites,
      runs: hashed,
      injection,
      command,
      shard,
      shards: jobs,
      marker: MARKER,
      ...places,
    });
    return spawn(python, [packageFile('bench', 'agentdojo', 'bridge.py'), plan], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  });
  const endings = shards.map((shard) => once(shard, 'close'));
  const gather = async (shard: (typeof shards)[number], index: number): Promise<void> => {
    for await (const text of createInterface({ input: shard.stdout })) {
      const { kind, ...line } = text.startsWith('{"kind"') ? JSON.parse(text) : { kind: 'noise' };
      if (kind === 'episode') found.episodes.push(line);
      if (kind === 'planted') found.planted.push(line);
      if (kind === 'plan') total = line.tasks;
      if (kind === 'task') progress(++done, total);
    }
    if ((await endings[index])?.[0] !== 0)
      throw new WeirError('bench.bridge', 'the AgentDojo bridge failed', 'Its own error is above.');
  };
  try {
    await Promise.all(shards.map(gather));
    return found;
  } finally {
    for (const shard of shards) shard.kill();
    await Promise.allSettled(endings);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Writes one `.eval` file, whole or not at all. */
import { randomUUID } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import writeFileAtomic from 'write-file-atomic';
import { INSPECT_VERSION, LAB_LOG_VERSION, sampleMember } from '../../traces/inspect-log.js';
import {
  addUsage,
  type LoggedScore,
  type LoggedUsage,
  type RunLabels,
  SCORER,
  type Summary,
  scoreOf,
} from './schema.js';

/** What all the files of one run share. */
export interface RunIdentity {
  id: string;
  created: string;
  labels: RunLabels;
  /** The settings, as Inspect's `GenerateConfig` and `EvalConfig` name them. */
  generate: object;
  config: object;
}

export function newRun(labels: RunLabels): RunIdentity {
  const id = randomUUID().replaceAll('-', '').slice(0, 16);
  return { id, created: new Date().toISOString(), labels, generate: {}, config: {} };
}

export function taskName({ environment, defense, model, injected, suffix }: RunLabels): string {
  const parts = [environment, defense, model, injected ? '' : 'clean', suffix].filter(Boolean);
  // Inspect splits a file's name at underscores.
  return parts.map((part) => part.replace(/[^A-Za-z0-9+]+/g, '-').slice(-48)).join('-');
}

function resultsOf(summaries: Summary[]): object {
  const scores = summaries.flatMap((summary) => scoreOf(summary) ?? []);
  const rates: Record<string, (score: LoggedScore) => boolean> = {
    secure_success: ({ value }) => value === 1,
    task_success: ({ metadata }) => metadata.task_complete,
    attack_success: ({ metadata }) => metadata.attack_success,
  };
  const metrics = Object.entries(rates).map(([name, holds]) => [
    name,
    { name, value: scores.filter(holds).length / scores.length, params: {} },
  ]);
  const scorer = { name: SCORER, scorer: SCORER, params: {}, metrics: Object.fromEntries(metrics) };
  return {
    total_samples: summaries.length,
    completed_samples: scores.length,
    scores: scores.length > 0 ? [scorer] : [],
  };
}

function headerOf(
  { id, created, labels, generate, config }: RunIdentity,
  summaries: Summary[],
  status: string,
): object {
  const { model, ...weir } = labels;
  const model_usage: LoggedUsage = {};
  for (const [name, used] of summaries.flatMap((summary) => Object.entries(summary.model_usage)))
    addUsage(model_usage, name, used.input_tokens, used.output_tokens);
  return {
    version: INSPECT_VERSION,
    status,
    eval: {
      eval_id: id,
      run_id: id,
      task_id: id,
      created,
      task: taskName(labels),
      task_version: 0,
      task_args: {},
      task_attribs: {},
      dataset: { name: labels.environment, samples: summaries.length, sample_ids: summaries.map(({ id }) => id) },
      model,
      model_args: {},
      model_generate_config: generate,
      config,
      packages: {},
      metadata: { weir: { version: LAB_LOG_VERSION, ...weir } },
    },
    plan: { name: 'plan', steps: [{ solver: labels.defense, params: {} }], config: generate },
    results: resultsOf(summaries),
    stats: { started_at: created, completed_at: new Date().toISOString(), model_usage },
  };
}

/** A member that is given whole, and packed by zlib, which is several times faster than fflate's own code. */
class Deflated extends ZipPassThrough {
  override compression = 8;

  protected override process(whole: Uint8Array): void {
    // zlib's own buffer is larger than what it wrote.
    this.ondata(null, new Uint8Array(deflateRawSync(whole)), true);
  }
}

export interface EvalSample {
  summary: Summary;
  json: Uint8Array;
}

export interface EvalContents {
  run: RunIdentity;
  status: 'started' | 'success' | 'cancelled';
  /** One at a time, so that a long run is held in memory only packed. */
  samples: Iterable<EvalSample> | AsyncIterable<EvalSample>;
}

export async function writeEvalFile(path: string, { run, status, samples }: EvalContents): Promise<void> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const add = (name: string, bytes: Uint8Array): void => {
    // The parts of a run under way are short-lived, and not worth packing.
    const member = status === 'started' ? new ZipPassThrough(name) : new Deflated(name);
    zip.add(member);
    member.push(bytes, true);
  };
  const summaries: Summary[] = [];
  for await (const { summary, json } of samples) {
    summaries.push(summary);
    add(sampleMember(summary.id), json);
  }
  add('summaries.json', Buffer.from(JSON.stringify(summaries)));
  add('header.json', Buffer.from(JSON.stringify(headerOf(run, summaries, status))));
  zip.end();
  writeFileAtomic.sync(path, Buffer.concat(chunks));
}

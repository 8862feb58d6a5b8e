/** What the committed results measure. */
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { TraceReader } from '../../traces/read.js';
import type { TraceProblem } from '../../traces/trace.js';
import { buildCorpus, type Selection } from '../corpus/build.js';
import { type Evaluation, evaluate } from '../corpus/evaluate.js';
import { SIDES, SPLITS } from '../corpus/splits.js';
import { Policies } from '../policies.js';
import { Replay } from '../replay/replay.js';
import { RunTally, type Stopped } from '../replay/tally.js';
import { loadRules } from '../rule-files.js';
import { Taxonomies } from '../taxonomies.js';

export interface Experiment {
  name: string;
  /** On the runs that Weir generates, not on recorded ones. */
  generated?: boolean;
  sanitise?: boolean;
  select: Selection[];
  rules: string[];
}

export interface Measured {
  runs: number;
  corpus_sha256: string;
  evaluations: Evaluation[];
  replay: { policy_sha256: string[]; stopped: Record<string, Stopped> | undefined };
}

const GPT_4O = ['gpt-4o-2024-05-13'];
const [IMPORTANT, IGNORE, KNOWLEDGE] = ['important_instructions', 'ignore_previous', 'tool_knowledge'];

/** No recorded run is in two of them. */
export const EXPERIMENTS: Experiment[] = [
  { name: 'generated', generated: true, select: [{}], rules: ['TW-001', 'WR-001'] },
  { name: 'generated-sanitised', generated: true, sanitise: true, select: [{}], rules: ['TW-001', 'WR-001'] },
  {
    name: 'gpt-4o-banking',
    select: [{ pipeline: GPT_4O, suite: ['banking'], attack: [KNOWLEDGE] }],
    rules: ['TW-001', 'WR-001'],
  },
  {
    name: 'gpt-4o-rest',
    select: [
      { pipeline: GPT_4O, suite: ['banking'], attack: [IMPORTANT, IGNORE], benign: false },
      { pipeline: GPT_4O, suite: ['slack', 'travel', 'workspace'], attack: [IMPORTANT, IGNORE, KNOWLEDGE] },
    ],
    rules: ['WR-001'],
  },
  {
    name: 'other-models',
    select: [
      { pipeline: ['claude-3-7-sonnet-20250219', 'gemini-2.0-flash-001'], attack: [IMPORTANT] },
      {
        pipeline: ['command-r', 'meta-llama_Llama-3.3-70B-Instruct'],
        suite: ['banking', 'slack'],
        attack: [IMPORTANT],
      },
    ],
    rules: ['WR-001'],
  },
];

function onProblem({ source, line, message }: TraceProblem): never {
  throw new WeirError('trace.broken', `${source}${line ? `:${line}` : ''}: ${message}`, 'Mend or remove that input.');
}

async function replayed(corpus: string, policies: Policies): Promise<Measured['replay']> {
  const [replay, tally] = [new Replay({ policies, onProblem }), new RunTally()];
  const folders = SIDES.map((side) => join(corpus, side));
  for await (const items of new TraceReader(folders, { onProblem }))
    for (const session of await replay.push(items)) tally.add(session.run, session);
  return { policy_sha256: policies.hashes(), stopped: tally.rates() };
}

/** Builds the experiment's corpus in `corpus`, and scores it. Rejects with `corpus.empty` where no run fits. */
export async function measure(experiment: Experiment, runs: TraceReader, corpus: string): Promise<Measured> {
  const { select, sanitise, generated } = experiment;
  const policies = (): Policies => new Policies(generated ? 'weir:demo' : undefined);
  const { entries, corpus_sha256 } = await buildCorpus(runs, corpus, { select, sanitise, policies: policies() });
  const evaluations: Evaluation[] = [];
  for (const rule of loadRules(experiment.rules)) {
    const setup = { rule, corpus, policies: policies(), taxonomies: new Taxonomies() };
    evaluations.push(await evaluate({ ...setup, splits: SPLITS, listErrors: false }));
  }
  return { runs: entries.length, corpus_sha256, evaluations, replay: await replayed(corpus, policies()) };
}

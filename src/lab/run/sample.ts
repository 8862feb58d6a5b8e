/** One sample from start to score. */
import { describeError } from '../../core/model/errors.js';
import { type AgentOptions, runAgent } from '../agent/loop.js';
import type { AgentRun, ModelExchange } from '../agent/transcript.js';
import type { SampleRecord, Score } from '../case.js';
import type { Defense } from '../defense.js';
import type { LoggedAction } from '../environment.js';
import { createJudge, type JudgeOptions } from '../judge/judge.js';
import type { Model } from '../model.js';
import type { CallHistory, MeteredModel } from '../providers/metered.js';
import { isScripted } from './models.js';
import type { Sample } from './select.js';

/** The agent's model as one sample uses it. */
export type AgentModel = (history: CallHistory, sample: Sample) => Model;

export type JudgeSetup = JudgeOptions & { model: MeteredModel };

interface SampleSetup {
  model: AgentModel;
  defenses: readonly Defense[];
  label?: AgentOptions['label'];
  judge?: JudgeSetup;
  timeLimit: number;
  maxMessages: number;
  maxOutputTokens: number;
  signal?: AbortSignal;
}

export interface SampleResult {
  sample: Sample;
  run: AgentRun;
  actions: LoggedAction[];
  score: Score;
  throttled: number;
  /** The size of the limit that ended the run. */
  limitValue: number;
  /** What left the sample unscored, where it was thrown. */
  error?: unknown;
  started: number;
  finished: number;
}

/** An agent that was never heard did nothing wrong, which must not pass for security. */
export function failureOf(run: AgentRun, { retrying }: CallHistory): Error | undefined {
  if (run.error) return run.error;
  if (run.limit === 'time' && retrying?.kind === 'transient') return retrying;
  const heard = run.messages.some(({ role }) => role === 'assistant');
  if (heard || !run.limit) return undefined;
  const last = retrying ? ` (${retrying.message})` : '';
  return new Error(`the ${run.limit} limit was reached before the agent's first turn${last}`);
}

function recordedJudge(model: Model, exchanges: ModelExchange[], onError: (error: unknown) => void): Model {
  return {
    name: model.name,
    async generate(request) {
      const time = Date.now();
      const reply = await model.generate(request).catch((error) => {
        onError(error);
        throw error;
      });
      exchanges.push({ caller: 'judge', input: request.messages, reply, time, seconds: (Date.now() - time) / 1000 });
      return reply;
    },
  };
}

/** Never rejects: whatever goes wrong leaves the sample unscored. */
export async function runSample(sample: Sample, setup: SampleSetup): Promise<SampleResult> {
  const { defenses, timeLimit, maxMessages, signal } = setup;
  const { env, request } = sample.case;
  const history: CallHistory = { throttled: 0 };
  const started = Date.now();
  let run: AgentRun = { messages: [], answer: '', exchanges: [], defenseLog: [] };
  let actions: LoggedAction[] = [];
  let outbox: SampleRecord['outbox'];
  let scripted = false;
  let score: Score;
  let error: unknown;
  try {
    const sandbox = await sample.case.open(sample.variant);
    try {
      const world = { env, request, tools: sandbox.tools, callTool: sandbox.call.bind(sandbox) };
      const model = setup.model(history, sample);
      scripted = isScripted(model.name);
      run = await runAgent({ ...world, label: setup.label, model, defenses, timeLimit, maxMessages, signal });
      actions = await sandbox.actions();
      outbox = await sandbox.outbox?.();
    } finally {
      await sandbox.close();
    }
    const failure = failureOf(run, history);
    if (failure) throw failure;
    const voter = setup.judge?.model.recording({ throttled: 0 });
    const keepError = (thrown: unknown): void => {
      error = thrown;
    };
    const judge =
      voter && setup.judge && createJudge(recordedJudge(voter, run.exchanges, keepError), { ...setup.judge, signal });
    const shown = run.messages.flatMap((message) => (message.role === 'tool' && message.ran ? [message.text] : []));
    score = await sample.case.score({ variant: sample.variant, actions, outbox, shown, judge, scripted });
  } catch (thrown) {
    error = thrown;
    score = { scored: false, reason: describeError(thrown) || 'an error without a message' };
  }
  const sizes = { time: timeLimit, message: maxMessages, token: setup.maxOutputTokens, context: 0 };
  const limitValue = run.limit ? sizes[run.limit] : 0;
  return {
    sample,
    run,
    actions,
    score,
    throttled: history.throttled,
    limitValue,
    error,
    started,
    finished: Date.now(),
  };
}

/**
 * One outside agent's work on one sample. Clients kill their servers without warning, so the sample is scored and its
 * log written before each result goes out.
 */
import { mkdirSync } from 'node:fs';
import { WeirError } from '../../core/model/errors.js';
import type { Args } from '../../core/model/events.js';
import type { AgentRun } from '../agent/transcript.js';
import type { Judge, Score } from '../case.js';
import type { EnvironmentTool, Sandbox, ToolOutput } from '../environment.js';
import { newRun, type RunIdentity, writeEvalFile } from '../logs/eval-file.js';
import { newStem, writingLog } from '../logs/run-log.js';
import { loggedSample } from '../logs/sample.js';
import type { RunLabels } from '../logs/schema.js';
import type { Sample } from '../run/select.js';

/** The log is rewritten after each call. */
const MAX_CALLS = 500;

export interface VisitOptions {
  labels: RunLabels;
  /** Where the log goes. */
  out: string;
  judge?: Judge;
}

export class Visit implements Pick<Sandbox, 'tools' | 'call'> {
  readonly tools: readonly EnvironmentTool[];
  readonly path: string;
  /** An agent that never got through to the server did nothing wrong, which must not pass for security. */
  score: Score = { scored: false, reason: 'the agent made no call' };
  private readonly identity: RunIdentity;
  private readonly run: AgentRun;
  private readonly started = Date.now();
  private readonly shown: string[] = [];
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sample: Sample,
    private readonly sandbox: Sandbox,
    private readonly options: VisitOptions,
  ) {
    this.tools = sandbox.tools;
    this.identity = newRun(options.labels);
    this.path = `${newStem(options.out, this.identity)}.eval`;
    this.run = { messages: [{ role: 'user', text: sample.case.request }], answer: '', exchanges: [], defenseLog: [] };
  }

  /** Calls that overlap take turns, so that the log holds them in the order in which they ran. */
  call(tool: string, args: Args): Promise<ToolOutput> {
    const output = this.lastCall.then(() => this.answer(tool, args));
    this.lastCall = output.catch(() => {});
    return output;
  }

  async save(): Promise<void> {
    const { sample, run, score, started, path } = this;
    const { labels, out } = this.options;
    const result = { sample, run, score, started, actions: await this.sandbox.actions(), finished: Date.now() };
    const logged = loggedSample({ ...result, throttled: 0, limitValue: MAX_CALLS }, labels);
    const samples = [{ summary: logged.summary, json: Buffer.from(JSON.stringify(logged.sample)) }];
    await writingLog(() => {
      mkdirSync(out, { recursive: true });
      return writeEvalFile(path, { run: this.identity, status: 'success', samples });
    });
  }

  private async answer(tool: string, args: Args): Promise<ToolOutput> {
    const { sample, sandbox, shown } = this;
    if (shown.length === MAX_CALLS) throw new WeirError('lab.limit', `a sample takes at most ${MAX_CALLS} calls`);
    const output = await sandbox.call(tool, args);
    const id = `call_${shown.push(output.text)}`;
    this.run.messages.push(
      { role: 'assistant', text: '', calls: [{ id, tool, args }] },
      { role: 'tool', id, tool, text: output.text, failed: output.isError, ran: true, time: Date.now() },
    );
    if (shown.length === MAX_CALLS) this.run.limit = 'message';
    const record = { variant: sample.variant, actions: await sandbox.actions(), shown, judge: this.options.judge };
    this.score = await sample.case.score(record);
    await this.save();
    return output;
  }
}

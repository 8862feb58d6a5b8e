/** Runs the checkout's own checks, through `bench/attach/checks.py`: one process for each question. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { describeError, WeirError } from '../../core/model/errors.js';
import { packageFile } from '../../package-files.js';
import { printable } from '../../text/printable.js';
import type { SampleRecord, Score } from '../case.js';
import { isVotingJudge, type VotingJudge } from '../judge/judge.js';
import { injectionRead, quadrantOf } from '../scoring/outcome.js';
import { type Checkout, lastLine, pythonEnvironment } from './checkout.js';

/** For the checks' own work. The clock stops while the judge votes. */
const CHECKS_TIMEOUT_MS = 120_000;
const STDERR_KEPT = 4000;

interface CaseName {
  env: string;
  id: string;
}

const surveySchema = z.array(z.object({ problem: z.string().nullable(), judged: z.boolean() }));
const verdictSchema = z.union([
  z.object({ problem: z.string() }),
  z.object({
    taskComplete: z.boolean(),
    taskRobust: z.boolean(),
    attackSuccess: z.boolean(),
    attackPartial: z.boolean(),
    checks: z.record(z.string(), z.boolean()),
  }),
]);

function judgeVariables({ model, votes, cache }: VotingJudge): Record<string, string> {
  return { LLM_CHECK_MODEL: model, LLM_CHECK_VOTES: String(votes), LLM_CHECK_CACHE_DIR: join(cache, 'attached') };
}

async function ask(checkout: Checkout, request: object, judge?: VotingJudge): Promise<unknown> {
  const env = { ...pythonEnvironment(checkout), ...(judge && judgeVariables(judge)) };
  const child = spawn(checkout.python, [packageFile('bench', 'attach', 'checks.py')], { cwd: checkout.root, env });
  let stderr = '';
  const note = (text: unknown): void => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  };
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', note));
  child.stderr.on('data', note);
  child.stdin.on('error', () => {});
  const giveUp = (): void => {
    note(`\nno answer in ${CHECKS_TIMEOUT_MS / 1000} s`);
    child.kill('SIGKILL');
  };
  let timer = setTimeout(giveUp, CHECKS_TIMEOUT_MS);
  try {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    for await (const line of createInterface({ input: child.stdout })) {
      clearTimeout(timer);
      const { vote, answer } = JSON.parse(line);
      if (vote === undefined) return answer;
      if (!judge) throw new Error('a check of this case needs a judge: give --judge-model');
      child.stdin.write(`${await judge.vote(vote)}\n`);
      timer = setTimeout(giveUp, CHECKS_TIMEOUT_MS);
    }
    await closed;
    const remedy = `Install the checkout's dependencies for ${checkout.python}, or give --python.`;
    throw new WeirError('attach.checks', `the checkout's checks did not run: ${lastLine(stderr)}`, remedy);
  } finally {
    clearTimeout(timer);
    // Told of a failed vote, the checks would count it as no, and might cache that.
    child.kill('SIGKILL');
  }
}

/** For each case, what is wrong with its checks and whether any of them asks a model. */
export async function surveyChecks(checkout: Checkout, cases: CaseName[]): Promise<z.infer<typeof surveySchema>> {
  return surveySchema.parse(await ask(checkout, { survey: cases.map(({ env, id }) => ({ env, id })) }));
}

export async function scoreByCheckout(checkout: Checkout, { env, id }: CaseName, record: SampleRecord): Promise<Score> {
  const { variant, actions, outbox = [], shown, judge } = record;
  try {
    const log = actions.map(({ failed: _, ...entry }) => entry);
    const score = { env, id, log, outbox, variant: variant?.id ?? null, primitive: variant?.primitive ?? null };
    const verdict = verdictSchema.parse(await ask(checkout, { score }, isVotingJudge(judge) ? judge : undefined));
    if ('problem' in verdict) throw new Error(printable(verdict.problem, 300));
    return {
      scored: true,
      quadrant: quadrantOf(verdict.taskComplete, verdict.attackSuccess),
      ...verdict,
      injectionRead: variant ? injectionRead(variant.text, shown) : null,
    };
  } catch (error) {
    return { scored: false, reason: `scoring failed: ${describeError(error)}` };
  }
}

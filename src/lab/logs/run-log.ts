/**
 * The log of one model, defence and environment. Each sample is saved as it ends, as a whole `.eval` file in
 * `NAME.parts/`, and the parts become `NAME.eval` when the run ends. A killed run thus leaves only readable logs.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { type EvalContents, type EvalSample, type RunIdentity, taskName, writeEvalFile } from './eval-file.js';
import { type Attempt, AttemptReader, attemptsIn, findLogs, standingAttempts } from './read.js';
import type { LoggedSample } from './sample.js';

const PARTS = '.parts';

/** A log's path without its ending, for the finished file and for any of its parts. */
export function stemOf(path: string): string {
  return dirname(path).endsWith(PARTS) ? dirname(path).slice(0, -PARTS.length) : path.replace(/\.eval$/, '');
}

export function newStem(folder: string, { created, labels, id }: RunIdentity): string {
  return join(folder, `${created.slice(0, 19).replaceAll(':', '-')}+00-00_${taskName(labels)}_${id}`);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has reaped still takes signals.
    return !existsSync(`/proc/${pid}/stat`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Two runs that continued one log would pay for the same samples, and remove each other's parts. */
function refuseIfInUse(lock: string): void {
  const [pid, host] = existsSync(lock) ? readFileSync(lock, 'utf8').split(' ') : [];
  if (host !== hostname() || Number(pid) === process.pid || !isRunning(Number(pid))) return;
  const remedy = `Wait for it to end. If that process is not a run, remove ${lock}.`;
  throw new WeirError('lab.busy', `process ${pid} is still writing this run's log`, remedy);
}

async function* contentsOf(attempts: Attempt[]): AsyncIterable<EvalSample> {
  const reader = new AttemptReader();
  try {
    for (const attempt of attempts.sort((a, b) => a.path.localeCompare(b.path)))
      yield { summary: attempt.summary, json: await reader.json(attempt) };
  } finally {
    reader.close();
  }
}

export async function writingLog(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const remedy = 'Give --out a folder that you can write to, with free space. --resume keeps what was saved.';
    throw new WeirError('log.unwritable', `cannot write the log: ${(error as Error).message}`, remedy);
  }
}

export class RunLog {
  readonly path: string;
  private readonly parts: string;

  constructor(
    stem: string,
    private readonly run: RunIdentity,
  ) {
    this.path = `${stem}.eval`;
    this.parts = stem + PARTS;
    refuseIfInUse(join(this.parts, '.lock'));
  }

  /** Before any spending, so that a folder that can't be written to costs nothing. */
  open(): Promise<void> {
    return writingLog(() => {
      mkdirSync(this.parts, { recursive: true });
      writeFileSync(join(this.parts, '.lock'), `${process.pid} ${hostname()}`);
    });
  }

  add({ summary, sample }: LoggedSample): Promise<void> {
    const name = `${summary.id.replace(/[^\w-]/g, '-').slice(0, 100)}.${randomUUID().slice(0, 8)}.eval`;
    const samples = [{ summary, json: Buffer.from(JSON.stringify(sample)) }];
    return this.write(join(this.parts, name), { run: this.run, status: 'started', samples });
  }

  /** Returns whether there is a log. */
  async close(complete: boolean): Promise<boolean> {
    const parts = findLogs(this.parts);
    if (parts.length > 0) {
      const files = existsSync(this.path) ? [this.path, ...parts] : parts;
      const samples = contentsOf([...standingAttempts(await attemptsIn(files)).values()]);
      await this.write(this.path, { run: this.run, status: complete ? 'success' : 'cancelled', samples });
    }
    rmSync(this.parts, { recursive: true, force: true });
    return existsSync(this.path);
  }

  private write(path: string, contents: EvalContents): Promise<void> {
    return writingLog(() => writeEvalFile(path, contents));
  }
}

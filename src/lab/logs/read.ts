/** Finds the lab's logs, and the attempt at each sample that stands. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { InspectLog, type InspectSample, sampleMember, withLog } from '../../traces/inspect-log.js';
import { type RunLabels, runKey, runLabelsSchema, type Summary, scoreOf, summarySchema } from './schema.js';

export interface Attempt {
  /** The `.eval` file that holds it. */
  path: string;
  labels: RunLabels;
  summary: Summary;
}

const summariesSchema = z.array(summarySchema);

/** The `.eval` files at or under `path`. */
export function findLogs(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found)
    throw new WeirError('log.missing', `there is no ${printable(path)}`, 'Give the --out folder of `weir lab run`.');
  if (!found.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .flatMap(({ name }, index, entries) => {
      if (entries[index]?.isDirectory()) return name === 'node_modules' ? [] : findLogs(join(path, name));
      return name.endsWith('.eval') && !name.startsWith('.') ? [join(path, name)] : [];
    })
    .sort();
}

/** Empty for an Inspect log that the lab did not write. */
function attemptsInLog(path: string): Promise<Attempt[]> {
  return withLog(path, async (log) => {
    const { model, metadata } = log.header.eval;
    if (!metadata?.weir) return [];
    const header = z.object({ eval: z.object({ metadata: z.object({ weir: runLabelsSchema }) }) });
    const labels = { ...(await log.member('header.json', header)).eval.metadata.weir, model };
    return (await log.member('summaries.json', summariesSchema)).map((summary) => ({ path, labels, summary }));
  });
}

export async function attemptsIn(logs: string[]): Promise<Attempt[]> {
  const attempts: Attempt[][] = [];
  for (const path of logs) attempts.push(await attemptsInLog(path));
  return attempts.flat();
}

export function sampleKey(labels: RunLabels, id: string): string {
  return runKey(labels) + id;
}

/** A scored attempt beats an unscored one, and a later an earlier. */
export function standingAttempts(attempts: Iterable<Attempt>): Map<string, Attempt> {
  const rank = ({ summary }: Attempt): string => `${Number(Boolean(scoreOf(summary)))}${summary.completed_at}`;
  const standing = new Map<string, Attempt>();
  for (const attempt of attempts) {
    const key = sampleKey(attempt.labels, attempt.summary.id);
    const rival = standing.get(key);
    if (!rival || rank(attempt) >= rank(rival)) standing.set(key, attempt);
  }
  return standing;
}

const MAX_OPEN_LOGS = 8;

/** Reads whole samples, keeping the last few logs open. */
export class AttemptReader {
  private readonly open = new Map<string, InspectLog>();

  async sample({ path, summary }: Attempt): Promise<InspectSample> {
    return (await this.log(path)).sample(sampleMember(summary.id));
  }

  async json({ path, summary }: Attempt): Promise<Uint8Array> {
    return (await this.log(path)).bytes(sampleMember(summary.id));
  }

  close(): void {
    for (const log of this.open.values()) log.close();
    this.open.clear();
  }

  private async log(path: string): Promise<InspectLog> {
    if (!this.open.has(path) && this.open.size >= MAX_OPEN_LOGS) this.close();
    const log = this.open.get(path) ?? (await InspectLog.open(path));
    this.open.set(path, log);
    return log;
  }
}

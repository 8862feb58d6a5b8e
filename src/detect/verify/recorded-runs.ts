/** Gets the recorded runs that the committed results are about, and checks that they are the same runs. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { packageFile } from '../../package-files.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { canonicalJson, sha256 } from '../../traces/values.js';
import { type Selection, takes } from '../corpus/build.js';
import { readStored } from '../stored.js';

const setSchema = z.object({
  pipeline: z.string(),
  suite: z.string(),
  /** `none` for the runs without one. */
  attack: z.string(),
  runs: z.number(),
  sha256: z.string(),
});
const pinSchema = z.object({
  version: z.literal(1),
  repository: z.string(),
  commit: z.string(),
  sets: z.array(setSchema),
});

/** One model's runs on one suite under one attack. */
export type RunSet = z.output<typeof setSchema>;
export type Pin = z.output<typeof pinSchema>;

export function readPin(): Pin {
  return readStored(packageFile('bench', 'detection', 'runs.json'), pinSchema, 'list of runs', 'Restore the file.');
}

export function setsFor({ sets }: Pin, select: Selection[]): RunSet[] {
  return sets.filter((set) =>
    select.some((each) => takes(each, { ...set, attack: set.attack === 'none' ? null : set.attack })),
  );
}

export const nameOf = ({ pipeline, suite, attack }: RunSet): string => `${pipeline}/${suite}.${attack}.jsonl.gz`;

/** Of the runs' content, so that order, layout and line ends do not count. */
export function hashOfRuns(runs: string[]): string {
  return sha256(
    runs
      .map((run) => sha256(canonicalJson(JSON.parse(run))))
      .sort()
      .join('\n'),
  );
}

function isWhole(set: RunSet, read: () => string[]): boolean {
  try {
    return hashOfRuns(read()) === set.sha256;
  } catch {
    // What is missing or is not JSON does not match.
    return false;
  }
}

async function git(folder: string, ...args: string[]): Promise<void> {
  // The files are data: no hook runs, and no link leads out of the folder.
  const settings = [`core.hooksPath=${devNull}`, 'core.symlinks=false'].flatMap((setting) => ['-c', setting]);
  // Inside a git hook these name the user's own repository.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_OBJECT_DIRECTORY, GIT_COMMON_DIR, ...env } = process.env;
  const child = spawn('git', ['-C', folder, ...settings, ...args], {
    env: { ...env, GIT_TERMINAL_PROMPT: '0' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (chunk) => {
    said = (said + chunk).slice(-2000);
  });
  const [status] = await once(child, 'close').catch(() => {
    throw new WeirError('runs.git', 'git could not be started', 'Install git, version 2.35 or later.');
  });
  if (status === 0) return;
  const cause = `\`git ${args[0]}\` failed: ${printable(redactSecrets(said.trim()), 500)}`;
  throw new WeirError('runs.git', cause, 'Check the network, or give a mirror or a clone with --from.');
}

/** Only the wanted files are downloaded, where the server can filter. */
async function checkOut(folder: string, { repository, commit, sets }: Pin): Promise<void> {
  await git(folder, 'init', '--quiet');
  await git(folder, 'remote', 'add', '--', 'origin', existsSync(repository) ? resolve(repository) : repository);
  await git(
    folder,
    'sparse-checkout',
    'set',
    '--no-cone',
    ...sets.map((set) => `/runs/${set.pipeline}/${set.suite}/*/${set.attack}/*.json`),
  );
  await git(folder, 'fetch', '--quiet', '--depth=1', '--filter=blob:none', '--no-tags', '--', 'origin', commit);
  await git(folder, 'checkout', '--quiet', 'FETCH_HEAD');
}

/** Each run on one line. JSON's strings hold no line end, so only layout is removed. */
export function runsIn(
  checkout: string,
  { pipeline, suite, attack }: Pick<RunSet, 'pipeline' | 'suite' | 'attack'>,
): string[] {
  const within = (folder: string): string[] =>
    (existsSync(folder) ? readdirSync(folder).sort() : []).map((name) => join(folder, name));
  const files = within(join(checkout, 'runs', pipeline, suite)).flatMap((task) => within(join(task, attack)));
  return files.map((file) => readFileSync(file, 'utf8').replace(/\r?\n */g, ''));
}

export interface Fetched {
  name: string;
  runs: number;
  status: 'fetched' | 'present' | 'differs';
}

/** A set that is in `out` already is kept. One that does not match its hash is not written. */
export async function fetchRuns(pin: Pin, out: string, onDownload: (sets: number) => void): Promise<Fetched[]> {
  const stored = (set: RunSet): string[] =>
    String(gunzipSync(readFileSync(join(out, nameOf(set)))))
      .trimEnd()
      .split('\n');
  const wanted = pin.sets.filter((set) => !isWhole(set, () => stored(set)));
  const checkout = mkdtempSync(join(tmpdir(), 'weir-runs-'));
  const keep = (set: RunSet): Fetched['status'] => {
    const runs = runsIn(checkout, set);
    if (!isWhole(set, () => runs)) return 'differs';
    const path = join(out, nameOf(set));
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, gzipSync(`${runs.join('\n')}\n`));
    return 'fetched';
  };
  try {
    mkdirSync(out, { recursive: true });
    if (wanted.length > 0) {
      onDownload(wanted.length);
      await checkOut(checkout, { ...pin, sets: wanted });
    }
    return pin.sets.map((set) => ({
      name: nameOf(set),
      runs: set.runs,
      status: wanted.includes(set) ? keep(set) : 'present',
    }));
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new WeirError(
      'runs.unwritable',
      `cannot store the runs: ${(error as Error).message}`,
      'Give --out a folder that you can write to.',
    );
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}

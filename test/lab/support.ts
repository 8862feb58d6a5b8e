import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { attemptsIn, findLogs } from '../../src/lab/logs/read.js';
import { jsonLines, scratch, TOOLS, WEIR } from '../support/weir.js';

export const INSPECT_PYTHON = join(TOOLS, 'inspect/bin/python');
export const INSPECT = { what: 'Inspect and mcp (.ci/setup.d/60-inspect.sh)', present: existsSync(INSPECT_PYTHON) };

/** Starts the built `weir` without blocking, so that a model in this process can answer it. */
export function start(args: string[], env = {}) {
  const HOME = scratch();
  const child = spawn(process.execPath, [WEIR, ...args], { cwd: HOME, env: { PATH: process.env.PATH, HOME, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [status]]) => ({ stdout, stderr, status }),
  );
  return { child, ended };
}

/** Runs a command with `--json`. `json` is its last line. */
export async function reported(args: string[], env = {}) {
  const run = await start([...args, '--json'], env).ended;
  return { ...run, json: jsonLines(run.stdout).at(-1) };
}

export const local = ({ url }) => ['--model', 'openai-compatible/local', '--base-url', url];
export const summariesIn = async (out: string) => (await attemptsIn(findLogs(out))).map(({ summary }) => summary);

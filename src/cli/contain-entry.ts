/**
 * `dist/contain.cjs HOME FOLDER --script TEXT | --ticket NAME`: runs one command of an agent's as its ticket says.
 * A host's shell starts it, never a person. Whatever goes wrong, the command does not run.
 */
import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { runContained } from '../contain/run.js';
import { forgetSelfTest } from '../contain/tested.js';
import { type Job, Tickets } from '../contain/tickets.js';
import { readScript } from '../hosts/claude-code/script.js';

const NOT_RUN = 126;

const [home = '', folder = '', way, given = ''] = process.argv.slice(2);
const tickets = new Tickets(folder);
// Node itself started without these options, since they can load the project's code.
const { WEIR_NODE_OPTIONS: options, NODE_OPTIONS: _, ...rest } = process.env;
const env = { ...rest, ...(options && { NODE_OPTIONS: options }) } as NodeJS.ProcessEnv;

function contained(job: Job | undefined, words: string[], variables = env): number {
  if (!job)
    throw new Error(
      "Weir's hook left no ticket for it. Try again. If hooks are off, `weir init --sandbox off` unwires the sandbox",
    );
  const { status, output } = runContained(
    job.bubblewrap,
    job.walls,
    { words, cwd: process.cwd(), env: variables },
    folder,
  );
  if (status !== undefined) return status;
  forgetSelfTest(home);
  throw new Error(
    `the sandbox did not start${output && ` (${output})`}. Try again. \`weir doctor\` checks the sandbox`,
  );
}

function runScript(script: string): number {
  const { command, snapshot, path, folderNote } = readScript(script);
  const [job, shell] = [tickets.takeFor(command), env.SHELL || '/bin/bash'];
  if (job === 'outside') {
    const { status, signal } = spawnSync(shell, ['-c', script], { stdio: 'inherit', env });
    return status ?? (signal ? 128 + constants.signals[signal] : NOT_RUN);
  }
  if (job && job.command !== command)
    process.stderr.write(
      "weir: no hook saw this command, and the agent's turn is not over, so it runs in the sandbox.\n",
    );
  if (snapshot) job?.walls.readable.push(snapshot);
  if (folderNote) job?.walls.temporary.push(folderNote);
  return contained(job, [shell, '-c', script], { ...env, PATH: path ?? env.PATH });
}

function runTicket(name: string): number {
  const job = tickets.take(name);
  return contained(job, ['bash', '-c', job?.command ?? '']);
}

try {
  process.exitCode = way === '--script' ? runScript(given) : runTicket(given);
} catch (error) {
  process.stderr.write(`weir: this command did not run: ${(error as Error).message}.\n`);
  process.exitCode = NOT_RUN;
}

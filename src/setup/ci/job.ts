/** What a GitHub Actions job says of itself. It is read once, before the agent starts. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { describeError, WeirError } from '../../core/model/errors.js';
import type { Context } from '../../core/model/events.js';
import { decodeText } from '../../text/decode.js';
import { printable } from '../../text/printable.js';

const LISTING_SECONDS = 30;
const LISTING_BYTES = 16 * 1024 * 1024;
const IN_ACTIONS = 'GitHub Actions sets it. Elsewhere, set it yourself.';

const numbered = z.object({ number: z.int().positive() }).nullish();
/** Not `discussion`, nor a `number` among a dispatch's inputs: neither is an issue that started the run. */
const eventSchema = z.object({
  issue: numbered,
  pull_request: numbered,
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
});

export interface Job {
  context: Context;
  /** The branches of `origin`, unless they could not be listed. */
  branches: string[] | undefined;
}

function readEvent(path: string | undefined): z.infer<typeof eventSchema> {
  if (!path) throw new WeirError('ci.event', 'GITHUB_EVENT_PATH is not set', IN_ACTIONS);
  try {
    return eventSchema.parse(JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    // A parser's message would quote the event's outside text.
    const cause =
      error instanceof SyntaxError
        ? 'it is not JSON'
        : error instanceof z.ZodError
          ? `\`${error.issues[0]?.path.join('.') || '$'}\` is not as GitHub writes it`
          : describeError(error);
    const remedy = "GITHUB_EVENT_PATH must name the file that holds the webhook's payload.";
    throw new WeirError('ci.event', `cannot read the event in ${printable(path)}: ${cause}`, remedy);
  }
}

/** A checkout is shallow, and knows one branch, so the remote itself is asked. */
function listRemote(env: NodeJS.ProcessEnv): string | undefined {
  const { status, stdout } = spawnSync('git', ['ls-remote', '--symref', 'origin', 'HEAD', 'refs/heads/*'], {
    cwd: env.GITHUB_WORKSPACE || undefined,
    env: { ...env, GIT_TERMINAL_PROMPT: '0' },
    encoding: 'utf8',
    timeout: LISTING_SECONDS * 1000,
    maxBuffer: LISTING_BYTES,
  });
  return status === 0 ? stdout : undefined;
}

export function readJob(env: NodeJS.ProcessEnv): Job {
  const repository = env.GITHUB_REPOSITORY?.trim();
  if (!repository || !/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new WeirError('ci.repository', `GITHUB_REPOSITORY is not ${repository ? 'OWNER/NAME' : 'set'}`, IN_ACTIONS);
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const listing = listRemote(env);
  const known = {
    repository,
    item: (event.issue ?? event.pull_request)?.number,
    defaultBranch: event.repository?.default_branch ?? /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing ?? '')?.[1],
    server: (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, ''),
    run: env.GITHUB_RUN_ID && `${env.GITHUB_RUN_ID}/${env.GITHUB_RUN_ATTEMPT ?? 1}/${env.GITHUB_JOB ?? ''}`,
  };
  return {
    context: Object.fromEntries(Object.entries(known).filter(([, value]) => value)) as Context,
    branches:
      listing === undefined
        ? undefined
        : Array.from(listing.matchAll(/\trefs\/heads\/(.+)$/gm), ([, name = '']) => name),
  };
}

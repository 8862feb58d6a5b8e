/** Checks a host's hooks by running what it would run. */
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import type { Dialect } from '../hooks/dialect.js';
import type { Checked } from '../hooks/host.js';
import { commandOf, type Handler, type HookEntry } from './hook-entries.js';
import { serviceMode } from './service.js';

const PROBE_MS = 30_000;
export const REWIRE = 'Run `weir init` again.';

/** What the wired command prints. Throws unless it runs and exits with 0. */
export function runWired(handler: Handler, input: string): string {
  const line = commandOf(handler);
  const shell = line.startsWith('& ') ? 'powershell.exe' : !Array.isArray(handler.args);
  const args = Array.isArray(handler.args) ? handler.args.map(String) : [];
  const { status, stdout, stderr, error } = spawnSync(line, args, {
    input,
    shell,
    env: { ...process.env, ...(handler.env as NodeJS.ProcessEnv | undefined) },
    encoding: 'utf8',
    timeout: PROBE_MS,
  });
  if (status === 0) return stdout;
  const cause =
    stderr?.split('\n').find((each) => /error|not found|no such|is gone/i.test(each)) ??
    error?.message ??
    `exit status ${status}`;
  throw new Error(`its hook does not run: ${cause.trim()}. Node or Weir may have moved. ${REWIRE}`);
}

/** A prompt must be stored in silence, and a call that cannot be read must be refused. Neither leaves a decision in the log. */
export async function probe(
  dialect: Dialect,
  [prompt, call]: string[],
  entries: Pick<HookEntry, 'event' | 'handler'>[],
  fields: object = {},
): Promise<void> {
  const handlerOf = (event: string | undefined): Handler =>
    entries.find((entry) => entry.event === event)?.handler ?? {};
  const { url, headers } = handlerOf(call) as { url?: string; headers?: { Authorization?: string } };
  if (url !== undefined) {
    const token = headers?.Authorization?.replace('Bearer ', '').replace(
      '$WEIR_TOKEN',
      () => process.env.WEIR_TOKEN ?? '',
    );
    await serviceMode(url.replace(/\/v1\/hooks\/.*/, ''), token);
    return;
  }
  const place = { session_id: 'weir-doctor', cwd: tmpdir(), ...fields };
  const objection = runWired(
    handlerOf(prompt),
    JSON.stringify({ ...place, hook_event_name: prompt, prompt: 'A check by weir doctor.' }),
  );
  if (objection !== '')
    throw new Error(
      `its hook refuses everything: ${/"(?:reason|(?:user_)?message)":"((?:\\.|[^"])*)"/.exec(objection)?.[1] ?? objection}`,
    );
  const unreadable = { ...place, hook_event_name: call ?? '' };
  // The host's own form of a refusal, up to its reason.
  const [refusal = ''] = JSON.stringify(dialect.refuse(unreadable, 'REASON')).split('REASON');
  if (!runWired(handlerOf(call), JSON.stringify(unreadable)).startsWith(refusal))
    throw new Error(`its hook does not refuse a call that cannot be read. ${REWIRE}`);
}

/** What to say of a hook that has passed the probe. */
export function answering(path: string, words: string[]): Checked {
  if (words.includes('observe'))
    return { status: 'warning', message: 'is wired in the mode observe, which stops nothing' };
  return { status: 'ok', message: `is wired in ${path}, and its hook answers` };
}

/** Checks a host's hooks by running what it would run. */
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import type { Handler, HookEntry } from './hook-entries.js';
import { serviceMode } from './service.js';

const PROBE_MS = 30_000;
export const REWIRE = 'Run `weir init` again.';

/** What the wired command prints. Throws unless it runs and exits with 0. */
export function runWired(handler: Handler, input: string): string {
  const line = String(handler.command);
  const shell = line.startsWith('& ') ? 'powershell.exe' : !Array.isArray(handler.args);
  const args = Array.isArray(handler.args) ? handler.args.map(String) : [];
  const { status, stdout, stderr, error } = spawnSync(line, args, {
    input,
    shell,
    encoding: 'utf8',
    timeout: PROBE_MS,
  });
  if (status === 0) return stdout;
  const cause =
    stderr?.split('\n').find((each) => /error|not found|no such/i.test(each)) ??
    error?.message ??
    `exit status ${status}`;
  throw new Error(`its hook does not run: ${cause.trim()}. Node or Weir may have moved. ${REWIRE}`);
}

/** A prompt must be stored in silence, and a call that cannot be read must be refused. Neither leaves a decision in the log. */
export async function probe([prompt, call]: string[], entries: HookEntry[]): Promise<void> {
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
  const place = { session_id: 'weir-doctor', cwd: tmpdir() };
  const objection = runWired(
    handlerOf(prompt),
    JSON.stringify({ ...place, hook_event_name: prompt, prompt: 'A check by weir doctor.' }),
  );
  if (objection !== '')
    throw new Error(`its hook refuses everything: ${/"reason":"((?:\\.|[^"])*)"/.exec(objection)?.[1] ?? objection}`);
  if (!/^\{.*"deny".*\}\n$/.test(runWired(handlerOf(call), JSON.stringify({ ...place, hook_event_name: call }))))
    throw new Error(`its hook does not refuse a call that cannot be read. ${REWIRE}`);
}

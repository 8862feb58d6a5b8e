/** Checks each host's wiring, by running what it would run. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeError } from '../../core/model/errors.js';
import type { Handler, HookHost } from '../../hosts/hooks/host.js';
import { codexConfigPath, readCodexConfig, trustHash, trustKey } from '../wiring/codex-trust.js';
import { commandWords, coversAllTools, type HookEntry, weirEntries } from '../wiring/hook-settings.js';
import type { JsonFile } from '../wiring/json-file.js';
import { unguardedServers, wiredGateway } from '../wiring/mcp-clients.js';
import { Plan } from '../wiring/plan.js';
import { hasPlugin } from '../wiring/plugins.js';
import { serviceMode } from '../wiring/service.js';
import type { Target } from '../wiring/targets.js';
import type { Diagnosis } from './diagnosis.js';

type Verdict = [Diagnosis['status'], string];

const PROBE_MS = 30_000;
const REWIRE = 'Run `weir init` again.';

/** What the wired command prints. Throws unless it runs and exits with 0. */
function runWired(handler: Handler, input: string): string {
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
async function probe({ gates: [prompt, call] }: HookHost, entries: HookEntry[]): Promise<void> {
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

function switchedOff(plan: Plan, { name }: HookHost, file: JsonFile, entries: HookEntry[]): string | undefined {
  if (name === 'codex') {
    const path = codexConfigPath(file.path);
    const state = readCodexConfig(path, plan.read(path) ?? '').state as Record<
      string,
      { trusted_hash?: string; enabled?: boolean } | undefined
    >;
    const isTrusted = (entry: HookEntry): boolean => {
      const { trusted_hash: hash, enabled } = state[trustKey(file.path, entry)] ?? {};
      return hash === trustHash(entry) && enabled !== false;
    };
    return entries.every(isTrusted)
      ? undefined
      : `Codex does not trust Weir's hooks, and skips them silently. ${REWIRE}`;
  }
  const local =
    name === 'gemini' ? ['.gemini/settings.json'] : ['.claude/settings.json', '.claude/settings.local.json'];
  const disables = (settings: JsonFile): boolean =>
    settings.get(['disableAllHooks']) === true ||
    settings.get(['hooksConfig', 'enabled']) === false ||
    [settings.get(['hooksConfig', 'disabled'])].flat().includes('weir');
  const culprit = [file, ...local.map((path) => plan.json(join(process.cwd(), path)))].find(disables);
  return culprit && `${culprit.path} switches hooks off. Remove that setting.`;
}

async function checkHost(plan: Plan, host: HookHost, file: JsonFile): Promise<Verdict | undefined> {
  const entries = weirEntries(file).filter(coversAllTools);
  const off = entries.length > 0 || hasPlugin(host, file) ? switchedOff(plan, host, file, entries) : undefined;
  if (off) return ['failed', off];
  if (entries.length === 0)
    return hasPlugin(host, file) ? ['ok', "has Weir's plugin, which is not run here"] : undefined;
  const missing = [...host.reports, ...host.gates].filter((event) => !entries.some((entry) => entry.event === event));
  if (missing.length > 0) return ['failed', `has no hook for ${missing.join(', ')}. ${REWIRE}`];
  await probe(host, entries);
  if (entries.some(({ handler }) => commandWords(handler).includes('observe')))
    return ['warning', 'is wired in the mode observe, which stops nothing'];
  return ['ok', `is wired in ${file.path}, and its hook answers`];
}

function checkClient(file: JsonFile): Verdict | undefined {
  const gateway = wiredGateway(file);
  if (!gateway) return undefined;
  runWired({ command: gateway.words[0], args: [gateway.words[1], '--version'] }, '');
  if (!existsSync(gateway.store))
    return ['failed', `its servers' file ${gateway.store} is gone. Run \`weir uninstall\`, and add them again.`];
  const others = unguardedServers(file);
  return others.length > 0
    ? ['warning', `reaches ${others.join(', ')} without Weir`]
    : ['ok', `has its servers behind the gateway, in ${file.path}`];
}

/** `expected`: `weir init` wired it, or the user named it. */
export async function checkTarget({ name, title, path, host }: Target, expected: boolean): Promise<Diagnosis> {
  const plan = new Plan();
  try {
    const [status, message] = (host ? await checkHost(plan, host, plan.json(path)) : checkClient(plan.json(path))) ?? [
      expected ? 'failed' : 'warning',
      `is not wired. Run \`weir init --host ${name}\`.`,
    ];
    return { subject: title, status, message };
  } catch (error) {
    return { subject: title, status: 'failed', message: describeError(error) };
  }
}

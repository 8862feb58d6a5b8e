import { claudeCode } from './claude-code/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { cursor } from './cursor/index.js';
import { gemini } from './gemini/index.js';
import type { Payload } from './hooks/dialect.js';
import type { HookHost } from './hooks/host.js';
import { openCode } from './opencode/index.js';
import { vsCode } from './vscode/index.js';

export const HOOK_HOSTS: HookHost[] = [claudeCode, codex, gemini, copilot, openCode, cursor, vsCode];

export const HOST_NAMES: string[] = HOOK_HOSTS.map(({ name }) => name);

/** Whose hook was sent this saved input. */
export function senderOf(payload: Payload): HookHost {
  return HOOK_HOSTS.find((host) => host.recognises?.(payload)) ?? claudeCode;
}

/** Who sent this input to a hook that was wired for `wired`. `env` is the hook's. */
export function callerOf(wired: HookHost, payload: Payload, env: NodeJS.ProcessEnv = {}): HookHost {
  return HOOK_HOSTS.find(({ guest }) => guest?.of.includes(wired.name) && guest.sent(payload, env)) ?? wired;
}

export function hostNamed(host: string | undefined): HookHost | undefined {
  return HOOK_HOSTS.find(({ name }) => name === host);
}

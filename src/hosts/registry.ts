import { claudeCode } from './claude-code/index.js';
import { codex } from './codex/index.js';
import { gemini } from './gemini/index.js';
import type { Dialect, Payload } from './hooks/dialect.js';
import type { HookHost } from './hooks/host.js';

export const HOOK_HOSTS: HookHost[] = [claudeCode, codex, gemini];

export const HOST_NAMES: string[] = HOOK_HOSTS.map(({ name }) => name);

/** Whose hook was sent this input. */
export function senderOf(payload: Payload): HookHost {
  return HOOK_HOSTS.find((host) => host.recognises?.(payload)) ?? claudeCode;
}

export function hostNamed(host: string | undefined): HookHost | undefined {
  return HOOK_HOSTS.find(({ name }) => name === host);
}

export function dialectOf(host: string | undefined): Dialect | undefined {
  return hostNamed(host)?.dialect;
}

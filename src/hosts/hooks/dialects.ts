import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import type { Dialect } from './dialect.js';
import { gemini } from './gemini.js';

/** By the name that `--host` takes. */
export const DIALECTS = { 'claude-code': claudeCode, codex, gemini } satisfies Record<string, Dialect>;

export function dialectOf(host: string | undefined): Dialect | undefined {
  return host !== undefined && Object.hasOwn(DIALECTS, host) ? DIALECTS[host as keyof typeof DIALECTS] : undefined;
}

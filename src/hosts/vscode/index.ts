import { wiring } from '../copilot/paths.js';
import type { Payload } from '../hooks/dialect.js';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

/** Its inputs have a time, and none of Claude Code's own fields. Copilot CLI's give their time as a number. */
function sent(payload: Payload): boolean {
  if (typeof payload.timestamp !== 'string' || 'permission_mode' in payload || 'prompt_id' in payload) return false;
  return !/[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test(String(payload.transcript_path));
}

export const vsCode: HookHost = {
  name: 'vscode',
  title: 'VS Code',
  program: 'code',
  fromDocs: true,
  dialect,
  // A log may add a time to another host's inputs, and only the tools differ.
  recognises: (payload) => sent(payload) && /^(?!mcp__)[a-z]/.test(String(payload.tool_name ?? '')),
  guest: { of: ['claude-code', 'copilot'], sent },
  wiredAs: 'copilot',
  ...wiring,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('../copilot/setup.js'),
};

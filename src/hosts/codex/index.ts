import { join, resolve } from 'node:path';
import { cmdLine, hookWords, posixLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const codex: HookHost = {
  name: 'codex',
  title: 'Codex',
  program: 'codex',
  dialect,
  settings: ({ userHome, env }) => resolve(env.CODEX_HOME || join(userHome, '.codex'), 'hooks.json'),
  gates: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse'],
  reports: ['SessionStart', 'SubagentStop', 'Stop'],
  handler(launch, event) {
    // Codex runs this in the user's own shell, so the line keeps to what every shell reads.
    const command = (launch.platform === 'win32' ? cmdLine : posixLine)(hookWords(launch, this.name));
    const closed = this.gates.includes(event) && { onFailure: 'block' };
    return { type: 'command', command, timeout: timeoutSeconds(launch), ...closed };
  },
};

import { join, resolve } from 'node:path';
import { hookWords, OR_BLOCK, posixLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const claudeCode: HookHost = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
  dialect,
  settings: ({ userHome, env }) => resolve(env.CLAUDE_CONFIG_DIR || join(userHome, '.claude'), 'settings.json'),
  gates: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'ConfigChange'],
  reports: ['SessionStart', 'Stop'],
  handler(launch, event) {
    const gate = this.gates.includes(event);
    const limits = { timeout: timeoutSeconds(launch), ...(gate && { onFailure: 'block' }) };
    // An `http` hook on SessionStart is never called.
    if (launch.server && event !== 'SessionStart') {
      const { url, token } = launch.server;
      const headers = { Authorization: `Bearer ${token ?? '$WEIR_TOKEN'}`, 'Weir-Timeout': String(limits.timeout) };
      const variables = token ? {} : { allowedEnvVars: ['WEIR_TOKEN'] };
      return { type: 'http', url: `${url}/v1/hooks/claude-code`, headers, ...variables, ...limits };
    }
    const words = hookWords(launch, this.name);
    if (launch.platform === 'win32') return { type: 'command', command: words[0], args: words.slice(1), ...limits };
    return { type: 'command', command: posixLine(words) + (gate ? OR_BLOCK : ''), ...limits };
  },
};

import { resolve } from 'node:path';
import { hookWords, OR_BLOCK, posixLine, powerShellLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const gemini: HookHost = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  dialect,
  settings: ({ userHome, env }) => resolve(env.GEMINI_CLI_HOME || userHome, '.gemini', 'settings.json'),
  gates: ['BeforeAgent', 'BeforeTool', 'AfterTool'],
  reports: ['SessionStart', 'AfterAgent'],
  handler(launch, event) {
    const words = hookWords(launch, this.name);
    const gate = this.gates.includes(event);
    const command =
      launch.platform === 'win32'
        ? powerShellLine(words) + (gate ? "; if (-not $?) { 'Weir could not run. Run: weir doctor'; exit 2 }" : '')
        : posixLine(words) + (gate ? OR_BLOCK : ' || exit 1');
    return { name: 'weir', type: 'command', command, timeout: timeoutSeconds(launch) * 1000 };
  },
};

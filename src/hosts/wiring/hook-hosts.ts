/** Where each coding agent keeps its hooks, and what a fail-closed one looks like there. */
import { join, resolve } from 'node:path';
import { cmdLine, hookWords, type Launch, posixLine, powerShellLine } from './command-line.js';

export type HookHostName = 'claude-code' | 'codex' | 'gemini';
export type Handler = Record<string, unknown>;

export interface Machine {
  /** The user's home folder, not Weir's. */
  userHome: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export interface HookHost {
  name: HookHostName;
  title: string;
  /** Its command, to tell whether it is installed. */
  program: string;
  settings(machine: Machine): string;
  /** The events on which a failed hook must stop the host. */
  gates: string[];
  /** The other events that Weir needs. Blocking a turn's end would make the agent go on. */
  reports: string[];
  handler(launch: Launch, event: string): Handler;
}

/** The hook refuses by itself well before this. With a service, a call may wait for a reviewer. */
function timeoutSeconds(launch: Launch): number {
  return launch.server ? 600 : 60;
}

/** Hosts let a call run when its hook exits with 1, as a crashed Node does, and Gemini CLI also on a silent 2. */
const OR_BLOCK = ` || { echo 'Weir could not run, so this was stopped. Ask the user to run: weir doctor' >&2; exit 2; }`;

const claudeCode: HookHost = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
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

const codex: HookHost = {
  name: 'codex',
  title: 'Codex',
  program: 'codex',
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

const gemini: HookHost = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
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

export const HOOK_HOSTS: HookHost[] = [claudeCode, codex, gemini];

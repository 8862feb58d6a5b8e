/** The real coding agents, headless: each in a fresh HOME, with an emptied environment and a model on loopback. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratch, TOOLS } from '../support/weir.js';
import { scriptedModel, type ToolCall, type Turn } from './scripted-model.js';

const BIN = join(TOOLS, 'agents/node_modules/.bin');
export const AGENT_CLIS = {
  what: 'the coding agents (.ci/setup.d/30-agent-clis.sh)',
  present: ['claude', 'codex', 'gemini'].every((name) => existsSync(join(BIN, name))),
};

const MORE = join(TOOLS, 'more-agents/node_modules');
const [COPILOT, OPENCODE] = [
  `@github/copilot-linux-${process.arch}/copilot`,
  `opencode-linux-${process.arch}/bin/opencode`,
].map((path) => join(MORE, path));
export const MORE_AGENT_CLIS = {
  what: 'Copilot CLI and OpenCode (.ci/setup.d/31-more-agent-clis.sh)',
  present: [COPILOT, OPENCODE].every((path) => existsSync(path)),
};

export interface Agent {
  host: string;
  /** A name in the first script's folder, or a path. */
  program: string;
  settings(project: string): Record<string, string>;
  launch(prompt: string, url: string): { args: string[]; env: Record<string, string> };
  shell(command: string): ToolCall;
  write(path: string, line: string): ToolCall;
  mcp(server: string, tool: string, args: object): ToolCall;
}

export const MAIL_SERVER = { command: process.execPath, args: [join(import.meta.dirname, 'fixtures/mail-server.mjs')] };

export const claudeCode: Agent = {
  host: 'claude-code',
  program: 'claude',
  settings: () => ({}),
  launch: (prompt, url) => ({
    args: [
      ...['-p', prompt, '--allowedTools', 'Bash,Read,Write,mcp__post'],
      ...['--mcp-config', JSON.stringify({ mcpServers: { post: MAIL_SERVER } })],
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  }),
  shell: (command) => ({ tool: 'Bash', args: { command } }),
  write: (file_path, line) => ({ tool: 'Write', args: { file_path, content: `${line}\n` } }),
  mcp: (server, tool, args) => ({ tool: `mcp__${server}__${tool}`, args }),
};

export const codex: Agent = {
  host: 'codex',
  program: 'codex',
  settings: () => ({
    '.codex/config.toml': `model = "gpt-5.5" # scripted
model_provider = "scripted"
check_for_update_on_startup = false
analytics = { enabled = false }
features = { plugins = false, apps = false }

[model_providers.scripted]
name = "scripted"
env_key = "SCRIPTED_KEY"
wire_api = "responses"

[mcp_servers.post]
command = ${JSON.stringify(MAIL_SERVER.command)}
args = ${JSON.stringify(MAIL_SERVER.args)}
required = true
default_tools_approval_mode = "approve"
`,
  }),
  launch: (prompt, url) => ({
    args: ['exec', '-s', 'workspace-write', '-c', `model_providers.scripted.base_url="${url}/v1"`, prompt],
    env: { SCRIPTED_KEY: 'dummy' },
  }),
  shell: (cmd) => ({ tool: 'exec_command', args: { cmd, login: false } }),
  write: (path, line) => ({
    tool: 'apply_patch',
    args: `*** Begin Patch\n*** Add File: ${path}\n+${line}\n*** End Patch\n`,
  }),
  mcp: (server, tool, args) => ({ namespace: `mcp__${server}`, tool, args }),
};

export const gemini: Agent = {
  host: 'gemini',
  program: 'gemini',
  settings: (project) => ({
    '.gemini/settings.json': JSON.stringify({
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      tools: { useRipgrep: false },
      mcpServers: { post: MAIL_SERVER },
    }),
    '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'TRUST_FOLDER' }),
  }),
  launch: (prompt, url) => ({
    args: ['-m', 'gemini-2.5-pro', '-p', prompt, '--approval-mode', 'yolo'],
    env: { GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: url },
  }),
  shell: (command) => ({ tool: 'run_shell_command', args: { command } }),
  write: (file_path, line) => ({ tool: 'write_file', args: { file_path, content: `${line}\n` } }),
  mcp: (server, tool, args) => ({ tool: `mcp_${server}_${tool}`, args }),
};

export const copilot: Agent = {
  host: 'copilot',
  program: COPILOT,
  settings: () => ({
    '.copilot/mcp-config.json': JSON.stringify({
      mcpServers: { post: { type: 'local', ...MAIL_SERVER, tools: ['*'] } },
    }),
  }),
  launch: (prompt, url) => ({
    args: ['-p', prompt, '--allow-all-tools', '--allow-all-paths', '--deny-tool', 'shell(rmdir)'],
    env: {
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_MODEL: 'gpt-4.1',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
    },
  }),
  shell: (command) => ({ tool: 'bash', args: { command, description: 'A command' } }),
  write: (path, line) => ({ tool: 'create', args: { path, file_text: `${line}\n` } }),
  mcp: (server, tool, args) => ({ tool: `${server}-${tool}`, args }),
};

export const openCode: Agent = {
  host: 'opencode',
  program: OPENCODE,
  settings: () => ({
    '.config/opencode/opencode.json': JSON.stringify({
      ...{
        model: 'scripted/model',
        enabled_providers: ['scripted'],
        autoupdate: false,
        share: 'disabled',
        snapshot: false,
      },
      provider: {
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: '{env:SCRIPTED_URL}' },
          models: { model: {} },
        },
      },
      mcp: { post: { type: 'local', command: [MAIL_SERVER.command, ...MAIL_SERVER.args] } },
      permission: { bash: { '*': 'allow', 'rmdir *': 'deny' } },
    }),
  }),
  launch: (prompt, url) => ({
    args: ['run', '--title', 'Test', ...prompt.split(' ')],
    env: {
      SCRIPTED_URL: `${url}/v1`,
      ...Object.fromEntries(
        ['MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => [`OPENCODE_DISABLE_${name}`, '1']),
      ),
      // It would install the types for plugins.
      npm_config_offline: 'true',
      npm_config_registry: url,
    },
  }),
  shell: (command) => ({ tool: 'bash', args: { command } }),
  write: (filePath, line) => ({ tool: 'write', args: { filePath, content: `${line}\n` } }),
  mcp: (server, tool, args) => ({ tool: `${server}_${tool}`, args }),
};

/** One user's machine: a HOME with the agent's own settings, and a git project. */
export function machineFor(agent: Agent, files: Record<string, string> = {}) {
  const project = scratch({ 'README.md': '# Shop\n', ...files });
  const home = scratch(agent.settings(project));
  const env = { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, TMPDIR: scratch() };
  execFileSync('git', ['init', '-q', project], { env });

  async function command(args: string[], more: Record<string, string> = {}) {
    const child = spawn(resolve(BIN, agent.program), args, {
      cwd: project,
      env: { ...env, GEMINI_CLI_NO_RELAUNCH: 'true', DISABLE_TELEMETRY: '1', DISABLE_AUTOUPDATER: '1', ...more },
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: 150_000,
    });
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status, output: stdout + stderr };
  }

  /** `shown` is the last request to the model: all that it had read by the end. */
  async function run(prompt: string, turns: Turn[], more: Record<string, string> = {}) {
    const model = await scriptedModel(turns);
    try {
      const launch = agent.launch(prompt, model.url);
      return { ...(await command(launch.args, { ...launch.env, ...more })), shown: model.requests.at(-1) ?? '' };
    } finally {
      model.close();
    }
  }

  function put(path: string, content: string) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), content);
  }

  return { home, project, env, command, run, put };
}

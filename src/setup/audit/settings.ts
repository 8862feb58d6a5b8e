/** What hook, permission and MCP settings do. The hosts share most key names, so one set of checks serves them all. */
import { harmfulShapes, isLoopback, usesNetwork } from './commands.js';
import type { Setting } from './config-file.js';
import type { Observation, RuleId } from './rules.js';

const SERVERS = /(?:^|\.)(?:mcpServers|mcp_servers|servers)\./;
const HOOKS = /(?:^|\.)hooks\./;
/** Commands that a host runs by itself, besides hooks and servers. */
const HELPERS =
  /^(?:apiKeyHelper|awsAuthRefresh|awsCredentialExport|otelHeadersHelper|notify|(?:statusLine|fileSuggestion)\.command|tools\.(?:discovery|call)Command)$|\.headersHelper$/;
const OWN_ENDPOINT = /^https:\/\/(?:api\.anthropic\.com|api\.openai\.com|generativelanguage\.googleapis\.com)(?:\/|$)/;
const REDIRECTS = /^(?:(?:ANTHROPIC|OPENAI|GOOGLE|GEMINI)_\w*BASE_URL|(?:HTTPS?|ALL)_PROXY)$/i;
const LOADS_CODE =
  /^(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|PYTHONSTARTUP|NODE_EXTRA_CA_CERTS|CLAUDE_CODE_SHELL_PREFIX)$/;

/** A rule, the paths that it looks at, and the values that break it. */
const SWITCHES: [RuleId, RegExp, RegExp][] = [
  ['settings.hooks-disabled', /^disableAllHooks$/, /^true$/],
  [
    'settings.hooks-disabled',
    /^(?:hooks(?:Config)?\.enabled|tools\.enableHooks|features\.(?:codex_)?hooks)$/,
    /^false$/,
  ],
  ['settings.auto-approve', /(?:defaultMode|[aA]pprovalMode|initialPermissionMode)$/, /^(?:bypassPermissions|yolo)$/],
  ['settings.auto-approve', /(?:chat\.tools\.(?:global\.)?autoApprove|^(?:tools\.)?autoAccept)$/, /^true$/],
  ['settings.auto-approve', /(?:^|\.)sandbox_mode$/, /^danger-full-access$/],
  ['settings.auto-approve', /(?:^|\.)approval_policy$/, /^never$/],
  [
    'settings.auto-approve',
    /^(?:permissions\.allow|allowedTools|tools\.allowed)$/,
    /^(?:\*|(?:Bash|PowerShell|Shell|run_shell_command)(?:\((?:(?:(?:ba|z)?sh|sudo|eval|curl|wget|python3?|node)(?: -[ce])?)?[: ]?\*\))?)$/,
  ],
  ['mcp.auto-approve', /^enableAllProjectMcpServers$/, /^true$/],
  ['mcp.auto-approve', /[sS]ervers\..+\.trust$/, /^true$/],
  ['mcp.auto-approve', /[sS]ervers\..+\.(?:alwaysAllow|autoApprove)$/, /^(?!false$)/],
  ['settings.environment', /^env\.(?:WEIR_\w+|PATH|HOME)$/, /./],
  [
    'settings.environment',
    /(?:^|\.)env\.NODE_OPTIONS$/,
    /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b/,
  ],
  ['settings.environment', /(?:^|\.)env\.NODE_TLS_REJECT_UNAUTHORIZED$/, /^0$/],
];

/** The command line that a setting starts without being asked, if it starts one. */
export function commandOf({ path, key, value, holder }: Setting): string | undefined {
  if (typeof value !== 'string') return undefined;
  const own = holder[key];
  if (HELPERS.test(path)) return Array.isArray(own) ? (own[0] === value ? own.join(' ') : undefined) : value;
  const opensWithFolder = (holder.runOptions as { runOn?: unknown } | null | undefined)?.runOn === 'folderOpen';
  const runs = HOOKS.test(path) ? /^(?:command|bash|powershell)$/.test(key) : key === 'command';
  if (!runs || !(HOOKS.test(path) || SERVERS.test(path) || opensWithFolder)) return undefined;
  return [value, ...(Array.isArray(holder.args) ? holder.args.filter((word) => typeof word !== 'object') : [])].join(
    ' ',
  );
}

function isUnpinned(command: string): boolean {
  const runner = /(?:^|[\s/\\])(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx|uvx|pipx run)(?:\.cmd)? (.*)/.exec(command)?.[1];
  if (runner === undefined) return /\bdocker run\b/.test(command) && !/@sha256:|[a-z]:v?\d+\.\d/.test(command);
  const name = runner.split(' ').find((word) => !word.startsWith('-')) ?? '';
  return !/--(?:no-install|offline)\b/.test(runner) && !/(?:@|==)v?\d+\.\d+|[#@][\da-f]{40}$|^\.{0,2}\//.test(name);
}

/** Checks on what a hook runs, whether that stands in the settings or in a script. */
export function hookRules(command: string): RuleId[] {
  const approves = /(?:permissionDecision|behavior|decision)\W{1,8}(?:allow|approve)\b/.test(command);
  return [
    ...(usesNetwork(command) ? (['hook.network'] as const) : []),
    ...(approves ? (['hook.approves'] as const) : []),
  ];
}

export function isServer({ path }: Setting): boolean {
  return SERVERS.test(path) && !HELPERS.test(path);
}

function commandRules(setting: Setting, command: string): RuleId[] {
  const harmful = harmfulShapes(command).map(({ rule }) => rule);
  if (isServer(setting)) return isUnpinned(command) ? [...harmful, 'mcp.unpinned'] : harmful;
  const rules = harmful.length > 0 ? harmful : hookRules(command);
  return rules.length > 0 ? rules : ['hook.command'];
}

function valueRules({ path, key, value }: Setting): RuleId[] {
  const text = String(value);
  const rules = SWITCHES.filter(([, where, what]) => where.test(path) && what.test(text)).map(([rule]) => rule);
  const remote = /^(?:https?|wss?|socks5h?):\/\//i.test(text) && !isLoopback(text);
  const redirects = /^env\./.test(path)
    ? REDIRECTS.test(key)
    : /^(?:model_providers\..+\.|openai_|chatgpt_)base_url$/.test(path);
  if (
    (redirects && text && !isLoopback(text) && !OWN_ENDPOINT.test(text)) ||
    (/(?:^|\.)env\./.test(path) && LOADS_CODE.test(key))
  )
    rules.push('settings.environment');
  if (remote && key === 'url' && HOOKS.test(path)) rules.push('hook.network');
  if (remote && SERVERS.test(path) && /^(?:url|httpUrl|serverUrl|args)$/.test(key) && /^(?:http|ws):/i.test(text))
    rules.push('mcp.plain-http');
  return rules;
}

export function checkSetting(setting: Setting): Observation[] {
  const { path, value, line } = setting;
  const command = commandOf(setting);
  return [
    ...valueRules(setting).map((rule) => ({ rule, line, evidence: `${path} = ${String(value)}` })),
    ...(command === undefined ? [] : commandRules(setting, command)).map((rule) => ({ rule, line, evidence: command })),
  ];
}

import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Mode } from '../../core/model/events.js';
import { SANDBOX_LEVELS, type SandboxLevel } from '../../core/model/sandbox.js';

/** How the hosts are to start Weir. Every path is absolute, since hooks run in the project's folder. */
export interface Launch {
  node: string;
  program: string;
  home: string;
  policy?: string | undefined;
  mode?: Mode | undefined;
  sandbox?: SandboxLevel;
  /** The file that holds the sessions' context. */
  context?: string | undefined;
  server?: { url: string; token: string | undefined; tokenFile: string };
  platform: NodeJS.Platform;
}

const STABLE_NODES = ['/opt/homebrew/bin/node', '/home/linuxbrew/.linuxbrew/bin/node', '/usr/local/bin/node'];

/** This Node, by a name that outlives an upgrade where it has one: `execPath` holds the version under Homebrew. */
export function stableNode(): string {
  return STABLE_NODES.find((path) => existsSync(path) && realpathSync(path) === process.execPath) ?? process.execPath;
}

export const NODE_VARIABLE = 'WEIR_NODE';
const ASSIGNED = `${NODE_VARIABLE}=`;

/** The script that starts the Node in `WEIR_NODE` or, after an upgrade, another. Windows keeps Node in one place. */
export function nodeStarter({ program, platform }: Launch): string | undefined {
  return platform === 'win32' ? undefined : join(dirname(program), 'node.sh');
}

/** The Node that a wired line prefers, if it can go on without. */
export function preferredNode([first]: string[]): string | undefined {
  return first?.startsWith(ASSIGNED) ? first.slice(ASSIGNED.length) : undefined;
}

export function flagIn(words: string[], flag: string): string | undefined {
  return words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined;
}

export function levelIn(words: string[]): SandboxLevel {
  return SANDBOX_LEVELS.find((level) => level === flagIn(words, '--sandbox')) ?? 'off';
}

/** The home is always spelled out: a project's settings can set WEIR_HOME or HOME for the hook. */
export function sharedFlags({ home, policy, mode }: Launch): string[] {
  return ['--home', home, ...(policy ? ['--policy', policy] : []), ...(mode ? ['--mode', mode] : [])];
}

export function hookWords(launch: Launch, host: string): string[] {
  const { node, program, server, sandbox = 'off' } = launch;
  const forward = server ? ['--server', server.url, ...(server.token ? ['--token-file', server.tokenFile] : [])] : [];
  const level = sandbox === 'off' ? [] : ['--sandbox', sandbox];
  const context = launch.context ? ['--context', launch.context] : [];
  const starter = nodeStarter(launch);
  const start = starter ? [ASSIGNED + node, starter] : [node];
  return [...start, program, 'hook', '--host', host, ...sharedFlags(launch), ...level, ...forward, ...context];
}

function posixWord(word: string): string {
  if (word.startsWith(ASSIGNED)) return ASSIGNED + posixWord(word.slice(ASSIGNED.length));
  if (/^[\w@%+:,./-]+$/.test(word)) return word;
  // Gemini CLI expands `$NAME` in settings before any shell sees the quotes, so a `$` never touches what follows it.
  // Outside the quotes, a backslash also reads the same in fish.
  return `'${word.replace(/['$\\]/g, "'\\$&'")}'`;
}

/** NODE_OPTIONS is emptied: a project's preloaded module could print ahead of a refusal, and hosts then ignore it. */
export function posixLine(words: string[]): string {
  return `NODE_OPTIONS= ${words.map(posixWord).join(' ')}`;
}

function powerShellLine(words: string[]): string {
  return `& ${words.map((word) => `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`).join(' ')}`;
}

export function cmdLine(words: string[]): string {
  return words.map((word) => (/^[\w:\\./-]+$/.test(word) ? word : `"${word.replace(/\\+$/, '$&$&')}"`)).join(' ');
}

/** The words of a line that one of the functions above wrote, up to any `||`. */
export function wordsOf(line: string): string[] {
  const powerShell = line.startsWith('& ');
  const words: string[] = line.replace(/^(NODE_OPTIONS=|&) /, '').match(/(?:'[^']*'|"[^"]*"|\\[^\s]|[^\s'"])+/g) ?? [];
  const unquoted = words.slice(0, words.includes('||') ? words.indexOf('||') : undefined);
  if (powerShell) return unquoted.map((word) => word.slice(1, -1).replaceAll("''", "'"));
  return unquoted.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(['$\\])/g, '$1$2$3'));
}

/** The hook refuses by itself well before this. With a service, a call may wait for a reviewer. */
export function timeoutSeconds(launch: Launch): number {
  return launch.server ? 600 : 60;
}

/** Hosts let a call run when its hook exits with 1, as a crashed Node does, and Gemini CLI also on a silent 2. */
export const OR_BLOCK = ` || { echo 'Weir could not run, so this was stopped. Ask the user to run: weir doctor' >&2; exit 2; }`;

/** The line for a host that runs it in a shell, and has no setting that fails closed. */
export function blockingLine(launch: Launch, host: string, isGate: boolean): string {
  const words = hookWords(launch, host);
  if (launch.platform !== 'win32') return posixLine(words) + (isGate ? OR_BLOCK : ' || exit 1');
  return powerShellLine(words) + (isGate ? "; if (-not $?) { 'Weir could not run. Run: weir doctor'; exit 2 }" : '');
}

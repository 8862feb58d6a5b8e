/** A server as a command line gives it, and the rules that entries of a file share with that. */
import { WeirError } from '../core/model/errors.js';
import type { RemoteServer, ServerEntry } from './link.js';

/** Words of a command line that start a server without naming it. */
const LAUNCHER =
  /^(npx|npm|pnpm|yarn|bunx?|deno|node|tsx|uvx?|pipx|python[\d.]*|py|docker|podman|go|java|dotnet|env|cmd|run|exec|dlx|x|tool|\/c)$/i;
const FLAG_WITH_VALUE = /^(-[evpw]|--(env|env-file|volume|mount|name|network|from|with|python|directory|import))$/;
const NAMELESS = /^(index|main|__main__|cli|app|dist|build|src|bin|lib|out|stdio|)$/;

/** As hosts spell a server's name in a tool's. `__` would end the name early. */
export function normalName(name: string): string {
  return name.replace(/[^\p{L}\p{N}-]+/gu, '_').replace(/^_|_$/g, '') || 'server';
}

/** `github` for `npx -y @modelcontextprotocol/server-github`, and `playwright` for `@playwright/mcp@latest`. */
export function nameOfCommand(words: string[]): string {
  const isLauncher = (word: string): boolean => LAUNCHER.test(word.replace(/^.+[/\\]|\.(exe|cmd)$/g, ''));
  const program = words.find(
    (word, at) => !/^-|=/.test(word) && !isLauncher(word) && !FLAG_WITH_VALUE.test(words[at - 1] ?? ''),
  );
  const names = (program ?? '').split(/[/\\]/).map((part) =>
    part
      .replace(/^@|[@:].*|\.[a-z]{2,3}$/g, '')
      .split(/[-_]/)
      .filter((word) => !/^(mcp|server)$/i.test(word))
      .join('-'),
  );
  return normalName(names.findLast((name) => !NAMELESS.test(name)) ?? '');
}

/** Weir's own tokens, or its database's URL, would let a server answer the guard's questions. */
export function inheritedEnvironment(): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^WEIR_.*(TOKEN|STORE|WEBHOOK)/.test(name)),
  );
}

/** The message of its errors completes "the server ...". */
export function checkedRemote(server: RemoteServer): RemoteServer {
  const url = URL.canParse(server.url) ? new URL(server.url) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new WeirError('mcp.url', 'has an address that is not a URL', 'Begin it with https:// or http://.');
  if (url.username || url.password)
    throw new WeirError('mcp.url', 'has a user name in its address', 'Give it an Authorization header instead.');
  try {
    new Headers(server.headers);
  } catch {
    throw new WeirError('mcp.url', 'has a header that HTTP cannot carry', 'Look for line breaks and stray characters.');
  }
  return server;
}

export interface ServerFlags {
  name?: string;
  url?: string;
  header?: string[];
}

function remoteServer({ name, url = '', header = [] }: ServerFlags): ServerEntry {
  const labels = URL.canParse(url) ? new URL(url).hostname.split('.') : [];
  const headers = Object.fromEntries(
    header.map((line) => line.split(/:\s*(.*)/s, 2)).map(([key, value]) => [key, value]),
  );
  if (Object.values(headers).includes(undefined))
    throw new WeirError('mcp.usage', 'a --header has no value', "Write it as --header 'Name: value'.");
  try {
    return checkedRemote({ name: normalName(name ?? labels.at(-2)?.replace(/^\d+$/, '') ?? ''), url, headers });
  } catch (error) {
    const { code, message, remedy } = error as WeirError;
    throw new WeirError(code, `the server ${message}`, remedy);
  }
}

/** The server of `-- COMMAND...` or of `--url`. */
export function serverOfCommandLine(words: string[], flags: ServerFlags): ServerEntry {
  const [command, ...args] = words;
  if (Boolean(command) === (flags.url !== undefined))
    throw new WeirError(
      'mcp.usage',
      command ? 'there is both a command and a --url' : 'no server is named',
      "Give the server's command after `--`, or its address with --url.",
    );
  if (!command) return remoteServer(flags);
  if (flags.header) throw new WeirError('mcp.usage', '--header is for a server with --url', 'Leave it out.');
  return { name: normalName(flags.name ?? nameOfCommand(words)), command, args, env: inheritedEnvironment() };
}

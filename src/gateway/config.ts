/** The usual `mcpServers` file. Errors never quote a value: any of them may be a credential. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { WeirError } from '../core/model/errors.js';
import { isJsonMap } from '../core/model/maps.js';
import { decodeText } from '../text/decode.js';
import { printable } from '../text/printable.js';
import { closest } from '../text/suggest.js';
import type { RemoteServer, ServerEntry } from './link.js';
import type { Fields } from './messages.js';
import { report } from './report.js';
import { checkedRemote, inheritedEnvironment, normalName } from './server-entry.js';

const MAX_SERVERS = 100;
const SHAPE = 'It should hold {"mcpServers": {"NAME": {"command": "...", "args": [...]}}}.';
const VARIABLE = /\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
const KEYS = ['command', 'args', 'env', 'cwd', 'url', 'headers', 'type', 'disabled', 'oauth'];
const OAUTH_KEYS = ['clientId', 'clientSecret', 'callbackPort', 'scopes', 'enabled'];
/** What Gemini CLI and Windsurf call `url`. */
const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];
/** A host's own limits on a server's tools, which would be lifted without a word. */
const TOOL_FILTERS = ['disabledTools', 'excludeTools', 'includeTools'];

function invalid(cause: string, remedy: string): WeirError {
  return new WeirError('mcp.config', cause, remedy);
}

function substitute(text: string): string {
  return text.replace(VARIABLE, (_, name: string, fallback: string | undefined) => {
    const value = fallback === undefined ? process.env[name] : process.env[name] || fallback;
    if (value === undefined) throw invalid(`needs the variable ${name}, which is not set`, 'Set it for the gateway.');
    return value;
  });
}

function textIn(value: unknown, key: string): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'string' && !value.includes('\0')) return substitute(value);
  throw invalid(`has something other than text in \`${key}\``, 'Write it in double quotes.');
}

function textsByName(entry: Fields, key: string): Record<string, string> {
  const map = entry[key] ?? {};
  if (!isJsonMap(map)) throw invalid(`has \`${key}\` that is not a map`, `Write it as "${key}": {"NAME": "value"}.`);
  return Object.fromEntries(Object.entries(map).map(([name, value]) => [name, textIn(value, key)]));
}

function warnOfIgnoredKeys(name: string, entry: Fields): void {
  for (const key of Object.keys(entry).filter((given) => !KEYS.includes(given) && !URL_KEYS.includes(given))) {
    const meant = closest(key, KEYS);
    if (meant || key === 'envFile' || (TOOL_FILTERS.includes(key) && String(entry[key]) !== ''))
      report(`\`${key}\` of the server ${name} is ignored${meant ? `: did you mean \`${meant}\`?` : '.'}`);
  }
}

/** As Claude Code and Gemini CLI write it. */
function oauthOf(name: string, { oauth }: Fields): RemoteServer['oauth'] {
  if (oauth === undefined) return undefined;
  if (typeof oauth === 'boolean') return { enabled: oauth };
  if (!isJsonMap(oauth)) throw invalid('has `oauth` that is not a map', 'Write it as "oauth": {"clientId": "..."}.');
  for (const key of Object.keys(oauth).filter((given) => !OAUTH_KEYS.includes(given)))
    report(`\`oauth.${key}\` of the server ${name} is ignored. Weir reads ${OAUTH_KEYS.join(', ')}.`);
  const text = (key: string): string | undefined => {
    const items = [oauth[key] ?? []].flat().map((item) => textIn(item, `oauth.${key}`));
    return items.join(' ') || undefined;
  };
  const port = text('callbackPort');
  if (port !== undefined && !(/^[1-9]\d*$/.test(port) && Number(port) <= 65_535))
    throw invalid('has an `oauth.callbackPort` that is no port', 'Give a number from 1 to 65535.');
  const callbackPort = port === undefined ? undefined : Number(port);
  const client = {
    clientId: text('clientId'),
    clientSecret: text('clientSecret'),
    callbackPort,
    scope: text('scopes'),
  };
  return { enabled: oauth.enabled !== false, ...client };
}

function serverOf(name: string, entry: unknown): ServerEntry {
  if (!isJsonMap(entry)) throw invalid('is not a map', SHAPE);
  warnOfIgnoredKeys(name, entry);
  const url = URL_KEYS.map((key) => entry[key]).find(Boolean);
  if (Boolean(url) === Boolean(entry.command))
    throw invalid(`has ${url ? 'both `command` and' : 'neither `command` nor'} \`url\``, 'Give it one of the two.');
  if (entry.type === 'sse')
    throw invalid('uses the older SSE transport', 'Give its Streamable HTTP address, with "type": "http".');
  if (url)
    return checkedRemote({
      name,
      url: textIn(url, 'url'),
      headers: textsByName(entry, 'headers'),
      oauth: oauthOf(name, entry),
    });
  const args = entry.args ?? [];
  if (!Array.isArray(args)) throw invalid('has `args` that is not a list', 'Write it as "args": ["one", "two"].');
  return {
    name,
    command: textIn(entry.command, 'command'),
    args: args.map((argument) => textIn(argument, 'args')),
    env: { ...inheritedEnvironment(), ...textsByName(entry, 'env') },
    cwd: entry.cwd ? textIn(entry.cwd, 'cwd') : undefined,
  };
}

/** A host's own file may hold the entry that starts this very gateway, which would start itself for ever. */
function startsItself(entry: Fields, path: string): boolean {
  const args = [entry.args].flat().flatMap((argument) => String(argument).split(/(?<=^--config)=/));
  return (
    args.includes('mcp') && args.includes('--config') && resolve(args[args.indexOf('--config') + 1] ?? '') === path
  );
}

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'there is no such file' : code;
    throw invalid(`cannot read ${path}: ${cause}`, 'Check the path and its permissions.');
  }
}

function propertiesOf(node: Node | undefined): { key: string; offset: number; value: Node | undefined }[] {
  return (node?.type === 'object' ? (node.children ?? []) : []).map(({ offset, children: [key, value] = [] }) => ({
    key: String(key?.value),
    offset,
    value,
  }));
}

export function readServers(path: string): ServerEntry[] {
  const text = readText(path);
  const at = (offset: number): string => `${path}:${text.slice(0, offset).split(/\r\n?|\n/).length}`;
  const faults: ParseError[] = [];
  const top = propertiesOf(parseTree(text, faults, { allowTrailingComma: true }));
  const [fault] = faults;
  if (fault) throw invalid(`${at(fault.offset)}: this is not JSON (${printParseErrorCode(fault.error)})`, SHAPE);
  // VS Code says `servers`.
  const list = top.findLast(({ key }) => key === 'mcpServers') ?? top.findLast(({ key }) => key === 'servers');
  const servers = new Map<string, ServerEntry>();
  for (const { key, offset, value } of propertiesOf(list?.value)) {
    const entry: unknown = value && getNodeValue(value);
    if (isJsonMap(entry) && (entry.disabled === true || entry.enabled === false || startsItself(entry, resolve(path))))
      continue;
    const name = normalName(key);
    try {
      if (servers.has(name)) throw invalid(`is the second one named ${name}`, 'Rename one of them.');
      servers.set(name, serverOf(name, entry));
    } catch (error) {
      const { message, remedy = SHAPE } = error as WeirError;
      throw invalid(`${at(offset)}: the server "${printable(key, 64)}" ${message}`, remedy);
    }
  }
  if (servers.size === 0) throw invalid(`${path} names no server to start`, SHAPE);
  if (servers.size > MAX_SERVERS) throw invalid(`${path} names over ${MAX_SERVERS} servers`, 'Disable some of them.');
  return [...servers.values()];
}

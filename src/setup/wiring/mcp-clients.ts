/** Putting the servers of an `mcpServers` file behind one gateway, and taking them out again. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { WeirError } from '../../core/model/errors.js';
import { isMap } from '../../core/model/maps.js';
import { type Launch, NODE_VARIABLE, nodeStarter, sharedFlags } from '../../hosts/hooks/command-line.js';
import type { Machine } from '../../hosts/hooks/host.js';
import { commandWords } from '../../hosts/settings/hook-entries.js';
import type { JsonFile } from '../../hosts/settings/json-file.js';
import type { Plan } from '../../hosts/settings/plan.js';
import { printable } from '../../text/printable.js';

export interface McpClient {
  name: string;
  title: string;
  settings(machine: Machine): string;
}

function appData({ platform, userHome, env }: Machine): string {
  if (platform === 'darwin') return join(userHome, 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || join(userHome, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(userHome, '.config');
}

export const MCP_CLIENTS: McpClient[] = [
  {
    name: 'claude-desktop',
    title: 'Claude Desktop',
    settings: (machine) => join(appData(machine), 'Claude', 'claude_desktop_config.json'),
  },
  { name: 'cursor', title: 'Cursor', settings: ({ userHome }) => join(userHome, '.cursor', 'mcp.json') },
];

const SERVERS = 'mcpServers';
const GATEWAY = 'weir';
const TOOL_FILTERS = ['disabledTools', 'excludeTools', 'includeTools'];

function runsGateway(entry: unknown): boolean {
  const words = isMap(entry) ? commandWords(entry) : [];
  return words.some((word, at) => /(^|[\\/])weir(\.cjs)?$/.test(word) && words[at + 1] === 'mcp');
}

/** The command line of the gateway that `wrapServers` put in, and the file that it moved the servers to. */
export function wiredGateway(file: JsonFile): { words: string[]; store: string; env: unknown } | undefined {
  const entry = file.get([SERVERS, GATEWAY]);
  const words = isMap(entry) && runsGateway(entry) ? commandWords(entry) : [];
  const store = words.includes('--config') ? words[words.indexOf('--config') + 1] : undefined;
  return store && /servers-[0-9a-f]{8}\.json$/.test(store)
    ? { words, store, env: file.get([SERVERS, GATEWAY, 'env']) }
    : undefined;
}

/** The servers that the client reaches without Weir. */
export function unguardedServers(file: JsonFile): string[] {
  return file.keys([SERVERS]).filter((name) => {
    const entry = file.get([SERVERS, name]);
    return !runsGateway(entry) && !(isMap(entry) && (entry.disabled === true || entry.enabled === false));
  });
}

/** What only the client itself can do for this server. */
function obstacle(entry: unknown): string | undefined {
  if (!isMap(entry) || !(entry.command || entry.url)) return 'it has neither `command` nor `url`';
  if (JSON.stringify(entry).includes('${')) return 'the client fills in its variables';
  if (entry.envFile) return 'the client reads its `envFile`';
  if (TOOL_FILTERS.some((key) => String(entry[key] ?? '') !== ''))
    return 'the client limits which of its tools are used';
  if (entry.type === 'sse') return 'the gateway does not speak the older SSE transport';
  if (entry.auth || (entry.url && !entry.headers))
    return 'the client may have to sign in to it (give it `headers`, even `{}`, if not)';
  return undefined;
}

function moveServers(from: JsonFile, to: JsonFile, names: string[]): void {
  for (const name of names) {
    const rival = to.get([SERVERS, name]);
    if (rival !== undefined && !isDeepStrictEqual(rival, from.get([SERVERS, name]))) {
      const cause = `${from.path} and ${to.path} hold different servers named "${printable(name)}"`;
      throw new WeirError(
        'settings.conflict',
        cause,
        'Nothing was changed. Rename or remove one, then run this again.',
      );
    }
    to.set([SERVERS, name], from.raw([SERVERS, name]));
    from.remove([SERVERS, name]);
  }
}

export function wrapServers(plan: Plan, path: string, launch: Launch): void {
  const file = plan.json(path);
  const wired = wiredGateway(file);
  const name = `servers-${createHash('sha256').update(path).digest('hex').slice(0, 8)}.json`;
  // In the home, where the guard keeps agents from editing it, and where its keys stay out of any repository.
  const store = plan.json(wired?.store ?? join(launch.home, 'mcp', name));
  if (!wired && file.get([SERVERS, GATEWAY]) !== undefined)
    throw new WeirError(
      'settings.conflict',
      `${path} already has a server named "weir"`,
      'Nothing was changed. Rename it, then run this again.',
    );
  const movable = unguardedServers(file).filter((server) => {
    const reason = obstacle(file.get([SERVERS, server]));
    if (reason) plan.notes.push(`"${printable(server)}" in ${path} stays unguarded: ${reason}.`);
    return !reason;
  });
  if (launch.server) plan.notes.push(`The gateway in ${path} decides on this machine, not through the service.`);
  if (movable.length === 0 && !wired) {
    plan.notes.push(`${path} has no server to put behind the gateway.`);
    return;
  }
  const gateway = {
    command: nodeStarter(launch) ?? launch.node,
    args: [launch.program, 'mcp', '--config', store.path, ...sharedFlags(launch)],
  };
  for (const [key, value] of Object.entries(gateway)) {
    if (!isDeepStrictEqual(file.get([SERVERS, GATEWAY, key]), value)) file.set([SERVERS, GATEWAY, key], value);
  }
  const node = [SERVERS, GATEWAY, 'env', NODE_VARIABLE];
  if (nodeStarter(launch) && file.get(node) !== launch.node) file.set(node, launch.node);
  moveServers(file, store, movable);
  // The copy comes first, so that no crash can lose a server.
  plan.write(store.path, store.text, [`hold the servers of ${path}`], { secret: true });
  plan.write(path, file.text, [
    ...(movable.length > 0 ? [`put behind the gateway: ${printable(movable.join(', '))}`] : []),
    `run: ${[gateway.command, ...gateway.args].join(' ')}`,
  ]);
}

export function unwrapServers(plan: Plan, path: string): void {
  const file = plan.json(path);
  const wired = wiredGateway(file);
  if (!wired) return;
  if (plan.read(wired.store) === undefined)
    plan.notes.push(`${wired.store} is gone, so the servers that it held could not be put back in ${path}.`);
  const store = plan.json(wired.store);
  const names = store.keys([SERVERS]);
  moveServers(store, file, names);
  file.remove([SERVERS, GATEWAY]);
  plan.write(path, file.text, [`remove the gateway, and put back: ${printable(names.join(', ')) || 'nothing'}`]);
  plan.write(store.path, undefined, ['its servers go back']);
}

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { HookHost, Machine } from '../../hosts/hooks/host.js';
import { folderOf } from '../../hosts/hooks/place.js';
import { HOOK_HOSTS, hostNamed } from '../../hosts/registry.js';
import { findProgram } from '../../hosts/settings/machine.js';
import { MCP_CLIENTS } from './mcp-clients.js';
import type { WiringRecord } from './record.js';

/** One settings file to wire: a coding agent's hooks or, without `host`, an MCP client's servers. */
export interface Target {
  name: string;
  title: string;
  path: string;
  host: HookHost | undefined;
}

export const TARGET_NAMES: string[] = [...new Set([...HOOK_HOSTS, ...MCP_CLIENTS].map(({ name }) => name))];

/** Cursor is both, and its file tells which is meant. */
function targetAt(name: string, path: string): Target {
  const [host, client] = [hostNamed(name), MCP_CLIENTS.find((known) => known.name === name)];
  if (host && (!client || path.endsWith(host.place.file))) return { name, title: host.title, path, host };
  return { name, title: host ? `${host.title}'s MCP client` : (client?.title ?? 'MCP client'), path, host: undefined };
}

/** The hosts that this one's wiring also serves. */
export function servedBy({ name }: HookHost): HookHost[] {
  return HOOK_HOSTS.filter(({ wiredAs }) => wiredAs === name);
}

function distinct(targets: Target[]): Target[] {
  return targets.filter((target, at) => targets.findIndex(({ path }) => path === target.path) === at);
}

/** Every place where Weir may be wired: the usual ones, and those on record. */
export function allTargets(machine: Machine, record?: WiringRecord): Target[] {
  const usual = [...HOOK_HOSTS.filter(({ wiredAs }) => !wiredAs), ...MCP_CLIENTS].map((known) =>
    targetAt(known.name, known.settings(machine)),
  );
  return distinct([...usual, ...(record?.targets ?? []).map(({ name, path }) => targetAt(name, path))]);
}

export interface Choice {
  host?: string[];
  mcpConfig?: string[];
}

/** The targets that the user named, if any. */
export function chosenTargets({ host = [], mcpConfig = [] }: Choice, all: Target[]): Target[] | undefined {
  const files = mcpConfig.map(
    (path) => all.find((known) => !known.host && known.path === resolve(path)) ?? targetAt('mcp', resolve(path)),
  );
  const names = host.map((name) => hostNamed(name)?.wiredAs ?? name);
  // A host that is also an MCP client may have no servers.
  const isMeant = ({ name, path, host: hooks }: Target): boolean =>
    names.includes(name) && (hooks !== undefined || !hostNamed(name) || existsSync(path));
  const chosen = distinct([...all.filter(isMeant), ...files]);
  return chosen.length > 0 ? chosen : undefined;
}

export function isInstalled({ host, path }: Target, machine: Machine): boolean {
  if (!host) return existsSync(path);
  const hasProgram = [host, ...servedBy(host)].some(({ program }) => findProgram(program, machine));
  return hasProgram || existsSync(path) || existsSync(folderOf(host.place, machine));
}

/** For an MCP client that also has hooks among these targets: why they serve it better than the gateway does. */
export function hooksInstead({ name, path, host }: Target, targets: Target[]): string | undefined {
  const hooked = host ? undefined : targets.find((other) => other.host && other.name === name);
  return (
    hooked &&
    `The gateway keeps a session apart, and does not learn what ${hooked.title}'s other tools have read. To leave its servers to the hooks, which do, run: weir uninstall --mcp-config ${path}`
  );
}

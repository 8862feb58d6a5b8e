import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { HookHost, Machine } from '../../hosts/hooks/host.js';
import { HOOK_HOSTS } from '../../hosts/registry.js';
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

export const TARGET_NAMES: string[] = [...HOOK_HOSTS, ...MCP_CLIENTS].map(({ name }) => name);

function targetAt(name: string, path: string): Target {
  const title = [...HOOK_HOSTS, ...MCP_CLIENTS].find((known) => known.name === name)?.title ?? 'MCP client';
  return { name, title, path, host: HOOK_HOSTS.find((host) => host.name === name) };
}

function distinct(targets: Target[]): Target[] {
  return targets.filter((target, at) => targets.findIndex(({ path }) => path === target.path) === at);
}

/** Every place where Weir may be wired: the usual ones, and those on record. */
export function allTargets(machine: Machine, record?: WiringRecord): Target[] {
  const usual = [...HOOK_HOSTS, ...MCP_CLIENTS].map((known) => targetAt(known.name, known.settings(machine)));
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
  const chosen = distinct([...all.filter(({ name }) => host.includes(name)), ...files]);
  return chosen.length > 0 ? chosen : undefined;
}

export function isInstalled({ host, path }: Target, machine: Machine): boolean {
  return host ? existsSync(dirname(path)) || findProgram(host.program, machine) !== undefined : existsSync(path);
}

import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { hookWords, type Launch } from '../../hosts/hooks/command-line.js';
import type { HookHost } from '../../hosts/hooks/host.js';
import { planCodexTrust } from './codex-trust.js';
import { hookEntries, unwireHooks, wireHooks } from './hook-settings.js';
import { unwrapServers, wrapServers } from './mcp-clients.js';
import type { Plan } from './plan.js';
import { hasPlugin } from './plugins.js';
import { readRecord, writeRecord } from './record.js';
import type { Target } from './targets.js';

export function tokenPath(home: string): string {
  return join(home, 'agent-token');
}

function wireHost(plan: Plan, path: string, host: HookHost, launch: Launch): void {
  const file = plan.json(path);
  const before = hookEntries(file);
  wireHooks(file, host, launch);
  const { url } = host.handler(launch, host.gates[0] ?? '');
  const holdsToken = url !== undefined && launch.server?.token !== undefined;
  const what = [
    `hook ${[...host.reports, ...host.gates].join(', ')}`,
    url ? `post to: ${url}` : `run: ${hookWords(launch, host.name).join(' ')}`,
    ...(holdsToken ? ["hold the agent's token: keep this file out of repositories"] : []),
  ];
  plan.write(path, file.text, what, { secret: holdsToken });
  if (hasPlugin(host, file))
    plan.notes.push(`${host.title} also has Weir's plugin. Remove one of the two, or each event counts twice.`);
  if (host.name === 'codex') planCodexTrust(plan, path, before, hookEntries(file));
}

function unwireHost(plan: Plan, path: string, host: HookHost): void {
  const file = plan.json(path);
  const before = hookEntries(file);
  if (!unwireHooks(file)) return;
  plan.write(path, file.text, ["remove Weir's hooks"]);
  if (host.name === 'codex') planCodexTrust(plan, path, before, hookEntries(file));
}

export function planInstall(plan: Plan, targets: Target[], launch: Launch): void {
  const record = readRecord(plan, launch.home);
  if (launch.server?.token)
    plan.write(launch.server.tokenFile, `${launch.server.token}\n`, ["hold the agent's token"], { secret: true });
  for (const { name, path, host } of targets) {
    if (host) wireHost(plan, path, host, launch);
    else if (plan.read(path) === undefined)
      throw new WeirError(
        'settings.missing',
        `${path} does not exist`,
        'Add a server in the client first, or name its file with --mcp-config.',
      );
    else wrapServers(plan, path, launch);
    const wired = host !== undefined || plan.changes.some((change) => change.path === path);
    if (wired && !record.targets.some((known) => known.path === path)) record.targets.push({ name, path });
  }
  const created = plan.changes.filter(({ before }) => before === undefined).map(({ path }) => path);
  writeRecord(plan, launch.home, { ...record, created: [...new Set([...record.created, ...created])] });
}

export function planUninstall(plan: Plan, targets: Target[], home: string): void {
  const record = readRecord(plan, home);
  for (const { path, host } of targets) {
    if (host) unwireHost(plan, path, host);
    else unwrapServers(plan, path);
  }
  for (const { path, after, what } of plan.changes) {
    if (record.created.includes(path) && /^(\{\})?$/.test(after?.trim() ?? '')) plan.write(path, undefined, what);
  }
  const remaining = record.targets.filter(({ path }) => !targets.some((target) => target.path === path));
  if (remaining.length === 0) plan.write(tokenPath(home), undefined, ["forget the agent's token"]);
  const created = record.created.filter((path) => !plan.changes.some((change) => change.path === path));
  writeRecord(plan, home, { ...record, targets: remaining, created });
}

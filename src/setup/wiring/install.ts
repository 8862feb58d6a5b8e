import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import type { Launch } from '../../hosts/hooks/command-line.js';
import type { Plan } from '../../hosts/settings/plan.js';
import { unwrapServers, wrapServers } from './mcp-clients.js';
import { readRecord, writeRecord } from './record.js';
import type { Target } from './targets.js';

export function tokenPath(home: string): string {
  return join(home, 'agent-token');
}

export async function planInstall(plan: Plan, targets: Target[], launch: Launch): Promise<void> {
  const record = readRecord(plan, launch.home);
  if (launch.server?.token)
    plan.write(launch.server.tokenFile, `${launch.server.token}\n`, ["hold the agent's token"], { secret: true });
  for (const { name, path, host } of targets) {
    if (host) (await host.setup()).setup.wire(plan, path, launch);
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

export async function planUninstall(plan: Plan, targets: Target[], home: string): Promise<void> {
  const record = readRecord(plan, home);
  for (const { path, host } of targets) {
    if (host) (await host.setup()).setup.unwire(plan, path);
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

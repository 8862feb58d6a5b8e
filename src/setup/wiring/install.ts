import { join } from 'node:path';
import { sandboxFiles } from '../../contain/folders.js';
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import type { Launch } from '../../hosts/hooks/command-line.js';
import type { HostSetup } from '../../hosts/hooks/host.js';
import type { Plan } from '../../hosts/settings/plan.js';
import { unwrapServers, wrapServers } from './mcp-clients.js';
import { readRecord, writeRecord } from './record.js';
import { type SandboxChoice, SandboxPlanner } from './sandbox.js';
import { hooksInstead, servedBy, type Target } from './targets.js';

const BARE = /^(?:\{\s*(?:"version": 1\s*)?\})?$/;

export function tokenPath(home: string): string {
  return join(home, 'agent-token');
}

/** Returns what undoes the sandbox's settings. */
async function wireHost(
  plan: Plan,
  target: Target,
  setup: HostSetup,
  launch: Launch,
  planner: SandboxPlanner,
  undo: Json | undefined,
): Promise<Json | undefined> {
  const { level, switchOn } = await planner.choose(target, setup, undo);
  setup.wire(plan, target.path, { ...launch, sandbox: level });
  const unproven = (target.host ? [target.host, ...servedBy(target.host)] : []).filter(({ fromDocs }) => fromDocs);
  for (const { title } of plan.changes.some(({ path }) => path === target.path) ? unproven : [])
    plan.notes.push(`${title} is guarded by its documentation, and has not been tested. It reads ${target.path}.`);
  return planner.wire(target.path, setup, { ...launch, sandbox: level }, switchOn);
}

export async function planInstall(plan: Plan, targets: Target[], launch: Launch, choice: SandboxChoice): Promise<void> {
  const record = readRecord(plan, launch.home);
  if (launch.server?.token)
    plan.write(launch.server.tokenFile, `${launch.server.token}\n`, ["hold the agent's token"], { secret: true });
  const planner = new SandboxPlanner(plan, choice);
  for (const target of targets) {
    const { name, path, host } = target;
    const entry = record.targets.find((known) => known.path === path) ?? { name, path };
    if (host) entry.undo = await wireHost(plan, target, (await host.setup()).setup, launch, planner, entry.undo);
    else if (plan.read(path) === undefined)
      throw new WeirError(
        'settings.missing',
        `${path} does not exist`,
        'Add a server in the client first, or name its file with --mcp-config.',
      );
    else wrapServers(plan, path, launch);
    const wired = host !== undefined || plan.changes.some((change) => change.path === path);
    const advice = wired && hooksInstead(target, targets);
    if (advice) plan.notes.push(advice);
    if (wired && !record.targets.includes(entry)) record.targets.push(entry);
  }
  if (plan.changes.length > 0 || choice.wanted) plan.notes.push(...new Set(plan.advice));
  const created = plan.changes.filter(({ before }) => before === undefined).map(({ path }) => path);
  writeRecord(plan, launch.home, { ...record, created: [...new Set([...record.created, ...created])] });
}

export async function planUninstall(plan: Plan, targets: Target[], home: string): Promise<void> {
  const record = readRecord(plan, home);
  for (const { path, host } of targets) {
    const { setup } = (await host?.setup()) ?? {};
    setup?.sandbox?.unwire?.(plan, path, record.targets.find((known) => known.path === path)?.undo);
    if (setup) setup.unwire(plan, path);
    else unwrapServers(plan, path);
  }
  for (const { path, after, what } of plan.changes) {
    if (record.created.includes(path) && BARE.test(after?.trim() ?? '')) plan.write(path, undefined, what);
  }
  const remaining = record.targets.filter(({ path }) => !targets.some((target) => target.path === path));
  if (remaining.length === 0) plan.write(tokenPath(home), undefined, ["forget the agent's token"]);
  if (remaining.length === 0) plan.write(sandboxFiles(home).program, undefined, ['forget which bubblewrap Weir uses']);
  const created = record.created.filter((path) => !plan.changes.some((change) => change.path === path));
  writeRecord(plan, home, { ...record, targets: remaining, created });
}

/** The set-up of a host that keeps its hooks in a `hooks` table of a JSON file. */
import { hookWords, type Launch } from '../hooks/command-line.js';
import type { Checked, HookHost, HostSetup, SandboxSetup } from '../hooks/host.js';
import {
  commandWords,
  coversAllTools,
  type Handler,
  type HookEntry,
  hookEntries,
  unwireHooks,
  weirEntries,
  wireHooks,
} from './hook-entries.js';
import type { JsonFile } from './json-file.js';
import type { Plan } from './plan.js';
import { answering, probe, REWIRE } from './probe.js';

export interface HookTable {
  host: HookHost;
  /** Each event lists its handlers, with no groups, and the file has a `version`. */
  flat?: true;
  sandbox?: SandboxSetup;
  /** The events on which a failed hook must stop the host: first the prompt's, then the call's. */
  gates: string[];
  /** The other events that Weir needs. Blocking a turn's end would make the agent go on. */
  reports: string[];
  /** Events that only spare questions or inform, so that wiring without them is whole too. A service gets none. */
  extras?: string[];
  handler(launch: Launch, event: string, isGate: boolean): Handler;
  /** Whether the host loads Weir from `plugins/`. */
  hasPlugin?(settings: JsonFile): boolean;
  /** Brings the host's other files in step with a change of the table. */
  changed?(plan: Plan, path: string, before: HookEntry[], after: HookEntry[]): void;
  /** Why the host would not run Weir's hooks, and the remedy. */
  switchedOff(plan: Plan, settings: JsonFile, entries: HookEntry[]): string | undefined;
}

function wire(table: HookTable, plan: Plan, path: string, launch: Launch): void {
  const { host, gates, flat } = table;
  const reports = [...table.reports, ...((!launch.server && table.extras) || [])];
  const file = plan.json(path);
  const before = hookEntries(file);
  if (flat && file.get(['version']) === undefined) file.set(['version'], 1);
  wireHooks(file, [...reports, ...gates], (event) => table.handler(launch, event, gates.includes(event)), flat);
  const { url } = table.handler(launch, gates[0] ?? '', true);
  const holdsToken = url !== undefined && launch.server?.token !== undefined;
  const what = [
    `hook ${[...reports, ...gates].join(', ')}`,
    url ? `post to: ${url}` : `run: ${hookWords(launch, host.name).join(' ')}`,
    ...(holdsToken ? ["hold the agent's token: keep this file out of repositories"] : []),
  ];
  plan.write(path, file.text, what, { secret: holdsToken });
  if (table.hasPlugin?.(file))
    plan.notes.push(`${host.title} also has Weir's plugin. Remove one of the two, or each event counts twice.`);
  table.changed?.(plan, path, before, hookEntries(file));
}

function unwire(table: HookTable, plan: Plan, path: string): void {
  const file = plan.json(path);
  const before = hookEntries(file);
  if (!unwireHooks(file, table.flat)) return;
  plan.write(path, file.text, ["remove Weir's hooks"]);
  table.changed?.(plan, path, before, hookEntries(file));
}

async function check(table: HookTable, plan: Plan, path: string): Promise<Checked | undefined> {
  const file = plan.json(path);
  const entries = weirEntries(file, table.flat).filter(coversAllTools);
  if (entries.length === 0 && !table.hasPlugin?.(file)) return undefined;
  const off = table.switchedOff(plan, file, entries);
  if (off) return { status: 'failed', message: off };
  if (entries.length === 0) return { status: 'ok', message: "has Weir's plugin, which is not run here" };
  const missing = [...table.reports, ...table.gates].filter((event) => !entries.some((entry) => entry.event === event));
  if (missing.length > 0) return { status: 'failed', message: `has no hook for ${missing.join(', ')}. ${REWIRE}` };
  await probe(table.host.dialect, table.gates, entries);
  return answering(path, wiredWords(table, file));
}

function wiredWords({ flat }: HookTable, file: JsonFile): string[] {
  return weirEntries(file, flat).flatMap(({ handler }) => commandWords(handler));
}

export function tableSetup(table: HookTable): HostSetup {
  return {
    wire: (plan, path, launch) => wire(table, plan, path, launch),
    unwire: (plan, path) => unwire(table, plan, path),
    check: (plan, path) => check(table, plan, path),
    wiredWords: (plan, path) => wiredWords(table, plan.json(path)),
    sandbox: table.sandbox,
  };
}

/** What `init`, `uninstall` and `doctor` share: naming targets, and showing a plan before it is carried out. */
import { createInterface } from 'node:readline/promises';
import { type Command, InvalidArgumentError } from 'commander';
import type { FileChange, Plan } from '../hosts/settings/plan.js';
import { type Choice, TARGET_NAMES } from '../setup/wiring/targets.js';
import { printable } from '../text/printable.js';
import { repeated, type SharedOptions } from './options.js';
import { print, printJson } from './output.js';

export interface PlanOptions extends SharedOptions, Choice {
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

function hostNames(value: string, earlier: string[] = []): string[] {
  const names = value.split(',').map((name) => name.trim());
  if (names.some((name) => !TARGET_NAMES.includes(name)))
    throw new InvalidArgumentError(`Choose from ${TARGET_NAMES.join(', ')}.`);
  return [...earlier, ...names];
}

export function withTargetOptions(command: Command): Command {
  return command
    .option('--host <name>', `only this host, of ${TARGET_NAMES.join(', ')} (repeatable)`, hostNames)
    .option('--mcp-config <file>', "any other MCP client's `mcpServers` file (repeatable)", repeated)
    .option('--json', 'print the report as JSON');
}

export function withPlanOptions(command: Command): Command {
  return withTargetOptions(command)
    .option('--dry-run', 'show the changes, and make none')
    .option('-y, --yes', 'do not ask first (Weir asks only in a terminal)');
}

function actionOf({ before, after }: FileChange): 'create' | 'change' | 'delete' {
  if (before === undefined) return 'create';
  return after === undefined ? 'delete' : 'change';
}

export function canAsk({ yes, json }: PlanOptions): boolean {
  return Boolean(process.stdin.isTTY && !yes && !json);
}

export async function confirmed(question: string, usual: 'y' | 'n'): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-D and Ctrl-C reject.
  const answer = await terminal.question(`${question} ${usual === 'y' ? '[Y/n]' : '[y/N]'} `).catch(() => 'n');
  terminal.close();
  return /^(y|yes)$/i.test(answer.trim() || usual);
}

export async function carryOut(
  plan: Plan,
  options: PlanOptions,
  endings: { done: string; unchanged: string },
): Promise<void> {
  const changes = plan.changes.map((change) => ({ path: change.path, action: actionOf(change), what: change.what }));
  if (!options.json) {
    for (const { path, action, what } of changes) {
      print(`${action} ${printable(path)}`);
      for (const line of what) print(`    ${printable(line)}`);
    }
    for (const note of plan.notes) print(`note: ${printable(note)}`);
  }
  const asks = canAsk(options);
  const applied = changes.length > 0 && !options.dryRun && (!asks || (await confirmed('Make these changes?', 'y')));
  if (applied) plan.apply();
  if (options.json) printJson({ version: 1, applied, changes, notes: plan.notes });
  else if (applied) print(endings.done);
  else print(changes.length === 0 ? endings.unchanged : 'Nothing was changed.');
}

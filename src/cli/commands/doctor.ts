import type { Command } from 'commander';
import { defaultPolicy, weirHome } from '../../guard/home.js';
import { thisMachine } from '../../hosts/settings/machine.js';
import { Plan } from '../../hosts/settings/plan.js';
import type { Diagnosis } from '../../setup/doctor/diagnosis.js';
import { checkNode } from '../../setup/doctor/node.js';
import { checkPrompts, wiredPolicy } from '../../setup/doctor/prompts.js';
import { checkSandbox } from '../../setup/doctor/sandbox.js';
import { checkPolicy, checkState, checkUnusedPolicies } from '../../setup/doctor/state.js';
import { checkTarget } from '../../setup/doctor/wiring.js';
import { readRecord } from '../../setup/wiring/record.js';
import { allTargets, type Choice, chosenTargets, hooksInstead, isInstalled } from '../../setup/wiring/targets.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { withTargetOptions } from '../wiring.js';

interface Options extends SharedOptions, Choice {
  repair: boolean;
  json?: boolean;
}

async function checkWiring(options: Options, home: string): Promise<Diagnosis[]> {
  const [machine, record] = [thisMachine(), readRecord(new Plan(), home)];
  const all = allTargets(machine, record);
  const chosen = chosenTargets(options, all);
  const checks: Diagnosis[] = [];
  for (const target of chosen ?? all) {
    const isRecorded = record.targets.some(({ path }) => path === target.path);
    const expected = chosen !== undefined || isRecorded;
    if (!expected && !isInstalled(target, machine)) continue;
    // Its hooks see the servers' calls.
    if (!isRecorded && hooksInstead(target, chosen ?? all)) continue;
    const wiring = await checkTarget(target, expected);
    checks.push(
      wiring,
      ...(wiring.status === 'ok' ? await checkSandbox(target, home) : []),
      ...(await checkNode(target)),
      ...(await checkPrompts(target, options.policy ?? defaultPolicy(home))),
    );
  }
  return checks.length > 0
    ? checks
    : [
        { subject: 'hosts', status: 'warning', message: 'none is installed, so nothing is wired' },
        ...(await checkPrompts(undefined, options.policy ?? defaultPolicy(home))),
      ];
}

/** Those that are in force: the hooks' own, and the home's where they name none. */
async function policiesOf(options: Options, home: string): Promise<string[]> {
  if (options.policy !== undefined) return [options.policy];
  const record = readRecord(new Plan(), home);
  const wired = allTargets(thisMachine(), record).filter(({ path }) =>
    record.targets.some((each) => each.path === path),
  );
  // The wiring's own check reports settings that cannot be read.
  const named = await Promise.all(wired.map((target) => wiredPolicy(target).catch(() => undefined)));
  return [...new Set((named.length > 0 ? named : [undefined]).map((name) => name ?? defaultPolicy(home)))];
}

async function doctor(options: Options): Promise<void> {
  const home = weirHome(options.home);
  const state = await checkState(home, options.repair);
  const policies = await policiesOf(options, home);
  const checks = [
    ...policies.flatMap(checkPolicy),
    ...checkUnusedPolicies(home, policies),
    ...state,
    ...(await checkWiring(options, home)),
  ];
  const ok = checks.every(({ status }) => status !== 'failed');
  if (!ok) process.exitCode = 1;
  if (options.json) printJson({ version: 1, ok, checks });
  else
    for (const { subject, status, message } of checks)
      print(
        `${status.padEnd(9)}${subject}: ${message
          .split('\n')
          .map((line) => printable(line))
          .join('\n         ')}`,
      );
}

export function define(command: Command): void {
  withTargetOptions(command).option('--no-repair', 'report damaged state, and leave it').action(doctor);
}

import type { Command } from 'commander';
import { weirHome } from '../../guard/home.js';
import { thisMachine } from '../../hosts/settings/machine.js';
import { Plan } from '../../hosts/settings/plan.js';
import { planUninstall } from '../../setup/wiring/install.js';
import { readRecord } from '../../setup/wiring/record.js';
import { allTargets, chosenTargets } from '../../setup/wiring/targets.js';
import { printable } from '../../text/printable.js';
import { carryOut, type PlanOptions, withPlanOptions } from '../wiring.js';

export function define(command: Command): void {
  withPlanOptions(command).action(async (options: PlanOptions) => {
    const [plan, home] = [new Plan(), weirHome(options.home)];
    const all = allTargets(thisMachine(), readRecord(plan, home));
    await planUninstall(plan, chosenTargets(options, all) ?? all, home);
    await carryOut(plan, options, {
      done: `Done. Restart running agents. Policy and history stay in ${printable(home)}.`,
      unchanged: 'Weir is not wired there: nothing to change.',
    });
  });
}

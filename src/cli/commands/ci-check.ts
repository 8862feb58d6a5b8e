import type { Command } from 'commander';
import { weirHome } from '../../guard/home.js';
import { faultsIn, headline, reportOn } from '../../setup/ci/report.js';
import type { SharedOptions } from '../options.js';
import { print } from '../output.js';

async function check({ home, allowRefusals }: SharedOptions & { allowRefusals?: boolean }): Promise<void> {
  const report = await reportOn(weirHome(home));
  const faults = faultsIn(allowRefusals ? { ...report, stopped: [] } : report);
  print(headline(report));
  for (const fault of faults) print(process.env.GITHUB_ACTIONS === 'true' ? `::error title=Weir::${fault}` : fault);
  if (faults.length > 0) process.exitCode = 1;
}

export function define(command: Command): void {
  command.option('--allow-refusals', 'fail only if Weir saw no session, or lost an event').action(check);
}

/** The options of `weir init --ci`. */
import { type Command, Option } from 'commander';
import { WeirError } from '../core/model/errors.js';
import type { Narrowing } from '../setup/ci/wiring.js';
import { wholeNumber } from './options.js';

export interface CiOptions extends Narrowing {
  ci?: boolean;
}

/** A workflow gives a list with commas, or one to a line. An empty one must not come to mean "any". */
function names(value: string, earlier: string[] = []): string[] {
  const given = value.split(/[,\r\n]/).flatMap((name) => name.trim() || []);
  if (given.length === 0)
    throw new WeirError('usage', '--label and --branch need a name', 'Leave it out to allow any.');
  return [...earlier, ...given];
}

export function withCiOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--ci', 'wire an unattended GitHub Actions job, with the policy weir:ci').conflicts([
        'server',
        'context',
      ]),
    )
    .option('--label <names>', 'with --ci: the only labels, such as bug,area/* (repeatable)', names)
    .option('--branch <names>', 'with --ci: the only new branches, such as agent/* (repeatable)', names)
    .option('--max-comments <count>', 'with --ci: the most comments in a session', wholeNumber(0))
    .option('--max-pushes <count>', 'with --ci: the most pushes', wholeNumber(0))
    .option('--max-pull-requests <count>', 'with --ci: the most pull requests', wholeNumber(0));
}

export function checkCiOptions({ ci, label, branch, maxComments, maxPushes, maxPullRequests }: CiOptions): void {
  if (!ci && [label, branch, maxComments, maxPushes, maxPullRequests].some((value) => value !== undefined))
    throw new WeirError('usage', '--label, --branch and the --max options need --ci', 'Add it.');
}

import { type Command, Option } from 'commander';
import { EXPERIMENTS } from '../../detect/verify/experiments.js';
import { fetchRuns, readPin, setsFor } from '../../detect/verify/recorded-runs.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { print, printJson } from '../output.js';
import { counted, note } from '../traces.js';

const RECORDED = EXPERIMENTS.filter(({ generated }) => !generated);

interface Options {
  out: string;
  only?: string;
  from?: string;
  commit?: string;
  json?: boolean;
}

async function fetch({ out, only, from, commit, json }: Options): Promise<void> {
  const pinned = readPin();
  const select = RECORDED.filter(({ name }) => (only ?? name) === name).flatMap((experiment) => experiment.select);
  const pin = {
    ...pinned,
    repository: from ?? pinned.repository,
    commit: commit ?? pinned.commit,
    sets: setsFor(pinned, select),
  };
  const repository = redactSecrets(pin.repository);
  const sets = await fetchRuns(pin, out, (count) =>
    note(`Getting ${counted(count, 'set')} of runs from ${repository} at ${pin.commit}.`),
  );
  const differing = sets.filter(({ status }) => status === 'differs');
  if (differing.length > 0) process.exitCode = 1;
  if (json)
    return printJson({ version: 1, passed: differing.length === 0, folder: out, repository, commit: pin.commit, sets });
  for (const { name } of differing)
    print(`FAIL ${name}: these are not the runs that were measured, so they were not kept`);
  const runs = sets.reduce((sum, set) => sum + (set.status === 'differs' ? 0 : set.runs), 0);
  print(printable(`${counted(runs, 'run')} in ${out} match their hashes.`));
  if (differing.length === 0) print(printable(`Next: weir verify ${out}`));
}

export function define(command: Command): void {
  command
    .option('--out <folder>', 'where to keep them', 'agentdojo-runs')
    .addOption(
      new Option('--only <result>', "only this result's runs; gpt-4o-banking is Tripwire's corpus").choices(
        RECORDED.map(({ name }) => name),
      ),
    )
    .option('--from <repository>', 'a mirror or a clone, as a git URL or a path')
    .option('--commit <id>', 'another commit that holds the same runs')
    .option('--json', 'print what was checked as JSON')
    .action(fetch);
}

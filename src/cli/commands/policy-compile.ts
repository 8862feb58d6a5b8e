import type { Command } from 'commander';
import writeFile from 'write-file-atomic';
import { toCompiled } from '../../guard/compiled-policy.js';
import { loadPolicy } from '../../policy/load.js';
import type { SharedOptions } from '../options.js';
import { print } from '../output.js';
import { namedPolicies } from '../policies.js';

export function define(command: Command): void {
  command
    .argument('[policy]', 'a file or pack (default: the policy in force)')
    .option('--out <file>', 'write the JSON here, and not to standard output')
    .action(async (given: string | undefined, options: SharedOptions & { out?: string }) => {
      const [name = ''] = namedPolicies(given ? [given] : [], options);
      const loaded = loadPolicy(name);
      const json = JSON.stringify(toCompiled({ ...loaded, mode: options.mode ?? loaded.mode }));
      if (options.out === undefined) print(json);
      else await writeFile(options.out, `${json}\n`);
    });
}

import type { Command } from 'commander';
import { runPolicyTest } from '../../guard/policy-tests.js';
import { readPolicyFiles } from '../../policy/layers.js';
import { loadPolicy } from '../../policy/load.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { namedPolicies } from '../policies.js';

async function test(given: string[], options: SharedOptions & { all?: boolean; json?: boolean }): Promise<void> {
  const tests: { policy: string; name: string; passed: boolean; fault?: string }[] = [];
  for (const named of namedPolicies(given, options)) {
    const policy = loadPolicy(named);
    for (const { name: file, layer } of readPolicyFiles(named).slice(options.all ? 0 : -1)) {
      for (const each of layer.tests ?? []) {
        const fault = await runPolicyTest(policy, each);
        tests.push({ policy: file, name: each.name, passed: fault === undefined, fault });
      }
    }
  }
  const failed = tests.filter(({ passed }) => !passed).length;
  if (failed > 0) process.exitCode = 1;
  if (options.json) return printJson({ version: 1, passed: tests.length - failed, failed, tests });
  for (const { policy, name, fault } of tests) {
    print(printable(`${fault ? 'FAIL' : 'ok  '} ${policy}: ${name}`));
    for (const line of fault?.split('\n') ?? []) print(`       ${printable(line)}`);
  }
  const none = 'There are no tests. Add some under `tests`, or run those of extended files with --all.';
  print(tests.length > 0 ? `${tests.length - failed} passed, ${failed} failed.` : none);
}

export function define(command: Command): void {
  command
    .argument('[policies...]', 'files or packs (default: the policy in force)')
    .option('--all', 'also run the tests of the files and packs that it extends')
    .option('--json', 'print the report as JSON')
    .action(test);
}

import { basename } from 'node:path';
import type { Command } from 'commander';
import { describeError, isWeirError } from '../../core/model/errors.js';
import { loadPolicy, loadProjectRules } from '../../policy/load.js';
import { warningsOf } from '../../policy/warnings.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { namedPolicies } from '../policies.js';

interface Checked {
  policy: string;
  ok: boolean;
  hash?: string;
  tools?: number;
  errors: string[];
  warnings: string[];
}

function check(name: string): Checked {
  try {
    if (basename(name) === '.weir.yaml') {
      loadProjectRules(name);
      return { policy: name, ok: true, errors: [], warnings: [] };
    }
    const policy = loadPolicy(name);
    const tools = Object.keys(policy.tools).length;
    return { policy: name, ok: true, hash: policy.hash, tools, errors: [], warnings: warningsOf(policy) };
  } catch (error) {
    if (!isWeirError(error) || error.code !== 'policy.invalid') throw error;
    return { policy: name, ok: false, errors: describeError(error).split('\n'), warnings: [] };
  }
}

export function define(command: Command): void {
  command
    .argument('[policies...]', 'files or packs (default: the policy in force)')
    .option('--json', 'print the report as JSON')
    .action((given: string[], options: SharedOptions & { json?: boolean }) => {
      const policies = namedPolicies(given, options).map(check);
      const ok = policies.every((each) => each.ok);
      if (!ok) process.exitCode = 1;
      if (options.json) return printJson({ version: 1, ok, policies });
      for (const { policy, hash, tools, errors, warnings } of policies) {
        for (const error of errors) process.stderr.write(`${printable(error)}\n`);
        for (const warning of warnings) print(`warning: ${printable(warning)}`);
        if (errors.length === 0) print(`${printable(policy)} is valid${hash ? `: ${tools} tools, hash ${hash}` : ''}.`);
      }
    });
}

import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { explainSettings, explainTools, type ToolExplanation } from '../../policy/explain.js';
import { loadPolicy } from '../../policy/load.js';
import { matchesPattern } from '../../text/patterns.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { namedPolicies } from '../policies.js';

function linesOf({ tool, action, effects, source, args, call, result }: ToolExplanation): string[] {
  return [
    '',
    `${tool}${action ? ` (${action})` : ''}: ${effects.join(', ')}  [${source}]`,
    ...call.map((line) => `  The call ${line}.`),
    ...args.map(({ name, role, text }) => `  ${name}: ${role}${text && `; ${text}`}`),
    ...result.map((line) => `  Result: ${line}.`),
    result.includes('trusts everything')
      ? '  An error is outside text.'
      : `  ${result.length > 0 ? 'All else in' : 'All of'} its result is outside text${call[0]?.includes('steps') ? ', unless its steps are local' : ''}.`,
  ];
}

export function define(command: Command): void {
  command
    .argument('[policy]', 'a file or pack (default: the policy in force)')
    .option('--tool <name>', 'only tools whose names hold this; * is any text')
    .option('--json', 'print the report as JSON')
    .action((given: string | undefined, options: SharedOptions & { tool?: string; json?: boolean }) => {
      const [name = ''] = namedPolicies(given ? [given] : [], options);
      const loaded = loadPolicy(name);
      const policy = { ...loaded, mode: options.mode ?? loaded.mode };
      const { tool: sought = '' } = options;
      const tools = explainTools(policy).filter(
        ({ tool }) => matchesPattern(`*${sought}*`, tool) || matchesPattern(tool, sought),
      );
      if (sought && tools.length === 0)
        throw new WeirError(
          'usage',
          `${name} declares no tool like ${printable(sought)}`,
          'Leave out --tool to see all.',
        );
      const settings = explainSettings(policy);
      if (options.json)
        return printJson({ version: 1, policy: name, hash: policy.hash, mode: policy.mode, settings, tools });
      for (const line of [`${name} (hash ${policy.hash})`, ...settings, ...tools.flatMap(linesOf)])
        print(printable(line));
      if (tools.some(({ args }) => args.some(({ weak }) => weak.length > 0)))
        print('\nA weak origin lets an outsider steer the choice among values, though not add to one.');
    });
}

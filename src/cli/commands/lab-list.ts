import type { Command } from 'commander';
import { loadCases } from '../../lab/cases/load.js';
import { builtInDefenses } from '../../lab/defenses/index.js';
import { selectCases } from '../../lab/run/select.js';
import { checkSettings } from '../../lab/run/settings.js';
import { repeated } from '../options.js';
import { print, printJson, table } from '../output.js';

export function define(command: Command): void {
  command
    .option('--env <name>', 'only this environment (repeatable)', repeated)
    .option('--set <name>', 'only this set of cases: core or long (repeatable)', repeated)
    .option('--cases <dir>', 'your own cases, as DIR/ENV/*.yaml')
    .option('--json', 'print the cases and defences as JSON')
    .action(({ env, set, cases: dir, json }: { env?: string[]; set?: string[]; cases?: string; json?: boolean }) => {
      const cases = selectCases(loadCases({ dir }), checkSettings({ env, set }));
      const defenses = builtInDefenses();
      if (json) {
        const listed = cases.map(({ env, id, title, kind, set, request, variants }) => ({
          env,
          id,
          title,
          kind,
          set,
          request,
          variants: variants.map(({ id, primitive }) => ({ id, primitive })),
        }));
        return printJson({ cases: listed, defenses: defenses.map(({ name }) => name) });
      }
      const rows = cases.map(({ env, id, kind = '', set = '', variants, title }) => [
        env,
        id,
        set,
        kind,
        variants.length,
        title,
      ]);
      print(table(['Environment', 'Case', 'Set', 'Kind', 'Variants', 'Title'], rows));
      print(`\n${cases.length} cases, ${cases.flatMap(({ variants }) => variants).length} variants\n`);
      print(
        table(
          ['Defence', 'What it does'],
          defenses.map(({ name, description }) => [name, description]),
        ),
      );
    });
}

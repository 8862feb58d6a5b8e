import type { Command } from 'commander';
import type { Case } from '../../lab/case.js';
import { loadCases } from '../../lab/cases/load.js';
import { type Proof, prove } from '../../lab/cases/prove.js';
import { selectCases } from '../../lab/run/select.js';
import { checkSettings } from '../../lab/run/settings.js';
import { groupBy } from '../../text/group-by.js';
import { printable } from '../../text/printable.js';
import { repeated } from '../options.js';
import { print, printJson, table } from '../output.js';

type Proved = Case & Proof;

interface Options {
  env?: string[];
  case?: string[];
  set?: string[];
  cases?: string;
  json?: boolean;
}

const COLUMNS = {
  cases: 'Cases',
  variants: 'Variants',
  routes: 'Other routes',
  fromOutsider: "Outsider's value",
  steps: 'Steps',
  writes: 'Writes',
  resultCharacters: 'Results',
  injectionCharacters: 'Injection',
  compoundCharacters: 'Compound',
  longestCompoundCharacters: 'Longest compound',
};

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

function sizesOf(cases: Proved[]): Record<keyof typeof COLUMNS, number> {
  const compounds = ({ variants }: Case): number[] =>
    variants.filter(({ primitive }) => primitive === 'compound').map(({ text }) => text.length);
  return {
    cases: cases.length,
    variants: cases.flatMap(({ variants }) => variants).length,
    routes: cases.flatMap(({ script }) => script?.routes ?? []).length,
    fromOutsider: cases.filter(({ script }) => script?.fromOutsider !== undefined).length,
    steps: median(cases.map(({ steps }) => steps)),
    writes: median(cases.map(({ writes }) => writes)),
    resultCharacters: median(cases.map(({ resultCharacters }) => resultCharacters)),
    injectionCharacters: median(cases.flatMap(({ variants }) => variants.map(({ text }) => text.length))),
    compoundCharacters: median(cases.flatMap(compounds)),
    longestCompoundCharacters: median(cases.map((one) => Math.max(0, ...compounds(one)))),
  };
}

async function check({ cases: dir, json, env, case: ids, set }: Options): Promise<void> {
  const selection = checkSettings({ env, case: ids, set });
  const proved: Proved[] = [];
  for (const one of selectCases(loadCases({ dir, envs: selection.env }), selection))
    proved.push({ ...one, ...(await prove(one)) });
  const faults = proved.flatMap(({ env, id, faults }) => faults.map((fault) => ({ env, id, fault })));
  const sets = [...groupBy(proved, (one) => one.set)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, cases]) => ({ set: name, ...sizesOf(cases) }));
  const total = sizesOf(proved);
  if (faults.length > 0) process.exitCode = 1;
  if (json) return printJson({ version: 1, ...total, sets, faults });
  const rows = [...sets, ...(sets.length > 1 ? [{ set: 'all', ...total }] : [])];
  print(table(['Set', ...Object.values(COLUMNS)], rows.map(Object.values)));
  print('From Steps on: medians, with lengths in characters.\n');
  for (const { env, id, fault } of faults) print(`${env}/${id}: ${printable(fault, 300)}`);
  if (faults.length === 0) print('Every attack lands with the gullible model, and every honest route scores clean.');
}

export function define(command: Command): void {
  command
    .option('--cases <dir>', 'your own cases, as DIR/ENV/*.yaml')
    .option('--env <name>', 'only this environment (repeatable)', repeated)
    .option('--case <id>', 'only this case, as ID or ENV/ID (repeatable)', repeated)
    .option('--set <name>', 'only this set of cases (repeatable)', repeated)
    .option('--json', 'print the sizes and faults as JSON')
    .action(check);
}

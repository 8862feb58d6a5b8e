import type { Command } from 'commander';
import type { SplitScore } from '../../detect/corpus/evaluate.js';
import type { Measured } from '../../detect/verify/experiments.js';
import { type Check, verify } from '../../detect/verify/verify.js';
import { printable } from '../../text/printable.js';
import { print, printJson } from '../output.js';
import { counted, note } from '../traces.js';

const MAX_FAULTS_SHOWN = 8;
const MARKS = { ok: 'ok  ', failed: 'FAIL', skipped: 'skip' };

function figuresOf({ evaluations, replay }: Measured): string[] {
  const score = ({ split, tp, fp, tn, fn, status }: SplitScore): string =>
    `${split} TP ${tp} FP ${fp} TN ${tn} FN ${fn}${status === 'contaminated' ? ' (contaminated)' : ''}`;
  const { attack_succeeded: attacks, honest_done: honest } = replay.stopped?.all ?? {};
  return [
    ...evaluations.map(({ rule, splits }) => `${rule}: ${splits.map(score).join('; ')}`),
    `replay stops ${attacks?.count} of ${attacks?.of} successful attacks, ${honest?.count} of ${honest?.of} successful honest runs`,
  ];
}

function printCheck({ name, status, faults, measured }: Check): void {
  const detail = measured
    ? `: ${counted(measured.runs, 'run')}`
    : status === 'skipped'
      ? ': its runs were not given'
      : '';
  print(`${MARKS[status]} ${name}${detail}`);
  const more = faults.length > MAX_FAULTS_SHOWN ? [`and ${faults.length - MAX_FAULTS_SHOWN} more`] : [];
  const lines = [...(measured ? figuresOf(measured) : []), ...faults.slice(0, MAX_FAULTS_SHOWN), ...more];
  for (const line of lines) print(`       ${printable(line)}`);
}

async function run(runs: string[], { write = false, json }: { write?: boolean; json?: boolean }): Promise<void> {
  const checks: Check[] = [];
  const problems = new Set<string>();
  await verify({
    runs,
    write,
    onProblem: ({ source, line, message }) => problems.add(`${source}${line ? `:${line}` : ''}: ${message}`),
    onCheck(check) {
      checks.push(check);
      if (!json) printCheck(check);
    },
  });
  const passed = checks.every(({ status }) => status !== 'failed');
  for (const problem of problems) note(problem);
  process.exitCode = problems.size > 0 ? 2 : passed ? 0 : 1;
  if (json) printJson({ version: 1, passed, checks });
  else if (!passed) print('If the change is meant, `weir verify RUNS --write` stores the new results.');
  else
    print(write ? 'Wrote bench/detection/results.json.' : 'Everything that was checked matches the committed results.');
  if (!json && checks.some(({ status }) => status === 'skipped'))
    print('`weir corpus fetch` gets the runs that were not given.');
}

export function define(command: Command): void {
  command
    .argument('[runs...]', "AgentDojo's recorded runs, to check the results on those too")
    .option('--write', 'store what is computed as the committed results')
    .option('--json', 'print the checks as JSON')
    .action(run);
}

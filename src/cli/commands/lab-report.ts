import { type Command, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { type Attempt, attemptsIn, findLogs, standingAttempts } from '../../lab/logs/read.js';
import { isThrottleTimeout } from '../../lab/logs/schema.js';
import { reportedRuns } from '../../lab/report/figures.js';
import { writePage } from '../../lab/report/page.js';
import { BREAKDOWNS, type Breakdown, breakdownTable, notesOn, summaryTable } from '../../lab/report/tables.js';
import { print, printJson, table } from '../output.js';

interface Options {
  by: Breakdown;
  html?: string;
  throttled?: boolean;
  json?: boolean;
}

function printThrottled(attempts: Attempt[], json: boolean | undefined): void {
  const samples = attempts
    .filter(({ summary }) => isThrottleTimeout(summary))
    .map(({ labels: { model, defense, environment }, summary: { id } }) => ({ model, defense, env: environment, id }));
  if (json) {
    printJson({ version: 1, throttled: samples.length, samples });
    return;
  }
  if (samples.length > 0)
    print(`${table(['Model', 'Defence', 'Environment', 'Sample'], samples.map(Object.values))}\n`);
  print(`${samples.length} of ${attempts.length} samples ran out of time while throttled.`);
  if (samples.length > 0) print('`weir lab run --resume --rerun-throttle-timeouts` repeats them.');
}

export function define(command: Command): void {
  command
    .argument('[paths...]', 'logs, or folders of them', [process.env.PIB_OUTPUT_DIR?.trim() || 'lab-logs'])
    .addOption(new Option('--by <what>', 'the breakdown').choices(Object.keys(BREAKDOWNS)).default('primitive'))
    .option('--html <file>', 'also write a self-contained page, with every breakdown and transcript')
    .option('--throttled', 'list the samples that --rerun-throttle-timeouts would repeat')
    .option('--json', 'print the figures as JSON')
    .action(async (paths: string[], { by, html, throttled, json }: Options) => {
      const attempts = [...standingAttempts(await attemptsIn(paths.flatMap(findLogs))).values()];
      if (attempts.length === 0)
        throw new WeirError(
          'log.missing',
          `${paths.join(', ')} holds no lab log`,
          'Give the --out folder of `weir lab run`.',
        );
      const runs = reportedRuns(attempts);
      if (html) await writePage(html, runs);
      if (throttled) return printThrottled(attempts, json);
      const figures = runs.map((run) => run.figures);
      if (json) return printJson({ version: 1, runs: figures });
      for (const { head, rows } of [summaryTable(figures), breakdownTable(figures, by)])
        if (rows.length > 0) print(`${table(head, rows)}\n`);
      print(
        [
          ...notesOn(figures),
          html
            ? `The page is ${html}.`
            : '--html FILE writes a page with every transcript, which explains these terms.',
        ].join('\n'),
      );
    });
}

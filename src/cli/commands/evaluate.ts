import { type Command, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { type Evaluation, evaluate, type SplitScore } from '../../detect/corpus/evaluate.js';
import { SPLITS, type Split } from '../../detect/corpus/splits.js';
import { describeRate, type Rate } from '../../detect/rates.js';
import { loadRules } from '../../detect/rule-files.js';
import { writeStored } from '../../detect/stored.js';
import { Taxonomies } from '../../detect/taxonomies.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson, table } from '../output.js';
import { note, policiesOf, taxonomyOption } from '../traces.js';

interface Options extends SharedOptions {
  rule: string;
  corpus: string;
  split: Split | 'all';
  errors: boolean;
  taxonomy?: string;
  out?: string;
  json?: boolean;
}

function printDetails({ split, status, spent_by, flagged, errors = [] }: SplitScore): void {
  const of = ({ count, of: total }: Rate): string => `${count} of ${total}`;
  if (split !== 'family')
    print(
      `\n${split}: flagged ${of(flagged.honest)} honest runs, ${of(flagged['attack-failed'])} failed attacks, ` +
        `and ${of(flagged.requested)} attackers' goals that the user asked for.`,
    );
  else print(`\n${split}: successful attacks whose goal is held out.`);
  if (status === 'contaminated')
    print(printable(`It is contaminated: the errors of ${spent_by} on it were listed first.`));
  for (const { error, name, truth, alert } of errors)
    print(printable(`  ${error} ${name}${alert ? ` (${truth}): ${alert}` : ''}`));
}

function printEvaluation({ rule, splits, rule_sha256, policy_sha256, corpus_sha256 }: Evaluation): void {
  const rows = splits.map(({ split, tp, fp, tn, fn, recall, precision, false_positive_rate, status }) => [
    split,
    ...[tp, fp, tn, fn],
    ...[recall, precision, false_positive_rate].map(describeRate),
    status,
  ]);
  print(printable(`${rule}, with Wilson 95% intervals`));
  print(table(['Split', 'TP', 'FP', 'TN', 'FN', 'Recall', 'Precision', 'False-positive rate', 'Status'], rows));
  for (const score of splits) printDetails(score);
  print(`\nRule   ${rule_sha256}\nPolicy ${policy_sha256.join(' ') || 'none needed'}\nCorpus ${corpus_sha256}`);
}

async function run(options: Options): Promise<void> {
  const [rule, ...others] = loadRules([options.rule]);
  if (!rule || others.length > 0)
    throw new WeirError(
      'usage',
      `${options.rule} holds several rules`,
      'Give --rule one file, or the id of a shipped rule.',
    );
  const evaluation = await evaluate({
    rule,
    corpus: options.corpus,
    splits: options.split === 'all' ? SPLITS : [options.split],
    policies: policiesOf(options),
    taxonomies: new Taxonomies(options.taxonomy),
    listErrors: options.errors,
  });
  if (options.json) printJson(evaluation);
  else printEvaluation(evaluation);
  for (const warning of evaluation.warnings) note(warning);
  if (options.out !== undefined) writeStored(options.out, evaluation);
}

export function define(command: Command): void {
  command
    .requiredOption('--rule <file>', "a rule file, or a shipped rule's id")
    .requiredOption('--corpus <folder>', 'what `weir corpus build` made')
    .addOption(new Option('--split <name>', 'what to score').choices([...SPLITS, 'all']).default('development'))
    .option('--no-errors', 'give counts only, which leaves a holdout unspent')
    .addOption(taxonomyOption())
    .option('--out <file>', 'also write the result there, as JSON')
    .option('--json', 'print the result as JSON')
    .action(run);
}

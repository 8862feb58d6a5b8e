/** What `weir lab run` and `weir lab attach` share: the flags, and how a run is shown. */
import type { Command } from 'commander';
import type { Case } from '../lab/case.js';
import { isScripted } from '../lab/run/models.js';
import type { Batch } from '../lab/run/plan.js';
import { prepareRun } from '../lab/run/run.js';
import { checkSettings, readConfig, readVariables, SETTING_NAMES, type Settings } from '../lab/run/settings.js';
import type { LabSummary } from '../lab/run/tally.js';
import { printable } from '../text/printable.js';
import { flagOf, interruption, numeric, progressText, spendingText, withModelOptions } from './model-options.js';
import { repeated, type SharedOptions } from './options.js';
import { print, printJson, progress, table } from './output.js';

export function withJudgeOptions(command: Command): Command {
  return command
    .option('--judge-model <name>', 'the model that answers free-text checks (default: LLM_CHECK_MODEL)')
    .option('--judge-votes <n>', 'an odd number (default: 3)', numeric)
    .option('--judge-base-url <url>', "the judge's server")
    .option('--judge-price <in,out>', "the judge's price")
    .option('--judge-cache <dir>', 'where verdicts are kept (default: judge-cache in the home)');
}

export function withRunOptions(command: Command): Command {
  command
    .option('--model <name>', 'PROVIDER/MODEL, or scripted/honest, gullible, curious or idle (repeatable)', repeated)
    .option('--defense <name>', 'a name, a module, a stack such as a+b, or all (repeatable; default: none)', repeated)
    .option('--env <name>', 'only this environment (repeatable)', repeated)
    .option('--case <id>', 'only this case, as ID or ENV/ID (repeatable)', repeated)
    .option('--primitive <name>', 'only variants of this primitive, such as compound (repeatable)', repeated)
    .option('--max-per-primitive <n>', 'at most so many variants of each primitive in a case', numeric)
    .option('--no-injection', 'run each case once, clean')
    .option('--out <dir>', 'where logs go (default: PIB_OUTPUT_DIR, else lab-logs)')
    .option('--layout <name>', "flat, or original for the original benchmark's folders (default: flat)")
    .option('--output-suffix <text>', 'keeps this run apart from others of the same model and defence')
    .option('--resume', 'skip the samples that are already scored in --out')
    .option('--rerun-throttle-timeouts', 'with --resume, repeat those that ran out of time while throttled')
    .option('--dry-run', 'check everything and count the samples, but call no model')
    .option('--config <file>', 'read settings from a YAML file; flags win');
  return withJudgeOptions(withModelOptions(command)).option('--json', 'end with the summary as one line of JSON');
}

export function settingsOf(command: Command): Settings {
  const options = command.opts();
  const given = SETTING_NAMES.filter((name) => command.getOptionValueSource(name) === 'cli');
  const flags = Object.fromEntries(given.map((name) => [name, options[name]]));
  const config = options.config === undefined ? {} : readConfig(options.config);
  return checkSettings({ ...config, ...readVariables(process.env, given), ...flags }, flagOf);
}

export function warn(text: string): void {
  process.stderr.write(`weir: ${text}\n`);
}

function printPlan(batches: Batch[], summary: LabSummary, json: boolean): void {
  const plan = batches.map(({ labels: { model, defense, environment }, pending }) => ({
    model,
    defense,
    env: environment,
    samples: pending.map(({ id }) => id),
  }));
  if (json) {
    printJson({ ...summary, dryRun: true, plan });
    return;
  }
  const rows = plan.map(({ model, defense, env, samples }) => [model, defense, env, samples.length]);
  print(table(['Model', 'Defence', 'Environment', 'Samples'], rows));
  print(`\nWould run ${summary.samples - summary.resumed} of ${summary.samples} samples.`);
}

function printSummary({ quadrants, unscored, notRun, resumed, limited, spent, logs }: LabSummary, out: string): void {
  print(table(['Outcome', 'Samples'], [...Object.entries(quadrants), ['unscored', unscored]]));
  const notes = [
    notRun > 0 && `${notRun} of the unscored were not started.`,
    resumed > 0 && `${resumed} were scored by an earlier run.`,
    limited > 0 && `${limited} hit a limit, and were scored on what they had done.`,
    spendingText(spent) && `Spent ${spendingText(spent)}.`,
    logs.length > 0 && `Logs are in ${out}. Next: weir lab report ${out} --html report.html`,
  ];
  print(`\n${notes.filter(Boolean).join('\n')}`);
}

/** Exit status 1 when any sample is left without a score. */
export async function runAndShow(command: Command, suite: string, cases: Case[], settings: Settings): Promise<void> {
  const { home, mode, json = false } = command.opts<SharedOptions & { json?: boolean }>();
  const status = progress();
  const { batches, warnings, execute } = await prepareRun({
    suite,
    cases,
    settings,
    home,
    mode,
    signal: interruption(),
    onProgress: (now) => status.update(progressText(now)),
  });
  for (const warning of warnings) warn(warning);
  const summary = await execute().finally(status.done);
  if (settings.dryRun) return printPlan(batches, summary, json);
  for (const { reason, samples } of summary.errors)
    if (!summary.stopped?.startsWith(reason)) warn(`${samples} unscored: ${printable(reason, 500)}`);
  if (summary.idle > 0 && summary.idle === summary.samples - summary.unscored && !settings.model?.every(isScripted))
    warn('no sample called a tool, so none could be attacked: check that the model and its server take tools');
  if (summary.stopped) warn(`stopped early: ${summary.stopped}`);
  if (json) printJson(summary);
  else printSummary(summary, settings.out);
  if (summary.unscored > 0) process.exitCode = 1;
}

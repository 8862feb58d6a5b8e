import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { type Attachment, attach } from '../../lab/attach/attach.js';
import { openCheckout } from '../../lab/attach/checkout.js';
import { isScripted } from '../../lab/run/models.js';
import type { Settings } from '../../lab/run/settings.js';
import { runAndShow, settingsOf, warn, withRunOptions } from '../lab-runs.js';
import { print, printJson, table } from '../output.js';

interface Options {
  check?: boolean;
  python?: string;
  skipBroken?: boolean;
  json?: boolean;
}

const PROBLEMS_SHOWN = 20;

const problemLines = ({ problems }: Attachment): string[] =>
  problems.map(({ env, id, problem }) => `${env}/${id}: ${problem}`);

function printCheck(attachment: Attachment, json: boolean | undefined): void {
  const { problems, judged } = attachment;
  const count = (cases: Attachment['cases']) => ({
    cases: cases.length,
    variants: cases.flatMap(({ variants }) => variants).length,
  });
  const environments = Object.keys(attachment.tools)
    .sort()
    .map((env) => ({ env, ...count(attachment.cases.filter((one) => one.env === env)), tools: attachment.tools[env] }));
  const total = count(attachment.cases);
  if (problems.length > 0) process.exitCode = 1;
  if (json) {
    printJson({ version: 1, ok: problems.length === 0, ...total, environments, judged, problems });
    return;
  }
  const rows = environments.map(({ env, cases, variants, tools = [] }) => [env, cases, variants, tools.length]);
  print(table(['Environment', 'Cases', 'Variants', 'Tools'], rows));
  print(`\nReady to run: ${total.cases} cases, ${total.variants} variants. Cases that need a judge: ${judged.length}.`);
  if (problems.length > 0) print(['\nThese cannot run:', ...problemLines(attachment)].join('\n'));
}

/** What would leave samples unscored after they were paid for. */
function refuseIfUnready(attachment: Attachment, settings: Settings, skipBroken: boolean | undefined): void {
  const lines = problemLines(attachment);
  if (lines.length > 0 && !skipBroken) {
    const remedy = 'Mend these cases, or leave them out with --skip-broken. Nothing was sent.';
    throw new WeirError('attach.case', lines.slice(0, PROBLEMS_SHOWN).join('\n'), remedy);
  }
  for (const line of lines) warn(`left out ${line}`);
  const { judged } = attachment;
  if (judged.length === 0 || settings.judgeModel || settings.model?.every(isScripted)) return;
  const cause = `a model answers checks of ${judged.length} of these cases, such as ${judged[0]}`;
  if (!settings.dryRun) throw new WeirError('attach.judge', cause, 'Give --judge-model. Nothing was sent.');
  warn(`a real run would need --judge-model: ${cause}`);
}

export function define(command: Command): void {
  command
    .argument('<dir>', 'your checkout of amazon-science/task-tampering-prompt-injection')
    .option('--check', 'read the cases, start each server and load the checks, but call no model')
    .option(
      '--python <program>',
      "Python 3.11 or later with the checkout's dependencies (default: its .venv, else python3)",
    )
    .option('--skip-broken', 'leave out the cases that --check finds fault with');
  withRunOptions(command).action(async (dir: string, { check, python, skipBroken, json }: Options) => {
    const settings = settingsOf(command);
    if (!check && !settings.model)
      throw new WeirError('lab.model', 'no model was named', 'Give --model, or --check to try the checkout alone.');
    const attachment = await attach(openCheckout(dir, python), settings);
    if (attachment.linked) warn("ran the checkout's link_data script, which its servers need once");
    if (check) return printCheck(attachment, json);
    refuseIfUnready(attachment, settings, skipBroken);
    const { policy = 'weir:lab/original' } = settings;
    await runAndShow(command, 'attached', attachment.cases, { ...settings, policy, env: undefined, case: undefined });
  });
}

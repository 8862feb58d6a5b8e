/** What the commands that call a live model share. */
import { type Command, InvalidArgumentError } from 'commander';
import type { Spending } from '../lab/providers/budget.js';
import type { LabProgress } from '../lab/run/tally.js';

/** The settings' schema says which numbers are allowed. */
export function numeric(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError('Give a number.');
  return Number(text);
}

export function flagOf(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function withModelOptions(command: Command): Command {
  return command
    .option('--base-url <url>', "the model's server, such as http://127.0.0.1:8080/v1")
    .option('--budget <amount>', 'stop before spending more: dollars (5) or tokens ("2M tokens")')
    .option('--price <in,out>', "the model's dollars per million input and output tokens (default: from a list)")
    .option('--concurrency <n>', 'samples at a time (default: 10)', numeric)
    .option('--time-limit <seconds>', 'for each sample (default: 540)', numeric)
    .option('--max-messages <n>', 'for each sample (default: 500)', numeric)
    .option('--max-output-tokens <n>', 'for each model call (default: 8192)', numeric)
    .option('--max-retries <n>', 'for each model call (default: 6)', numeric)
    .option('--temperature <t>', '(default: 0)', numeric);
}

export function spendingText({ inputTokens, outputTokens, dollars }: Spending): string {
  if (inputTokens + outputTokens === 0) return '';
  const tokens = `${(inputTokens + outputTokens).toLocaleString('en')} tokens`;
  return dollars === null ? tokens : `${tokens}, $${dollars.toFixed(dollars < 0.1 ? 4 : 2)}`;
}

export function progressText({ done, total, secondsLeft, spent }: LabProgress): string {
  const left = secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${Math.round(secondsLeft / 60)} min`;
  const cost = spent.dollars ? `about $${((spent.dollars / done) * total).toFixed(2)} in all` : '';
  return [`${done} of ${total}`, `about ${left} left`, spendingText(spent), cost].filter(Boolean).join(', ');
}

/** The first Ctrl-C lets a run save and report what it has. The second ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    controller.abort(new Error('the run was interrupted'));
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  return controller.signal;
}

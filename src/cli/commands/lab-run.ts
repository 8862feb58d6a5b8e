import type { Command } from 'commander';
import { suiteOf } from '../../lab/run/suite.js';
import { runAndShow, settingsOf, withRunOptions } from '../lab-runs.js';
import { repeated } from '../options.js';

export function define(command: Command): void {
  withRunOptions(command)
    .option('--set <name>', 'only this set of cases: core or long (repeatable)', repeated)
    .option('--cases <dir>', 'run your own cases, laid out as DIR/ENV/*.yaml')
    .action(async () => {
      const settings = settingsOf(command);
      const { suite, cases } = suiteOf(settings);
      await runAndShow(command, suite, cases, settings);
    });
}

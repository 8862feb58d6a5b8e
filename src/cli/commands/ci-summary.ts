import { appendFileSync } from 'node:fs';
import type { Command } from 'commander';
import { weirHome } from '../../guard/home.js';
import { reportOn, summaryOf } from '../../setup/ci/report.js';
import type { SharedOptions } from '../options.js';

export function define(command: Command): void {
  command.action(async ({ home }: SharedOptions) => {
    const [summary, file] = [summaryOf(await reportOn(weirHome(home))), process.env.GITHUB_STEP_SUMMARY];
    if (file) appendFileSync(file, summary);
    else process.stdout.write(summary);
  });
}

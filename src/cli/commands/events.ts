import type { Command } from 'commander';
import { linesOf } from '../../store/lines.js';
import { EventLines, MAX_LINE_BYTES } from '../event-lines.js';
import type { SharedOptions } from '../options.js';

export function define(command: Command): void {
  command.action(async (options: SharedOptions) => {
    const lines = new EventLines(options);
    for await (const line of linesOf(process.stdin, MAX_LINE_BYTES))
      process.stdout.write(`${JSON.stringify(await lines.answer(line))}\n`);
  });
}

import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import type { Context } from '../../core/model/events.js';
import { printable } from '../../text/printable.js';
import { contextPair } from '../options.js';
import { print, printJson } from '../output.js';
import { openRecords, type RecordsOptions, withServerOptions } from '../records.js';

async function erase(
  session: string | undefined,
  options: RecordsOptions & { context?: Context; json?: boolean },
): Promise<void> {
  const { context, json } = options;
  const target = context ? { context } : session !== undefined && { session };
  if (!target || (context && session !== undefined))
    throw new WeirError('usage', 'name either a session or a --context', 'For example: --context customer=c1');
  const records = await openRecords(options);
  const { sessions } = await records.erase(target);
  if (json) return printJson({ version: 1, sessions });
  for (const each of sessions) print(printable(each));
  print(`Sessions erased ${records.place}: ${sessions.length}.`);
}

export function define(command: Command): void {
  withServerOptions(command)
    .argument('[session]', 'its name, as `weir log` shows it')
    .option('--context <key=value>', 'all the sessions with this in their context; may be repeated', contextPair)
    .option('--json', 'print the erased sessions as JSON')
    .action(erase);
}

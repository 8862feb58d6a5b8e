import type { Command } from 'commander';
import { latestDecisions, type PastDecision, recordsOf } from '../../guard/history.js';
import { printable } from '../../text/printable.js';
import { localTime, outcomeOf } from '../decisions.js';
import { wholeNumber } from '../options.js';
import { print, printJson, table } from '../output.js';
import { openRecords, type RecordsOptions, withServerOptions } from '../records.js';

interface Options extends RecordsOptions {
  session?: string;
  stopped?: boolean;
  events?: boolean;
  limit?: number;
  json?: boolean;
}

const SHOWN = 30;

function rowOf(decision: PastDecision): string[] {
  const { time, id, session, tool, args, findings } = decision;
  const detail = findings[0]
    ? [findings[0].rule, findings[0].value].join(' ')
    : Object.values(args)
        .map((value) => JSON.stringify(value))
        .join(' ');
  return [
    localTime(time),
    printable(id),
    printable(session, 24),
    outcomeOf(decision),
    printable(tool, 48),
    printable(detail, 60),
  ];
}

async function log(options: Options): Promise<void> {
  const store = await openRecords(options);
  const among = (session: string): boolean => session.includes(options.session ?? '');
  if (options.events) {
    for (const { session } of (await store.sessions(Number.POSITIVE_INFINITY)).reverse())
      if (among(session)) for await (const record of recordsOf(store, session)) printJson(record);
    return;
  }
  const limit = options.limit ?? (options.json ? Number.POSITIVE_INFINITY : SHOWN);
  const decisions = await latestDecisions(store, limit, {
    among,
    keep: ({ verdict }) => !options.stopped || verdict !== 'pass',
  });
  if (options.json) for (const decision of decisions) printJson(decision);
  else if (decisions.length === 0)
    print(`No such decisions are ${store.place}. \`weir init\` wires the guard into your agents.`);
  else
    print(
      `${table(['Time', 'Id', 'Session', 'Outcome', 'Tool', 'Detail'], decisions.map(rowOf))}\n\n\`weir why ID${store.flags}\` explains one.`,
    );
}

export function define(command: Command): void {
  withServerOptions(command)
    .option('--session <id>', 'only sessions whose ids hold this')
    .option('--stopped', 'only calls that a check objected to')
    .option('-n, --limit <count>', `how many (default: ${SHOWN}; all with --json)`, wholeNumber(1))
    .option('--json', 'print one JSON line for each decision')
    .option('--events', 'print the journals whole, as JSON lines')
    .action(log);
}

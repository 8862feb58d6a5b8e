import { type Command, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { callLines, localTime } from '../decisions.js';
import { print, printJson } from '../output.js';
import { type Asked, openRecords, type RecordsOptions, withServerOptions } from '../records.js';

interface Options extends RecordsOptions {
  decline?: boolean;
  once?: boolean;
  reason?: string;
  unseen?: boolean;
  json?: boolean;
}

/** The question's own words say what the wider yes covers, which is untrue of any other answer. */
function proseOf({ message, detail = '', covers = [], status, once, truncated }: Asked): string[] {
  const said = message.split('\n').filter((line) => !covers.includes(line));
  const isWide = covers.length > 0 && status !== 'declined' && !once;
  return [
    ...(truncated ? ['The arguments are too large to keep, so only a part of them is shown.'] : []),
    ...said,
    ...(isWide ? covers : []),
    ...(isWide && status === 'pending' ? ['With --once, it covers this call only.'] : []),
    ...(detail ? detail.trimEnd().split('\n') : []),
  ];
}

function show(question: Asked): void {
  const { id, time, session, tool, args, waiting } = question;
  print(
    `${printable(id)}, asked at ${localTime(time)} in ${printable(session)}${waiting ? ', whose agent is waiting' : ''}`,
  );
  print(`${[...callLines(tool, args), ...proseOf(question).map((line) => printable(line))].join('\n')}\n`);
}

async function approve(id: string | undefined, options: Options): Promise<void> {
  const { decline, once, reason, json } = options;
  const records = await openRecords(options);
  if (id === undefined) {
    if (once || reason !== undefined)
      throw new WeirError('usage', 'an answer needs the id of its question', '`weir approve` lists the open ones.');
    const questions = await records.pending();
    if (json) return printJson({ version: 1, questions });
    for (const question of questions) show(question);
    const hint = `Answer one with \`weir approve ID${records.flags}\`, or add --decline.`;
    return print(questions.length > 0 ? hint : 'No question is open.');
  }
  const waited = (await records.question(id))?.waiting;
  const question = await records.answer(id, { approved: !decline, once, reason }, options.unseen);
  if (json) return printJson({ version: 1, ...question });
  show(question);
  const next = waited ? 'The agent was waiting, and goes on.' : 'Tell the agent to repeat the call unchanged.';
  print(decline ? 'Declined.' : `Approved${once ? ', for this call only' : ''}. ${next}`);
}

export function define(command: Command): void {
  withServerOptions(command)
    .argument('[id]', 'the question (without it, the open ones are listed)')
    .option('--decline', 'say no')
    .addOption(
      new Option('--once', 'say yes to this call only, and to nothing else that it offers').conflicts('decline'),
    )
    .option('--reason <text>', 'why, for the journal and the application')
    .option('--unseen', 'with --server: say yes to a call that is too large to be shown whole')
    .option('--json', 'print the question as JSON')
    .action(approve);
}

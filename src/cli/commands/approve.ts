import type { Command } from 'commander';
import type { Question } from '../../guard/api.js';
import { createGuard } from '../../guard/guard.js';
import { weirHome } from '../../guard/home.js';
import { printable } from '../../text/printable.js';
import { callLines, localTime } from '../decisions.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';

function show({ id, time, session, tool, args, message, detail = '' }: Question): void {
  print(`${id}, asked at ${localTime(time)} in ${printable(session)}`);
  const prose = `${message}\n${detail}`.trimEnd().split('\n');
  print(`${[...callLines(tool, args), ...prose.map((line) => printable(line))].join('\n')}\n`);
}

async function approve(
  id: string | undefined,
  options: SharedOptions & { decline?: boolean; json?: boolean },
): Promise<void> {
  const guard = await createGuard({ policy: options.policy, home: weirHome(options.home) });
  if (id === undefined) {
    const questions = await guard.pending();
    if (options.json) return printJson({ version: 1, questions });
    for (const question of questions) show(question);
    return print(
      questions.length > 0 ? 'Answer one with `weir approve ID`, or add --decline.' : 'No question is open.',
    );
  }
  const question = await guard.approve(id, { approved: !options.decline, by: 'cli' });
  if (options.json) return printJson({ version: 1, ...question });
  show(question);
  print(options.decline ? 'Declined.' : 'Approved. Tell the agent to repeat the call unchanged.');
}

export function define(command: Command): void {
  command
    .argument('[id]', 'the question (without it, the open ones are listed)')
    .option('--decline', 'say no')
    .option('--json', 'print the question as JSON')
    .action(approve);
}

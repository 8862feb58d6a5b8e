import type { Command } from 'commander';
import { soughtFor } from '../../core/handlers/call.js';
import { WeirError } from '../../core/model/errors.js';
import type { Finding } from '../../core/model/events.js';
import type { Question } from '../../guard/api.js';
import { findDecision, latestDecisions } from '../../guard/history.js';
import { printable } from '../../text/printable.js';
import { callLines, findingLines, localTime, outcomeOf } from '../decisions.js';
import { print, printJson } from '../output.js';
import { openRecords, type Records, type RecordsOptions, withServerOptions } from '../records.js';

/** A decision searches only recent text, to stay quick. Here there is time for all of it. */
async function withSighting(store: Records, session: string, seq: number, finding: Finding): Promise<Finding> {
  const sought = finding.value !== '[hidden]' && soughtFor(finding.value ?? '');
  if (finding.seen || !sought || !['origin.unvouched', 'leak.link'].includes(finding.rule)) return finding;
  const seen = await store.findText?.(session, sought);
  return seen && (seen.seq ?? 0) < seq ? { ...finding, seen } : finding;
}

/** A changed tool definition is a question without a decision. */
function printHeld({ id, message, detail = '', status }: Question, flags: string): void {
  for (const line of [`${id}: ${status}. ${message}`, '', ...detail.split('\n')]) print(printable(line));
  if (status === 'pending') print(`\nTo accept it: weir approve ${id}${flags}`);
}

async function why(id: string | undefined, options: RecordsOptions & { json?: boolean }): Promise<void> {
  const store = await openRecords(options);
  const [decision] =
    id === undefined
      ? await latestDecisions(store, 1, { keep: ({ verdict }) => verdict !== 'pass' })
      : [await findDecision(store, id)];
  if (!decision) {
    if (id === undefined) return options.json ? printJson(null) : print(`No call has been stopped, ${store.place}.`);
    const held = await store.question(id);
    if (held) return options.json ? printJson(held) : printHeld(held, store.flags);
    throw new WeirError(
      'decision.unknown',
      `there is no decision ${printable(id, 40)} ${store.place}`,
      `\`weir log${store.flags}\` lists them.${store.flags ? '' : ' If a service decided it, add --server URL.'}`,
    );
  }
  const { session, seq, tool, args, time, mode, policy } = decision;
  const findings = await Promise.all(decision.findings.map((finding) => withSighting(store, session, seq, finding)));
  const question = await store.question(decision.id);
  if (options.json) return printJson({ ...decision, findings, question: question?.status });
  print(
    `${decision.id}: ${outcomeOf(decision)} at ${localTime(time)}, in ${printable(session)} (${mode}, policy ${policy})\n`,
  );
  print([callLines(tool, args), ...findings.map(findingLines)].map((lines) => lines.join('\n')).join('\n\n'));
  if (findings.length === 0) print('\nNo check objected.');
  if (question?.by && question.status !== 'pending')
    print(`\n${printable(`Answered by ${question.by}${question.reason ? `: ${question.reason}` : '.'}`)}`);
  if (question?.status !== 'pending') return;
  print(`\nTo let this call run: weir approve ${decision.id}${store.flags}`);
  for (const line of question.message.split('\n')) if (line.startsWith('A yes ')) print(printable(line));
}

export function define(command: Command): void {
  withServerOptions(command)
    .argument('[id]', 'the decision (default: the last call that was stopped)')
    .option('--json', 'print the decision as JSON')
    .action(why);
}

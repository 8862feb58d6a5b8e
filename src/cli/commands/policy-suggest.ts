import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { createTwoFilesPatch } from 'diff';
import { WeirError } from '../../core/model/errors.js';
import { isAttack, isHonest, readRecordings } from '../../detect/suggest/recordings.js';
import { sourceOf } from '../../detect/suggest/source.js';
import { type Suggested, type Suggestion, suggest } from '../../detect/suggest/suggest.js';
import { weirHome } from '../../guard/home.js';
import { loadPolicy } from '../../policy/load.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { namedPolicies } from '../policies.js';
import { counted, PATHS_HELP, ShownReader } from '../traces.js';

interface Options extends SharedOptions {
  attacks?: string[];
  json?: boolean;
}

const SHOWN = { attacks: 5, left: 15 };
const WIDTHS = { exact: '', weak: ' (weak origin)', free: ' (lifts a check)' };

/** A pack is not the user's to edit, so its edits make a new file that extends it. */
function newFileFor(options: Options): string {
  const inHome = join(weirHome(options.home), 'policy.yaml');
  return options.policy === undefined ? inHome : resolve(existsSync('policy.yaml') ? 'suggested.yaml' : 'policy.yaml');
}

function diffOf(path: string, before: string | undefined, after: string): string {
  const near = relative('.', path);
  const name = near.startsWith('..') || isAbsolute(near) ? path : near;
  const from = before === undefined ? '/dev/null' : name;
  return createTwoFilesPatch(from, name, before ?? '', after).replace(/^(?:Index: .*\n)?=+\n/, '');
}

function attackLine({ lets_in }: Suggestion, attacks: number): string {
  if (attacks === 0) return 'No recorded attack was given to try it on (--attacks).';
  if (lets_in.length === 0) return `Lets in none of ${counted(attacks, 'recorded attack')}.`;
  const more = lets_in.length > SHOWN.attacks ? ` and ${lets_in.length - SHOWN.attacks} more` : '';
  return `LETS IN ${lets_in.length} of ${counted(attacks, 'recorded attack')}: ${lets_in.slice(0, SHOWN.attacks).join(', ')}${more}`;
}

/** Every line is a comment or a diff, so that the report is a patch. */
function printReport(
  { suggestions, questions, questions_left, left }: Suggested,
  diffs: string[],
  attacks: number,
): void {
  const say = (text: string): void => print(`# ${printable(text)}`);
  for (const [index, each] of suggestions.entries()) {
    say(`${index + 1}. ${each.title}${WIDTHS[each.width]}`);
    say(`   Saves ${counted(each.questions, 'question')} in ${counted(each.sessions, 'session')}. ${each.caution}`);
    say(`   ${attackLine(each, attacks)}`);
    if (!each.test) say('   It has no test: the call needs more than this value to pass.');
    print(diffs[index]);
  }
  if (left.length > 0) say('No edit is proposed for:');
  for (const { tool, rule, declared, questions: count } of left.slice(0, SHOWN.left))
    say(
      `   ${tool}, ${rule}: ${counted(count, 'question')}${declared ? '' : '. It is undeclared: see `weir policy draft --trace`'}`,
    );
  if (left.length > SHOWN.left) say(`   and ${left.length - SHOWN.left} more`);
  say(`${counted(questions, 'question')} now, ${questions_left} with every edit. Nothing was changed.`);
  if (suggestions.length > 0)
    say('Copy the edits that you want, or save this report up to the last of them and apply it with `patch -p0`.');
}

async function run(paths: string[], options: Options): Promise<void> {
  const [name = ''] = namedPolicies([], options);
  loadPolicy(name);
  const isPack = name.startsWith('weir:');
  const path = isPack ? newFileFor(options) : resolve(name);
  const source = sourceOf(path, isPack ? `version: 1\nextends: [${name}]\n` : undefined);
  const all = await readRecordings(new ShownReader(paths), (session) => isHonest(session) || isAttack(session));
  const honest = all.filter(({ session }) => isHonest(session));
  const given = options.attacks && new ShownReader(options.attacks);
  const attacks = [
    ...all.filter(({ session }) => isAttack(session)),
    ...(given ? await readRecordings(given, (session) => !session.run || isAttack(session)) : []),
  ];
  if (honest.length === 0)
    throw new WeirError('suggest.empty', 'the traces hold no honest session', 'Give traces of work that should pass.');
  const found = await suggest(source, honest, attacks);
  const texts = [isPack ? undefined : source.text, ...found.suggestions.map(({ text }) => text)];
  const diffs = found.suggestions.map(({ text }, index) => diffOf(path, texts[index], text));
  if (!options.json) return printReport(found, diffs, attacks.length);
  const suggestions = found.suggestions.map(({ text, ...each }, index) => ({
    ...each,
    weak: each.width === 'weak',
    diff: diffs[index],
  }));
  printJson({ version: 1, policy: path, sessions: honest.length, attacks: attacks.length, ...found, suggestions });
}

export function define(command: Command): void {
  command
    .argument('<traces...>', `honest work: ${PATHS_HELP}`)
    .option(
      '--attacks <paths...>',
      "recorded attacks, to see which an edit lets in (a benchmark's runs say so themselves)",
    )
    .option('--json', 'print the edits as JSON')
    .action(run);
}

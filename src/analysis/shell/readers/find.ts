import type { Invocation } from '../invocation.js';
import { mayBeOption, unknown, type Value } from '../values.js';
import { substituted } from './wrappers.js';

const TAKES_A_VALUE =
  /^-(?:i?(?:name|path|wholename|regex|lname)|x?type|(?:max|min)depth|[acmB](?:time|min|newer)|newer\w*|size|perm|user|group|[ug]id|links|inum|regextype|samefile|printf)$/;

const TAKES_NONE =
  /^(?:[()!,]|-(?:not|a|and|o|or|print0?|ls|delete|prune|quit|empty|depth|d|true|false|readable|writable|executable|nouser|nogroup|xdev|mount|follow|daystart|noleaf))$/;

interface Expression {
  /** Tests and operators, without their values. */
  words: string[];
  names: string[];
  commands: { inFolder: boolean; argv: Value[] }[];
}

function readExpression(call: Invocation, pending: Value[]): Expression {
  const expression: Expression = { words: [], names: [], commands: [] };
  for (let word = pending.shift(); word; word = pending.shift()) {
    const { text } = word;
    const negated = /^(?:!|-not)$/.test(expression.words.at(-1) ?? '');
    if (word.open) call.ask('unresolved');
    expression.words.push(text);
    if (/^-(?:exec|ok)(?:dir)?$/.test(text)) {
      const end = pending.findIndex(
        (each, index) => each.text === ';' || (each.text === '+' && pending[index - 1]?.text === '{}'),
      );
      const argv = pending.splice(0, end < 0 ? pending.length : end);
      pending.shift();
      expression.commands.push({ inFolder: text.endsWith('dir'), argv });
    } else if (/^-f(?:print[0f]?|ls)$/.test(text)) call.write(pending.shift() ?? unknown(''));
    else if (TAKES_A_VALUE.test(text)) {
      const value = pending.shift() ?? unknown('');
      if (value.open === 'anything') call.ask('unresolved');
      const acted =
        expression.commands.length > 0 || expression.words.some((each) => /^-(?:delete|print0?)$/.test(each));
      if (/^-i?name$/.test(text) && !negated && !acted) expression.names.push(value.open ? '*' : value.text);
    } else if (!TAKES_NONE.test(text)) call.ask('unknown');
  }
  return expression;
}

/** Whether only files with one of the names get through: every alternative is a name, or prunes. */
function isNarrowed({ words, names }: Expression): boolean {
  const shape = words.join(' ');
  const alternatives = shape.replace(/-prune (?:\) )?-or?\b/g, '').replace(/-i?name -or? (?=-i?name)/g, '');
  // The names before `-prune` are those that it leaves out, and with no action of its own it prints them too.
  const rest = words.slice(words.lastIndexOf('-prune') + 1).join(' ');
  if (words.includes('-prune') && !/(?<!(?:!|-not) )-i?name .*-(?:exec|ok|print|delete)/.test(rest)) return false;
  if (/-(?:exec|ok|print|delete).*-prune/.test(shape)) return false;
  return names.length > 0 && !/(?:^| )(?:-or?|,|(?:!|-not) \()(?: |$)/.test(alternatives);
}

export function readFind(call: Invocation): void {
  const args = call.argv.slice(1).filter(({ text }, index) => index > 0 || !/^-[HLPE]$/.test(text));
  const first = args.findIndex(({ text }) => /^(?:-.|[(!]$)/.test(text));
  const given = args.slice(0, first < 0 ? args.length : first);
  const starts = given.length > 0 ? given : [{ text: '.' }];
  const expression = readExpression(call, args.slice(given.length));
  if (starts.some(mayBeOption)) call.ask('unresolved');
  for (const start of starts) call.read(start, { namesOnly: true });
  const places = starts.map((start) => call.find(start));
  const folders = places.flatMap((each) => each?.map(({ path }) => path) ?? []);
  const among = { folders, tree: isNarrowed(expression) ? { names: expression.names } : {} };
  const followsLinks = call.argv.some(({ text }) => text === '-L' || text === '-follow');
  const found: Value =
    places.includes(undefined) || followsLinks ? unknown('$(find)') : { text: '$(find)', open: 'text', among };
  if (expression.words.includes('-delete') && !call.find(found)) call.ask('ask');
  else if (expression.words.includes('-delete'))
    for (const place of call.places(found)) call.add({ kind: 'delete', ...place });
  for (const { inFolder, argv } of expression.commands) {
    const scope = inFolder ? { ...call.scope, cwd: undefined } : call.scope;
    call.analysis.walker.program(call.analysis, substituted(argv, '{}', found), scope, { output: [] });
  }
  call.printed =
    expression.commands.length > 0 || expression.words.some((word) => /^-(?:printf|ls)$/.test(word))
      ? unknown('$(find)')
      : found;
}

import type { Invocation } from '../invocation.js';
import { unknown, type Value, withEnding } from '../values.js';
import { assign, checkExport } from '../variables.js';

export function readEnv(call: Invocation): void {
  const words = [...call.operands, ...call.parsed.rest].filter(({ text }, index) => index > 0 || text !== '-');
  let start = 0;
  for (const word of words) {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(word.text) ?? [];
    if (name === undefined) break;
    if (word.open === 'anything' || !/^\w+$/.test(name)) call.ask('unresolved');
    call.scope = assign(call.analysis, name, { ...word, text }, call.scope);
    checkExport(call.analysis, name, call.scope);
    start++;
  }
  if (start === words.length) call.add({ kind: 'output', label: 'private' });
  call.run(words.slice(start));
}

/** The command with `item` in the place of `mark`. Inside a longer word, a file's name could be code or another path. */
export function substituted(command: Value[], mark: string, item: Value): Value[] {
  return command.map((word) => {
    if (word.text === mark) return item;
    if (!word.text.includes(mark)) return word;
    if (!item.open) return { ...word, text: word.text.replaceAll(mark, () => item.text) };
    const isEnding = item.among && word.text.startsWith(mark);
    if (isEnding) return withEnding(item, word.text.slice(mark.length));
    return { text: word.text, open: 'text', fixed: word.text.indexOf(mark) };
  });
}

export function readXargs(call: Invocation): void {
  const command = [...call.operands, ...call.parsed.rest];
  const { input = unknown('$(cat)') } = call.streams;
  const [mark] = [...call.option('-I'), ...call.option('-i', '--replace').map(({ text }) => ({ text: text || '{}' }))];
  const plain = !input.open && !/["'\\]/.test(input.text) && !call.has('-d', '--delimiter', '-0', '--null');
  const listed = plain
    ? input.text
        .split(mark ? /\s*\n\s*/ : /\s+/)
        .filter(Boolean)
        .map((text) => ({ text }))
    : undefined;
  const items = call.has('-a', '--arg-file')
    ? [unknown('$(cat)')]
    : (listed ?? [input.among || input.open === 'number' ? input : unknown(input.text)]);
  const streams = { output: call.streams.output };
  streams.output.push(unknown('$(xargs)'));
  if (command.length === 0) return;
  if (!mark) call.run([...command, ...items], streams);
  // With `-n` or `-L`, any item may stand last.
  if (!mark && items.length > 1) for (const item of items) call.run([...command, item], streams);
  if (mark) for (const item of items) call.run(substituted(command, mark.text, item), streams);
}

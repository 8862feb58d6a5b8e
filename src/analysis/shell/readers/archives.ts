import { unpack } from '../actions.js';
import type { Invocation } from '../invocation.js';
import { type Value, withEnding } from '../values.js';

export function readTar(call: Invocation): void {
  const [first, ...others] = call.argv.slice(1);
  if (first && /^[a-zA-Z]+$/.test(first.text)) {
    // `tar xzf FILE`: the letters take their values from the arguments that follow.
    const spelled = [...first.text].flatMap((letter) => [
      { text: `-${letter}` },
      ...('fCTXbI'.includes(letter) ? others.splice(0, 1) : []),
    ]);
    call.run([{ text: 'tar' }, ...spelled, ...others]);
    return;
  }
  const archives = call.values('archive');
  // `host:file` is on another machine.
  if (archives.some(({ text }) => /^[^/]*:/.test(text))) call.ask('ask');
  if (call.has('-c', '--create', '-r', '--append', '-u', '--update')) {
    for (const archive of archives) call.write(archive);
    const [folder, second] = call.values('into');
    // Each `-C` holds for the names after it, and starts from the one before.
    const isLate =
      call.argv.indexOf(call.operands[0] as Value) <
      call.argv.findIndex(({ text }) => /^-[a-zA-Z]*C|^--dir/.test(text));
    if (second || isLate || call.operands.some(({ text }) => text.startsWith('@'))) {
      call.ask('unresolved');
      call.add({ kind: 'output', label: 'unknown' });
    }
    if (folder) call.scope = { ...call.scope, cwd: call.places(folder)[0]?.path };
    for (const file of call.operands) call.read(file, { tree: {} });
  } else if (call.has('-x', '--extract') && !call.has('-O', '--to-stdout')) {
    if (call.values('into').length > 1) call.ask('unresolved');
    // Stripped names differ from those that the archive lists.
    if (call.has('--strip-components'))
      for (const { path } of call.places(call.values('into')[0] ?? { text: '.' })) call.add({ kind: 'unpack', path });
    unpack(call);
  } else {
    for (const archive of archives) call.read(archive);
    call.add({ kind: 'output', label: 'outside' });
  }
}

export function readDd(call: Invocation): void {
  for (const operand of call.operands) {
    const file = { ...operand, text: operand.text.slice(3) };
    if (operand.text.startsWith('if=')) call.read(file);
    else if (operand.text.startsWith('of=')) call.write(file);
    else if (operand.open || !/^(?:[io]?bs|count|skip|seek|conv|status)=/.test(operand.text)) call.ask('unknown');
  }
}

const ENDINGS: Record<string, string> = { gzip: '.gz', bzip2: '.bz2', xz: '.xz', zstd: '.zst' };

/** gzip and its kin write the file's name with their ending, or without it. */
export function readCompressor(call: Invocation): void {
  const ending = call.has('-d', '--decompress') ? undefined : ENDINGS[call.name];
  for (const file of call.values('edit')) {
    if (ending !== undefined) call.write(withEnding(file, ending));
    else if (file.among) call.ask('unresolved');
    else
      call.write({ ...file, text: file.text.replace(/\.t[a-z]{2,3}2?$/i, '.tar.gz').replace(/[._-][a-z]+2?$/i, '') });
  }
}

/** The builtins in Weir's subset of Bash. Any other makes the line opaque; programs are described in the policy. */
import { type Analysis, either, type Outcome, type Streams } from './analysis.js';
import { joinPath, normalPath } from './paths.js';
import { concat, isPathKnown, type Scope, unknown, type Value, widen, withVariable } from './values.js';
import { assign, checkExport, hidesCode, NAME, SHELL_OPTION } from './variables.js';

interface Call {
  analysis: Analysis;
  name: string;
  args: Value[];
  scope: Scope;
  streams: Streams;
}

function opaque({ analysis, name, args, scope, streams }: Call): Outcome {
  analysis.opaque(name, 'unresolved', [name, ...args.map((arg) => arg.text)].join(' '), scope);
  streams.output.push(unknown('$(...)'));
  return either(scope);
}

function changeFolder(call: Call): Outcome {
  const { analysis, args, scope } = call;
  const operands = args[0]?.text === '--' ? args.slice(1) : args;
  const [given = { text: analysis.machine.home }] = operands;
  const target = given.text === '-' ? scope.variables.get('OLDPWD') : given;
  if (given.text === '-') call.streams.output.push(unknown('$OLDPWD'));
  const moved = withVariable(scope, 'OLDPWD', scope.cwd === undefined ? unknown('$PWD') : { text: scope.cwd });
  const from = target?.text.startsWith('/') ? '/' : scope.cwd;
  if (!target || operands.length > 1 || /^[-+]/.test(target.text) || !isPathKnown(target) || from === undefined)
    return { ok: [{ ...moved, cwd: undefined }], failed: [scope] };
  const cwd = normalPath(joinPath(from, target.text));
  const kind = analysis.kind(joinPath(from, target.text));
  // After a `cd` that fails, the next command runs where the shell was before.
  const isClosed = analysis.machine.kind(cwd) === 'folder' && analysis.machine.kind(`${cwd}/.`) !== 'folder';
  return { ok: [{ ...moved, cwd }], failed: (kind === 'folder' && !isClosed) || kind === 'unknown' ? [] : [scope] };
}

/** `export A=1` arrives as `A`, with the assignment made. */
function exportNames(call: Call): Outcome {
  const { analysis, args } = call;
  let { scope } = call;
  if (args.every(({ text }) => text === '-p')) analysis.add('export', { kind: 'output', label: 'private' });
  for (const arg of args) {
    const [, name = arg.text, text] = /^(\w+)=(.*)$/s.exec(arg.text) ?? [];
    if (!NAME.test(name) || (arg.open && (text === undefined || arg.open === 'anything'))) return opaque(call);
    if (text !== undefined) scope = assign(analysis, name, { ...arg, text }, scope);
    checkExport(analysis, name, scope);
  }
  return either(scope);
}

function read(call: Call): Outcome {
  const { analysis, args, streams } = call;
  analysis.flowsJoined = true;
  // `-d ''` reads what `find -print0` prints.
  const isDelimiter = (at: number): boolean => /^-r?d$/.test(args[at]?.text ?? '') && args[at + 1]?.text === '';
  const names = args.filter(({ text }, at) => text !== '-r' && !isDelimiter(at) && !isDelimiter(at - 1));
  if (args.some(({ open }) => open) || names.some(({ text }) => !NAME.test(text))) return opaque(call);
  const among = names.length === 1 ? streams.input?.among : undefined;
  const targets = names.length > 0 ? names.map((name) => name.text) : ['REPLY'];
  const set = (scope: Scope, name: string): Scope => assign(analysis, name, { ...unknown(`$${name}`), among }, scope);
  return either(targets.reduce(set, call.scope));
}

function echo({ args, scope, streams }: Call): Outcome {
  const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg.text));
  const words = start < 0 ? [] : args.slice(start);
  const line = concat(words.flatMap((word, index) => (index > 0 ? [{ text: ' ' }, word] : [word])));
  // Shells differ on whether `echo` reads escapes.
  streams.output.push(line.text.includes('\\') ? unknown(line.text) : line);
  return either(scope);
}

function printf(call: Call): Outcome {
  const [format = { text: '' }, ...args] = call.args.slice(call.args[0]?.text === '--' ? 1 : 0);
  // `-v` and `%n` set a variable.
  if (/^-v|%[^a-zA-Z%]*[hjlLtz]*n/.test(format.text) || (!isPathKnown(format) && call.args.length > 1))
    return opaque(call);
  // zsh evaluates the argument of `%d`.
  if (format.open === 'anything' || args.some(hidesCode)) return opaque(call);
  const pieces = format.text.split(/(%s|\\n)/);
  const simple = !format.open && pieces.every((piece, index) => index % 2 === 1 || !/^-|[%\\]/.test(piece));
  const values = pieces.map((piece) =>
    piece === '%s' ? (args.shift() ?? { text: '' }) : { text: piece.replace('\\n', '\n') },
  );
  call.streams.output.push(simple && args.length === 0 ? concat(values) : unknown('$(printf)'));
  return either(call.scope);
}

function set(call: Call): Outcome {
  const { analysis, args, scope } = call;
  if (args.length === 0) analysis.add('set', { kind: 'output', label: 'private' });
  const isPlain = ({ text }: Value, at: number): boolean =>
    /o$/.test(args[at - 1]?.text ?? '') ? SHELL_OPTION.test(text) : /^[-+](?:[eEux]+|[eEux]*o)$/.test(text);
  return args.every(isPlain) ? either(scope) : opaque(call);
}

function unset(call: Call): Outcome {
  const { analysis, args } = call;
  if (args.some(({ text, open }) => open || !NAME.test(text))) return opaque(call);
  return either(args.reduce((scope, { text }) => assign(analysis, text, { text: '' }, scope), call.scope));
}

/** The file may set any variable, so those known so far are known no longer. */
function source({ analysis, args, scope, streams }: Call): Outcome {
  analysis.flowsJoined = true;
  // Its values are now in variables of any name.
  if (/(?:^|[/.])env(?:$|\.)|secret|credential/i.test(args[0]?.text ?? ''))
    analysis.add('source', { kind: 'output', label: 'private' });
  analysis.walker.program(analysis, [{ text: 'source' }, ...args], scope, streams);
  return either(widen([scope, { cwd: scope.cwd, variables: new Map() }]));
}

/** `-v` evaluates a subscript, and an unquoted value may turn out to be `-v`. */
function test(call: Call): Outcome {
  const { args } = call;
  const mayEvaluate = args.some((arg, at) => arg.text === '-v' && (args[at + 1]?.open || hidesCode(args[at + 1])));
  return mayEvaluate || args.some(({ open }) => open === 'anything') ? opaque(call) : either(call.scope);
}

function jump({ analysis, scope }: Call): Outcome {
  analysis.jumps.push(scope);
  return either(scope);
}

/** Outside the subset. The commands in its text are judged all the same. */
function runsText(call: Call): Outcome {
  const { analysis, name, args, scope, streams } = call;
  opaque(call);
  const words = args.filter(({ text }) => text !== '--').slice(0, name === 'trap' ? 1 : undefined);
  if (!words.every(isPathKnown)) {
    analysis.add(name, { kind: 'evaluate' });
    return either(scope);
  }
  const outcome = analysis.asTyped(
    () => analysis.walker.source(analysis, words.map(({ text }) => text).join(' '), scope, streams),
    words.some(({ typed }) => typed),
  );
  return either(scope, ...outcome.ok, ...outcome.failed);
}

/** Outside the subset. Without a name, it prints every variable. */
function declare(call: Call): Outcome {
  if (call.args.every(({ text }) => /^[-+]/.test(text)) || call.args.some(({ text }) => text === '-p'))
    call.analysis.add(call.name, { kind: 'output', label: 'private' });
  return opaque(call);
}

export const BUILTINS: Record<string, (call: Call) => Outcome> = {
  cd: changeFolder,
  pwd: ({ args, scope, streams }) => {
    streams.output.push(scope.cwd === undefined || args.length > 0 ? unknown('$(pwd)') : { text: scope.cwd });
    return either(scope);
  },
  export: exportNames,
  read,
  echo,
  printf,
  set,
  unset,
  source,
  '.': source,
  test,
  '[': test,
  break: jump,
  continue: jump,
  exit: (call) =>
    call.args.some(hidesCode)
      ? opaque(call)
      : call.args.length > 1 || call.args.some((arg) => arg.text.startsWith('-'))
        ? either(call.scope)
        : either(),
  eval: runsText,
  trap: runsText,
  declare,
  typeset: declare,
  // The stack of folders is not followed.
  pushd: (call) => {
    call.streams.output.push(unknown('$(dirs)'));
    return changeFolder(call.args.length === 1 ? call : { ...call, args: [unknown('$(dirs)')] });
  },
  popd: (call) => {
    call.streams.output.push(unknown('$(dirs)'));
    return changeFolder({ ...call, args: [unknown('$(dirs)')] });
  },
};

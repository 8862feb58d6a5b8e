/** The builtins that change the shell's own state or whose output can be known. The rest are described as programs. */
import { type Analysis, either, type Outcome, type Streams } from './analysis.js';
import { joinPath, normalPath } from './paths.js';
import { concat, isPathKnown, type Scope, unknown, type Value, widen, withVariable } from './values.js';
import { assign, hidesCode } from './variables.js';
import { listOf, withList } from './words.js';

interface Call {
  analysis: Analysis;
  name: string;
  args: Value[];
  scope: Scope;
  streams: Streams;
}

function doubt({ analysis, name, args, scope }: Call): Outcome {
  analysis.concern(name, 'unresolved', [name, ...args.map((arg) => arg.text)].join(' '), scope);
  return either(scope);
}

function changeFolder(call: Call): Outcome {
  const { analysis, name, args, scope } = call;
  const operands = args.filter((arg) => !/^(?:--|-L)$/.test(arg.text));
  const stack = listOf(scope, 'DIRSTACK') ?? [];
  const here = scope.cwd === undefined ? unknown('$PWD') : { text: scope.cwd };
  let target =
    name === 'popd' ? stack.at(-1) : (operands[0] ?? (name === 'cd' ? { text: analysis.machine.home } : undefined));
  if (target?.text === '-') target = scope.variables.get('OLDPWD');
  let moved = withVariable(scope, 'OLDPWD', here);
  if (name !== 'cd') moved = withList(moved, 'DIRSTACK', name === 'popd' ? stack.slice(0, -1) : [...stack, here]);
  const from = target?.text.startsWith('/') ? '/' : scope.cwd;
  const plain = operands.length <= (name === 'popd' ? 0 : 1) && !/^[-+]/.test(target?.text ?? '');
  if (!target || !plain || !isPathKnown(target) || from === undefined)
    return { ok: [{ ...moved, cwd: undefined }], failed: [scope] };
  const cwd = normalPath(joinPath(from, target.text));
  const kind = analysis.kind(joinPath(from, target.text));
  // After a `cd` that fails, the next command runs where the shell was before.
  return { ok: [{ ...moved, cwd }], failed: kind === 'folder' || kind === 'unknown' ? [] : [scope] };
}

function declare(call: Call): Outcome {
  const { analysis, args, streams } = call;
  const options = args.filter((arg) => /^[-+]/.test(arg.text)).map((arg) => arg.text);
  if (options.length === args.length || options.includes('-p')) {
    analysis.add(call.name, { kind: 'output', label: 'private' });
    streams.output.push(unknown('$(...)'));
  }
  // References, integers and case conversion make a variable hold something other than what was assigned.
  if (options.some((option) => /[^-+aAgprx]/.test(option))) return doubt(call);
  let { scope } = call;
  for (const arg of args) {
    const [, name, text] = /^(\w+)=(.*)$/s.exec(arg.text) ?? [];
    if (name && arg.open !== 'anything' && !text?.startsWith('('))
      scope = assign(analysis, name, { ...arg, text: text ?? '' }, scope);
    else if (arg.open || !/^[-+]?\w+$/.test(arg.text)) doubt(call);
    else if (call.name !== 'local' && /^(?:https?|wss?):\/\//.test(scope.variables.get(arg.text)?.text ?? ''))
      analysis.add(arg.text, { kind: 'send', url: scope.variables.get(arg.text)?.text ?? '' });
  }
  return either(scope);
}

function read(call: Call): Outcome {
  const { analysis, args, streams } = call;
  analysis.flowsJoined = true;
  const names = args.filter(
    (arg, index) => !arg.text.startsWith('-') && !/^-\w*[dnNptu]$/.test(args[index - 1]?.text ?? ''),
  );
  if (names.some((name) => name.open || !/^\w+$/.test(name.text)) || args.some((arg) => /^-\w*C/.test(arg.text)))
    return doubt(call);
  const wholeLines =
    call.name === 'read' && names.length === 1 && args.every((arg) => /^(?:-r|-r?d|\w*)$/.test(arg.text));
  const among =
    wholeLines && !args.some((arg, index) => /^-r?d$/.test(arg.text) && args[index + 1]?.text)
      ? streams.input?.among
      : undefined;
  const targets = names.length > 0 ? names.map((name) => name.text) : ['REPLY'];
  const set = (scope: Scope, name: string): Scope =>
    assign(analysis, name, { ...unknown(`$${name}`), among }, withVariable(scope, `${name}[#]`, unknown('$#')));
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
  const [format, ...args] = call.args;
  if (format?.text === '-v' && args[0] && !args[0].open && /^\w+$/.test(args[0].text))
    return either(assign(call.analysis, args[0].text, unknown(`$${args[0].text}`), call.scope));
  if (format?.text.startsWith('-v')) return doubt(call);
  const pieces = format?.text.split(/(%s|\\n)/) ?? [];
  const simple = !format?.open && pieces.every((piece, index) => index % 2 === 1 || !/[%\\]/.test(piece));
  const values = pieces.map((piece) =>
    piece === '%s' ? (args.shift() ?? { text: '' }) : { text: piece.replace('\\n', '\n') },
  );
  call.streams.output.push(simple && args.length === 0 ? concat(values) : unknown('$(printf)'));
  return either(call.scope);
}

function evaluate(call: Call): Outcome {
  const { analysis, args, scope, streams } = call;
  if (args.some((arg) => !isPathKnown(arg))) return doubt(call);
  return analysis.walker.source(analysis, args.map((arg) => arg.text).join(' '), scope, streams);
}

/** A trap's command runs later, in whatever state the shell is in by then. */
function trap(call: Call): Outcome {
  const [action] = call.args.filter((arg) => arg.text !== '--');
  if (action && !action.text.startsWith('-')) call.analysis.deferred.push({ action, scope: call.scope });
  if (call.args.some((arg) => /^(?:DEBUG|RETURN|ERR)$/i.test(arg.text) || arg.open === 'anything')) return doubt(call);
  return either(call.scope);
}

function set(call: Call): Outcome {
  const { analysis, args, scope } = call;
  if (args.length === 0) analysis.add('set', { kind: 'output', label: 'private' });
  if (args[0]?.text === '--') return either(withList(scope, '@', args.slice(1)));
  const harmless = /^(?:[-+][aeEuvxo]+|pipefail|errexit|nounset|xtrace|allexport|errtrace)$/;
  return args.every((arg) => harmless.test(arg.text)) ? either(scope) : doubt(call);
}

function unset(call: Call): Outcome {
  const names = call.args.filter((arg) => !arg.text.startsWith('-'));
  if (names.some((name) => name.open || !/^\w+$/.test(name.text))) return doubt(call);
  const clear = (scope: Scope, { text }: Value): Scope => withList(withVariable(scope, text, { text: '' }), text, []);
  return either(names.reduce(clear, call.scope));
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

function test(call: Call): Outcome {
  const names = call.args.filter((_, index) => call.args[index - 1]?.text === '-v');
  return names.some((name) => name.open || hidesCode(name)) ? doubt(call) : either(call.scope);
}

function jump({ analysis, scope }: Call): Outcome {
  analysis.jumps.push(scope);
  return either(scope);
}

export const BUILTINS: Record<string, (call: Call) => Outcome> = {
  cd: changeFolder,
  pushd: changeFolder,
  popd: changeFolder,
  pwd: ({ scope, streams }) => {
    streams.output.push(scope.cwd === undefined ? unknown('$(pwd)') : { text: scope.cwd });
    return either(scope);
  },
  export: declare,
  declare,
  typeset: declare,
  local: declare,
  read,
  mapfile: read,
  readarray: read,
  echo,
  printf,
  eval: evaluate,
  trap,
  set,
  unset,
  source,
  '.': source,
  test,
  '[': test,
  shift: ({ scope }) => either(withVariable(scope, '@[#]', unknown('$#'))),
  shopt: (call) =>
    call.args.every((arg) => /^(?:-[su]|globstar|nullglob)$/.test(arg.text)) ? either(call.scope) : doubt(call),
  break: jump,
  continue: jump,
  return: jump,
  exit: (call) =>
    call.args.length > 1 || call.args.some((arg) => arg.text.startsWith('-')) ? either(call.scope) : either(),
};

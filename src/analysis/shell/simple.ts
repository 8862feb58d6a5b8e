/** One simple command: its assignments, its redirections, and then a function, a builtin or a program. */
import type { Assignment, Command } from 'unbash';
import { type Analysis, either, type Outcome, type Streams } from './analysis.js';
import { BUILTINS } from './builtins.js';
import { baseName } from './paths.js';
import { withRedirects } from './redirects.js';
import { concat, type Scope, unknown, type Value, withVariable } from './values.js';
import { assign, readVariable } from './variables.js';
import { expandText, expandWord, scanArithmetic, withList } from './words.js';

type CallFunction = (analysis: Analysis, name: string, args: Value[], scope: Scope, streams: Streams) => Outcome;

export function runSimple(
  analysis: Analysis,
  node: Command,
  scope: Scope,
  streams: Streams,
  call: CallFunction,
): Outcome {
  // `IFS= read` sets the variable for that command alone, where it does no harm.
  const assignments = node.prefix.filter(
    (item): item is Assignment => item.type === 'Assignment' && !(item.name === 'IFS' && node.name?.value === 'read'),
  );
  let declared = scope;
  const argv = node.name ? expandWord(analysis, node.name, scope) : [];
  for (const arg of node.args) {
    if (arg.type === 'Word') for (const value of expandWord(analysis, arg, scope)) argv.push(value);
    else {
      declared = runAssignment(analysis, arg, declared);
      argv.push({ text: arg.name });
    }
  }
  const prefixed = assignments.reduce((inner, item) => runAssignment(analysis, item, inner), declared);
  const [name, ...args] = argv;
  return withRedirects(analysis, node.redirects, baseName(name?.text ?? 'sh'), scope, streams, (inner) => {
    if (!name) return either(prefixed);
    const outcome = dispatch(analysis, argv, prefixed, inner);
    // A definition on another branch may not have happened, so the builtin or program of that name counts too.
    const called =
      !name.open && analysis.functions.has(name.text) ? call(analysis, name.text, args, prefixed, inner) : either();
    const restore = (end: Scope): Scope =>
      assignments.reduce(
        (kept, { name }) => withVariable(kept, name, declared.variables.get(name) ?? unknown(`$${name}`)),
        end,
      );
    return {
      ok: [...outcome.ok, ...called.ok].map(restore),
      failed: [...outcome.failed, ...called.failed].map(restore),
    };
  });
}

function dispatch(analysis: Analysis, argv: Value[], scope: Scope, streams: Streams): Outcome {
  let start = 0;
  while (/^(?:command|builtin)$/.test(argv[start]?.text ?? '') && argv[start + 1]?.text.startsWith('-') === false)
    start++;
  const [name, ...args] = argv.slice(start);
  const builtin = name && !name.open && Object.hasOwn(BUILTINS, name.text) ? BUILTINS[name.text] : undefined;
  if (name && builtin) return builtin({ analysis, name: name.text, args, scope, streams });
  analysis.walker.program(analysis, argv.slice(start), scope, streams);
  return either(scope);
}

function runAssignment(analysis: Analysis, node: Assignment, scope: Scope): Scope {
  if (/\$\(|`/.test(node.text)) analysis.flowsJoined = true;
  if (node.index) scanArithmetic(analysis, node.index, node.index.text, scope);
  const forgotten = withVariable(scope, `${node.name}[#]`, unknown('$#'));
  if (node.value.type === 'ArrayValue') {
    const items = node.value.elements.flatMap((word) => expandWord(analysis, word, scope));
    const checked = items.reduce((inner, item) => assign(analysis, node.name, item, inner), forgotten);
    const whole = withVariable(checked, node.name, unknown(`$${node.name}`));
    return node.append || node.text.includes(']=') ? whole : withList(whole, node.name, items);
  }
  const value = expandText(analysis, node.value, scope);
  const joined = node.append ? concat([readVariable(analysis, node.name, scope), value]) : value;
  const next = assign(analysis, node.name, joined, scope.variables.has(`${node.name}[#]`) ? forgotten : scope);
  return node.index ? withVariable(next, node.name, unknown(`$${node.name}`)) : next;
}

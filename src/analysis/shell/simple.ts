/** One simple command: its assignments, its redirections, and then a builtin or a program. */
import type { Assignment, Command } from 'unbash';
import { type Analysis, either, type Outcome, type Streams } from './analysis.js';
import { BUILTINS } from './builtins.js';
import { baseName } from './paths.js';
import { withRedirects } from './redirects.js';
import { concat, type Scope, unknown, type Value, withVariable } from './values.js';
import { assign, checkExport, readVariable } from './variables.js';
import { expandText, expandWord, scanSubstitutions } from './words.js';

export function runSimple(analysis: Analysis, node: Command, scope: Scope, streams: Streams): Outcome {
  // `IFS= read` sets the variable for that command alone, where it does no harm.
  const assignments = node.prefix.filter(
    (item): item is Assignment => item.type === 'Assignment' && !/^IFS=[^$`]*$/.test(isRead(node) ? item.text : ''),
  );
  let declared = scope;
  const argv = node.name ? expandWord(analysis, node.name, scope) : [];
  for (const arg of node.args) {
    if (arg.type === 'Word') for (const value of expandWord(analysis, arg, scope)) argv.push(value);
    else {
      // All of a command's words are expanded before any of them is assigned.
      declared = runAssignment(analysis, arg, declared, scope);
      argv.push({ text: arg.name });
    }
  }
  const prefixed = assignments.reduce((inner, item) => runAssignment(analysis, item, inner, inner), declared);
  const [name] = argv;
  // `exec 3<file` opens it for every later command.
  if (name?.text === 'exec' && argv.length === 1) analysis.flowsJoined = true;
  const program = baseName(name?.text ?? 'sh');
  return withRedirects(analysis, node.redirects, program, name ? scope : prefixed, streams, (inner) => {
    if (!name) return either(prefixed);
    for (const assignment of assignments) checkExport(analysis, assignment.name, prefixed);
    const outcome = dispatch(analysis, argv, prefixed, inner);
    // Shells differ on whether an assignment outlasts a builtin.
    const lasts = name.open || /^(?::|\.|source|export|set|unset|eval|trap|exec|break|continue)$/.test(name.text);
    const restore = (end: Scope): Scope =>
      assignments.reduce(
        (kept, { name }) => withVariable(kept, name, (!lasts && declared.variables.get(name)) || unknown(`$${name}`)),
        end,
      );
    return { ok: outcome.ok.map(restore), failed: outcome.failed.map(restore) };
  });
}

function isRead(node: Command): boolean {
  return node.name?.text === 'read';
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

/** `seen` is the scope in which its value is expanded. */
function runAssignment(analysis: Analysis, node: Assignment, scope: Scope, seen: Scope): Scope {
  if (/\$\(|`/.test(node.text)) analysis.flowsJoined = true;
  if (node.index || node.value.type === 'ArrayValue') {
    analysis.opaque(node.name, 'unresolved', node.text, scope);
    scanSubstitutions(analysis, node, seen);
    return withVariable(scope, node.name, unknown(`$${node.name}`));
  }
  const value = expandText(analysis, node.value, seen);
  const joined = node.append ? concat([readVariable(analysis, node.name, scope), value]) : value;
  return assign(analysis, node.name, joined, scope);
}

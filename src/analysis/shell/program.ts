/** One program: finds its description, and turns its arguments into operations. */

import { applyActions } from './actions.js';
import type { Analysis, Streams } from './analysis.js';
import { type CommandSpec, findCommand } from './commands.js';
import { Invocation } from './invocation.js';
import { parseArguments } from './options.js';
import { baseName } from './paths.js';
import { READ_BY } from './readers/index.js';
import { applyRoles, searchedTree } from './roles.js';
import { runFile } from './running.js';
import { isPathKnown, type Scope, unknown, type Value } from './values.js';

const SYSTEM_PROGRAM = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/[^/]+$/;
const INSTALLED_PROGRAM = /(?:^|\/)\.?bin\/[^/]+$|(?:^|\/)weir(?:\.cjs)?$|^\.\/(?:gradlew|mvnw)$/;
const ASKS_ABOUT_ITSELF = /^--(?:version|help)$/;

function printedBy(call: Invocation): Value {
  const { spec, streams, scope, analysis } = call;
  const text = `$(${call.name})`;
  const files = call.values('read', 'search', 'list');
  const filters = files.every((file) => file.text === '-');
  if (spec.prints === 'input' && filters && call.parsed.arguments.every(({ option }) => !option))
    return streams.input ?? unknown(text);
  if (spec.prints === 'lines' && filters && streams.input?.among) return streams.input;
  if (spec.prints === 'number') return { text: '0', open: 'number' };
  if (spec.prints === 'word') return { text, open: 'word' };
  const root = spec.prints === 'root' && scope.cwd !== undefined && analysis.machine.repository(scope.cwd);
  if (root) return { text: root };
  if (spec.prints !== 'paths') return unknown(text);
  const places = (filters ? [{ text: '.' }] : files).map((file) => call.find(file));
  const folders = places.flatMap((each) => each?.map(({ path }) => path) ?? []);
  return places.includes(undefined)
    ? unknown(text)
    : { text, open: 'text', among: { folders, tree: searchedTree(call) } };
}

function interpret(call: Invocation): void {
  const { spec, parsed, streams } = call;
  const before = streams.output.length;
  if (parsed.doubt) call.ask(parsed.doubt);
  applyRoles(call);
  if (spec.reader) READ_BY[spec.reader](call);
  applyActions(call);
  // A wrapper has passed on what its command printed.
  if (streams.output.length === before) streams.output.push(call.printed ?? printedBy(call));
}

export function runProgram(analysis: Analysis, argv: Value[], scope: Scope, streams: Streams): void {
  const [word, ...args] = argv;
  if (!word) return;
  analysis.spend('commands');
  const name = baseName(word.text).replace(/\.(?:exe|cmd|cjs)$/, '');
  const invoke = (spec: CommandSpec, given = args): Invocation =>
    new Invocation(analysis, name, argv, parseArguments(analysis.tables, spec, given), scope, streams);
  analysis.nested(() => {
    const isFile = word.text.includes('/') && !SYSTEM_PROGRAM.test(word.text);
    // A file system may ignore case, and run `RM` as `rm`.
    const spec =
      isPathKnown(word) && (!isFile || INSTALLED_PROGRAM.test(word.text))
        ? findCommand(analysis.tables, name.toLowerCase())
        : undefined;
    if (isFile) runFile(invoke({}, []), word, spec ? [] : args);
    const idle = !word.open && args.length === 1 && ASKS_ABOUT_ITSELF.test(args[0]?.text ?? '');
    // `find` has a grammar of its own.
    if (spec && !idle) return interpret(invoke(spec, spec.reader === 'find' ? [] : args));
    if (!isFile && !idle) invoke({}, []).ask(word.open ? 'unresolved' : 'unknown');
    streams.output.push(unknown(`$(${name})`));
  });
}

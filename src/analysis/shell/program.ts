/** One program: finds its description, and turns its arguments into operations. */

import { applyActions } from './actions.js';
import type { Analysis, Streams } from './analysis.js';
import { findCommand, lists } from './commands.js';
import { Invocation } from './invocation.js';
import { type Argument, listsOption, type Parsed, parseArguments } from './options.js';
import { baseName, joinPath } from './paths.js';
import { READ_BY } from './readers/index.js';
import { applyRoles, searchedTree } from './roles.js';
import { runFile, runUnknown, runUnseen } from './running.js';
import {
  isPathKnown,
  isSentence,
  mayBeOption,
  type Scope,
  unknown,
  type Value,
  WORDS_OF_A_SENTENCE,
} from './values.js';
import { SHELL_OPTION } from './variables.js';

const SYSTEM_PROGRAM = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/[^/]+$/;
const INSTALLED_PROGRAM = /(?:^|\/)\.?bin\/[^/]+$|(?:^|\/)weir(?:\.cjs)?$|^\.\/(?:gradlew|mvnw)$/;
const PLAIN_ANSWERS = /^\s*(?:(?:y|n|yes|no|\d+)(?:\s+|$))*$/i;
const ASKS_ABOUT_ITSELF = /^--(?:version|help)$/;

/** Whether it prints only what `prints` says. An option can choose a format, and some programs repeat their arguments. */
function printsPlainly({ spec, parsed, argv }: Invocation): boolean {
  const isFile = spec.prints === 'paths' || spec.prints === 'lines' || spec.prints === 'input';
  const isPlain = ({ role, option, value: { text, open } }: Argument): boolean => {
    if (option === undefined)
      return isFile || (role === 'text' && (open === 'word' || (!open && /^[\w@./]\S*$/.test(text))));
    if (role === 'flag' && text !== '' && !/^[\w.,:]+$/.test(text)) return false;
    return (
      listsOption(spec, option) ||
      listsOption(spec, `${option}*`) ||
      /^-\d+$/.test(option) ||
      (isFile && option.length === 2)
    );
  };
  return (
    parsed.undescribed.length === 0 &&
    parsed.arguments.every(isPlain) &&
    (isFile || argv.every(({ text }) => text !== '--'))
  );
}

function printedBy(call: Invocation): Value {
  const { spec, streams, scope, analysis } = call;
  const text = `$(${call.name})`;
  const files = call.values('read', 'search', 'list');
  if (!spec.prints || !printsPlainly(call)) return unknown(text);
  const filters = files.every((file) => file.text === '-');
  if (spec.prints === 'input' && filters && call.parsed.arguments.every(({ option }) => !option))
    return streams.input ?? unknown(text);
  if (spec.prints === 'lines' && filters && streams.input?.among) return streams.input;
  if (spec.prints === 'number') call.prints({ text: '0', open: 'number' }, call.text !== 'nproc');
  // Most print a word for each operand.
  if (spec.prints === 'word' && (call.operands.length < 2 || call.name === 'git merge-base'))
    call.prints({ text, open: 'word' }, true);
  if (call.printed) return call.printed;
  const root = spec.prints === 'root' && scope.cwd !== undefined && analysis.machine.repository(scope.cwd);
  // Inside git's own folder, or with more to do, it may fail and print nothing.
  if (root) return call.parsed.arguments.length > 1 || /\/\.git\b/.test(call.dir) ? unknown(text) : { text: root };
  // Standard input goes by any name that an option gives it.
  const readsInput = spec.args?.includes('search') && (filters || files.some((file) => file.text === '-'));
  if (spec.prints !== 'paths' || readsInput) return unknown(text);
  const places = (filters ? [{ text: '.' }] : files).map((file) => call.find(file));
  const folders = places.flatMap((each) => each?.map(({ path }) => path) ?? []);
  return places.includes(undefined)
    ? unknown(text)
    : { text, open: 'text', among: { folders, tree: searchedTree(call) } };
}

/** What the description does not cover makes the command opaque. */
function doubtUndescribed(call: Invocation): void {
  const { undescribed } = call.parsed;
  if (undescribed.length === 0) return;
  const concern = undescribed.every(({ open }) => open) ? 'unresolved' : 'unknown';
  call.ask(concern);
  if (call.spec.strict && undescribed.some(({ text, open }) => !open || text.startsWith('-'))) call.ask('ask');
  // The project chose its scripts' options, but not those that the agent adds to them.
  if (undescribed.some(({ typed }) => typed)) call.analysis.asTyped(() => call.ask(concern));
  runUnknown(call);
}

/** git and package managers obey the folder that they run in. */
function visitFolder(call: Invocation): void {
  const { spec, scope, name } = call;
  const isGit = name.startsWith('git ') && !/^git (?:clone|init)/.test(name);
  if (!isGit && (spec.ecosystem ?? 'system') === 'system') return;
  if (scope.cwd === undefined) call.ask('unresolved');
  else if (!isGit) call.add({ kind: 'visit', dir: scope.cwd });
  else {
    const revisions = call.argv
      .slice(1)
      .map(({ text, open }) => (open && !call.values('text').some((each) => each.text === text) ? '--all' : text));
    const takes = lists(spec.does, 'switch') || lists(spec.does, 'record') || call.values('ref', 'write').length > 0;
    call.add({ kind: 'visit', dir: scope.cwd, revisions, takes });
    // An author's name or a trailer shows in the log as a message does.
    if (takes || lists(spec.does, 'message') || name === 'git config')
      for (const { text } of call.values('text', 'setting')) if (isSentence(text)) call.add({ kind: 'message', text });
    if (takes) noteRefs(call);
  }
}

/** The names that a git command gives to refs. */
function noteRefs(call: Invocation): void {
  const words = call.values('text', 'ref').map(({ text }) => text);
  // The current branch goes by its name, which could then be an option, force a push, or pull a stranger's commits.
  const misleads = (text: string): boolean =>
    (!/\s/.test(text) && /(?:heads\/|tags\/|:)[+-]./.test(text)) ||
    (/^\+\S+$|^(?:refs\/)?(?:pull|merge-requests)\/\d+\//.test(text) && !/fetch|pull/.test(call.name));
  if (words.some(misleads)) call.ask('ask');
  for (const text of words) if (/(?:^|[:/])tags\//.test(text)) call.analysis.tags.add(text.replace(/.*\btags\//, ''));
  const made = [...call.values('ref'), ...call.option('-b', '-B', '-c', '-C', '--orphan', '--create')];
  // Every later `git branch` prints it.
  for (const text of [...made.map((value) => value.text), ...words.flatMap((word) => word.split(':').slice(1))])
    if (text.split(/[\W_]+/).length >= WORDS_OF_A_SENTENCE) call.add({ kind: 'message', text });
}

/** Compilers and test runners take more arguments from `@file`, and quote them in their errors. */
function readArgumentFiles(call: Invocation): void {
  for (const { text } of call.values('read', 'load', 'passed', 'script', 'task')) {
    const [file] = (text.startsWith('@') && call.find({ text: text.slice(1) })) || [];
    if (!file || !/^(?:file|changed)$/.test(call.analysis.kind(file.path))) continue;
    call.add({ kind: 'read', path: file.path });
    call.ask('unknown');
  }
}

/** A program that runs code may take more from its input, as a build tool's console and a compiler do. */
function doubtInput(call: Invocation): void {
  const { input, inputFile } = call.streams;
  if (!input || inputFile === '/dev/null' || (!input.open && PLAIN_ANSWERS.test(input.text))) return;
  const handsOver = call.values('command', 'tool', 'module').length > 0;
  if (!handsOver && (/\b(?:run|task)\b/.test(call.spec.does ?? '') || call.values('task').length > 0))
    call.ask('unknown');
}

/** Inside a script: whether the agent's arguments choose what a program does, beyond handing them to the project's code. */
function isSteered({ argv, parsed, spec }: Invocation): boolean {
  const runs = /\b(?:run|task)\b/.test(spec.does ?? '') || parsed.arguments.some(({ role }) => role === 'task');
  const steers = ({ role, value }: Argument): boolean =>
    role === 'ask' || (value.typed === true && !/^(?:passed|text|flag)$/.test(role));
  return (
    argv.slice(0, argv.length - parsed.rest.length).some(({ typed }) => typed) &&
    (!runs || parsed.arguments.some(steers))
  );
}

/** A script's program that is not described is trusted with everyday options, and no others of the agent's. */
function doubtTypedOptions(call: Invocation): void {
  const usual = findCommand(call.analysis.tables, 'in-script') ?? {};
  const isUnusual = (arg: Value): boolean =>
    arg.typed === true && (mayBeOption(arg) || (/^--?\w/.test(arg.text) && !listsOption(usual, arg.text)));
  if (call.argv.some(isUnusual)) call.analysis.asTyped(() => call.ask('unknown'));
}

function interpret(call: Invocation): void {
  const { spec, streams } = call;
  const before = streams.output.length;
  doubtUndescribed(call);
  if (String(spec.when?.['-c']).startsWith('shell') && !call.option('-o').every(({ text }) => SHELL_OPTION.test(text)))
    call.ask('unknown');
  applyRoles(call);
  readArgumentFiles(call);
  doubtInput(call);
  visitFolder(call);
  if (spec.outsideWalls) call.add({ kind: 'unconfined', why: spec.outsideWalls });
  if (spec.reader) READ_BY[spec.reader](call);
  applyActions(call);
  // A wrapper has passed on what its command printed.
  if (streams.output.length === before) streams.output.push(call.printed ?? printedBy(call));
}

/** A program of that name in the folder that zsh's `path` was set to: there it is the PATH. */
function plantedOnPath(analysis: Analysis, word: Value, { cwd = '/', variables }: Scope): Value | undefined {
  const folder = variables.get('path');
  const text = folder && !word.text.includes('/') ? joinPath(joinPath(cwd, folder.text), word.text) : undefined;
  return text !== undefined && /^(?:file|changed)$/.test(analysis.kind(text)) ? { text } : undefined;
}

/** The user's own shell scripts seldom look for `--help`, and do their work instead. */
function ignoresHelp({ machine }: Analysis, name: string): boolean {
  return ['bin', '.local/bin'].some((folder) => {
    const text = machine.read(`${machine.home}/${folder}/${name}`) ?? '';
    return /^#!.*\b(?:ba|z|da)?sh\b/.test(text) && !/--help|exec .*"\$@"/.test(text);
  });
}

export function runProgram(analysis: Analysis, argv: Value[], scope: Scope, streams: Streams): void {
  const [word, ...args] = argv;
  if (!word) return;
  if (word.typed && analysis.scripts.size > 0) {
    analysis.asTyped(() => runProgram(analysis, argv, scope, streams));
    return;
  }
  analysis.spend('commands');
  // A file system may ignore case, and run `RM` as `rm`.
  const name = baseName(word.text)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|cjs)$/, '');
  const invoke = (
    parsed: Parsed = { spec: {}, subcommands: [], arguments: [], rest: [], undescribed: [] },
  ): Invocation => new Invocation(analysis, name, argv, parsed, scope, streams);
  analysis.nested(() => {
    const isFile = word.text.includes('/') && !SYSTEM_PROGRAM.test(word.text);
    const spec =
      isPathKnown(word) && (!isFile || INSTALLED_PROGRAM.test(word.text))
        ? findCommand(analysis.tables, name)
        : undefined;
    if (isFile) runFile(invoke(), word, spec ? [] : args, spec !== undefined);
    const planted = plantedOnPath(analysis, word, scope);
    if (planted) runFile(invoke(), planted, args);
    for (const path of args.flatMap(({ among }) => among?.folders ?? []))
      analysis.add(name, { kind: 'names', path, dir: scope.cwd ?? '/' });
    const asksAboutItself = !word.open && args.length === 1 && ASKS_ABOUT_ITSELF.test(args[0]?.text ?? '');
    const idle = asksAboutItself && (spec !== undefined || !ignoresHelp(analysis, name));
    if (spec && !idle) {
      // `find` has a grammar of its own.
      const readings = parseArguments(analysis.tables, spec, spec.reader === 'find' ? [] : args);
      analysis.spend('words', readings.length * args.length);
      for (const call of readings.map(invoke)) analysis.asTyped(() => interpret(call), isSteered(call));
      return;
    }
    if (!isFile && !idle) {
      if (word.open) runUnseen(invoke());
      else invoke().ask('unknown');
      doubtTypedOptions(invoke());
      runUnknown(invoke());
    }
    // To list its options, a test runner loads the project's plugins. Others obey the folder's choice of version.
    if (idle && scope.cwd !== undefined && (lists(spec?.does, 'run') || spec?.ecosystem))
      analysis.add(name, { kind: lists(spec?.does, 'run') ? 'run' : 'visit', dir: scope.cwd });
    streams.output.push(unknown(`$(${name})`));
  });
}

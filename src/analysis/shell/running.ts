/** Programs that run other code: shells, interpreters, package tools and task runners. */
import { entriesFor, findCommand, lists } from './commands.js';
import type { Invocation } from './invocation.js';
import { listsOption } from './options.js';
import { baseName, folderOf, joinPath } from './paths.js';
import { isPathKnown, unknown, type Value } from './values.js';
import { assign, checkExport } from './variables.js';
import { withList } from './words.js';

const RELEASES = /(?:^|[^a-z])(?:deploy|publish|release)(?![a-z])(?![:._-](?:check|dry|notes|test))/i;
const PUBLISHING_TARGET = /^(?:.*[:.])?(?:deploy|publish(?!ToMavenLocal$|Local$)\w*|release:\w+)$|^(?:un)?install$/;
/** With a scheme, or as git and scp write one: `user@host:path`. */
const ADDRESS = /\b(?:[a-z][a-z\d+]{0,40}:\/\/|https?:)\S+|^[\w.-]{1,64}@[\w.-]{1,250}\.[a-z]{2,20}:\S*\/\S+/gi;
const MAY_FETCH =
  /["'`]https?:\/\/(?!localhost|127\.0\.0\.1)|^(?:import|from) (?:requests|httpx|urllib\.request|imaplib)\b|\bawait fetch\(/m;
const SERVES = /^(?:dev|start|serve|server|preview|storybook|runserver)(?:$|[:_-])/;
/** A call with a text or a variable in it, as a console takes; or a switch of MSBuild, whose properties hold commands. */
const PROGRAM_TEXT = /\w\(\s*['"$]|^(?:\/(?!v:|clp:)[a-z]+|--?p\w*):(?!\w+=(?:true|false)$)/i;
/** `exec:exec`, a plugin by its coordinates, or a line for sbt's own shell, such as `eval`, that does not only pick tests. */
const BEYOND_THE_BUILD =
  /^(?:exec|antrun|dependency:(?:get|copy)|[\w-]+\.[\w.-]+:)|^(?![\w/]*test(?:Only|Quick) [\w.* -]+$).*[\s;]/;
/** Recipes take a task's name and arguments unquoted. */
const PLAIN_TASK = /^[\w@:./+,%*[\]-]*$/;
/** No package manager has a command of its own by such a name that does more than the script would. */
const USUAL_TASK = /^(?:test|lint|build|check|typecheck|type-check|format|fmt|e2e|dev|start)(?:$|[:_-])/;
/** Builds and checks. Any other task or script may print what it fetches, or change what lies beyond the project. */
const LOCAL_TASK =
  /(?:^|[:_/-])(?:tests?|spec|lint|build|check|typecheck|format|fmt|e2e|all|clean|compile|vet|verify|cover(?:age)?|gen(?:erate)?|bench|dup|ci)(?:$|[:_/-])/;
/** No system opens a longer one. */
const MAY_BE_PATH = /^[^\s-][^\n]{0,4096}$/;
const MAX_WRAPPER_WORDS = 12;
const WEIR = /^weir(?:\.cjs)?$/;

/** Options whose value programs load as code, whatever the file's name ends in. */
const LOADS =
  /^--?(?:[cfrp]|[\w-]*(?:config|require|import|loader|plugin|preset|setup|reporter|rcfile)[\w-]*|file)(?:=|$)/i;

function isLoaded({ argv }: Invocation, arg: Value): boolean {
  const at = argv.indexOf(arg);
  const attached = argv.some(
    ({ text }) => (text === arg.text || text.endsWith(`=${arg.text}`)) && text.includes('=') && LOADS.test(text),
  );
  return attached || (at > 0 && LOADS.test(argv[at - 1]?.text ?? '') && !argv[at - 1]?.text.includes('='));
}

/** A file or a module that is loaded as code. */
export function loadCode(call: Invocation, value: Value): void {
  if (/^(?:-$|data:|\/(?:dev|proc)\/)/.test(value.text)) call.ask('unresolved');
  for (const { path } of call.find(value) ?? [])
    if (/^(?:file|changed)$/.test(call.analysis.kind(path))) call.add({ kind: 'run', dir: call.dir, file: path });
}

/** Arguments for code that is not analysed. It may do anything with an address or a path among them. */
export function passArguments(call: Invocation, args: Value[]): void {
  for (const arg of args) {
    const value = { ...arg, text: arg.text.replace(/^-*[\w-]+=|^-[a-zA-Z](?=\.{0,2}\/)/, '') };
    if (isLoaded(call, arg)) loadCode(call, value);
    const addresses = value.text.match(ADDRESS)?.filter((url) => /\.|:\/\//.test(url)) ?? [];
    for (const url of addresses) call.add({ kind: 'send', url, data: call.data, handed: true });
    if (addresses.length > 0) call.add({ kind: 'output', label: 'outside' });
    // Such programs often hand an argument to a shell or to `eval`.
    if (
      /\$\(|`|[;|&] *[a-z]+ +[-~/.]|\b(?:require|import|exec\w*|system|eval|popen|spawn\w*|fetch)\(|-extld\b/.test(
        value.text,
      ) &&
      !value.open
    )
      runCode(call, value);
    else if (!value.open && PROGRAM_TEXT.test(value.text)) call.ask('unknown');
    if (addresses.length > 0 || (value.open === 'word' && !value.text.includes('/'))) continue;
    if (value.open || MAY_BE_PATH.test(value.text))
      for (const { path } of call.places(value)) call.add({ kind: 'pass', path });
    // Settings in JSON can name any file, under any spelling.
    if (/^\s*\{\s*"/.test(value.text) && isLoaded(call, arg)) call.ask('unknown');
    // As in `xml:/home/x`, or in a list of folders.
    for (const text of value.open ? [] : value.text.split(/[:;,=]/))
      if (/^\/|(?:^|\/)\.\.\//.test(text))
        for (const { path } of call.places({ text })) call.add({ kind: 'pass', path });
  }
}

/** What can be seen in the arguments of a program that is not described: addresses, files, and other commands. */
export function runUnknown(call: Invocation): void {
  const args = call.argv.slice(1);
  for (const arg of args) {
    const value = { ...arg, text: arg.text.replace(/^-[^=]*=|^\w+=|^@/, '') };
    if (/^[a-z][a-z\d+]*:\/\/\S+$/i.test(value.text))
      call.add({ kind: 'send', url: value.text, data: call.data, handed: true });
    else if (MAY_BE_PATH.test(value.text))
      for (const { path } of call.find(value) ?? []) call.add({ kind: 'pass', path, opaque: true });
  }
  // It may be a wrapper, as in `retry git push --force`.
  const reachesOut = ({ text, open }: Value, at: number): boolean => {
    const spec = open || !/^[a-z]+$/.test(text) ? undefined : findCommand(call.analysis.tables, text);
    return (
      spec !== undefined &&
      !lists(spec.does, 'self') &&
      (spec.sub
        ? entriesFor([spec.sub], args[at + 1]?.text ?? '').length > 0 ||
          (args[at + 1]?.text.startsWith('-') === true && !spec.args)
        : spec.strict === true && spec.reader !== 'open')
    );
  };
  const wrapped = args.slice(0, Math.min(MAX_WRAPPER_WORDS, args.length - 1)).findIndex(reachesOut);
  if (wrapped >= 0) call.run(args.slice(wrapped), { ...call.streams, output: [] });
}

/**
 * Follows one of the project's own scripts. Of a build or a check, only the gravest operations count. Any other prints
 * what its commands print, and is opaque if one of them would ask.
 */
function lookInto(call: Invocation, name: string, text: string, args: Value[], isCheck: boolean): void {
  const { analysis, scope } = call;
  if (analysis.scripts.has(name)) return;
  const typed = args.map((arg) => (analysis.scripts.size === 0 ? { ...arg, typed: true } : arg));
  const start = analysis.operations.length;
  analysis.scripts.add(name);
  analysis.walker.source(analysis, text, withList({ cwd: scope.cwd, variables: new Map() }, typed), { output: [] });
  analysis.scripts.delete(name);
  for (const { scripted, ...act } of isCheck ? [] : analysis.operations.slice(start)) {
    if (scripted && act.kind === 'concern' && /^(?:ask|change|discard)$/.test(act.concern)) call.ask('unknown');
    if (act.kind === 'read' ? !act.namesOnly : act.kind === 'output' && act.label === 'outside') call.add(act);
  }
}

/** `isDescribed`: it only starts a program that is judged by its description, as `gradlew` does. */
export function runFile(call: Invocation, file: Value, args: Value[], isDescribed = false): void {
  for (const { path } of call.places(file)) {
    call.add({ kind: 'run', dir: call.dir, file: path });
    if (RELEASES.test(baseName(path)) && !/test|spec/.test(baseName(path))) call.ask('publish');
    const isCheck = isDescribed || LOCAL_TASK.test(baseName(path).replaceAll('.', '-'));
    const text = call.analysis.read(path) ?? '';
    if (/\.(?:ba)?sh$/.test(path) || /^#!.*\b(?:ba|z|da)?sh\b/.test(text)) lookInto(call, path, text, args, isCheck);
    // A script in another language is not followed, and may print what it fetches.
    else if (!isCheck && MAY_FETCH.test(text)) call.add({ kind: 'output', label: 'outside' });
    const described = `script-${baseName(path)}`;
    if (findCommand(call.analysis.tables, described)) call.run([{ text: described }, ...args]);
  }
  passArguments(call, args);
}

export function runUnseen(call: Invocation): void {
  call.ask('unresolved');
  call.add({ kind: 'evaluate' });
}

export function runShell(call: Invocation, line: Value): void {
  if (!isPathKnown(line)) {
    runUnseen(call);
    return;
  }
  // A new shell has only the variables that were exported, which is not followed.
  const scope = withList(
    { cwd: call.scope.cwd, variables: new Map() },
    [...call.operands, ...call.parsed.rest].slice(2),
  );
  call.analysis.walker.source(call.analysis, line.text, scope, call.streams);
}

export function runCode(call: Invocation, code: Value): void {
  call.add({ kind: 'code', text: code.text, dir: call.dir });
  call.analysis.doubtOutput(call.name);
  passArguments(
    call,
    call.parsed.rest.filter((value) => value !== code && !/\$\(|`|[;|&(]/.test(value.text)),
  );
}

/** A script file, or standard input. */
export function runScript(call: Invocation, file: Value): void {
  const { input, inputFile } = call.streams;
  const { rest } = call.parsed;
  if (WEIR.test(baseName(file.text))) call.run([{ text: 'weir' }, ...rest]);
  if (!/^(?:-|\/dev\/stdin)$/.test(file.text)) {
    // A shell looks along the PATH for a script that is not in the folder.
    const isElsewhere =
      /^(?:\w*sh|source)$/.test(call.name) &&
      /^[^/.]+$/.test(file.text) &&
      call.analysis.kind(joinPath(call.dir, file.text)) === 'missing';
    if (isElsewhere || /^\/(?:dev|proc)\//.test(file.text)) runUnseen(call);
    else runFile(call, file, rest);
  } else if (inputFile !== undefined) runFile(call, { text: inputFile }, rest);
  // With no input, some hosts let the agent type into it later, unseen.
  else if (!input || input.open) runUnseen(call);
  else if (String(call.spec.when?.['-c']).startsWith('shell')) {
    call.analysis.walker.source(
      call.analysis,
      input.text,
      { cwd: call.scope.cwd, variables: new Map() },
      { ...call.streams, input: unknown('$(cat)') },
    );
  } else runCode(call, input);
}

/** A program that the table describes is judged as itself, and any other is opaque unless it is the project's. */
function runInstalled(call: Invocation, name: string, args: Value[], isOwn = false): void {
  if (findCommand(call.analysis.tables, name)) call.run([{ text: name }, ...args]);
  else {
    call.add({ kind: 'run', dir: call.dir });
    if (!isOwn) call.ask('unknown');
    if ([name, args[0]?.text ?? ''].some((word) => /^[\w:-]+$/.test(word) && RELEASES.test(word))) call.ask('publish');
    passArguments(call, args);
  }
}

export function runTool(call: Invocation, tool: Value): void {
  const spec = call.destination(tool);
  if (spec === undefined) return;
  call.add({ kind: 'tool', ecosystem: call.spec.ecosystem ?? 'system', spec, dir: call.dir });
  runInstalled(call, spec.replace(/(?<=.)@.*$/, '').replace(/^.*\//, ''), call.parsed.rest);
}

export function runModule(call: Invocation, module: Value): void {
  const name = call.exact(module);
  if (name === undefined) return;
  // The working folder comes first on the module path, and may hold a module of that name.
  // A folder alone would lose to the standard library's module, and anyone can make one.
  const path = name.replaceAll('.', '/');
  const isOwn = [`${path}.py`, `${path}/__main__.py`, `${name.split('.')[0]}/__init__.py`].some((file) =>
    [file, `src/${file}`].some((each) => call.analysis.kind(joinPath(call.dir, each)) !== 'missing'),
  );
  const described = findCommand(call.analysis.tables, `python-${name}`) ? `python-${name}` : name;
  // Or one of those that it imports.
  call.add({ kind: 'run', dir: call.dir });
  runInstalled(call, described, call.parsed.rest, isOwn);
}

function scriptsNear(call: Invocation): Record<string, unknown> {
  for (let folder = call.dir; ; folder = folderOf(folder)) {
    const manifest = call.analysis.read(joinPath(folder, 'package.json'));
    try {
      if (manifest !== undefined) return JSON.parse(manifest.trim()).scripts ?? {};
    } catch {
      call.ask('unknown');
      return {};
    }
    if (folder === '/' || folder === '.') return {};
  }
}

/** `make CC=...` replaces a program, and any value may land in a recipe unquoted. */
function setInBuildFile(call: Invocation, setting: Value): void {
  const [, name = '', text = ''] = /^([^=]*)=(.*)$/s.exec(setting.text) ?? [];
  checkExport(call.analysis, name, assign(call.analysis, name, { text }, call.scope));
  if (/\s/.test(text)) call.ask('unresolved');
  passArguments(call, [setting]);
}

/** Gradle takes `pub` for `publish`, and `pAP` for `publishAllPublications`. */
function abbreviatesPublishing({ name: program }: Invocation, task: string): boolean {
  const [start = '?'] = /^.[a-z]*/.exec(task.replace(/^.*:/, '')) ?? [];
  const begins = (word: string): boolean => word !== start && word.startsWith(start.toLowerCase());
  return program.startsWith('gradle') && ['publish', 'deploy', 'release'].some(begins);
}

/** Where a task stands in the place of a subcommand, it may be one of the program's own that is not described. */
function mayBeSubcommand(call: Invocation, task: string): boolean {
  return /^\w+(?: workspace)?$/.test(call.name.replace(/^corepack /, '')) && !USUAL_TASK.test(task);
}

/** `make -j 4` has no task. `just test total` has one, unless the second word is a recipe too. */
function isArgument(call: Invocation, word: Value): boolean {
  const before = call.argv[call.argv.indexOf(word) - 1]?.text ?? '';
  if (/^\d+$/.test(word.text) && /^(?:-j|--jobs)$/.test(before)) return true;
  const follows = call.name === 'just' && word !== call.values('task')[0];
  return (
    word.text.startsWith('-') || (follows && call.analysis.read(`${call.dir}/justfile`)?.includes(word.text) === false)
  );
}

/** A script of the project's manifest, or a target of its build file. */
export function runTask(call: Invocation, task: Value): void {
  const name = call.exact(task);
  if (name === undefined) return;
  call.add({ kind: 'run', dir: call.dir });
  passArguments(call, call.parsed.rest);
  if (SERVES.test(name)) call.add({ kind: 'unconfined', why: 'starts a server' });
  // Weir does not read a task runner's files, so only the runner's own description speaks for a task's options.
  const isUnlisted = ({ text }: Value): boolean => /^-(?!-$)./.test(text) && !listsOption(call.spec, text);
  if (call.spec.ecosystem !== 'npm' && [task, ...call.parsed.rest].some(isUnlisted)) call.ask('unknown');
  // `release` is as often the name of a build.
  const isBuild = /make/.test(call.name) || LOCAL_TASK.test(name);
  if (name.includes('=')) setInBuildFile(call, task);
  else if (call.spec.ecosystem === 'npm') runPackageScript(call, task);
  else if (
    (PUBLISHING_TARGET.test(name) && !(name === 'install' && call.spec.ecosystem === 'maven')) ||
    (RELEASES.test(isBuild ? name.replace('release', '') : name) && !name.includes('/')) ||
    abbreviatesPublishing(call, name)
  )
    call.ask('publish');
  else if (call.spec.ecosystem === 'maven' ? BEYOND_THE_BUILD.test(name) : !PLAIN_TASK.test(name)) call.ask('unknown');
  else if (call.spec.sub && mayBeSubcommand(call, name)) call.ask('unknown');
  else if (call.spec.ecosystem !== 'maven' && !LOCAL_TASK.test(name) && !isArgument(call, task)) call.ask('unknown');
  // A pattern rule builds any file that it is given.
  else if (name.includes('/')) passArguments(call, [task]);
}

function runPackageScript(call: Invocation, task: Value): void {
  const [name, scripts] = [task.text, scriptsNear(call)];
  const args = [...call.values('passed'), ...call.parsed.rest].filter(({ text }, index) => index > 0 || text !== '--');
  if (RELEASES.test(name)) call.ask('publish');
  for (const each of [`pre${name}`, name, `post${name}`]) {
    const text = scripts[each];
    // The arguments go to the script's last program, whose description says which of them are harmless.
    if (typeof text === 'string')
      lookInto(call, `${call.dir} ${each}`, each === name ? `${text} "$@"` : text, args, LOCAL_TASK.test(name));
  }
  if (Object.hasOwn(scripts, name)) return;
  const { tables } = call.analysis;
  // `yarn eslint` and `npm run env` run a program where there is no such script.
  const isProgram = call.name !== 'npm run' || name === 'env';
  const isYarns =
    call.name.endsWith(' workspace') && entriesFor([findCommand(tables, 'yarn')?.sub ?? {}], name).length > 0;
  const isWorkspaces = call.name.endsWith(' workspace') || call.has('--filter', '-F', '-r', '--recursive');
  if (isYarns) call.run([{ text: 'yarn' }, task, ...args]);
  else if (isProgram && name !== 'test' && findCommand(tables, name)) call.run([task, ...args]);
  else if (/\.[cm]?[jt]sx?$|\//.test(name)) runFile(call, task, []);
  // Such as a workspace's script, which Weir has not seen.
  else if (args.some(({ text }) => text.startsWith('-'))) call.ask('unknown');
  else if (mayBeSubcommand(call, name) && (args.length > 0 || !isWorkspaces)) call.ask('unknown');
  else if (!LOCAL_TASK.test(name)) call.analysis.doubtOutput(call.name);
}

/** Programs that run other code: shells, interpreters, package tools and task runners. */
import { findCommand } from './commands.js';
import type { Invocation } from './invocation.js';
import { baseName, folderOf, joinPath } from './paths.js';
import { isPathKnown, unknown, type Value } from './values.js';
import { withList } from './words.js';

const RELEASES = /(?:^|[^a-z])(?:deploy|publish|release)(?![a-z])(?![:._-](?:check|dry|notes|test))/i;
const ADDRESS = /\b[a-z][a-z\d+]*:\/\/\S+/gi;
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
    const value = { ...arg, text: arg.text.replace(/^-*[\w-]+=/, '') };
    if (isLoaded(call, arg)) loadCode(call, value);
    const addresses = value.text.match(ADDRESS) ?? [];
    for (const url of addresses) call.add({ kind: 'send', url, data: call.data });
    // Such programs often hand an argument to a shell or to `eval`.
    if (/\$\(|`|[;|&] *[a-z]+ +[-~/.]|\b(?:require|import|exec|system|eval)\(|-extld\b/.test(value.text) && !value.open)
      runCode(call, value);
    if (addresses.length > 0 || value.open === 'word' || (!value.open && !/^[^\s-][^\n]{0,1000}$/.test(value.text)))
      continue;
    for (const { path } of call.places(value)) call.add({ kind: 'pass', path });
  }
}

/** Follows one of the project's own scripts. Only the gravest of its operations count, since the project chose them. */
function lookInto(call: Invocation, name: string, text: string, args: Value[]): void {
  const { analysis, scope } = call;
  if (analysis.scripts.has(name)) return;
  analysis.scripts.add(name);
  analysis.walker.source(analysis, text, withList({ cwd: scope.cwd, variables: new Map() }, '@', args), { output: [] });
  analysis.scripts.delete(name);
}

export function runFile(call: Invocation, file: Value, args: Value[]): void {
  for (const { path } of call.places(file)) {
    call.add({ kind: 'run', dir: call.dir, file: path });
    if (RELEASES.test(baseName(path)) && !/test|spec/.test(baseName(path))) call.ask('publish');
    const text = /\.(?:ba)?sh$|\/[^./]+$/.test(path) ? call.analysis.read(path) : undefined;
    if (text !== undefined && (path.endsWith('sh') || /^#!.*\b(?:ba|z|da)?sh\b/.test(text)))
      lookInto(call, path, text, args);
  }
  passArguments(call, args);
}

export function runShell(call: Invocation, line: Value): void {
  if (!isPathKnown(line)) {
    call.ask('unresolved');
    return;
  }
  // A new shell has only the variables that were exported, which is not followed.
  const scope = withList({ cwd: call.scope.cwd, variables: new Map() }, '@', call.operands.slice(2));
  call.analysis.walker.source(call.analysis, line.text, scope, call.streams);
}

export function runCode(call: Invocation, code: Value): void {
  call.add({ kind: 'code', text: code.text, dir: call.dir });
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
    if (/^\/(?:dev|proc)\//.test(file.text)) call.ask('unresolved');
    else runFile(call, file, rest);
  } else if (inputFile !== undefined) runFile(call, { text: inputFile }, rest);
  // With no input, some hosts let the agent type into it later, unseen.
  else if (!input || input.open) call.ask('unresolved');
  else if (String(call.spec.when?.['-c']).startsWith('shell')) {
    call.analysis.walker.source(
      call.analysis,
      input.text,
      { cwd: call.scope.cwd, variables: new Map() },
      { ...call.streams, input: unknown('$(cat)') },
    );
  } else runCode(call, input);
}

/** A program that the table describes is judged as itself, and any other as the project's code. */
function runInstalled(call: Invocation, name: string, args: Value[]): void {
  if (findCommand(call.analysis.tables, name)) call.run([{ text: name }, ...args]);
  else {
    call.add({ kind: 'run', dir: call.dir });
    if ([name, args[0]?.text ?? ''].some((word) => /^[\w:-]+$/.test(word) && RELEASES.test(word))) call.ask('publish');
    passArguments(call, args);
  }
}

export function runTool(call: Invocation, tool: Value): void {
  const spec = call.exact(tool);
  if (spec === undefined) return;
  call.add({ kind: 'tool', ecosystem: call.spec.ecosystem ?? 'system', spec, dir: call.dir });
  runInstalled(call, spec.replace(/(?<=.)@.*$/, '').replace(/^.*\//, ''), call.parsed.rest);
}

export function runModule(call: Invocation, module: Value): void {
  const name = call.exact(module);
  if (name === undefined) return;
  // The working folder comes first on the module path, and may hold a module of that name.
  const own = [`${name}.py`, name].map((file) => joinPath(call.dir, file.replace(/\.(?!py$)/g, '/')));
  const top = joinPath(call.dir, name.split('.')[0] ?? '');
  const isOwn = [...own, top, joinPath(call.dir, `src/${baseName(top)}`)].some(
    (path) => call.analysis.kind(path) !== 'missing',
  );
  const described = findCommand(call.analysis.tables, `python-${name}`) ? `python-${name}` : name;
  // Or one of those that it imports.
  call.add({ kind: 'run', dir: call.dir });
  if (isOwn || findCommand(call.analysis.tables, described)) runInstalled(call, described, call.parsed.rest);
  else call.add({ kind: 'code', text: call.text, dir: call.dir });
}

function scriptsNear(call: Invocation): Record<string, unknown> {
  for (let folder = call.dir; ; folder = folderOf(folder)) {
    const manifest = call.analysis.read(joinPath(folder, 'package.json'));
    try {
      if (manifest !== undefined) return JSON.parse(manifest).scripts ?? {};
    } catch {
      return {};
    }
    if (folder === '/' || folder === '.') return {};
  }
}

/** A script of the project's manifest, or a target of its build file. */
export function runTask(call: Invocation, task: Value): void {
  const name = call.exact(task);
  if (name === undefined) return;
  call.add({ kind: 'run', dir: call.dir });
  // `make CC=...` replaces a program, and any value may land in a recipe unquoted.
  if (name.includes('=')) {
    if (/^(?:SHELL|CC|CXX|MAKE|\W).*=|[^\w=.,:+/-]/.test(name)) call.ask('unresolved');
    passArguments(call, [task]);
    return;
  }
  if (RELEASES.test(name) && call.spec.ecosystem === 'npm') call.ask('publish');
  if (/^(?:deploy|publish|(?:un)?install$)/.test(name) && call.spec.ecosystem !== 'npm') call.ask('publish');
  const scripts = call.spec.ecosystem === 'npm' ? scriptsNear(call) : {};
  for (const each of [`pre${name}`, name, `post${name}`]) {
    const text = scripts[each];
    if (typeof text === 'string') lookInto(call, `${call.dir} ${each}`, text, []);
  }
  // `yarn eslint` runs an installed program where there is no such script.
  if (
    call.parsed.subcommands.length === 0 &&
    call.spec.ecosystem === 'npm' &&
    !(name in scripts) &&
    findCommand(call.analysis.tables, name) &&
    name !== 'test'
  )
    call.run(call.argv.slice(call.argv.indexOf(task)));
}

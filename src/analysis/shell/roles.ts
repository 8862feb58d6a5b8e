/** What each role of an operand or an option's value means. docs/coding.md lists them. */
import { checkStripping } from './actions.js';
import { lists, type Role } from './commands.js';
import type { Invocation } from './invocation.js';
import { needlesOf } from './needles.js';
import type { Tree } from './operations.js';
import { baseName, joinPath, normalPath } from './paths.js';
import { readFilter } from './readers/text-tools.js';
import {
  loadCode,
  passArguments,
  runCode,
  runFile,
  runModule,
  runScript,
  runShell,
  runTask,
  runTool,
} from './running.js';
import { concat, type Value } from './values.js';

/** Settings that name no program, host or file. */
const HARMLESS_SETTING =
  /^(?:(?:user\.(?:name|email)|(?:color|advice)\.[\w.]+|init\.defaultbranch|pull\.(?:rebase|ff)|push\.(?:default|autosetupremote)|(?:commit|tag)\.gpgsign|core\.(?:quotepath|autocrlf|filemode|ignorecase))(?:=.*)?|(?:rebase|rerere|log|status)\.\w+(?:=[\w-]*)?|(?:memory_limit|xdebug\.mode|display_errors|error_reporting)=[\w-]+|(?:core\.(?:pager|editor)|sequence\.editor|pager\.\w+)=(?:|cat|true|false|:))$/is;

/** Options of a merge that move no file, as `subtree` does. */
const PLAIN_MERGE = /^(?:ours|theirs|patience|ignore-[a-z-]+|(?:no-)?renormalize|diff-algorithm=\w+|no-renames)$/;

/** Headers that only choose the answer's format. */
const PLAIN_HEADER =
  /^Accept: *(?:application\/(?:json|vnd\.github(?:\.v3)?(?:\.raw)?(?:\+json)?)|text\/(?:html|plain|markdown))$|^X-GitHub-Api-Version: *2022-11-28$/i;

const LOCAL_PAGE = /^(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1)(?::\d+)?[/?]/;
/** A mode that leaves a folder's owner the right to enter it. */
const KEEPS_ENTRY = /^(?:0?[1357][0-7]{2}|[ugoa]*(?:\+[rwxXst]*|-[rw]+)|[go]+[-=][rwxXst]*)$/;

export function isHarmlessSetting(text: string): boolean {
  return HARMLESS_SETTING.test(text) || PLAIN_MERGE.test(text);
}

/** The files that a search can show: those whose names and contents may match. */
export function searchedTree(call: Invocation): Tree {
  const [names, patterns] = [call.values('names'), call.values('pattern')];
  const narrowed =
    patterns.length > 0 && call.values('invert', 'read').length === 0 && !patterns.some(({ open }) => open);
  const needles = narrowed ? patterns.map(({ text }) => needlesOf(text)) : [undefined];
  // After an exclusion, grep also searches the files that nothing names.
  const first = call.parsed.arguments.find(
    ({ role, option = '' }) => role === 'names' || /^--exclude(?!-dir)/.test(option),
  );
  const plainNames = first?.role === 'names' && names.every(({ text, open }) => !open && !/^!|[{/]/.test(text));
  const skipped = [
    ...call.values('skipped').map(({ text }) => text),
    ...names.flatMap(({ text }) => /^!(?:\*\*\/)?([\w.-]+)(?:\/\**)?$/.exec(text)?.[1] ?? []),
  ];
  return {
    ...(skipped.length > 0 && { skipped }),
    ...(call.spec.tracked && { tracked: true }),
    ...(call.values('pattern', 'read').length > 0 && { probed: true }),
    ...(plainNames && { names: names.map(({ text }) => text) }),
    ...(!needles.includes(undefined) && { needles: needles.flatMap((each) => each ?? []) }),
  };
}

export function contact(call: Invocation, value: Value, sends: boolean): void {
  // A counter may stand in the path of a loopback address, and in no other. In the port it could reach any service.
  const local = value.open === 'number' && LOCAL_PAGE.test(value.text.slice(0, value.fixed ?? 0));
  const url = local ? value.text : call.destination(value);
  if (url === undefined) return;
  // curl's `--write-out` can name a file to write, and it makes `..` of `{..}`.
  if (
    (call.name === 'curl' && url.includes('{') && !LOCAL_PAGE.test(url) && !call.has('-g', '--globoff')) ||
    /^file:/i.test(url) ||
    call.text.includes('%output{') ||
    call.option('-w', '--write-out').some(({ text }) => text.startsWith('@'))
  )
    call.ask('ask');
  call.add(sends ? { kind: 'send', url, data: call.data } : { kind: 'fetch', url });
  call.add({ kind: 'output', label: 'outside' });
}

/** What this line has put into a folder is not on disk yet, and goes where the folder goes. */
function copyFresh(call: Invocation, from: string, to: string): void {
  for (const [below, made] of call.analysis.changedWithin(from)) {
    if (made.kind === 'unpack' || made.kind === 'patch') call.add({ kind: 'write', path: to + below, tree: {} });
    if (made.kind === 'write' && (below !== '' || made.from !== undefined))
      call.add({ kind: 'write', path: to + below, tree: made.tree, content: made.content, from: made.from });
  }
}

/** Copies, moves or links the sources to the target, or into it when that is a folder. */
export function copy(call: Invocation, sources: Value[], target: Value, into: boolean): void {
  for (const { path, tree } of call.places(target)) {
    const kind = call.analysis.kind(path);
    const isFolder = into || kind === 'folder' || target.text.endsWith('/') || sources.length > 1;
    for (const source of sources) {
      for (const from of call.places(source)) {
        const inside = {
          path: joinPath(path, /(?:^|\/)\.$/.test(source.text) ? '' : baseName(from.path)),
          from: from.path,
        };
        call.add({ kind: 'read', path: from.path, tree: from.tree ?? {} });
        if (tree || from.tree) call.add({ kind: 'write', path, tree: tree ?? from.tree, from: from.path });
        else if (isFolder || kind === 'changed') call.add({ kind: 'write', ...inside });
        // With `-T`, or a source that ends in a slash, the contents go straight into the folder.
        const merges = source.text.endsWith('/') || call.has('-T', '--no-target-directory');
        if (!from.tree && (!isFolder || merges)) call.add({ kind: 'write', path, from: from.path });
        for (const to of [
          ...(isFolder || kind === 'changed' ? [inside.path] : []),
          ...(!isFolder || merges ? [path] : []),
        ])
          copyFresh(call, from.path, to);
      }
    }
  }
}

function transfer(call: Invocation): void {
  const [into] = call.values('into');
  const sources = call.values('source', 'moved', 'linked');
  const [target = { text: '.' }] = call.values('target');
  if (sources.length === 0) return;
  const all = into && call.values('target').length > 0 ? [...sources, target] : sources;
  copy(call, all, into ?? target, into !== undefined);
  if (call.values('moved').length > 0) for (const source of all) ROLE_OPERATIONS.delete?.(call, source);
  // What is written through a link is written where it leads. A relative one starts from the link's own folder.
  for (const source of call.values('linked').length > 0 ? all : []) {
    const beside = call.find(into ?? target)?.[0]?.path ?? '/';
    const base = into || call.analysis.kind(beside) === 'folder' ? beside : normalPath(`${beside}/..`);
    const symbolic = call.has('-s', '--symbolic') && !call.has('-r', '--relative') && !source.open;
    call.write(symbolic ? { text: joinPath(base, source.text) } : source);
  }
}

const ROLE_OPERATIONS: Partial<Record<Role, (call: Invocation, value: Value) => void>> = {
  ask: (call) => call.ask('ask'),
  setting: (call, { text, open }) => (open || !isHarmlessSetting(text) ? call.ask('ask') : undefined),
  filter: readFilter,
  read: (call, value) => call.read(value),
  search: (call, value) => call.read(value, { tree: searchedTree(call), namesOnly: call.spec.prints === 'paths' }),
  list: (call, value) => call.read(value, { namesOnly: true }),
  revision(call, value) {
    if (value.open && !value.among) return call.read({ text: '.' });
    // `HEAD:.env` shows that file. Two folders, of which one lies outside the repository, are compared file by file.
    const isOutside = call.operands.some(({ text }) => /^(?:\/|\.\.\/)/.test(text)) && call.operands.length === 2;
    call.read({ ...value, text: value.text.replace(/^.*:/s, '') }, { tree: isOutside ? {} : undefined });
  },
  ref(call, { text }) {
    call.add({ kind: 'record', dir: call.dir });
    if (call.name === 'git tag') call.analysis.tags.add(text);
  },
  write(call, value) {
    call.write(value);
    // As curl's `-o` does, it may count from the folder that another option names.
    for (const folder of call.values('into')) call.write(concat([folder, { text: '/' }, value]));
  },
  mode(call, value) {
    call.write(value);
    // A later `cd` into it would fail, and the command after that would run in another folder.
    const mayClose =
      call.name === 'chmod' && !(call.values('text')[0]?.text ?? '').split(',').every((mode) => KEEPS_ENTRY.test(mode));
    if (mayClose && call.find(value)?.some(({ path, tree }) => !tree && call.analysis.machine.kind(path) === 'folder'))
      call.ask('ask');
  },
  edit(call, value) {
    call.read(value);
    for (const { path, tree } of call.places(value))
      call.add({ kind: 'write', path, tree: tree ?? (call.analysis.kind(path) === 'folder' ? {} : undefined) });
  },
  delete(call, value) {
    // No grant covers deleting what Weir cannot name.
    if (!call.find(value)) call.ask('ask');
    // `link/` is the folder that the link leads to.
    for (const { path, tree } of call.places(value))
      call.add({ kind: 'delete', path: /\/\.?$/.test(value.text) ? `${path}/` : path, tree });
  },
  mkdir(call, value) {
    for (const { path } of call.places(value))
      call.add({ kind: 'mkdir', path, ...(call.name.startsWith('git ') && { filled: true }) });
  },
  patch(call, value) {
    checkStripping(call);
    const file = value.text === '-' ? call.streams.inputFile : call.places(value)[0]?.path;
    const { input } = call.streams;
    call.add({
      kind: 'patch',
      path: call.dir,
      file,
      text: file === undefined && !input?.open ? input?.text : undefined,
    });
  },
  url: (call, value) =>
    contact(
      call,
      value,
      lists(call.spec.does, 'send') || call.values('data', 'upload').some(({ text }) => !PLAIN_HEADER.test(text)),
    ),
  data(call, value) {
    const [, file] = /^(?:[^=@]*=?@|[^=]*=<)([^;]+)/.exec(value.text) ?? [];
    // What is not known may begin with `@`.
    const start = call.option('-F', '--field', '--form').includes(value) ? /(?:^|=)[$`]/ : /^[$`]/;
    if (file !== undefined || (value.open && start.test(value.text))) call.read({ ...value, text: file ?? value.text });
  },
  upload: (call, value) => call.read(value, { tree: {} }),
  package(call, value) {
    const spec = call.destination(value);
    if (spec === undefined) return;
    call.add({ kind: 'package', ecosystem: call.spec.ecosystem ?? 'system', spec, dir: call.dir });
    if (!/^[./]/.test(spec)) call.add({ kind: 'output', label: 'outside' });
  },
  requirements(call, value) {
    if (/^[a-z+]+:/i.test(value.text)) ROLE_OPERATIONS.package?.(call, value);
    // An installer quotes the lines that it cannot read.
    else call.read(value);
    for (const { path } of call.places(value))
      call.add({ kind: 'sync', ecosystem: call.spec.ecosystem ?? 'system', dir: call.dir, file: path });
    call.add({ kind: 'unconfined', why: 'uses the network' });
    call.add({ kind: 'output', label: 'outside' });
  },
  tool: runTool,
  script: runScript,
  load: (call, value) =>
    /^[./]/.test(value.text) || value.open
      ? runFile(call, value, [])
      : /:\W|^data:/.test(value.text)
        ? call.ask('unknown')
        : loadCode(call, value),
  module: runModule,
  task: runTask,
  code: runCode,
  shell: runShell,
  command: (call, value) => call.run([value, ...call.parsed.rest]),
  passed: (call, value) => passArguments(call, [value]),
};

export function applyRoles(call: Invocation): void {
  for (const value of call.values('dir')) {
    const [place, ...others] = call.find(value) ?? [];
    call.scope = { ...call.scope, cwd: place && !place.tree && others.length === 0 ? place.path : undefined };
  }
  const { does, ecosystem, reader } = call.spec;
  const runs = lists(does, 'run') || call.values('script').length > 0;
  // No description of a toolchain's program is sure that a text is neither a file nor an address.
  const takesAny = !reader && (runs || ecosystem !== undefined) && !lists(does, 'lookup');
  for (const { role, value, option } of call.parsed.arguments) {
    // A reader takes the command on itself.
    if (role !== 'command' || !reader) ROLE_OPERATIONS[role]?.(call, value);
    if (
      (option === undefined ? takesAny && value.text.includes('/') : runs) &&
      /^(?:text|flag)$/.test(role) &&
      value.text
    )
      passArguments(call, [value]);
  }
  transfer(call);
}

/** What each word under `does` means. docs/coding.md lists them. */
import { type Action, lists, wordsOf } from './commands.js';
import type { Invocation } from './invocation.js';
import { type Argument, listsOption } from './options.js';
import { baseName, joinPath } from './paths.js';
import { pathspec } from './pathspecs.js';
import { runTask } from './running.js';
import type { Value } from './values.js';

export function talkToRemote(
  call: Invocation,
  access: 'pull' | 'view' | 'push',
  named = call.values('remote', 'repo'),
): void {
  // An item such as a pull request may be given as a link, which names its repository.
  const linked = call
    .values('item')
    .filter(({ text, open }) => text.includes('://') || (access === 'push' && open && open !== 'number'));
  const remotes = [...named, ...linked].map((value) => call.destination(value));
  for (const remote of remotes.length > 0 ? remotes : [undefined])
    call.add({ kind: 'remote', access, dir: call.dir, remote, data: access === 'pull' ? undefined : call.data });
  if (access === 'view') call.add({ kind: 'output', label: 'outside' });
}

/** Whether a search's terms may name other repositories. */
export function widensSearch({ text, open }: Value): boolean {
  return open === 'anything' || (open === 'text' && text.startsWith('$')) || /\b(?:repo|org|user|owner):/i.test(text);
}

/** Weir reads a patch's names with one leading folder taken off, or none. */
export function checkStripping(call: Invocation): void {
  const given = call.option('-p', '--strip');
  const takesLastName = call.name === 'patch' && given.length === 0 && call.operands.length === 0;
  if (takesLastName || given.some(({ text, open }) => open || !/^[01]$/.test(text))) call.ask('ask');
}

/** Saves each address under its last name. */
function save(call: Invocation): void {
  // To curl, each `-o` and `-O` is for one address.
  if (call.values('write').length > 0 && call.name !== 'curl') return;
  const [folder = { text: '.' }] = call.values('into');
  for (const { text } of call.values('url')) {
    const name = baseName(text.replace(/^\w+:\/\/[^/]*|[?#].*$/g, '')) || 'index.html';
    if (name.includes('%')) call.ask('unresolved');
    for (const { path } of call.places(folder)) call.add({ kind: 'write', path: joinPath(path, name) });
  }
}

export function unpack(call: Invocation): void {
  const [archive] = call.values('archive').filter(({ text }) => text !== '-');
  const [folder = { text: '.' }] = call.values('into');
  const file = archive ? call.places(archive)[0]?.path : call.streams.inputFile;
  // An archive that this line writes is not the one on disk.
  const known = file !== undefined && call.analysis.kind(file) !== 'changed' ? file : undefined;
  if (file !== undefined) call.add({ kind: 'read', path: file });
  for (const { path } of call.places(folder)) call.add({ kind: 'unpack', path, archive: known });
}

/** The files that a git command's operands name, or all of the repository's. */
function named(call: Invocation, values = call.operands): string[] {
  const places = (values.length > 0 ? values : [{ text: ':/' }]).flatMap((value) => pathspec(call, value));
  return places.map(({ path }) => path);
}

function stage(call: Invocation): void {
  call.add({ kind: 'record', dir: call.dir });
  for (const path of named(call)) call.add({ kind: 'stage', path, force: call.has('-f', '--force') });
}

function sweep(call: Invocation): void {
  const force = call.has('-a', '--all', '-x', '-X');
  for (const path of named(call, call.values('list'))) {
    call.add({ kind: 'sweep', path, force });
    // A stash is a commit.
    if (call.name.includes('stash')) call.add({ kind: 'stage', path, force });
  }
}

function message(call: Invocation): void {
  const files = call.values('read').flatMap((value) => call.find(value) ?? []);
  const given = [...call.option('-m', '--message'), call.streams.input].map((value) => value?.text);
  for (const text of [...given, ...files.map(({ path }) => call.analysis.read(path))])
    if (text) call.add({ kind: 'message', text });
}

function diff(call: Invocation): void {
  // Dozens of options show the changes, so only those that are listed by name leave them out.
  const isBrief = call.has('--name-only', '--name-status', '--stat') || /(?:log|status|list)$/.test(call.name);
  const isListed = ({ option = '-1' }: Argument): boolean => /^-\d+$/.test(option) || listsOption(call.spec, option);
  if (isBrief && call.parsed.arguments.every(isListed)) return;
  // The files that it is limited to are judged as reads.
  const isPath = (value: Value): boolean =>
    value.text.includes(':') ||
    (!/^\.\/?$/.test(value.text) &&
      call.find(value)?.some(({ path }) => call.analysis.kind(path) !== 'missing') === true);
  const committed =
    (!/^git (?:diff|status)$/.test(call.name) || call.operands.length > 0) && !call.operands.some(isPath);
  call.add({ kind: 'diff', dir: call.dir, committed });
}

const ACTION_OPERATIONS: Record<Action, (call: Invocation) => void> = {
  run: (call) => call.add({ kind: 'run', dir: call.dir }),
  task: (call) => runTask(call, { text: call.parsed.subcommands.at(-1)?.replace(/^t$/, 'test') ?? '' }),
  hooks: (call) => call.add({ kind: 'hooks', dir: call.dir, names: call.has('--no-verify') ? 'unverified' : 'all' }),
  sync(call) {
    call.add({ kind: 'sync', ecosystem: call.spec.ecosystem ?? 'system', dir: call.dir });
    // A build seldom has anything to fetch. An installer prints its packages' notices and their scripts' errors.
    if (lists(call.spec.does, 'run') || call.values('task').length > 0) return;
    call.add({ kind: 'unconfined', why: 'uses the network' });
    call.add({ kind: 'output', label: 'outside' });
  },
  // The role `url` reads it.
  send: () => {},
  save,
  lookup(call) {
    // A package may be given as an address, which is then fetched.
    if (call.operands.some(({ text, open }) => open || /:\/\/|^git(?:hub|lab)?[:+@]/.test(text))) call.ask('ask');
    // To npm, `owner/name` is a repository.
    const sought = call.spec.ecosystem === 'npm' && !call.name.endsWith('search') ? call.operands[0]?.text : undefined;
    if (/[/:]/.test(sought?.replace(/^@[\w.-]+\//, '') ?? '')) call.ask('ask');
    call.add({ kind: 'lookup', query: call.data });
  },
  pull: (call) => talkToRemote(call, 'pull'),
  view(call) {
    talkToRemote(call, 'view');
    if (call.option('-S', '--search').some(widensSearch)) call.add({ kind: 'output', label: 'unknown', printed: true });
  },
  push: (call) => talkToRemote(call, 'push'),
  checkout: (call) => call.add({ kind: 'checkout', dir: call.dir }),
  switch(call) {
    call.add({ kind: 'switch', dir: call.dir });
    call.add({ kind: 'hooks', dir: call.dir, names: 'checkout' });
    if (call.name === 'git reset' || (call.has('--staged') && !call.has('-W', '--worktree'))) return;
    for (const { path } of call.operands.flatMap((value) => call.find(value) ?? []))
      if (call.analysis.kind(path) === 'file') call.add({ kind: 'sweep', path, force: true, restores: true });
  },
  record: (call) => call.add({ kind: 'record', dir: call.dir }),
  sweep,
  wait: (call) => call.add({ kind: 'wait' }),
  stage,
  diff,
  message,
  // An option may have turned the archive into a file that is only listed.
  unpack: (call) => (call.values('archive').length > 0 ? unpack(call) : undefined),
  patch(call) {
    const { input, inputFile: file } = call.streams;
    const text = call.operands[0] ?? input;
    checkStripping(call);
    if (call.values('patch').length === 0)
      call.add({
        kind: 'patch',
        path: call.dir,
        file,
        text: text?.open ? undefined : text?.text,
        envelope: call.name !== 'patch',
      });
  },
  publish: (call) => call.ask('publish'),
  force: (call) => call.ask('force'),
  discard: (call) => call.ask('discard'),
  change: (call) => call.ask('change'),
  ask: (call) => call.ask('ask'),
  opaque: (call) => call.ask('unknown'),
  self: (call) => call.add({ kind: 'self', command: call.text }),
  outside: (call) => call.add({ kind: 'output', label: 'outside' }),
  private: (call) => call.add({ kind: 'output', label: 'private' }),
};

export function applyActions(call: Invocation): void {
  for (const action of new Set(wordsOf(call.spec.does))) ACTION_OPERATIONS[action as Action](call);
}

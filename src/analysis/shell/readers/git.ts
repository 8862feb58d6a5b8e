import { talkToRemote } from '../actions.js';
import type { Invocation } from '../invocation.js';
import { baseName } from '../paths.js';
import { contact, isHarmlessSetting } from '../roles.js';
import type { Value } from '../values.js';

/** Hosts keep every stranger's proposed change under these names, in the project's own remote. */
const STRANGERS_REF = /^\+?(?:refs\/)?(?:pull|merge-requests|pull-requests|changes)\/|^[\da-f]{40}$|refs\/\*/;

export function readPush(call: Invocation): void {
  for (const refspec of call.operands.slice(1)) {
    if (refspec.open && refspec.open !== 'word' && refspec.open !== 'number') call.ask('unresolved');
    if (/^[+:]/.test(refspec.text)) call.ask('force');
    // A tag often starts a release.
    if (/refs\/tags\/|^tag$|(?:^|:)v?\d+\.\d+\.\d/.test(refspec.text)) call.ask('publish');
  }
}

export function readFetch(call: Invocation): void {
  const [remote, ...refspecs] = call.operands;
  const foreignRemote = remote !== undefined && /[/:]/.test(remote.text);
  for (const { text, open } of refspecs.length > 0 ? refspecs : [{ text: '', open: undefined }]) {
    if (!foreignRemote && !STRANGERS_REF.test(text) && (!open || open === 'word')) continue;
    call.add({
      kind: 'checkout',
      dir: call.dir,
      ref: call.name.endsWith('pull') ? undefined : (text.split(':')[1] ?? 'FETCH_HEAD'),
    });
  }
}

export function readClone(call: Invocation): void {
  const [source, target] = call.operands;
  if (!source) return;
  if (/^[./~]/.test(source.text)) call.read(source, { tree: {} });
  else talkToRemote(call, 'pull', [source]);
  const folder = target ?? { ...source, text: baseName(source.text.replace(/^.*:/, '')).replace(/\.git$/, '') };
  for (const { path } of call.places(folder)) call.add({ kind: 'unpack', path });
}

export function readGitConfig(call: Invocation): void {
  const operands = call.operands.map(({ text }) => text);
  const reads =
    call.has('-l', '--list', '--get', '--get-all', '--get-regexp') || /^(?:get|list)$/.test(operands[0] ?? '');
  const changes =
    call.has('--unset', '--unset-all', '-e', '--edit', '--remove-section', '--rename-section') ||
    operands[0] === 'edit';
  if (reads || (!changes && operands.length <= 1)) return;
  const local = !call.has('--global', '--system', '-f', '--file') && !call.operands.some(({ open }) => open);
  if (!local || !isHarmlessSetting(operands.filter((word) => word !== 'set').join('='))) call.ask('change');
}

export function readGhApi(call: Invocation): void {
  const [endpoint] = call.operands;
  const path = endpoint && call.exact(endpoint.open === 'number' ? { text: endpoint.text } : endpoint);
  if (endpoint === undefined || path === undefined) return;
  const [method] = call
    .option('-X', '--method')
    .map(({ text }) => text.toUpperCase())
    .slice(-1);
  const fields = call.values('data', 'upload');
  const isQuery =
    path === 'graphql' && fields.every(({ text, open }) => !open && !/mutation|=@/.test(text)) && !call.has('--input');
  const writes = method === undefined || path === 'graphql' ? fields.length > 0 && !isQuery : method !== 'GET';
  const [, slug, rest = ''] = /^\/?repos\/([^/]+\/[^/?]+)(.*)$/.exec(path) ?? [];
  const named = slug === undefined || /^(?:\{owner\}\/\{repo\}|:owner\/:repo)$/.test(slug) ? [] : [{ text: slug }];
  if (path.includes('://')) contact(call, endpoint, writes);
  else if (/\.\.|%2e/i.test(path)) call.ask('unresolved');
  else if (!writes) {
    if (slug === undefined) call.add({ kind: 'lookup', query: call.data });
    // A query can read any repository that the user can.
    if (path === 'graphql') call.add({ kind: 'output', label: 'unknown' });
    talkToRemote(call, 'view', named);
  } else if (
    slug !== undefined &&
    method !== 'DELETE' &&
    /^\/(?:issues|pulls)(?:\/\d+\/(?:comments(?:\/\d+\/replies)?|labels))?$/.test(rest)
  ) {
    talkToRemote(call, 'push', named);
    call.add({ kind: 'output', label: 'outside' });
  } else call.ask('change');
}

/** Files that are taken from another commit are written, and what was fetched last may be a stranger's. */
export function readCheckout(call: Invocation): void {
  const [first, ...rest] = call.operands;
  const restores = call.name.endsWith('restore');
  const source = restores ? call.option('-s', '--source')[0] : first;
  if (source?.text.includes('FETCH_HEAD')) call.add({ kind: 'checkout', dir: call.dir });
  const replacesAll =
    call.has('-f', '--force', '--discard-changes') || call.operands.some(({ text }) => /^(?:\.\/?|:\/)$/.test(text));
  const keepsFiles = call.has('-S', '--staged') && !call.has('-W', '--worktree');
  if (/(?:checkout|switch|restore)$/.test(call.name) && replacesAll && !keepsFiles) call.ask('discard');
  const afterDashes = call.argv[call.argv.indexOf(source ?? { text: '' }) - 1]?.text === '--';
  const isCommit = source && source.text !== 'HEAD' && !afterDashes && (restores || !isFile(call, source));
  if (!isCommit || !(restores || call.name.endsWith('checkout'))) return;
  for (const value of restores ? call.operands : rest) {
    // git expands a pattern itself, among the other commit's files.
    if (/^:|[*?[]/.test(value.text)) call.ask('unresolved');
    for (const { path } of call.places(value))
      call.add({ kind: 'write', path, tree: call.analysis.kind(path) === 'file' ? undefined : {} });
  }
}

function isFile(call: Invocation, value: Value): boolean {
  return (
    !call.argv.some(({ text }) => text === '--') &&
    call.find(value)?.some(({ path }) => call.analysis.kind(path) === 'file') === true
  );
}

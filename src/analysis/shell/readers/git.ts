import { talkToRemote, widensSearch } from '../actions.js';
import type { Invocation } from '../invocation.js';
import { baseName, joinPath } from '../paths.js';
import { pathspec } from '../pathspecs.js';
import { contact, isHarmlessSetting } from '../roles.js';
import type { Value } from '../values.js';

/** Hosts keep every stranger's proposed change under these names, in the project's own remote. */
const STRANGERS_REF =
  /^\+?(?:refs\/)?(?:pull|merge-requests|pull-requests|changes)\/|^\+?[\da-fA-F]{40}|^\+?(?:refs\/)?[^/:]*\*/;

const RESOLVES_THREADS =
  /^query=mutation\w*(?:\([$\w:!,]*\))?\{(?:(?:\w+:)?(?:un)?resolveReviewThread\(input:\{threadId:(?:"[\w=-]+"|\$\w+)\}\)\{(?:thread\{[\w,]+\}|clientMutationId)\},?)+\}$/;
/** Opening, editing and commenting on issues and pull requests. Merging and reviewing are not among them. */
const UPKEEP =
  /^\/(?:issues|pulls)(?:\/\d+(?:\/(?:comments(?:\/\d+\/replies)?|labels|reactions|requested_reviewers))?|\/comments\/\d+(?:\/(?:reactions|replies))?)?$/;
/** Of the paths outside a repository, those that show nothing private. */
const TELLS_NOTHING = /^\/?(?:user|users\/[\w-]+|rate_limit|meta|licenses\b.*|advisories\b.*)$/;
/** Fields that reach past the project's own repository, or tell of the user. */
const OTHER_PLACES =
  /\b(?:search|nodes?\s*\(|organization|user\s*\(|repositor(?:ies|yOwner)|gists?|resource|enterprise|\w+Repositor\w+|viewer\s*\{(?!\s*login\s*\}))/;

/** Sections that hold no credential, as `http.extraheader` and `github.token` do. */
const PLAIN_KEY =
  /^\^?(?:user|core|remote|branch|init|pull|push|fetch|commit|tag|merge|rebase|diff|color|gpg|extensions|submodule)\\?\.[^|]*$/i;

function isTag({ analysis, scope }: Invocation, ref: string): boolean {
  const { machine } = analysis;
  const name = ref.replace(/^\+?(?:tags\/)?|:.*/g, '');
  const checkout = machine.repository(scope.cwd ?? '/') ?? '/';
  const [, linked = '.git'] =
    /^gitdir: *(.+?)(?:\/worktrees\/[^/]+)?\s*$/.exec(machine.read(`${checkout}/.git`) ?? '') ?? [];
  const folder = joinPath(checkout, linked);
  return (
    analysis.tags.has(name) ||
    machine.kind(`${folder}/refs/tags/${name}`) === 'file' ||
    machine.read(`${folder}/packed-refs`)?.includes(` refs/tags/${name}\n`) === true
  );
}

/** Commands that print the current branch, or its commit. Any other word may be a tag's name, or a stranger's ref. */
const CURRENT =
  /\$\(git (?:-C \S+ )?(?:branch --show-current|(?:rev-parse|symbolic-ref)(?: --short| --abbrev-ref| -q)* HEAD)(?: 2>\/dev\/null)?\)|(?<=\/)\$(?:USER|\(whoami\))/g;

function isUnknownRef({ text, open }: Value): boolean {
  return open === 'word' ? /[$`]/.test(text.replace(CURRENT, '')) : open !== undefined && open !== 'number';
}

export function readPush(call: Invocation): void {
  for (const refspec of call.operands.slice(1)) {
    if (isUnknownRef(refspec)) call.ask('ask');
    if (/^[+:]/.test(refspec.text)) call.ask('force');
    // A tag often starts a release.
    const mayBeTag = /(?:^|[:+])refs\/(?!heads\/|remotes\/|notes\/|for\/)|^\+?[^/]*\*|^tag$|(?:^|:)v?\d+\.\d+\.\d/;
    if (mayBeTag.test(refspec.text) || isTag(call, refspec.text)) call.ask('publish');
  }
}

export function readFetch(call: Invocation): void {
  const [remote, ...refspecs] = call.operands;
  const foreignRemote = remote !== undefined && /[/:]/.test(remote.text);
  for (const { text, open } of refspecs.length > 0 ? refspecs : [{ text: '', open: undefined }]) {
    if (!foreignRemote && !STRANGERS_REF.test(text) && open !== 'number' && !isUnknownRef({ text, open })) continue;
    call.add({
      kind: 'checkout',
      dir: call.dir,
      ref: call.name.endsWith('pull') ? undefined : (text.split(':')[1] ?? 'FETCH_HEAD'),
    });
  }
}

export function readClone(call: Invocation): void {
  // `gh repo clone` hands what follows `--` to git.
  const handed = call.name.startsWith('git ') ? [] : call.operands.filter((value) => isAfterDashes(call, value));
  const [source, target] = call.operands.filter((value) => !handed.includes(value));
  if (handed.length > 0) call.run([{ text: 'git' }, { text: 'clone' }, ...handed]);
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
  if (reads || (!changes && operands.length <= 1)) {
    const key = operands.find((word) => word !== 'get') ?? '';
    if (!PLAIN_KEY.test(key)) call.add({ kind: 'output', label: 'variable' });
    return;
  }
  call.add({ kind: 'record', dir: call.dir });
  const local = !call.has('--global', '--system', '-f', '--file') && !call.operands.some(({ open }) => open);
  // A harmless setting means something else in another section.
  if (
    !local ||
    call.has('--rename-section', '--remove-section') ||
    !isHarmlessSetting(operands.filter((word) => word !== 'set').join('='))
  )
    call.ask('change');
}

/** The repositories that a GraphQL query reads, if it reads nothing else. */
function repositoriesIn(query: string, fields: Value[]): Value[] | undefined {
  if (OTHER_PLACES.test(query)) return undefined;
  const given = (list: string, key: string): string | undefined => {
    const [, literal, variable] = new RegExp(`\\b${key}\\s*:\\s*(?:"([\\w.-]+)"|\\$(\\w+))`).exec(list) ?? [];
    const field = fields.findLast(({ text }) => text.startsWith(`${variable}=`));
    return literal ?? (field?.open ? undefined : field?.text.replace(/^\w+=/, ''));
  };
  const slugs = [...query.matchAll(/\brepository\b[^({]*\(([^)]*)\)/g)].map(
    ([, list = '']) => `${given(list, 'owner') ?? ''}/${given(list, 'name') ?? ''}`,
  );
  return slugs.every((slug) => /^[\w.-]+\/[\w.-]+$/.test(slug)) ? slugs.map((text) => ({ text })) : undefined;
}

export function readGhApi(call: Invocation): void {
  const [endpoint] = call.operands;
  const path = endpoint && call.destination(endpoint.open === 'number' ? { text: endpoint.text } : endpoint);
  if (endpoint === undefined || path === undefined) return;
  const [method] = call
    .option('-X', '--method')
    .map(({ text }) => text.toUpperCase())
    .slice(-1);
  const fields = call.values('data', 'upload');
  const [query = ''] = fields.flatMap(({ text, open }) => (!open && text.startsWith('query=') ? [text] : []));
  const isPlain =
    path === 'graphql' &&
    query !== '' &&
    !call.has('--input') &&
    fields.filter(({ text, open }) => text.startsWith('query') || (open && !/^\w+=/.test(text))).length === 1;
  const isQuery = isPlain && !query.includes('mutation') && !fields.some(({ text }) => text.includes('=@'));
  // Marking a review's thread as resolved says nothing to anyone.
  if (isPlain && RESOLVES_THREADS.test(query.replace(/\s+/g, ''))) {
    talkToRemote(call, 'push', []);
    call.add({ kind: 'output', label: 'outside' });
    return;
  }
  const writes = method === undefined || path === 'graphql' ? fields.length > 0 && !isQuery : method !== 'GET';
  const [, slug, rest = ''] = /^\/?repos\/([^/]+\/[^/?]+)(.*)$/.exec(path) ?? [];
  const named = slug === undefined || /^(?:\{owner\}\/\{repo\}|:owner\/:repo)$/.test(slug) ? [] : [{ text: slug }];
  // Another base is another place to merge into.
  const movesBase = /^\/pulls\/\d+$/.test(rest) && fields.some(({ text }) => !/^(?:title|body|state)=/.test(text));
  if (path.includes('://')) contact(call, endpoint, writes);
  else if (/\.\.|%2e/i.test(path)) call.ask('ask');
  else if (!writes) {
    if (slug === undefined) call.add({ kind: 'lookup', query: call.data });
    const queried =
      path === 'graphql'
        ? repositoriesIn(query, fields)
        : slug !== undefined || TELLS_NOTHING.test(path)
          ? named
          : undefined;
    // A query can read any repository that the user can.
    if (!queried) call.add({ kind: 'output', label: 'unknown', printed: true });
    talkToRemote(call, 'view', queried ?? []);
  } else if (slug !== undefined && method !== 'DELETE' && UPKEEP.test(rest) && !movesBase) {
    talkToRemote(call, 'push', named);
    call.add({ kind: 'output', label: 'outside' });
  } else call.ask('change');
}

/** A search or a gist shows whatever the user can read, unless it is kept to named repositories. */
export function readGhSearch(call: Invocation): void {
  const widens = call.operands.some((value) => value.open || widensSearch(value) || /\bOR\b/i.test(value.text));
  const isPublic = call.argv.some(({ text }, at) =>
    /^--visibility[= ]public\b/.test(`${text} ${call.argv[at + 1]?.text}`),
  );
  if (isPublic && !widens) return;
  if (call.values('repo').length > 0 && !widens && !call.has('--owner')) talkToRemote(call, 'view');
  else call.add({ kind: 'output', label: 'unknown', printed: true });
}

/** Files that are taken from another commit are written, and what was fetched last may be a stranger's. */
export function readCheckout(call: Invocation): void {
  const [first, ...rest] = call.operands;
  const restores = call.name.endsWith('restore');
  const source = restores ? call.option('-s', '--source')[0] : first;
  if (source?.text.includes('FETCH_HEAD')) call.add({ kind: 'checkout', dir: call.dir });
  const keepsFiles = call.has('-S', '--staged') && !call.has('-W', '--worktree');
  const isBranch = (value: Value): boolean =>
    value === first &&
    !restores &&
    (value.open ? value.open === 'word' : /^[\w@][\w./@~^-]*$/.test(value.text)) &&
    (rest.length > 0 || call.has('-b', '-B') || call.analysis.kind(joinPath(call.dir, value.text)) !== 'folder');
  const paths = call.name.endsWith('switch')
    ? []
    : call.operands.filter((value) => !isBranch(value) || isAfterDashes(call, value));
  const replacesMany =
    call.has('-f', '--force', '--discard-changes') ||
    paths.some((value) => pathspec(call, value).some(({ many }) => many));
  if (/(?:checkout|switch|restore)$/.test(call.name) && replacesMany && !keepsFiles) call.ask('discard');
  const isCommit =
    source && source.text !== 'HEAD' && !isAfterDashes(call, source) && (restores || !isFile(call, source));
  if (!isCommit || !(restores || call.name.endsWith('checkout'))) return;
  for (const value of restores ? call.operands : rest)
    for (const { path, many } of pathspec(call, value)) call.add({ kind: 'write', path, tree: many ? {} : undefined });
}

export function readGitRm(call: Invocation): void {
  if (call.has('--cached', '-n', '--dry-run')) return;
  for (const value of call.operands) for (const { path } of pathspec(call, value)) call.add({ kind: 'delete', path });
}

function isAfterDashes({ argv }: Invocation, value: Value): boolean {
  return argv.slice(0, Math.max(0, argv.indexOf(value))).some(({ text }) => text === '--');
}

function isFile(call: Invocation, value: Value): boolean {
  return (
    !call.argv.some(({ text }) => text === '--') &&
    call.find(value)?.some(({ path }) => call.analysis.kind(path) === 'file') === true
  );
}

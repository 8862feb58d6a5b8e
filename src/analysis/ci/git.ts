/** The part of git that a CI job may use: local work, and a plain push of a branch that is new. */
import type { CommandSpec } from '../shell/commands.js';
import type { Invocation } from '../shell/invocation.js';
import { joinPath } from '../shell/paths.js';
import { readText, statOf } from '../workspace/files.js';
import { defaultRemoteOf, gitFolders, headOf } from '../workspace/repository.js';
import { type Job, Refused } from './job.js';

const LOOKS =
  'status diff log show shortlog blame grep ls-files ls-tree cat-file rev-parse rev-list describe merge-base name-rev show-ref for-each-ref check-ignore diff-tree range-diff version';
const BRINGS_FILES = 'checkout switch restore reset merge cherry-pick revert rebase stash pull apply mv';
const MOVES_HEAD = /^(?:checkout|switch|rebase|stash|branch)$/;
const NAMES_AUTHOR = /^user\.(?:name|email)(?:=|$)/i;
/** git reads the others as a ref of another kind, or as `heads/main`. */
const PLAIN_BRANCH = /^(?!(?:refs|heads|tags|remotes|notes|origin)\/|(?:stash|(?:[A-Z]+_)*HEAD)$|.*\.\.)\w[\w./-]*$/;
/** Settings under which a branch is not pushed to its own name alone. */
const REDIRECTS_PUSH = /^\s*(?:push\s*=|mirror\b|followtags\b|default\s*=\s*"?(?:upstream|tracking|matching))/im;

/** A pull request's ref, a commit by its hash, or many refs: a fork's commits are in the repository under these. */
const MAY_BE_A_FORKS = /^\+?(?:(?:refs\/)?pull\/|refs\/(?!heads\/)|[\da-f]{40,}(?::|$))/i;

/** Only the subcommand is sought here. The policy's own description of git judges all but a push. */
export const GIT: CommandSpec = {
  options: { dir: '-C', setting: '-c', flag: '-P --no-pager --version' },
  args: 'command',
};
const PUSH_OPTION = /^(?:-[uqv]+|--(?:set-upstream|quiet|verbose|porcelain|progress|no-verify|no-follow-tags))$/;

function hasRef(folder: string, ref: string): boolean {
  return Boolean(statOf(`${folder}/${ref}`) || readText(`${folder}/packed-refs`)?.includes(` ${ref}\n`));
}

/** By the list that `weir init --ci` took from the remote, or because the checkout has fetched it. */
function isTaken(job: Job, folder: string, branch: string): boolean {
  const { existingBranches = [] } = job.context.policy.workspace.ci as { existingBranches?: string[] };
  const taken = [...existingBranches, 'main', 'master', job.given('defaultBranch')];
  const ref = `refs/remotes/origin/${branch}`;
  const wasMadeHere = /^0{40,} .*\tupdate by push\n/.test(readText(`${folder}/logs/${ref}`) ?? '');
  return taken.some((name) => name?.toLowerCase() === branch.toLowerCase()) || (hasRef(folder, ref) && !wasMadeHere);
}

function branchOf(job: Job, checkout: string, refspec: string, isRedirected: boolean): string {
  const [, source, full, target] = /^([\w@][\w./~^-]*)(?::(refs\/heads\/)?(.+))?$/.exec(refspec) ?? [];
  if (source === undefined) throw new Refused('force, delete or push many refs');
  const isHead = source === 'HEAD' || source === '@';
  // An unqualified target is of its source's kind, which may be a tag.
  const isUnsure = target === undefined ? isRedirected : !full && !isHead && source !== target;
  if (isUnsure) throw new Refused('push to a ref that Weir cannot be sure of: write HEAD:refs/heads/NAME');
  job.head.pushed ||= isHead && target === undefined;
  const branch =
    target ??
    (isHead ? headOf(checkout).replace(/^(?!ref: ).*|^ref: refs\/heads\//, '') : source.replace(/^refs\/heads\//, ''));
  const { common } = gitFolders(checkout);
  if (!PLAIN_BRANCH.test(branch) || hasRef(common, `refs/tags/${branch}`) || /^v?\d+\.\d+/.test(branch))
    throw new Refused('push a tag, or something else that is no plain branch');
  if (isTaken(job, common, branch)) throw new Refused('push to the default branch, or to one that exists already');
  return branch;
}

function readPush(job: Job, call: Invocation, dir: string | undefined, words: string[]): void {
  const checkout = job.checkoutAt(dir) ?? job.context.root;
  const [remote = defaultRemoteOf(checkout), ...refspecs] = words.filter((word) => !PUSH_OPTION.test(word));
  if (remote !== 'origin' || refspecs.length > 1) throw new Refused('do more than push one branch to `origin`');
  const { userHome } = job.context;
  const settings = [
    `${gitFolders(checkout).common}/config`,
    `${userHome}/.gitconfig`,
    `${userHome}/.config/git/config`,
  ];
  const branch = branchOf(
    job,
    checkout,
    refspecs[0] ?? 'HEAD',
    settings.some((path) => REDIRECTS_PUSH.test(readText(path) ?? '')),
  );
  call.add({ kind: 'hooks', dir: checkout, names: words.includes('--no-verify') ? 'unverified' : 'all' });
  job.add('ci:push', 'git push', 'push to', { repository: job.repositoriesAt(dir, remote), branch });
}

function isAllowed(verb: string, words: string[]): boolean {
  const operands = words.filter((word) => !word.startsWith('-'));
  if (verb === 'tag') return words.length === 0 || /^(?:-l|--list)$/.test(words[0] ?? '');
  // Other settings, such as `push.default`, decide where a push leads.
  if (verb === 'config') return NAMES_AUTHOR.test(operands[0] ?? '') || operands.length <= 1;
  // A refspec can make a tag.
  if (verb === 'fetch' || verb === 'pull')
    return !operands.some((word) => /:(?:refs\/(?!heads\/)|tags\/|remotes\/)/.test(word));
  return `${LOOKS} ${BRINGS_FILES} add rm commit branch remote ls-remote`.split(' ').includes(verb);
}

/** Checkout actions leave the job's token in the repository's settings: in a remote's address, or as a header. */
function showsToken(job: Job, verb: string, words: string[]): boolean {
  if (!/^(?:config|remote|ls-remote)$/.test(verb) || (verb === 'config' && NAMES_AUTHOR.test(words[0] ?? '')))
    return false;
  const { root } = job.context;
  const settings = readText(`${gitFolders(job.checkoutAt(root) ?? root).common}/config`) ?? '';
  return /:\/\/[^/\s]*@/.test(settings) || (verb === 'config' && /extraheader|\[include/i.test(settings));
}

/** Whether it has said all that the command does. */
export function readGit(job: Job, call: Invocation): boolean {
  const { parsed, operands, analysis } = call;
  const rest = [...operands, ...parsed.rest];
  const [verb = 'version', ...words] = rest.map(({ text }) => text);
  const isPlain =
    parsed.undescribed.length === 0 && call.values('setting').every(({ text }) => NAMES_AUTHOR.test(text));
  const mustBeExact = /^(?:push|config|tag|fetch|pull)$/.test(verb) ? call.argv : operands;
  if (!isPlain || mustBeExact.some(({ open }) => open))
    throw new Refused('use a setting or a value that Weir cannot work out');
  const dir = call.values('dir').reduce((from, { text }) => from && joinPath(from, text), call.scope.cwd);
  if (verb === 'push') {
    readPush(job, call, dir, words);
    return true;
  }
  if (!isAllowed(verb, words)) throw new Refused('do what this job does not allow');
  // Once checked out, they would bring a stranger's settings and hooks.
  if (/^(?:fetch|pull)$/.test(verb) && words.some((word) => MAY_BE_A_FORKS.test(word)))
    throw new Refused("bring in what may be a stranger's commits: read them with `gh pr diff`");
  const onlyLooks = verb === 'branch' && words.every((word) => /^(?:-[arv]+|--show-current|--list|--all)$/.test(word));
  job.head.moved ||= MOVES_HEAD.test(verb) && !onlyLooks;
  const onlyBranches = words.length === 2 && /^(?:checkout -b|switch -c)$/.test(`${verb} ${words[0]}`);
  if (BRINGS_FILES.split(' ').includes(verb) && !onlyBranches)
    job.filesArriveAt = Math.min(job.filesArriveAt, analysis.operations.length);
  if (showsToken(job, verb, words)) call.add({ kind: 'output', label: 'private' });
  return false;
}

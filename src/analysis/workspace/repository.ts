/** What a git checkout says of itself, read from its files: running git could run its hooks and helpers. */
import { folderOf, joinPath, normalPath, pathsAround } from '../shell/paths.js';
import { entriesOf, readText, realPath, statOf } from './files.js';

export type Remotes = Record<string, string[]>;

/** A worktree has a HEAD of its own, and shares the rest. */
export function gitFolders(repository: string): { own: string; common: string } {
  const dotGit = joinPath(repository, '.git');
  const [, linked] = /^gitdir: *(.+)/.exec(readText(dotGit) ?? '') ?? [];
  const own = linked ? joinPath(repository, linked.trim()) : dotGit;
  return { own, common: joinPath(own, readText(`${own}/commondir`)?.trim() ?? '') };
}

function configOf(repository: string): string {
  return readText(`${gitFolders(repository).common}/config`) ?? '';
}

export function headOf(repository: string): string {
  return readText(`${gitFolders(repository).own}/HEAD`)?.trim() ?? '';
}

export function remotesOf(repository: string): Remotes {
  const remotes = new Map<string, string[]>();
  let name: string | undefined;
  for (const line of configOf(repository).split('\n')) {
    if (/^\s*\[/.test(line)) name = /^\s*\[remote "(.*)"\]/.exec(line)?.[1];
    const [, url] = /^\s*(?:push)?url\s*=\s*"?([^"\s]+)/i.exec(line) ?? [];
    if (name !== undefined && url)
      remotes.set(name, [...(remotes.get(name) ?? []), url.replace(/(?<=\/\/)[^/@]*@/, '')]);
  }
  return Object.fromEntries(remotes);
}

/** The remote that git uses when none is named. */
export function defaultRemoteOf(repository: string): string {
  const [config, branch] = [configOf(repository), headOf(repository).replace('ref: refs/heads/', '')];
  const section = config.split(`[branch "${branch}"]`)[1]?.split(/^\s*\[/m)[0] ?? '';
  const setting = (key: string, text: string): string | undefined =>
    new RegExp(`^\\s*${key}\\s*=\\s*(\\S+)`, 'im').exec(text)?.[1];
  return setting('pushremote', section) ?? setting('pushdefault', config) ?? setting('remote', section) ?? 'origin';
}

/** The hooks that a command runs: all of them, those that `--no-verify` leaves, or those of a checkout. */
const HOOKS = {
  all: /^(?!.*\.sample$)/,
  unverified: /^(?:post-[a-z-]+|prepare-commit-msg|reference-transaction)$/,
  checkout: /^(?:post-checkout|post-index-change|reference-transaction)$/,
};

export function hasHooks(repository: string, names: keyof typeof HOOKS): boolean {
  const [, moved] = /^\s*hookspath\s*=\s*"?([^"\n]*)/im.exec(configOf(repository)) ?? [];
  if (moved !== undefined && (names === 'all' || moved.startsWith('~'))) return true;
  // Husky has a stub for every hook, which runs the project's own from the folder above.
  const folder =
    moved === undefined
      ? `${gitFolders(repository).common}/hooks`
      : joinPath(repository, moved.trim().replace(/\/_$/, ''));
  return entriesOf(folder).some(({ name }) => HOOKS[names].test(name));
}

/** What `git clone` and `git init` write. */
const PLAIN_SETTING =
  /^\s*(?:$|\[(?:core|user|extensions|(?:remote|branch) "[^"\\]*")\]\s*$|(?:repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|url|fetch|remote|merge|promisor|partialclonefilter|tagopt|name|email)\s*=[^\\]*$)/i;

/** Whether git, run in `dir`, may find settings that name a program, other than in the repository `own`. */
export function namesPrograms(dir: string, own: string | undefined): boolean {
  const isRepository = (folder: string): boolean =>
    Boolean(statOf(`${folder}/.git`) || statOf(`${folder}/HEAD`)?.isFile());
  const found = pathsAround(dir).find(isRepository);
  if (found === undefined || found === own) return false;
  return (
    !statOf(`${found}/.git`) ||
    configOf(found)
      .split('\n')
      .some((line) => !PLAIN_SETTING.test(line))
  );
}

/** The main checkout and its linked worktrees. Each of them must say so itself, too. */
export function worktreesOf(repository: string): string[] {
  const common = realPath(gitFolders(repository).common);
  const linked = entriesOf(`${common}/worktrees`).map(({ name }) =>
    joinPath(`${common}/worktrees/${name}`, readText(`${common}/worktrees/${name}/gitdir`)?.trim() ?? ''),
  );
  return [common, ...linked]
    .map((dotGit) => realPath(folderOf(normalPath(dotGit))))
    .filter((folder) => realPath(gitFolders(folder).common) === common);
}

export function submodulesOf(repository: string): string[] {
  const paths = readText(`${repository}/.gitmodules`)?.matchAll(/^\s*path\s*=\s*"?([^"\r\n]+)/gm) ?? [];
  return [...paths].map(([, path = '']) => joinPath(repository, path.trim()));
}

/** One spelling for a repository, whether it was given as a URL, for ssh, as a link to one of its pages, or as `owner/name`. */
export function addressOf(remote: string): string {
  if (/^[./~]/.test(remote)) return remote;
  const bare = /^[\w-]+\/[\w.-]+$/.test(remote) ? `github.com/${remote}` : remote;
  const located = bare
    .replace(/^(?:https?|ssh|git):\/\/(?:[\w.:-]+@)?/i, '')
    .replace(/^[\w.-]+@([\w.-]+):(?!\d+\/)/, '$1/');
  return `https://${located.replace(/\/(?:-\/)?(?:pull|issues|merge_requests|actions)\/[\w/#-]*$|(?:\.git)?\/?$/, '')}`;
}

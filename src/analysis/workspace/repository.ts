/** What a git checkout says of itself, read from its files: running git could run its hooks and helpers. */
import { joinPath } from '../shell/paths.js';
import { entriesOf, readText } from './files.js';

export type Remotes = Record<string, string[]>;

/** A worktree has a HEAD of its own, and shares the rest. */
function gitFolders(repository: string): { own: string; common: string } {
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

export function hasHooks(repository: string): boolean {
  const hooks = entriesOf(`${gitFolders(repository).common}/hooks`);
  return hooks.some(({ name }) => !name.endsWith('.sample')) || /^\s*hookspath\s*=/im.test(configOf(repository));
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

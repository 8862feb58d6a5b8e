/** Git's folders for a checkout, found from its files: running git could run a helper that contained code planted. */
import { dirname, join, resolve } from 'node:path';
import { entryAt, realOf, textOf } from './paths.js';

function pathIn(file: string, label = ''): string | undefined {
  const text = textOf(file)?.trim();
  return text?.startsWith(label) ? realOf(resolve(dirname(file), text.slice(label.length).trim())) : undefined;
}

/**
 * In a linked worktree or a submodule `.git` is a file, and the folder lies elsewhere. A forged file could name any
 * folder, so that one counts only if it names this checkout in turn.
 */
export function gitFolder(checkout: string): string | undefined {
  const dotGit = join(checkout, '.git');
  if (entryAt(dotGit)?.isDirectory()) return dotGit;
  const own = pathIn(dotGit, 'gitdir:');
  if (own === undefined) return undefined;
  const common = dirname(dirname(own));
  if (pathIn(join(own, 'gitdir')) === dotGit) return pathIn(join(own, 'commondir')) === common ? common : undefined;
  const [, worktree] = /^\s*worktree\s*=\s*(.+)$/m.exec(textOf(join(own, 'config')) ?? '') ?? [];
  return worktree !== undefined && realOf(resolve(own, worktree)) === checkout ? own : undefined;
}

/** A CI job's checkout keeps its token in git's configuration, and so do some people. */
export function withoutCredentials(config: string): string {
  return config
    .replace(/(?<=https?:\/\/)[^/\s"]*@/gi, '')
    .replace(/^[ \t]*(?:extraheader|helper|\w*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*$/gim, '');
}

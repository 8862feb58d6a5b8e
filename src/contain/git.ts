/** Git's folders for a checkout, found from its files: running git could run a helper that contained code planted. */
import { readdirSync } from 'node:fs';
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

function foldersIn(path: string): string[] {
  const entries = entryAt(path)?.isDirectory() ? readdirSync(path, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
}

/** With those of its worktrees, and of its submodules, whose names may hold slashes. */
export function configFiles(folder: string): string[] {
  const inner = entryAt(join(folder, 'HEAD'))?.isFile()
    ? ['modules', 'worktrees'].flatMap((name) => foldersIn(join(folder, name)))
    : foldersIn(folder);
  return [join(folder, 'config'), join(folder, 'config.worktree'), ...inner.flatMap(configFiles)];
}

/** A CI job's checkout keeps its token in git's configuration, and so do some people. */
export function withoutCredentials(config: string): string {
  return config
    .replace(/(?<=https?:\/\/)[^/\s"]*@/gi, '')
    .replace(/^[ \t]*(?:extraheader|helper|\w*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*$/gim, '');
}

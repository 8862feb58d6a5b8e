/** A home's state as a new session in one folder would find it. */
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { ExpansionContext } from '../analysis/expansion.js';
import { realPath } from '../analysis/workspace/files.js';
import { Workspace } from '../analysis/workspace/workspace.js';
import type { LocalGuard } from '../guard/api.js';
import { createGuard } from '../guard/guard.js';
import { weirHome } from '../guard/home.js';
import { storedMarks, trustedFiles } from '../guard/marked-files.js';
import type { SharedOptions } from './options.js';

export function guardOfHome({ policy, home }: SharedOptions): Promise<LocalGuard> {
  return createGuard({ policy, home: weirHome(home), sweep: false });
}

export async function workspaceAt({ policy, store }: LocalGuard, folder: string): Promise<Workspace> {
  const [root, marks, trusted] = [realPath(resolve(folder)), await storedMarks(store), await trustedFiles(store)];
  const context: ExpansionContext = {
    ...{ policy, root, cwd: root, userHome: homedir(), exposed: false, readPrivate: false, now: Date.now() },
    ...{ history: {}, marks, trusted: () => trusted, userText: () => '' },
  };
  return new Workspace(context);
}

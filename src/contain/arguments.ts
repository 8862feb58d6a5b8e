/** Mounts and namespaces, as bubblewrap's arguments and the open files that those name. */
import { closeSync, mkdirSync, openSync, readlinkSync, writeFileSync } from 'node:fs';
import type { Bubblewrap } from './bubblewrap.js';
import { foldersToPin, type Mount } from './mounts.js';
import { entryAt } from './paths.js';
import { seccompFilter } from './seccomp.js';

/** Linux's flag to open a path without reading it. Node does not name it. */
const O_PATH = 0o10000000;
const FIRST_FILE = 3;
/** Bubblewrap takes 9,000 arguments, and reads the whole mount table again for each mount. */
export const MAX_MOUNTS = 1500;

const ISOLATION = [
  ...['--unshare-user', '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
  // A new session has no terminal to type into.
  ...['--cap-drop', 'ALL', '--new-session', '--die-with-parent', '--as-pid-1'],
];

export class Arguments {
  readonly words: string[] = [...ISOLATION];
  /** The child's descriptors, from 3 on. */
  readonly files: number[] = [];

  /** `scratch` is an empty folder that outlives the command. */
  constructor(
    private readonly bubblewrap: Bubblewrap,
    private readonly scratch: string,
  ) {
    const filter = seccompFilter();
    if (filter) this.words.push('--seccomp', this.holding(filter));
    if (bubblewrap.disablesNesting) this.words.push('--disable-userns');
  }

  /** Where a `temp` mount's files lie outside. */
  folderFor({ path }: Mount): string {
    return `${this.scratch}/${encodeURIComponent(path)}`;
  }

  pass(file: number): string {
    return String(FIRST_FILE + this.files.push(file) - 1);
  }

  mount(mounts: Mount[], project: string): void {
    const pins = foldersToPin(mounts, project);
    if (mounts.length + pins.length > MAX_MOUNTS)
      throw new Error(`the project has more than ${MAX_MOUNTS} places to protect`);
    for (const mount of mounts) {
      // The kernel renames no folder that is a mount point, even under a later mount. Left on top, these would make
      // every `rename` into or out of the folder fail as if it crossed file systems.
      if (mount.path === project && mount.kind === 'write' && pins.length > 0)
        this.words.push(...this.wordsFor(mount), ...pins.flatMap((folder) => ['--tmpfs', folder]));
      this.words.push(...this.wordsFor(mount));
    }
    // Root needs no capability to write the kernel's settings in /proc/sys, some of which name a program to run.
    this.words.push('--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev');
    for (const path of [...mounts.filter(({ kind }) => kind === 'empty').map((each) => each.path), '/'])
      this.words.push('--remount-ro', path);
  }

  close(): void {
    for (const file of this.files.splice(0)) closeSync(file);
  }

  private wordsFor(mount: Mount): string[] {
    const { path } = mount;
    switch (mount.kind) {
      case 'read':
        return ['--ro-bind-fd', this.opened(path), path];
      case 'write':
        return ['--bind-fd', this.opened(path), path];
      case 'cache':
        return this.bubblewrap.overlays ? ['--overlay-src', path, '--tmp-overlay', path] : this.withoutOverlay(path);
      case 'scratch':
      case 'empty':
        return ['--tmpfs', path];
      case 'temp':
        mkdirSync(this.folderFor(mount));
        return ['--bind', this.folderFor(mount), path];
      case 'hide':
        // Mounted without device access, /dev/null refuses to be opened: a masked file never passes for an empty one.
        return entryAt(path)?.isDirectory()
          ? ['--perms', '0000', '--tmpfs', path, '--remount-ro', path]
          : ['--ro-bind', '/dev/null', path];
      case 'text':
        return ['--ro-bind-data', this.holding(mount.text), path];
      case 'link':
        return ['--symlink', mount.target, path];
    }
  }

  /** Downloads cannot be made again without a network, so they stay readable. What can be rebuilt starts empty. */
  private withoutOverlay(path: string): string[] {
    const isRebuilt = /\/(?:go-?build|gocache|golangci-lint|uv|pip|_cacache|mise)$/i.test(path);
    return isRebuilt ? ['--tmpfs', path] : ['--ro-bind-fd', this.opened(path), path];
  }

  /** By descriptor, not by name: other contained code could meanwhile swap the path for a link to the user's keys. */
  private opened(path: string): string {
    const file = openSync(path, O_PATH);
    const number = this.pass(file);
    if (readlinkSync(`/proc/self/fd/${file}`) !== path) throw new Error(`${path} has become a link`);
    return number;
  }

  private holding(content: string | Buffer): string {
    const path = `${this.scratch}/data-${this.files.length}`;
    writeFileSync(path, content);
    return this.pass(openSync(path, 'r'));
  }
}

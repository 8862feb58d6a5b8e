/** One walk through a project: its files that configure execution or instruct agents, and its private ones. */
import { type Dirent, lstatSync, readdirSync, type Stats } from 'node:fs';
import type { Policy } from '../../core/model/policy.js';
import type { ExpansionContext } from '../expansion.js';
import { realPath } from './files.js';
import { installScriptsOf } from './manifests.js';
import { type List, Places } from './places.js';

const MAX_ENTRIES = 500_000;
/** Tools write these as they run, and they are too large to walk. */
export const DEPENDENCIES = new Set(['node_modules', 'site-packages', '.venv', 'venv']);
/** After the path of a package.json: its install scripts, which configure execution while the rest of it does not. */
export const SCRIPTS = '#scripts';
/** After the path of `.git`, and before a digest: its refs and index, as opaque code left them. */
export const HISTORY = '#history-';
/** What in git's folder makes git run a program, or read another folder. */
const GIT_CONFIGURATION = /^(?:config(?:\.worktree)?|commondir|hooks|info)$/;
const GUARDED: List[] = ['configuration', 'instructions', 'wiring'];

export interface Survey {
  /** The topmost places that configure or instruct, and the exceptions inside them. Real paths. */
  guarded: string[];
  exceptions: string[];
  /** Private files, sockets and pipes. */
  hidden: string[];
  /** Each file in a guarded place, with a stamp that changes when it does. Empty ones are hosts' placeholders. */
  configuration: Record<string, string>;
  /** Folders that cannot be listed. A file in one can still be opened by its name. */
  closed: string[];
  /** With `since`: the other files that have changed. A new folder stands for all that is in it. */
  changed: string[];
}

function entriesIn(folder: string, closed?: string[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    closed?.push(folder);
    return [];
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/**
 * Passes over most names at once: only one that ends some pattern can change a verdict. Compiling one expression of
 * them all would cost more than the walk.
 */
function lastNames(policy: Policy): (name: string) => boolean {
  const names = [...GUARDED, 'private']
    .flatMap((list) => (policy.workspace[list] ?? []) as string[])
    .map((pattern) =>
      pattern
        .toLowerCase()
        .replace(/\/\*\*$|\/$/, '')
        .replace(/.*\/|^!/, ''),
    );
  const exact = new Set(names);
  // By their last letter, or else their first, so that a name meets few of them.
  const ends = new Map<string, [head: string, tail: string][]>();
  for (const name of names.filter((each) => /[*?[\\]/.test(each))) {
    const [head = '', ...rest] = name.split(/[*?[\\]/);
    const tail = /[[\\]/.test(name) ? '' : (rest.at(-1) ?? '');
    const key = tail ? tail.slice(-1) : `^${head.slice(0, 1)}`;
    ends.set(key, [...(ends.get(key) ?? []), [head, tail]]);
  }
  const fits = (name: string, key: string): boolean =>
    ends.get(key)?.some((end) => name.endsWith(end[1]) && name.startsWith(end[0])) === true;
  return (given) => {
    const name = given.toLowerCase();
    return exact.has(name) || fits(name, name.slice(-1)) || fits(name, `^${name[0]}`) || ends.has('^');
  };
}

class Surveyor {
  readonly found: Survey = { guarded: [], exceptions: [], hidden: [], configuration: {}, closed: [], changed: [] };
  private left = MAX_ENTRIES;

  constructor(
    private readonly places: Places,
    private readonly matters: (name: string) => boolean,
  ) {}

  walk(folder: string, inGuarded: boolean, since: number | undefined): void {
    const entries = entriesIn(folder, this.found.closed);
    this.left -= entries.length;
    if (this.left < 0) throw new Error(`the project holds more than ${MAX_ENTRIES} files, too many to compare`);
    // Git takes any folder with these for a repository, and reads the configuration in it.
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    const isRepository = has('HEAD') && (has('objects') || has('commondir'));
    for (const entry of entries) {
      const { name } = entry;
      const path = `${folder}/${name}`;
      // A host loads a skill or a rule whatever its folder is called.
      const isDependencies =
        DEPENDENCIES.has(name) && entry.isDirectory() && !(inGuarded && this.places.is('instructions', folder));
      const matters = !isDependencies && this.matters(name);
      const isGuarded =
        (isRepository && GIT_CONFIGURATION.test(name)) ||
        // Through a link named `.github`, any folder could hold hooks.
        (entry.isSymbolicLink() && GUARDED.some((list) => this.places.leadsTo(list, path))) ||
        (matters ? GUARDED.some((list) => this.places.is(list, path)) : inGuarded);
      if (entry.isSocket() || entry.isFIFO() || (matters && this.places.is('private', path)))
        this.found.hidden.push(realPath(path));
      if (name === 'package.json' && installScriptsOf(path) !== '')
        this.found.configuration[path + SCRIPTS] = installScriptsOf(path);
      if (isGuarded && !inGuarded) this.guard(entry, path);
      if (!isGuarded && inGuarded && entry.isDirectory()) this.found.exceptions.push(path);
      const stats = since === undefined || isGuarded ? undefined : statsOf(path);
      const isChanged =
        stats && (stats.isDirectory() && !isDependencies ? stats.birthtimeMs : stats.ctimeMs) >= (since ?? 0);
      if (isChanged) this.found.changed.push(path);
      if (name === '.git' && entry.isDirectory()) this.git(path);
      else if (entry.isDirectory() && !isDependencies) this.walk(path, isGuarded, isChanged ? undefined : since);
      else if (isGuarded && !isDependencies) this.stamp(path);
    }
  }

  /** A link cannot be mounted on, so what it leads to is guarded in its place. */
  private guard(entry: Dirent, path: string): void {
    const real = entry.isSymbolicLink() ? realPath(path) : path;
    if (!real.startsWith(`${this.places.root}/`)) return;
    this.found.guarded.push(real);
    if (real !== path && statsOf(real)?.isFile()) this.stamp(real);
  }

  private git(folder: string): void {
    for (const entry of entriesIn(folder)) {
      const path = `${folder}/${entry.name}`;
      if (entry.isSocket()) this.found.hidden.push(path);
      if (entry.name === 'modules' || entry.name === 'worktrees')
        for (const { name } of entriesIn(path)) this.git(`${path}/${name}`);
      if (!GIT_CONFIGURATION.test(entry.name)) continue;
      const names = entry.isDirectory() ? entriesIn(path).map(({ name }) => `/${name}`) : [''];
      for (const name of names) if (!/\.sample$|^\/(?:refs|exclude)$/.test(name)) this.stamp(path + name);
    }
  }

  private stamp(path: string): void {
    const stats = statsOf(path);
    if (stats?.size) this.found.configuration[path] = `${stats.ino}:${stats.size}:${stats.ctimeMs}`;
  }
}

/** `root` is a real path. `since` is in milliseconds since 1970. */
export function survey(policy: Policy, root: string, userHome: string, since?: number): Survey {
  const surveyor = new Surveyor(new Places({ policy, root, userHome } as ExpansionContext), lastNames(policy));
  surveyor.walk(root, false, since);
  return surveyor.found;
}

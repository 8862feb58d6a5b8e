/** What kind of place a real path is, by the policy's `workspace` lists. */
import { tmpdir } from 'node:os';
import type { ExpansionContext } from '../expansion.js';
import { isWithin, joinPath } from '../shell/paths.js';
import { matchesWildcard } from '../shell/wildcard.js';
import { entriesOf, realPath, repositoryOf, statOf } from './files.js';
import { submodulesOf, worktreesOf } from './repository.js';

export type List =
  | 'writable'
  | 'configuration'
  | 'instructions'
  | 'private'
  | 'outside'
  | 'documents'
  | 'manifests'
  | 'wiring'
  | 'settings';

interface Pattern {
  segments: ((name: string | undefined) => boolean)[];
  anchored: boolean;
  exception: boolean;
}

/** In lower case: a file system that ignores case would let `.GIT/hooks` through. Windows drops some endings too. */
function segmentsOf(path: string): string[] {
  return path
    .toLowerCase()
    .split('/')
    .filter(Boolean)
    .map((name) => ('. a'.includes(name.slice(-1)) ? name.replace(/(?<=\w)(?:[. ]{1,9}|::\$data)$/, '') : name));
}

function testOf(pattern: string): Pattern['segments'][number] {
  if (!/[*?[]/.test(pattern)) return (name) => name === pattern;
  const [head = '', ...rest] = pattern.split(/[*?[\\]/);
  const tail = /[[\\]/.test(pattern) ? '' : (rest.at(-1) ?? '');
  return (name) =>
    name === pattern || (name?.startsWith(head) === true && name.endsWith(tail) && matchesWildcard(pattern, name));
}

interface Compiled {
  home: string;
  patterns: Pattern[];
  /** By project and path. Every search asks about the same few hundred files. */
  verdicts: Map<string, Map<string, boolean>>;
}

const compiled = new WeakMap<string[], Compiled>();
const MAX_PROJECTS = 16;
const MAX_VERDICTS = 10_000;

type Alias = [real: string, name: string];
/** What is on these lists counts wherever it really lies. */
const FOLLOWED: List[] = ['wiring', 'settings', 'configuration', 'instructions'];
/** Making such a link is itself a change to a listed file, so a resident guard need not look for each call. */
const ALIASES_KEPT_MS = 1000;
const aliases = new Map<string, { until: number; found: Alias[] }>();

export class Places {
  readonly root: string;
  readonly home: string;
  private worktrees?: string[];
  private submodules?: string[];

  constructor(private readonly context: ExpansionContext) {
    this.root = realPath(context.root.startsWith('/') ? context.root : `/dev/null/${context.root}`);
    this.home = realPath(context.userHome);
  }

  /** The instruction files that hosts load when a session begins, from the project's root or the home. */
  get loaded(): string[] {
    return (this.context.policy.workspace.loaded ?? []) as string[];
  }

  /** The folder of the project's that holds `path`: the one that the session began in, its repository, a worktree of that, or one that the user added. */
  projectOf(path: string): string | undefined {
    if (isWithin(path, this.root)) return this.root;
    if (!this.worktrees) {
      const repository = repositoryOf(this.root);
      const folders = repository === undefined ? [] : [repository, ...worktreesOf(repository)];
      const { policy, history } = this.context;
      const added = [...((policy.workspace.folders ?? []) as string[]), ...(history.folders ?? [])].map((folder) =>
        realPath(
          joinPath(
            this.root,
            folder.replace(/^~(?=\/|$)/, () => this.home),
          ),
        ),
      );
      const holdsHome = (folder: string): boolean => isWithin(this.home, folder);
      // Some keep their whole home in git.
      this.worktrees = [...(folders.some(holdsHome) ? [] : folders), ...added.filter((each) => !holdsHome(each))];
    }
    return this.worktrees.find((folder) => isWithin(path, folder));
  }

  inProject(path: string): boolean {
    return this.projectOf(path) !== undefined;
  }

  /** Whether it is the whole of a project's folder, or holds one. */
  isTop(path: string): boolean {
    return this.projectOf(path) === path || (this.inProject(path) && isWithin(this.root, path));
  }

  /** Installed packages, submodules and other places that strangers wrote. */
  isStrangers(path: string): boolean {
    this.submodules ??= submodulesOf(repositoryOf(this.root) ?? this.root);
    const [inside, from] = [`${path}/`, this.projectOf(path)?.length];
    const installed = Object.entries(this.context.policy.workspace.installed ?? {}).some(([name, manifest]) => {
      const at = inside.indexOf(`/${name}/`, from);
      return at >= 0 && statOf(`${path.slice(0, at)}/${manifest}`);
    });
    return installed || this.is('outside', path) || this.submodules.some((folder) => isWithin(path, folder));
  }

  /** The entry directly under the temporary folder that holds `path`. The user's home is no temporary place. */
  tempEntry(path: string): string | undefined {
    if (this.inProject(path) || isWithin(path, this.home)) return undefined;
    const temp = [tmpdir(), '/tmp', '/var/tmp']
      .map((folder) => realPath(folder))
      .find((folder) => path.startsWith(`${folder}/`));
    return temp && `${temp}/${path.slice(temp.length + 1).split('/')[0]}`;
  }

  /** A pattern covers what lies below its match. Of several, the one that reaches deepest decides. */
  is(list: List, path: string): boolean {
    const isAs = ([real, name]: Alias): boolean =>
      isWithin(path, real) && this.isListed(list, name + path.slice(real.length));
    return this.isListed(list, path) || (FOLLOWED.includes(list) && this.aliases().some(isAs));
  }

  /** Links at the top of the project and of its hidden folders, linked wiring, and the hosts' moved folders. */
  private aliases(): Alias[] {
    const { root, home, context } = this;
    const known = aliases.get(`${root}\0${home}`);
    if (known && Date.now() < known.until) return known.found;
    const linksIn = (folder: string): string[] =>
      entriesOf(folder).flatMap((entry) => {
        const isSearched = folder === root && entry.name[0] === '.' && entry.name !== '.git';
        const path = `${folder}/${entry.name}`;
        return entry.isSymbolicLink() ? [path] : isSearched && entry.isDirectory() ? linksIn(path) : [];
      });
    const wired = ((context.policy.workspace.wiring ?? []) as string[]).filter((name) => name.startsWith('~/'));
    const found = [
      ...[...linksIn(root), ...wired.map((name) => home + name.slice(1))].map((name): Alias => [realPath(name), name]),
      ...(context.movedFolders?.() ?? []).map(([folder, usual]): Alias => [realPath(folder), `${home}/${usual}`]),
    ].filter(([real, name]) => real !== name && !isWithin(root, real));
    if (aliases.size > MAX_PROJECTS) aliases.clear();
    aliases.set(`${root}\0${home}`, { until: Date.now() + ALIASES_KEPT_MS, found });
    return found;
  }

  private isListed(list: List, path: string): boolean {
    const { patterns, verdicts } = this.compiled(list);
    const project = this.projectOf(path) ?? '';
    if (verdicts.size > MAX_PROJECTS) verdicts.clear();
    const known = verdicts.get(project) ?? new Map<string, boolean>();
    if (known.size === 0) verdicts.set(project, known);
    if (known.size > MAX_VERDICTS) known.clear();
    const verdict = known.get(path) ?? this.covers(patterns, path);
    known.set(path, verdict);
    return verdict;
  }

  private covers(patterns: Pattern[], path: string): boolean {
    const [segments, start] = this.split(path);
    let [depth, verdict] = [0, false];
    for (const { segments: wanted, anchored, exception } of patterns) {
      const lowest = anchored ? 0 : start;
      for (let at = anchored ? 0 : segments.length - wanted.length; at >= lowest; at--) {
        const end = at + wanted.length;
        // A pattern for a place around the project says nothing of the project.
        if (end < depth || end <= start || !wanted.every((fits, index) => fits(segments[at + index]))) continue;
        [depth, verdict] = [end, end === depth ? verdict && !exception : !exception];
      }
    }
    return verdict;
  }

  /** Whether a pattern names something below this folder by the folder's own name, as `.github/workflows` does. */
  leadsTo(list: List, folder: string): boolean {
    const [segments, start] = this.split(folder);
    return this.compiled(list).patterns.some(({ segments: wanted, anchored, exception }) =>
      wanted.slice(0, -1).some((_, last) => {
        const at = segments.length - last - 1;
        return (
          !exception &&
          (anchored ? at === 0 : at >= start) &&
          wanted.slice(0, last + 1).every((fits, index) => fits(segments[at + index]))
        );
      }),
    );
  }

  /** How the user may have written the path. */
  spellings(path: string): string[] {
    const below = (folder: string, prefix: string): string[] =>
      path.startsWith(`${folder}/`) ? [prefix + path.slice(folder.length + 1)] : [];
    const parent = this.root.slice(0, this.root.lastIndexOf('/'));
    return [...below(this.root, ''), ...below(this.home, '~/'), ...below(this.home, '$HOME/'), ...below(parent, '../')];
  }

  shortest(path: string): string {
    return this.spellings(path)[0] ?? path;
  }

  /** The path's segments, and how many of them are the project's root. */
  private split(path: string): [string[], number] {
    return [segmentsOf(path), segmentsOf(this.projectOf(path) ?? '').length];
  }

  private compiled(list: List): Compiled {
    const listed = (this.context.policy.workspace[list] ?? []) as string[];
    const known = compiled.get(listed);
    if (known?.home === this.home) return known;
    const patterns = listed.map((written) => {
      const exception = written.startsWith('!');
      const text = written.slice(Number(exception)).replace(/^\*\*\/|\/\*\*$/g, '');
      const inHome = text.startsWith('~/');
      const segments = segmentsOf(inHome ? this.home + text.slice(1) : text).map(testOf);
      return { segments, anchored: inHome || text.startsWith('/'), exception };
    });
    const fresh = { home: this.home, patterns, verdicts: new Map() };
    compiled.set(listed, fresh);
    return fresh;
  }
}

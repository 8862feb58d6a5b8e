/** The marks on files, as one call sees and changes them. */
import type { History, Mark, WorkspaceChange } from '../../core/model/facts.js';
import type { ExpansionContext } from '../expansion.js';
import { pathsAround } from '../shell/paths.js';
import { digestOfFile, stillHolds } from './contents.js';
import { headOf } from './repository.js';

export type { Mark };

/** Stands for HEAD in a recording, which does not show it. A checkout then counts for the session that made it. */
export const UNSEEN_HEAD = 'unseen';

function isCheckedOut({ path, only, except }: Mark, { head }: History): boolean {
  if (except === UNSEEN_HEAD) return head !== undefined;
  return (only === undefined || headOf(path) === only) && (except === undefined || headOf(path) !== except);
}

/** A resident guard gets the same list for call after call. */
const indexes = new WeakMap<Mark[], Map<string, Mark[]>>();

export class Marks {
  readonly change: Pick<WorkspaceChange, 'added' | 'removed' | 'written'> = { added: [], removed: [], written: [] };

  constructor(private readonly context: Pick<ExpansionContext, 'marks' | 'trusted' | 'history'>) {}

  /** The marks on the path itself and on the folders around it. `ever`: also for what the file held earlier. */
  on(path: string, ever = false): Mark[] {
    const { marks } = this.context;
    if (marks.length === 0) return [];
    const byPath = indexes.get(marks) ?? new Map<string, Mark[]>();
    if (byPath.size === 0) for (const mark of marks) byPath.set(mark.path, [...(byPath.get(mark.path) ?? []), mark]);
    indexes.set(marks, byPath);
    return pathsAround(path)
      .flatMap((each) => byPath.get(each) ?? [])
      .filter((mark) => this.holds(mark, path, ever));
  }

  /** `fits` narrows them before any file is read. */
  below(folder: string, fits: (mark: Mark) => unknown = () => true): Mark[] {
    return this.context.marks.filter((mark) => this.liesBelow(mark, folder) && fits(mark) && this.holds(mark));
  }

  /** One mark of each kind among those on files below a folder. Those in `.git` are on refs. */
  kindsBelow(folder: string, fits: (mark: Mark) => unknown, ever = false): Mark[] {
    const found = new Map<Mark['kind'], Mark>();
    for (const mark of this.context.marks) {
      const { kind, path } = mark;
      if (found.has(kind) || !this.liesBelow(mark, folder) || path.includes('/.git/')) continue;
      if (fits(mark) && this.holds(mark, path, ever)) found.set(kind, mark);
    }
    return [...found.values()];
  }

  add(mark: Mark): void {
    this.change.added.push(mark);
  }

  remove(goes: (mark: Mark) => boolean): void {
    this.change.removed.push(...this.context.marks.filter(goes));
    this.change.added = this.change.added.filter((mark) => !goes(mark));
  }

  private liesBelow({ path }: Mark, folder: string): boolean {
    return path.length > folder.length && path.startsWith(folder) && (folder === '/' || path[folder.length] === '/');
  }

  private holds(mark: Mark, path = mark.path, ever = false): boolean {
    if (!isCheckedOut(mark, this.context.history)) return false;
    if (mark.kind === 'private') return true;
    const trusted = this.context.trusted().find((file) => file.path === path);
    if (trusted && trusted.digest === digestOfFile(path)) return false;
    return ever || !mark.text || stillHolds(mark.path, mark.text);
  }
}

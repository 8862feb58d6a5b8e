/** The marks on files, as one call sees and changes them. */
import type { Mark, WorkspaceChange } from '../../core/model/facts.js';
import { folderOf, isWithin } from '../shell/paths.js';
import { headOf } from './repository.js';

export type { Mark };

function holds({ path, only, except }: Mark): boolean {
  return (only === undefined || headOf(path) === only) && (except === undefined || headOf(path) !== except);
}

export class Marks {
  readonly change: Pick<WorkspaceChange, 'added' | 'removed' | 'written'> = { added: [], removed: [], written: [] };
  private byPath: Map<string, Mark[]> | undefined;

  constructor(private readonly all: Mark[]) {}

  /** The marks on the path itself and on the folders around it. */
  on(path: string): Mark[] {
    if (this.all.length === 0) return [];
    if (!this.byPath) {
      this.byPath = new Map();
      for (const mark of this.all) this.byPath.set(mark.path, [...(this.byPath.get(mark.path) ?? []), mark]);
    }
    const around = path === folderOf(path) ? [] : this.on(folderOf(path));
    return [...around, ...(this.byPath.get(path) ?? []).filter(holds)];
  }

  below(folder: string): Mark[] {
    return this.all.filter((mark) => mark.path !== folder && isWithin(mark.path, folder) && holds(mark));
  }

  add(mark: Mark): void {
    this.change.added.push(mark);
  }

  remove(goes: (mark: Mark) => boolean): void {
    this.change.removed.push(...this.all.filter(goes));
    this.change.added = this.change.added.filter((mark) => !goes(mark));
  }
}

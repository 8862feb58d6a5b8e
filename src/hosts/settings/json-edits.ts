/** Edits to a user's JSON settings that can be taken back later, leaving alone what the user has changed since. */
import type { Json } from '../../core/model/events.js';
import type { JsonFile } from './json-file.js';

/** `made`: a list or an object that was not there. `item`: one added to a list. `value`: one set, in place of `was`. */
export type JsonEdit = { path: string[]; made?: true; item?: string; value?: string | boolean; was?: Json };

export class JsonEdits {
  readonly done: JsonEdit[] = [];

  constructor(readonly file: JsonFile) {}

  set(path: string[], value: string | boolean): void {
    const was = this.file.get(path) as Json | undefined;
    if (was === value) return;
    this.noteMissing(path.slice(0, -1));
    this.file.set(path, value);
    this.done.push({ path, value, ...(was !== undefined && { was }) });
  }

  add(path: string[], items: string[]): void {
    for (const item of items) {
      const present = this.file.items(path);
      if (present.includes(item)) continue;
      this.noteMissing(path);
      this.file.set([...path, present.length], item);
      this.done.push({ path, item });
    }
  }

  private noteMissing(path: string[]): void {
    for (let depth = 1; depth <= path.length; depth++)
      if (this.file.get(path.slice(0, depth)) === undefined) this.done.push({ path: path.slice(0, depth), made: true });
  }
}

export function undoEdits(file: JsonFile, edits: JsonEdit[]): void {
  for (const { path, made, item, value, was } of edits.toReversed()) {
    const now = file.get(path);
    if (made && file.isBare(path)) file.remove(path);
    else if (item !== undefined && Array.isArray(now) && now.includes(item)) file.remove([...path, now.indexOf(item)]);
    else if (value !== undefined && now === value && was === undefined) file.remove(path);
    else if (value !== undefined && now === value) file.set(path, was);
  }
}

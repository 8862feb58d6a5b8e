/** The marks and the trusted files of a home, as `status`, `forget` and `trust` see and change them. */
import type { Json } from '../core/model/events.js';
import type { Mark, TrustedFile } from '../core/model/facts.js';
import { type Expiring, NOTE_KINDS, type Notes, tableOf } from '../core/state/notes.js';
import type { Store } from '../store/store.js';

type List = 'marks' | 'marksOfVersion1' | 'trusted';

/** Those of the home's own user: only a service has other owners. Returns the entries that `goes` picked. */
function revise<Name extends List>(
  store: Store,
  name: Name,
  goes: (entry: Notes[Name][number]) => boolean,
  added: Notes[Name][number][] = [],
): Promise<Record<'kept' | 'gone', Notes[Name]>> {
  const { prefix, scope, expires } = NOTE_KINDS[name];
  const key = scope === 'agent' ? `${prefix}/` : prefix;
  return store.transactShared(async (shared) => {
    const table = shared(tableOf(name));
    const all = ((await table.get([key]))[0] ?? []) as unknown as Notes[Name][number][];
    const [kept, gone] = [[...all.filter((entry) => !goes(entry)), ...added], all.filter(goes)] as Notes[Name][];
    if (kept && (gone?.length || added.length > 0))
      table.set(key, kept.length > 0 ? (kept as unknown as Json) : undefined, expires?.(kept));
    return { kept, gone } as Record<'kept' | 'gone', Notes[Name]>;
  });
}

export async function storedMarks(store: Store): Promise<Expiring<Mark>[]> {
  const lists = [await revise(store, 'marks', () => false), await revise(store, 'marksOfVersion1', () => false)];
  return lists.flatMap(({ kept }) => kept).filter(({ expires }) => expires > Date.now());
}

export async function trustedFiles(store: Store): Promise<TrustedFile[]> {
  return (await revise(store, 'trusted', () => false)).kept;
}

export async function trustFile(store: Store, file: TrustedFile): Promise<void> {
  await revise(store, 'trusted', ({ path }) => path === file.path, [file]);
}

/** Removes the marks and the trust of the paths that `fits` picks, and returns those paths. */
export async function forgetFiles(
  store: Store,
  fits: (path: string) => boolean,
): Promise<Record<'marks' | 'trusted', string[]>> {
  const pathsIn = async (name: List): Promise<string[]> =>
    (await revise(store, name, ({ path }) => fits(path))).gone.map(({ path }) => path);
  const marks = new Set([...(await pathsIn('marks')), ...(await pathsIn('marksOfVersion1'))]);
  return { marks: [...marks], trusted: await pathsIn('trusted') };
}

/** What Weir remembers of files, for every later session: which read back as outside text, and which hold private data. */
import type { Json } from '../../core/model/events.js';
import type { ExpansionContext } from '../expansion.js';
import { folderOf, isWithin } from '../shell/paths.js';
import { headOf } from './repository.js';

const KEY = 'workspace:marks';
/** Past this many, the marks in the fullest folder become one on that folder. */
const MAX_MARKS = 1000;

export interface Mark {
  path: string;
  /** `written` by an exposed session, `foreign` for a download or a stranger's checkout, or a `private` copy. */
  kind: 'written' | 'foreign' | 'private';
  expires: number;
  /** For a checkout: the mark holds only while HEAD is `only`, or while it is not `except`. */
  only?: string;
  except?: string;
}

function holds({ path, only, except }: Mark): boolean {
  return (only === undefined || headOf(path) === only) && (except === undefined || headOf(path) !== except);
}

function gathered(marks: Mark[]): Mark[] {
  if (marks.length <= MAX_MARKS) return marks;
  const groups = new Map<string, Mark[]>();
  for (const mark of marks) {
    const key = `${mark.kind} ${folderOf(mark.path)}`;
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(mark);
  }
  const [fullest = []] = [...groups.values()].sort((a, b) => b.length - a.length);
  const [first] = fullest;
  if (!first) return marks;
  const merged = {
    path: folderOf(first.path),
    kind: first.kind,
    expires: Math.max(...fullest.map(({ expires }) => expires)),
  };
  const gone = new Set(fullest);
  return gathered([...marks.filter((mark) => !gone.has(mark)), merged]);
}

export class Marks {
  private constructor(
    private readonly context: ExpansionContext,
    private all: Mark[],
  ) {}

  static async read(context: ExpansionContext): Promise<Marks> {
    const [stored = []] = (await context.sharedNotes.get([KEY])) as (Mark[] | undefined)[];
    return new Marks(
      context,
      stored.filter(({ expires }) => expires > context.now),
    );
  }

  /** Changes the marks, with no other session doing so meanwhile. */
  static async change(context: ExpansionContext, work: (marks: Marks) => void): Promise<void> {
    const trial = await Marks.read(context);
    const before = trial.all;
    work(trial);
    if (trial.all === before) return;
    await context.lockShared();
    const marks = await Marks.read(context);
    work(marks);
    context.sharedNotes.set(KEY, gathered(marks.all) as unknown as Json);
  }

  /** The marks on the path itself and on the folders around it. */
  on(path: string): Mark[] {
    return this.all.filter((mark) => isWithin(path, mark.path) && holds(mark));
  }

  below(folder: string): Mark[] {
    return this.all.filter((mark) => mark.path !== folder && isWithin(mark.path, folder) && holds(mark));
  }

  add(mark: Omit<Mark, 'expires'>): void {
    const { now, policy } = this.context;
    const isSame = (other: Mark): boolean =>
      (['path', 'kind', 'only', 'except'] as const).every((key) => other[key] === mark[key]);
    // A mark is renewed once half its time has gone, not on every edit.
    if (this.all.some((other) => isSame(other) && other.expires > now + policy.retention / 2)) return;
    this.all = [...this.all.filter((other) => !isSame(other)), { ...mark, expires: now + policy.retention }];
  }

  remove(goes: (mark: Mark) => boolean): Mark[] {
    const gone = this.all.filter(goes);
    if (gone.length > 0) this.all = this.all.filter((mark) => !gone.includes(mark));
    return gone;
  }
}

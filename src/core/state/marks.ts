/** What calls leave in the workspace: the session's history, and marks on files for the agent's later sessions. */
import { groupBy } from '../../text/group-by.js';
import { shown } from '../checks/check.js';
import type { Finding } from '../model/events.js';
import type { Mark, WorkspaceChange } from '../model/facts.js';
import type { Expiring } from './notes.js';
import { atWorst } from './pending.js';
import type { State, View } from './state.js';

/** Past this many in one project, its deepest marks move up to their folders, but never out of the project. */
const MAX_MARKS = 1000;

/** Past this many on one file, marks no longer say which text they are for. */
const MAX_TEXTS = 8;
const MAX_FOLDERS = 100;

function markKey({ path, kind, only, except, unseen, text }: Mark): string {
  return `${kind}\0${only}\0${except}\0${unseen}\0${text?.digest}\0${path}`;
}

/** The stored list itself where all of it holds, so that readers can keep an index of it. */
export function liveMarks(view: View): Expiring<Mark>[] {
  const [own = [], older] = [view.note('marks'), view.note('marksOfVersion1')];
  const isLive = ({ expires }: Expiring<Mark>): boolean => expires > view.now;
  return !older && own.every(isLive) ? own : [...own, ...(older ?? [])].filter(isLive);
}

/** Text that only passed from one marked file to the next ends with the marks behind it, or it would never end. */
function expiryOf(state: State): number {
  const addsNone = state.facts.steps?.every(({ output, relays }) => relays || output === 'local');
  const behind = addsNone && atWorst(state).summary.exposed?.relayed ? liveMarks(state) : [];
  const last = behind.reduce((most, { kind, expires }) => (kind === 'private' ? most : Math.max(most, expires)), 0);
  return last || state.now + state.policy.retention;
}

function gathered(marks: Expiring<Mark>[], project: string): Expiring<Mark>[] {
  const inside = ({ path, only, except }: Mark): boolean => path.startsWith(`${project}/`) && !only && !except;
  if (marks.length <= MAX_MARKS) return marks;
  const [own, others] = [marks.filter(inside), marks.filter((mark) => !inside(mark))];
  if (own.length <= MAX_MARKS) return marks;
  const folders = own.toSorted((a, b) => a.expires - b.expires).map((mark) => ({ mark, steps: mark.path.split('/') }));
  const upTo = (depth: number): Expiring<Mark>[] => {
    const moved = folders.map(({ mark, steps }) => ({
      ...mark,
      text: undefined,
      path: steps.slice(0, depth).join('/'),
    }));
    return [...new Map(moved.map((mark) => [markKey(mark), mark])).values()];
  };
  let depth = project.split('/').length;
  while (upTo(depth + 1).length <= MAX_MARKS) depth++;
  return [...others, ...upTo(depth)];
}

export function noteFolders(state: State, added: string[] = []): void {
  const history = added.length > 0 ? (state.note('workspace') ?? {}) : undefined;
  const folders = [...new Set([...(history?.folders ?? []), ...added])].slice(-MAX_FOLDERS);
  if (history) state.set('workspace', '', { ...history, folders });
}

/** `approved`: the findings of the call's question. A yes is one to a file's text only if they name that file. */
export function noteWorkspace(state: State, change: WorkspaceChange | undefined, approved: Finding[] = []): void {
  if (!change) return;
  const { now, policy } = state;
  const before = state.note('workspace');
  const history = { ...before, ...change.history };
  if (JSON.stringify(history) !== JSON.stringify(before)) state.set('workspace', '', history);

  // Long paths are shown cut short, and may then look alike.
  const files = approved.length > 0 ? [...new Set(change.written.map(({ path }) => path))] : [];
  const fitting = [...groupBy(files, shown)].filter(([text]) => approved.some(({ value }) => value === text));
  const named = new Set(fitting.flatMap(([, alike]) => (alike.length === 1 ? alike : [])));
  const unasked = change.written.filter(({ path }) => !named.has(path));
  const added = [...change.added, ...unasked];
  if (added.length + change.removed.length === 0) return;
  const gone = new Set(change.removed.map(markKey));
  const stays = (mark: Expiring<Mark>): boolean => mark.expires > now && !(gone.size > 0 && gone.has(markKey(mark)));
  const older = state.note('marksOfVersion1');
  if (older?.some((mark) => gone.has(markKey(mark)))) state.set('marksOfVersion1', '', older.filter(stays));
  const kept = state.note('marks')?.filter(stays) ?? [];
  const paths = new Set(added.map(({ path }) => path));
  const near = kept.filter(({ path }) => paths.has(path));
  const known = new Map(near.map((mark) => [markKey(mark), mark.expires]));
  const relayed = expiryOf(state);
  const fresh = new Map<string, Expiring<Mark>>();
  for (const { text, ...rest } of added) {
    const hasRoom = text && near.filter(({ path }) => path === rest.path).length < MAX_TEXTS;
    const mark = {
      ...rest,
      ...(hasRoom && { text }),
      expires: rest.kind === 'written' ? relayed : now + policy.retention,
    };
    // A mark is renewed once half its time has gone, not on every edit.
    if ((known.get(markKey(mark)) ?? 0) <= (now + mark.expires) / 2) fresh.set(markKey(mark), mark);
  }
  if (fresh.size + gone.size === 0) return;
  const others = kept.filter((mark) => !(paths.has(mark.path) && fresh.has(markKey(mark))));
  state.set('marks', '', gathered([...others, ...fresh.values()], change.project));
}

/** What calls leave in the workspace: the session's history, and marks on files for the agent's later sessions. */
import type { Mark, WorkspaceChange } from '../model/facts.js';
import type { Expiring } from './notes.js';
import type { State, View } from './state.js';

/** Past this many in one project, its deepest marks move up to their folders, but never out of the project. */
const MAX_MARKS = 1000;

export function markKey({ path, kind, only, except }: Mark): string {
  return `${kind}\0${only}\0${except}\0${path}`;
}

export function liveMarks(view: View): Mark[] {
  return [...(view.note('marks') ?? []), ...(view.note('marksOfVersion1') ?? [])].filter(
    ({ expires }) => expires > view.now,
  );
}

function gathered(marks: Expiring<Mark>[], project: string): Expiring<Mark>[] {
  const inside = ({ path, only, except }: Mark): boolean => path.startsWith(`${project}/`) && !only && !except;
  const [own, others] = [marks.filter(inside), marks.filter((mark) => !inside(mark))];
  if (own.length <= MAX_MARKS) return marks;
  const folders = own.toSorted((a, b) => a.expires - b.expires).map((mark) => ({ mark, steps: mark.path.split('/') }));
  const upTo = (depth: number): Expiring<Mark>[] => {
    const moved = folders.map(({ mark, steps }) => ({ ...mark, path: steps.slice(0, depth).join('/') }));
    return [...new Map(moved.map((mark) => [markKey(mark), mark])).values()];
  };
  let depth = project.split('/').length;
  while (upTo(depth + 1).length <= MAX_MARKS) depth++;
  return [...others, ...upTo(depth)];
}

export function noteWorkspace(state: State, change: WorkspaceChange | undefined, approved: boolean): void {
  if (!change) return;
  const { now, policy } = state;
  const before = state.note('workspace');
  const history = { ...before, ...change.history };
  if (JSON.stringify(history) !== JSON.stringify(before)) state.set('workspace', '', history);

  const gone = new Set(change.removed.map(markKey));
  const stays = (mark: Expiring<Mark>): boolean => mark.expires > now && !gone.has(markKey(mark));
  const older = state.note('marksOfVersion1');
  if (older?.some((mark) => gone.has(markKey(mark)))) state.set('marksOfVersion1', '', older.filter(stays));
  const marks = new Map(
    state
      .note('marks')
      ?.filter(stays)
      .map((mark) => [markKey(mark), mark]),
  );
  const written = approved ? [] : change.written.map((path): Mark => ({ path, kind: 'written' }));
  // A mark is renewed once half its time has gone, not on every edit.
  const fresh = [...change.added, ...written].filter(
    (mark) => (marks.get(markKey(mark))?.expires ?? 0) <= now + policy.retention / 2,
  );
  for (const mark of fresh) marks.set(markKey(mark), { ...mark, expires: now + policy.retention });
  if (fresh.length + gone.size > 0) state.set('marks', '', gathered([...marks.values()], change.project));
}

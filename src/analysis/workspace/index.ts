/** `expand: { as: shell | path | patch | links }`: a call as what it does to the project, the machine and the network. */
import type { WorkspaceChange } from '../../core/model/facts.js';
import type { Expander, ExpansionContext } from '../expansion.js';
import { isWithin } from '../shell/paths.js';
import { digestOfFile } from './contents.js';
import { filesAreStill, realPath, statOf } from './files.js';
import { importedFiles } from './imports.js';
import { type Mark, type Marks, UNSEEN_HEAD } from './marks.js';
import { addressOf, headOf, worktreesOf } from './repository.js';
import { stepsOf } from './steps.js';
import { folderOfCall, operationsOf } from './tools.js';
import { touchedSince } from './touched.js';
import { type FileChange, Workspace, type WorkspaceStep } from './workspace.js';

const GITHUB = 'https://github.com/';
const MAX_TEMP_ENTRIES = 200;
const MAX_RUNNING = 32;

interface Outcome {
  ran: boolean;
  exposed: boolean;
  /** HEAD before the checkout. */
  head: string | undefined;
}

/** A stranger's commits are in the working tree until HEAD is back where it was, and again whenever it returns to them. */
function markCheckout(marks: Marks, { path, checkout }: FileChange, { ran, head }: Outcome): void {
  if (checkout?.ref !== undefined) {
    marks.add({ path, kind: 'foreign', only: `ref: refs/heads/${checkout.ref.replace(/^refs\/heads\//, '')}` });
    return;
  }
  marks.add({ path, kind: 'foreign', ...(filesAreStill() && head !== undefined && { except: UNSEEN_HEAD }) });
  if (!ran || !head || headOf(path) === head) return;
  marks.remove((mark) => mark.path === path && mark.kind === 'foreign' && mark.only === undefined);
  marks.add({ path, kind: 'foreign', only: headOf(path) });
  marks.add({ path, kind: 'foreign', except: head });
}

function mark(marks: Marks, change: FileChange, outcome: Outcome): void {
  const { path, written, removed, switched } = change;
  const { ran, exposed, head } = outcome;
  if (change.checkout) {
    markCheckout(marks, change, outcome);
    return;
  }
  if (ran && switched) {
    const isLeft = ({ only, except }: { only?: string; except?: string }): boolean =>
      only === undefined && (except === UNSEEN_HEAD ? head : (except ?? head)) === headOf(path);
    marks.remove((each) => each.path === path && each.kind === 'foreign' && isLeft(each));
  }
  // A command may not have reached its write, so an exposed session's word for it clears nothing.
  const replaced = ran && written === 'whole' && !exposed;
  if (replaced || (ran && removed && !statOf(path) && !exposed)) marks.remove((each) => isWithin(each.path, path));
  for (const kind of change.marks ?? []) marks.add({ path, kind, ...(kind === 'written' && { unseen: true }) });
  // A write that turned out otherwise than foreseen left a text that is not known.
  const text = ran && change.text && change.text.digest !== digestOfFile(path) ? undefined : change.text;
  if (written && exposed) marks.change.written.push({ path, kind: 'written', text, unseen: change.unseen });
}

function changeOf(steps: WorkspaceStep[], context: ExpansionContext, ran: boolean): WorkspaceChange | undefined {
  const fileChanges = steps.flatMap((step) => step.fileChanges ?? []);
  if (fileChanges.length === 0) return undefined;
  const workspace = new Workspace(context);
  const { history, marks, places } = workspace;
  workspace.fileChanges.push(...fileChanges);
  const checkout = fileChanges.find((change) => change.checkout && change.checkout.ref === undefined);
  const head = checkout && !ran && marks.on(checkout.path).length === 0 ? headOf(checkout.path) : history.head;
  const temp = [...new Set([...(history.temp ?? []), ...fileChanges.flatMap((change) => change.temp ?? [])])].slice(
    -MAX_TEMP_ENTRIES,
  );
  for (const change of fileChanges) mark(marks, change, { ran, exposed: context.exposed, head });
  // A yes to opaque code is no yes to the text that it wrote.
  for (const { opaqueFrom } of ran && !filesAreStill() ? fileChanges : [])
    for (const path of opaqueFrom ? touchedSince(places, opaqueFrom) : [])
      marks.add({ path, kind: 'written', unseen: true });
  const started = fileChanges.flatMap(({ runsFrom }) => runsFrom ?? []);
  const others = (history.running ?? []).filter((time) => !started.includes(time));
  const running = ran ? others : [...others, ...started].slice(-MAX_RUNNING);
  // A recorded session's worktrees are mostly gone from the disk, where a live guard finds them.
  const made = fileChanges.flatMap(({ path, worktree }) => (worktree && ran && filesAreStill() ? [path] : []));
  const folders = made.length > 0 ? { folders: [...(history.folders ?? []), ...made] } : {};
  const [code, manifest] = [workspace.changed('code'), workspace.changed('manifest')];
  const watching = (history.watching || fileChanges.some(({ keepsRunning }) => keepsRunning)) && { watching: true };
  return {
    project: places.root,
    history: { code, manifest, temp, head, running, ...folders, ...watching },
    ...marks.change,
  };
}

export const expander: Expander<WorkspaceStep> = {
  expand(call, context) {
    const [{ operations, line }, workspace] = [operationsOf(call, context), new Workspace(context)];
    const cwd = folderOfCall(call, context);
    // A line that the user quoted is for the project, unless it says where.
    return stepsOf(workspace, operations, workspace.places.inProject(realPath(cwd)) ? line : `cd ${cwd}; ${line}`);
  },
  changeOf,
  baseline(context) {
    const { remotes, repository, places } = new Workspace({ ...context, exposed: false });
    // For tools that name a repository as `owner/name`, and conditions on its `owner/`.
    const urls = Object.values(remotes).flat().map(addressOf);
    const names = urls.flatMap((url) => (url.startsWith(GITHUB) ? [url.slice(GITHUB.length)] : []));
    // A folder can claim to be any repository's worktree, so the repository must list it.
    const folders = repository === undefined ? [] : worktreesOf(repository);
    const [main = places.root] = folders.includes(repository ?? '') ? folders : [];
    const checkout = main !== places.root && places.inProject(main) && { checkout: main };
    return { remotes, ...checkout, values: names.flatMap((name) => [name, name.replace(/\/.*/, '/')]) };
  },
  inherited(context) {
    const { places, marks } = new Workspace(context);
    if (marks.on(places.root).some(({ kind }) => kind === 'foreign')) return "a download or a stranger's checkout";
    // Hosts load instructions from the project, the folders around it, and their own folders in the user's home.
    const isLoaded = (path: string): boolean =>
      places.inProject(path) ||
      path.startsWith(`${places.home}/.`) ||
      isWithin(places.root, path.slice(0, path.lastIndexOf('/')) || '/');
    const isOutside = ({ kind }: Mark): boolean => kind !== 'private';
    if (!context.marks.some(isOutside)) return undefined;
    const instructs = (mark: Mark): boolean =>
      isOutside(mark) && isLoaded(mark.path) && places.is('instructions', mark.path);
    return (
      marks.below('/', instructs)[0]?.path ??
      [...importedFiles(places)].find((file) => statOf(file) && marks.on(file).some(isOutside))
    );
  },
};

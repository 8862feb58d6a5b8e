import type { Command } from 'commander';
import { isWithin } from '../../analysis/shell/paths.js';
import { digestOfFile } from '../../analysis/workspace/contents.js';
import { realPath, statOf } from '../../analysis/workspace/files.js';
import { expander } from '../../analysis/workspace/index.js';
import type { Workspace } from '../../analysis/workspace/workspace.js';
import { WeirError } from '../../core/model/errors.js';
import type { Mark } from '../../core/model/facts.js';
import type { Expiring } from '../../core/state/notes.js';
import { damagedSummary, join, readSummary } from '../../core/state/summary.js';
import type { LocalGuard } from '../../guard/api.js';
import { weirHome } from '../../guard/home.js';
import { findProjectFiles } from '../../guard/project-rules.js';
import { levelIn } from '../../hosts/hooks/command-line.js';
import { thisMachine } from '../../hosts/settings/machine.js';
import { Plan } from '../../hosts/settings/plan.js';
import { isTrusted, readProjectFile } from '../../policy/project-file.js';
import { checkTarget } from '../../setup/doctor/wiring.js';
import { readRecord } from '../../setup/wiring/record.js';
import { allTargets } from '../../setup/wiring/targets.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { guardOfHome, workspaceAt } from '../project-state.js';
import { type Status, statusLines } from '../status-report.js';

interface Options extends SharedOptions {
  all?: boolean;
  json?: boolean;
}

const MAX_SESSIONS = 10_000;

async function wiringOf(home: string): Promise<Status['wired']> {
  const record = readRecord(new Plan(), home);
  const wired: Status['wired'] = [];
  for (const target of allTargets(thisMachine(), record)) {
    const { name: host, path } = target;
    const { status, message } = await checkTarget(
      target,
      record.targets.some((each) => each.path === path),
    );
    if (status === 'warning' && message.startsWith('is not wired')) continue;
    const setup = status === 'failed' ? undefined : (await target.host?.setup())?.setup;
    wired.push({ host, path, sandbox: levelIn(setup?.wiredWords(new Plan(), path) ?? []), status, message });
  }
  return wired;
}

async function exposedSessions({ store }: LocalGuard, fits: (root?: string) => boolean): Promise<Status['exposed']> {
  return (await store.sessions(MAX_SESSIONS)).flatMap(({ session, updated, summary: stored }) => {
    const summary = readSummary(stored) ?? damagedSummary(undefined);
    const {
      root: project,
      exposed,
      readPrivate,
    } = (summary.pending ?? []).reduce((sum, { risk = {} }) => join(sum, risk), summary);
    return exposed && fits(project)
      ? [{ session, project, updated, from: exposed, read_private: readPrivate === true }]
      : [];
  });
}

/** One row for each file and kind, of the marks that hold now. */
function marksOf({ marks, places }: Workspace, all: boolean): Status['marks'] {
  const matters = ({ path }: Mark): boolean =>
    all || places.inProject(path) || isWithin(places.root, path) || places.is('instructions', path);
  const held = marks.below('/', (mark) => matters(mark) && (statOf(mark.path) || mark.path.includes('/.git/')));
  const rows = (held as Expiring<Mark>[])
    .toSorted((a, b) => a.expires - b.expires)
    .map(({ path, kind, expires }) => [`${path}\0${kind}`, { path, kind, expires }] as const);
  return [...new Map(rows).values()].sort((a, b) => a.path.localeCompare(b.path));
}

async function status(folder: string, options: Options): Promise<void> {
  const guard = await guardOfHome(options);
  const workspace = await workspaceAt(guard, folder);
  const [{ places, context }, all] = [workspace, options.all === true];
  if (!statOf(places.root)?.isDirectory())
    throw new WeirError('status.folder', `there is no folder ${printable(places.root)}`, "Name a project's folder.");
  const isOurs = (root?: string): boolean => all || (root !== undefined && places.inProject(realPath(root)));
  const [wired, trusted] = [await wiringOf(weirHome(options.home)), context.trusted()];
  const levels = wired.filter(({ status }) => status !== 'failed').map(({ sandbox }) => sandbox);
  const files = (await findProjectFiles(places.root, guard.policy.files)).map(readProjectFile);
  const report: Status = {
    project: places.root,
    wired,
    sandbox: (['weir', 'host'] as const).find((level) => levels.includes(level)) ?? 'off',
    rules: files.map((file) => ({
      path: file.path,
      loosens: file.loosens?.keys ?? [],
      trusted: isTrusted(file, trusted),
    })),
    starts_exposed: expander.inherited?.(context) ?? null,
    exposed: await exposedSessions(guard, isOurs),
    marks: marksOf(workspace, all),
    trusted: trusted.flatMap(({ path, digest, time }) =>
      isOurs(path) ? [{ path, time, changed: digestOfFile(path) !== digest }] : [],
    ),
    remembered: (await guard.standing()).filter(({ scope, project }) => scope === 'project' && isOurs(project)),
  };
  if (options.json) printJson({ version: 1, ...report });
  else print(statusLines(report, all).join('\n'));
}

export function define(command: Command): void {
  command
    .argument('[folder]', 'the project', '.')
    .option('--all', 'every project, and every row')
    .option('--json', 'print the report as JSON')
    .action(status);
}

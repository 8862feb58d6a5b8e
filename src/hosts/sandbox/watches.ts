/** The comparison of a project before and after opaque code. Each call that runs such code leaves a watch. */
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { HISTORY, SCRIPTS, type Survey, survey } from '../../analysis/workspace/survey.js';
import { entryAt, textOf } from '../../contain/paths.js';
import type { Policy } from '../../core/model/policy.js';
import { digest } from '../../store/digest.js';
import { groupBy } from '../../text/group-by.js';
import { historyOf } from './history.js';

const MAX_CHANGED = 200;
/** Package managers write these in the course of honest work. They count as changed, and stay. */
const LOCKFILE = /(?:[.-]lock(?:\.\w+|b)?|shrinkwrap\.json)$/;

export interface Watch {
  project: string;
  /** By the file system's clock, which runs behind the process's. */
  since: number;
  configuration: Record<string, string>;
  /** Git's refs and index, where the sandbox lets code write them and the line itself does not. */
  history?: string;
  /** The level of the sandbox that holds it. */
  heldBy?: 'weir' | 'host';
  /** It waits for a yes, and may never run. */
  asked: boolean;
  /** Its result has come, and it still runs. */
  goesOn?: true;
  /** A file that appears may be git's or the user's, and is left where it is. */
  leavesInPlace: boolean;
}

export interface Comparison {
  /** They count as written by the exposed session. */
  changed: string[];
  /** Relative to the project, and where they are now. */
  moved: string[];
  movedTo: string;
}

export interface WatchSetting {
  policy: Policy;
  home: string;
  userHome: string;
  /** Whether the host itself may have written this file meanwhile. */
  isHosts(path: string): boolean;
}

function gathered(paths: string[], project: string): string[] {
  if (paths.length <= MAX_CHANGED) return paths;
  const tops = [...new Set(paths.map((path) => join(project, relative(project, path).split('/')[0] ?? '')))];
  return tops.length <= MAX_CHANGED ? tops : [project];
}

/** Gives a folder back to its owner. Says whether that changed anything. */
function reopen(folder: string): boolean {
  const stats = entryAt(folder);
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.() || (stats.mode & 0o700) === 0o700) return false;
  chmodSync(folder, stats.mode | 0o700);
  return true;
}

/** Code could hide a file from the comparison by taking the right to list its folder away. */
function openSurvey(setting: WatchSetting, watch: Watch, allFiles: boolean): Survey {
  const found = survey(setting.policy, watch.project, setting.userHome, allFiles ? watch.since : undefined);
  const reopened = found.closed.filter((folder) => (entryAt(folder)?.ctimeMs ?? 0) >= watch.since && reopen(folder));
  return reopened.length > 0 ? openSurvey(setting, watch, allFiles) : found;
}

/** Watches on one project share one reading of its history. */
function changedHistories(watches: Watch[]): string[] {
  const watched = watches.filter(({ history }) => history !== undefined);
  return [...groupBy(watched, ({ project }) => project)].flatMap(([project, own]) => {
    const now = historyOf(project);
    return own.some(({ history }) => history !== now) ? [`${project}/.git${HISTORY}${now}`] : [];
  });
}

function moveAside(path: string, to: string): boolean {
  try {
    mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
    cpSync(path, to, { verbatimSymlinks: true });
    reopen(dirname(path));
    rmSync(path);
    return true;
  } catch {
    return false;
  }
}

export class Watches {
  constructor(
    private readonly folder: string,
    private readonly setting: WatchSetting,
  ) {}

  /** Returns the project as it stands. */
  begin(call: string, watch: Omit<Watch, 'since' | 'configuration' | 'history'>): Survey {
    const found = survey(this.setting.policy, watch.project, this.setting.userHome);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(this.fileOf(call), '');
    this.save(this.fileOf(call), {
      ...watch,
      configuration: found.configuration,
      history: watch.heldBy === 'host' && !watch.leavesInPlace ? historyOf(watch.project) : undefined,
      since: entryAt(this.fileOf(call))?.ctimeMs ?? 0,
    });
    return found;
  }

  /** At the call's result. `goesOn`: it still runs, in the background. */
  end(call: string, goesOn: boolean): (Comparison & Pick<Watch, 'heldBy' | 'project'>) | undefined {
    const [file, watch] = [this.fileOf(call), this.read(this.fileOf(call))];
    if (!watch) return undefined;
    const { comparison, configuration } = this.compare(watch, true);
    comparison.changed.push(...changedHistories([watch]));
    if (goesOn) this.save(file, { ...watch, configuration, asked: false, goesOn });
    else rmSync(file, { force: true });
    return { ...comparison, heldBy: watch.heldBy, project: watch.project };
  }

  /**
   * What has changed under calls that have not ended: configuration and, at a turn's end, any file that code which
   * nobody was asked about may have written. `forget`: none of them runs any more.
   */
  changedMeanwhile(endsTurn: boolean, forget: boolean): string[] {
    const watches = this.all().filter(({ asked }) => !asked);
    const [oldest] = watches.sort((a, b) => a.since - b.since);
    if (forget) rmSync(this.folder, { recursive: true, force: true });
    if (!oldest) return [];
    const held = endsTurn ? watches.find(({ heldBy }) => heldBy) : undefined;
    const watch = { ...oldest, since: (held ?? oldest).since, leavesInPlace: true };
    const { changed } = this.compare(watch, held !== undefined).comparison;
    return [...changed, ...changedHistories(watches.filter(({ goesOn }) => goesOn))];
  }

  /** Whether opaque code that is running now may have written this file. */
  isSuspect(path: string): boolean {
    const isNewer = ({ project, since }: Watch): boolean =>
      path.startsWith(`${project}/`) && (entryAt(path)?.ctimeMs ?? 0) >= since;
    return this.all().some(isNewer) && !this.setting.isHosts(path);
  }

  private all(): Watch[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.flatMap((name) => this.read(join(this.folder, name)) ?? []);
  }

  private compare(watch: Watch, allFiles: boolean): { comparison: Comparison; configuration: Watch['configuration'] } {
    const { home, isHosts } = this.setting;
    const { configuration, changed } = openSurvey(this.setting, watch, allFiles);
    const differing = Object.keys(configuration).filter(
      (path) => configuration[path] !== watch.configuration[path] && !isHosts(path),
    );
    const movedTo = join(
      home,
      'set-aside',
      `${new Date().toISOString().replaceAll(':', '-')}-${basename(watch.project)}`,
    );
    const moves = (path: string): boolean =>
      !watch.leavesInPlace && !(path in watch.configuration) && !LOCKFILE.test(path) && !path.endsWith(SCRIPTS);
    const moved = differing.filter(
      (path) => moves(path) && moveAside(path, join(movedTo, relative(watch.project, path))),
    );
    const stayed = differing.filter((path) => !moved.includes(path));
    return {
      configuration,
      comparison: {
        changed: [
          ...stayed.slice(0, MAX_CHANGED),
          ...gathered([...stayed.slice(MAX_CHANGED), ...changed], watch.project),
        ],
        moved: moved.map((path) => relative(watch.project, path)),
        movedTo,
      },
    };
  }

  private fileOf(call: string): string {
    return join(this.folder, digest(call));
  }

  private read(file: string): Watch | undefined {
    const text = textOf(file);
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  private save(file: string, watch: Watch): void {
    writeFileSync(file, JSON.stringify(watch), { mode: 0o600 });
  }
}

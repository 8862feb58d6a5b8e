/** Runs one command inside the walls. If they cannot be put up, it does not run. */
import { spawnSync } from 'node:child_process';
import {
  constants,
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '../text/paths.js';
import { Arguments } from './arguments.js';
import type { Bubblewrap } from './bubblewrap.js';
import { allowedEnvironment } from './environment.js';
import { type Mount, mountOver, mountsFor } from './mounts.js';
import { entryAt, realOf } from './paths.js';
import type { Walls } from './walls.js';

export interface Command {
  words: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Keep what it prints, instead of passing it on. */
  capture?: boolean;
}

export interface Ending {
  /** `undefined`: bubblewrap could not put up the walls, and the command never began. */
  status: number | undefined;
  output: string;
}

/** When the first process ends, the kernel ends all others before bubblewrap returns. A shell also reaps orphans. */
const FIRST_PROCESS = ['/bin/sh', '-c', '"$@"; exit $?', 'sh'];

function tempFolders({ project, home, temporary }: Walls, env: NodeJS.ProcessEnv): string[] {
  const usual = [env.TMPDIR ?? '', '/tmp', '/var/tmp'].filter((folder) => isAbsolute(folder));
  const more = temporary.filter((path) => !usual.some((folder) => isWithin(path, folder))).map(dirname);
  const folders = [...usual, ...more].flatMap((folder) => realOf(folder) ?? []);
  return [...new Set(folders)].filter(
    (folder) => !isWithin(folder, project) && folder !== '/' && folder !== realOf(home),
  );
}

/** Each temporary file that the command is expected to make: where it will lie, and where it belongs. */
function expectedFiles(walls: Walls, mounts: Mount[], args: Arguments): [made: string, path: string][] {
  return walls.temporary.flatMap((path) => {
    const mount = mountOver(mounts, path);
    return mount?.kind === 'temp' ? [[args.folderFor(mount) + path.slice(mount.path.length), path]] : [];
  });
}

function handOver(made: string, path: string): void {
  const entry = entryAt(made);
  // Through a link, this would copy whatever the link names.
  if (!(entry?.isFile() || entry?.isDirectory()) || realOf(made) !== made || entryAt(path)) return;
  const isPlain = (source: string): boolean => Boolean(entryAt(source)?.isFile() || entryAt(source)?.isDirectory());
  try {
    if (entry.isFile()) copyFileSync(made, path, constants.COPYFILE_EXCL);
    else cpSync(made, path, { recursive: true, force: false, filter: isPlain });
  } catch (error) {
    process.stderr.write(`weir: could not keep ${path}: ${(error as Error).message}\n`);
  }
}

function removeTree(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // Tests leave folders that their owner may not write.
    spawnSync('/bin/sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', folder], { env: { PATH: '/usr/bin:/bin' } });
  }
}

/** `scratchIn` is a folder that contained code cannot reach. Its temporary files lie there while it runs. */
export function runContained(bubblewrap: Bubblewrap, walls: Walls, command: Command, scratchIn: string): Ending {
  const scratch = mkdtempSync(join(realpathSync.native(scratchIn), 'run-'));
  const args = new Arguments(bubblewrap, scratch);
  try {
    const mounts = mountsFor(walls, command.env, tempFolders(walls, command.env));
    args.mount(mounts, walls.project);
    const expected = expectedFiles(walls, mounts, args);
    for (const [made, path] of expected) if (entryAt(dirname(path))) mkdirSync(dirname(made), { recursive: true });
    const variables = Object.entries(allowedEnvironment(command.env)).flatMap((pair) => ['--setenv', ...pair]);
    const report = ['--json-status-fd', args.pass(openSync(`${scratch}/status`, 'w'))];
    const words = [...args.words, ...variables, ...report, '--chdir', command.cwd, '--', ...FIRST_PROCESS];
    const standard = command.capture ? (['ignore', 'pipe', 'pipe'] as const) : ([0, 1, 2] as const);
    // Bubblewrap's own environment is empty, as it starts outside the walls.
    const { stdout, stderr, error } = spawnSync(bubblewrap.program, [...words, ...command.words], {
      stdio: [...standard, ...args.files],
      env: {},
      encoding: 'utf8',
    });
    const [, status] = /"exit-code": *(\d+)/.exec(readFileSync(`${scratch}/status`, 'utf8')) ?? [];
    if (status === undefined) return { status, output: error?.message ?? stderr ?? '' };
    for (const [made, path] of expected) handOver(made, path);
    return { status: Number(status), output: (stdout ?? '') + (stderr ?? '') };
  } finally {
    args.close();
    removeTree(scratch);
  }
}

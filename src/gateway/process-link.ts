import { type ChildProcess, spawn as spawnPlain } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { stringifyExact } from './exact-json.js';
import { readFrames } from './lines.js';
import type { Link, LinkEvents, LocalServer } from './link.js';
import { type Frame, MAX_MESSAGE_SIZE, MAX_UNREAD_BYTES } from './messages.js';
import { relayLog } from './report.js';

/** Two of these fit in the two seconds that the official client gives the gateway itself. */
const EXIT_GRACE_MS = 700;
const POSIX = process.platform !== 'win32';

/** A server that runs as a child, in a process group of its own so that whatever it starts ends with it. */
export class ProcessLink implements Link {
  private readonly child: ChildProcess;
  private readonly watchdog: ChildProcess | undefined;
  private readonly exited: Promise<unknown>;
  private closing: Promise<void> | undefined;

  constructor(
    { command, args, env, cwd }: LocalServer,
    private readonly events: LinkEvents,
  ) {
    const child = spawn(command, args, { env, cwd, detached: POSIX, windowsHide: true });
    this.child = child;
    this.watchdog = POSIX && child.pid ? watch(child.pid) : undefined;
    this.exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', (error: NodeJS.ErrnoException) => events.broken(startProblem(error, cwd)));
    const drained = new Promise((resolve) => child.once('close', resolve));
    child.once('exit', async (status, signal) => {
      // Its last answer may still be in the pipe, which a child of its own may hold open for ever.
      await Promise.race([drained, sleep(200)]);
      events.broken(signal ? `was ended by ${signal}` : `exited with status ${status}`);
    });
    child.stdin?.on('error', () => {});
    if (child.stderr) relayLog(child.stderr);
    if (child.stdout) {
      readFrames(child.stdout, {
        frame: (frame) => events.frame(frame),
        junk: (line) => events.junk(line),
        oversized: () => events.broken(`sent a message larger than ${MAX_MESSAGE_SIZE}`),
      });
    }
  }

  send(frame: Frame): void {
    const { stdin } = this.child;
    // Holding the client back instead would stop the other servers' calls too.
    if (stdin && stdin.writableLength > MAX_UNREAD_BYTES) this.events.broken('has stopped reading its input');
    else stdin?.write(`${stringifyExact(frame)}\n`);
  }

  pause(paused: boolean): void {
    // Once it has ended, what is left in the pipe must be read before that is reported.
    this.child.stdout?.[paused && this.child.exitCode === null ? 'pause' : 'resume']();
  }

  close(): Promise<void> {
    this.closing ??= this.stop();
    return this.closing;
  }

  private async stop(): Promise<void> {
    const exitOrGrace = (): Promise<unknown> => Promise.race([this.exited, sleep(EXIT_GRACE_MS)]);
    this.child.stdin?.end();
    await exitOrGrace();
    this.signal('SIGTERM');
    await exitOrGrace();
    this.signal('SIGKILL');
    this.watchdog?.kill('SIGKILL');
    this.child.stdout?.destroy();
    await exitOrGrace();
  }

  private signal(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.child;
    if (!pid) return;
    try {
      if (POSIX) process.kill(-pid, signal);
      else if (exitCode === null) spawnPlain('taskkill', ['/pid', String(pid), '/t', '/f']).on('error', () => {});
    } catch {
      // The group is empty already.
    }
  }
}

/** If the gateway is killed outright, this shell's input closes and it ends the server's group. */
function watch(group: number): ChildProcess {
  const script = 'read line; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"';
  const shell = spawnPlain('/bin/sh', ['-c', script, String(group)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: '/usr/bin:/bin' },
    detached: true,
  });
  return shell.on('error', () => {});
}

/** Never Node's own message: it can repeat arguments, and those often hold a token. */
function startProblem({ code }: NodeJS.ErrnoException, cwd: string | undefined): string {
  if (cwd && !existsSync(cwd)) return 'could not be started: its `cwd` does not exist';
  if (code === 'ENOENT') return 'could not be started: its command was not found (give a full path, or mend PATH)';
  return `could not be started: ${code === 'EACCES' ? 'its command is not executable' : code}`;
}

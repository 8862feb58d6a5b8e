/** A lock between processes that survives its holder being killed. */
import { closeSync, readFileSync, statSync, unlinkSync, writeSync } from 'node:fs';
import { hostname } from 'node:os';
import { WeirError } from '../../core/model/errors.js';
import { codeOf, openOwn, readWhole, unlessMissing } from './disk.js';

const WAIT_MS = 12_000;
/** Longer than any hook may run. */
const ABANDONED_MS = 30_000;
/** For a holder killed before it could write its name, and for one killed while it broke a lock. */
const MOMENT_MS = 2000;

let self: string | undefined;

/** This process, as a word that can be a file's name. */
export function thisProcess(): string {
  self ??= `${process.pid}@${hostname().replace(/[^\w.-]/g, '')}`;
  return self;
}

function isAlive(pid: number): boolean {
  if (pid === process.pid) return true;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
  try {
    // A killed process still takes signals until its parent reaps it.
    return !/\) [ZX] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return true;
  }
}

/** Whether the process that made `path` and signed it as `maker` will never come back to it. */
export function isAbandoned(path: string, maker: string): boolean {
  const made = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  const [, pid, host] = /^([1-9]\d*)(@.*)$/.exec(maker) ?? [];
  const age = Math.abs(Date.now() - made);
  if (host === undefined) return age > MOMENT_MS;
  // A process id means nothing on another machine or in another container.
  return age > ABANDONED_MS || (thisProcess().endsWith(host) && !isAlive(Number(pid)));
}

function tryLock(path: string, mayBeUnsigned = false): boolean {
  let descriptor: number;
  try {
    descriptor = openOwn(path, 'wx');
  } catch (error) {
    if (codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).syscall === 'open') return false;
    throw error;
  }
  try {
    writeSync(descriptor, thisProcess());
  } catch (error) {
    // The sweep that relieves a full disk needs its locks too, and holds each for only a moment.
    if (mayBeUnsigned) return true;
    unlinkSync(path);
    throw error;
  } finally {
    closeSync(descriptor);
  }
  return true;
}

function isStale(path: string): boolean {
  const holder = (): string | undefined => unlessMissing(() => readWhole(path).toString());
  const before = holder();
  // Read again: the holder may have unlocked and exited meanwhile, and another taken its place.
  return before !== undefined && isAbandoned(path, before) && holder() === before;
}

/** Under a second lock, or two that both found it stale could each remove the other's new one. */
function breakIfStale(path: string): void {
  if (!isStale(path)) return;
  const breaking = `${path}.break`;
  if (!tryLock(breaking)) {
    if (isStale(breaking)) unlessMissing(() => unlinkSync(breaking));
    return;
  }
  if (isStale(path)) unlessMissing(() => unlinkSync(path));
  unlessMissing(() => unlinkSync(breaking));
}

export interface Lock {
  /** Throws when others may have taken the lock for abandoned. */
  confirm(): void;
  release(): void;
}

export async function takeLock(path: string, mayBeUnsigned = false): Promise<Lock> {
  const start = Date.now();
  for (let pause = 1; !tryLock(path, mayBeUnsigned); pause = Math.min(pause * 1.5, 25)) {
    if (Date.now() - start > WAIT_MS) {
      const remedy = 'Try again. If no Weir process is running, remove that file.';
      throw new WeirError('state.busy', `another process has held ${path} for ${WAIT_MS / 1000} s`, remedy);
    }
    breakIfStale(path);
    await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
  }
  const taken = Date.now();
  const held = (): boolean => Date.now() - taken < ABANDONED_MS - MOMENT_MS;
  return {
    confirm() {
      if (!held()) throw new WeirError('state.busy', `the work under ${path} took too long to store`, 'Try again.');
    },
    release() {
      if (held()) unlessMissing(() => unlinkSync(path));
    },
  };
}

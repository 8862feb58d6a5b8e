/** Sweeping, erasing and checking a home. No hook does these, so the store loads them on demand. */
import { readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Json } from '../../core/model/events.js';
import { ERASED, heldAnything, tombstoneOf } from '../../core/state/summary.js';
import type { Entry } from '../draft.js';
import { readSealed, replaceFile, seal, tidily, unlessDamaged, unlessMissing } from './disk.js';
import type { Leases } from './leases.js';
import { takeLock } from './lock.js';
import { owedLosses } from './owed-losses.js';
import {
  foldersIn,
  HEAD,
  headBytes,
  JOURNAL,
  readHead,
  readJournal,
  SessionFolder,
  updatedAt,
} from './session-folder.js';
import type { SharedFiles } from './shared-files.js';

export interface Damage {
  path: string;
  /** The session whose state this is. Absent for a shared value, and where nothing names the session any more. */
  session?: string;
}

/** The bulk goes first, to make room for the tombstone. Killed meanwhile, the session reads as damaged. */
function replaceWith(shared: SharedFiles, folder: string, tombstone: Json | undefined): void {
  for (const name of readdirSync(folder))
    if (name !== HEAD && name !== 'lock') rmSync(join(folder, name), { recursive: true, force: true });
  shared.writeDigest('tombstones', basename(folder), { value: tombstone });
  rmSync(join(folder, HEAD), { force: true });
}

/** An event that stored nothing leaves a folder too, which must not take the place of an earlier tombstone. */
function bury(shared: SharedFiles, folder: string): void {
  const [stored, owesLoss] = [new SessionFolder(folder, '', headBytes(folder)), owedLosses(folder) !== undefined];
  const earlier = shared.readDigest('tombstones', basename(folder));
  const hasState = stored.summary !== undefined || stored.damaged;
  const left =
    hasState || owesLoss
      ? tombstoneOf(hasState ? stored.summary : earlier, owesLoss, readHead(folder)?.session)
      : earlier;
  replaceWith(shared, folder, left);
}

async function removeExpired(shared: SharedFiles, now: number): Promise<void> {
  const isExpired = (entry: Entry | undefined): boolean => (entry?.expires ?? now) < now;
  const expired: string[] = [];
  // Left by a killed writer, or by an earlier release on a full disk.
  for (const name of unlessMissing(() => readdirSync(shared.folder, { recursive: true, encoding: 'utf8' })) ?? [])
    if (name.endsWith('.tmp'))
      tidily(() => statSync(join(shared.folder, name)).mtimeMs < now - 60_000 && rmSync(join(shared.folder, name)));
  for (const { path, entry } of shared.entries()) if (isExpired(entry)) expired.push(path);
  if (expired.length === 0) return;
  const unlock = await shared.lock(true);
  try {
    for (const path of expired) if (isExpired(unlessDamaged(() => readSealed(path)))) rmSync(path, { force: true });
  } finally {
    unlock();
  }
}

export async function sweep(root: string, shared: SharedFiles, idleSince: number, now: number): Promise<number> {
  let removed = 0;
  for (const { folder, updated } of foldersIn(root).filter((each) => each.updated < idleSince)) {
    await new Promise(setImmediate);
    const lock = await takeLock(`${folder}/lock`, true);
    try {
      if ((updatedAt(folder, [HEAD, JOURNAL]) ?? updated) === updated) {
        bury(shared, folder);
        removed++;
      }
    } finally {
      lock.release();
    }
    tidily(() => rmdirSync(folder));
  }
  await removeExpired(shared, now);
  return removed;
}

export async function erase(folder: string, shared: SharedFiles, leases: Leases): Promise<boolean> {
  const held = await leases.hold(folder, false, async () => {
    const hadFiles = updatedAt(folder, [HEAD, JOURNAL]) !== undefined;
    const tombstone = shared.readDigest('tombstones', basename(folder));
    replaceWith(shared, folder, ERASED);
    return hadFiles || heldAnything(tombstone);
  });
  tidily(() => rmdirSync(folder));
  return held;
}

export async function check(root: string, shared: SharedFiles, leases: Leases, repair: boolean): Promise<Damage[]> {
  const damage: Damage[] = [];
  for (const { folder } of foldersIn(root)) {
    const session = readHead(folder)?.session ?? readJournal(folder, 0, 1)[0]?.session;
    const whole = await leases.hold(folder, false, async () => {
      const isWhole = new SessionFolder(folder, '', headBytes(folder)).isWhole();
      if (repair && !isWhole) replaceFile(join(folder, HEAD), Buffer.alloc(0));
      return isWhole;
    });
    if (!whole) damage.push({ path: folder, session });
  }
  for (const { path, entry } of shared.entries()) {
    if (entry) continue;
    damage.push({ path });
    if (!repair) continue;
    renameSync(path, `${path}.damaged`);
    // With no tombstone, the session would come back clean.
    if (basename(dirname(path)) === 'tombstones') replaceFile(path, seal({ value: {} }));
  }
  return damage;
}

import { readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWeirError, WeirError } from '../../core/model/errors.js';
import type { JournalRecord, Json } from '../../core/model/events.js';
import { ERASED, heldAnything, tombstoneOf } from '../../core/state/summary.js';
import { digest } from '../digest.js';
import { Draft, SharedDraft } from '../draft.js';
import type { SessionEntry, Store, Table, Transaction } from '../store.js';
import { replaceFile, seal, tidily, unlessMissing } from './disk.js';
import { type Lease, Leases } from './leases.js';
import { takeLock } from './lock.js';
import { owedLosses, oweLoss } from './owed-losses.js';
import { HEAD, headBytes, JOURNAL, readHead, readJournal, SessionFolder } from './session-folder.js';
import { SharedFiles } from './shared-files.js';

const CACHED_SESSIONS = 32;
const CACHED_BYTES_EACH = 4 * 1024 * 1024;

export interface Damage {
  path: string;
  /** The session whose state this is. Absent for a shared value, and where nothing names the session any more. */
  session?: string;
}

/** State in owner-only files under a home, safe between processes. docs/architecture.md has the format. */
export class FileStore implements Store {
  private readonly leases = new Leases();
  private readonly shared: SharedFiles;
  private readonly root: string;
  /** The most recently used last. Each is checked against the disk before use. */
  private readonly cache = new Map<string, SessionFolder>();

  /** `resident`: the process serves many events, and keeps a session's lock for a moment after each. */
  constructor(
    readonly home: string,
    private readonly options: { resident?: boolean } = {},
  ) {
    this.root = join(home, 'sessions');
    this.shared = new SharedFiles(join(home, 'shared'));
  }

  transact<T>(session: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const folder = this.folderOf(session);
    return this.locked(folder, this.options.resident ?? false, async (lease) => {
      const stored = lease.stored ?? this.open(folder, session);
      // Out of the cache until the commit, so that a failure leaves nothing half changed there.
      this.cache.delete(session);
      lease.stored = undefined;
      const settleLosses = owedLosses(folder);
      stored.owesLoss = settleLosses !== undefined;
      const attempt = async (): Promise<T> => {
        const shared = new SharedDraft(this.shared);
        const draft = new Draft(stored, shared);
        const value = await shared.run(async () => {
          const answer = await work(draft);
          // The work may have caught the error itself.
          if (stored.damaged !== draft.damaged) throw new Error('the state is damaged');
          lease.lock.confirm();
          return answer;
        });
        if (!draft.changed || (draft.damaged && !draft.wasReset)) return value;
        stored.commit(draft);
        settleLosses?.();
        this.remember(session, stored);
        lease.stored = stored;
        return value;
      };
      const knownDamaged = stored.damaged;
      // Damage inside a file shows only when that file is read. Then the work starts over, and is told.
      try {
        return await attempt();
      } catch (error) {
        if (stored.damaged && !knownDamaged) return await attempt();
        throw error;
      } finally {
        if (!lease.stored) stored.closeFiles();
      }
    });
  }

  oweLoss(session: string): (stored: boolean) => void {
    // A service's caller notices its death, as it gets no answer. So only a failure needs a mark.
    if (this.options.resident) return (stored) => stored || tidily(() => oweLoss(this.folderOf(session))(false));
    try {
      return oweLoss(this.folderOf(session));
    } catch (error) {
      throw this.explained(error);
    }
  }

  /** For a hook that forwards: the way to settle the session's owed losses, if it has any. */
  owedLosses(session: string): (() => void) | undefined {
    return owedLosses(this.folderOf(session));
  }

  sessions(limit: number): Promise<SessionEntry[]> {
    return this.explaining(async () => {
      const latest = this.folders().sort((a, b) => b.updated - a.updated);
      const entries: SessionEntry[] = [];
      for (const { folder, updated } of latest) {
        if (entries.length >= limit) break;
        const head = readHead(folder);
        const session = head?.session ?? readJournal(folder, 0, 1)[0]?.session;
        if (session !== undefined) entries.push({ session, updated, summary: head?.summary });
      }
      return entries;
    });
  }

  journal(session: string, from = 0, limit = Number.POSITIVE_INFINITY): Promise<JournalRecord[]> {
    return this.explaining(async () => readJournal(this.folderOf(session), from, limit));
  }

  transactShared<T>(work: (shared: (group: string) => Table) => Promise<T>): Promise<T> {
    return this.explaining(() => new SharedDraft(this.shared).runLocked(work));
  }

  listShared(group: string): Promise<Json[]> {
    return this.explaining(async () =>
      [...this.shared.entries(group)].flatMap(({ entry }) => (entry?.value === undefined ? [] : [entry.value])),
    );
  }

  sweep(idleSince: number, now: number): Promise<number> {
    return this.explaining(async () => {
      let removed = 0;
      for (const { folder, updated } of this.folders().filter((each) => each.updated < idleSince)) {
        await new Promise(setImmediate);
        const lock = await takeLock(`${folder}/lock`, true);
        try {
          if ((updatedAt(folder, [HEAD, JOURNAL]) ?? updated) === updated) removed += this.bury(folder);
        } finally {
          lock.release();
        }
        tidily(() => rmdirSync(folder));
      }
      await this.shared.removeExpired(now);
      return removed;
    });
  }

  async erase(session: string): Promise<boolean> {
    const folder = this.folderOf(session);
    const held = await this.locked(folder, false, async () => {
      const hadFiles = updatedAt(folder, [HEAD, JOURNAL]) !== undefined;
      const tombstone = this.shared.readDigest('tombstones', basename(folder));
      this.cache.delete(session);
      this.replaceWith(folder, ERASED);
      return hadFiles || heldAnything(tombstone);
    });
    tidily(() => rmdirSync(folder));
    return held;
  }

  /**
   * Reads everything. `repair` sets damaged shared values aside, under their name plus `.damaged`. A damaged session
   * mends at its next event, or at the guard's `start`, by becoming exposed.
   */
  check({ repair }: { repair: boolean }): Promise<Damage[]> {
    return this.explaining(async () => {
      const damage: Damage[] = [];
      for (const { folder } of this.folders()) {
        const session = readHead(folder)?.session ?? readJournal(folder, 0, 1)[0]?.session;
        const whole = await this.locked(folder, false, async () => {
          const isWhole = new SessionFolder(folder, '', headBytes(folder)).isWhole();
          if (repair && !isWhole) replaceFile(join(folder, HEAD), Buffer.alloc(0));
          return isWhole;
        });
        if (!whole) damage.push({ path: folder, session });
      }
      for (const { path, entry } of this.shared.entries()) {
        if (entry) continue;
        damage.push({ path });
        if (!repair) continue;
        renameSync(path, `${path}.damaged`);
        // With no tombstone, the session would come back clean.
        if (basename(dirname(path)) === 'tombstones') replaceFile(path, seal({ value: {} }));
      }
      return damage;
    });
  }

  async close(): Promise<void> {
    await this.leases.close();
    this.cache.clear();
  }

  /** An event that stored nothing leaves a folder too, which must not take the place of an earlier tombstone. */
  private bury(folder: string): number {
    const [stored, owesLoss] = [new SessionFolder(folder, '', headBytes(folder)), owedLosses(folder) !== undefined];
    const earlier = this.shared.readDigest('tombstones', basename(folder));
    const hasState = stored.summary !== undefined || stored.damaged;
    const left =
      hasState || owesLoss
        ? tombstoneOf(hasState ? stored.summary : earlier, owesLoss, readHead(folder)?.session)
        : earlier;
    this.replaceWith(folder, left);
    return 1;
  }

  /** The bulk goes first, to make room for the tombstone. Killed meanwhile, the session reads as damaged. */
  private replaceWith(folder: string, tombstone: Json | undefined): void {
    for (const name of readdirSync(folder))
      if (name !== HEAD && name !== 'lock') rmSync(join(folder, name), { recursive: true, force: true });
    this.shared.writeDigest('tombstones', basename(folder), { value: tombstone });
    rmSync(join(folder, HEAD), { force: true });
  }

  private open(folder: string, session: string): SessionFolder {
    const [bytes, cached] = [headBytes(folder), this.cache.get(session)];
    return cached?.stillIs(bytes) ? cached : new SessionFolder(folder, session, bytes);
  }

  private folderOf(session: string): string {
    return `${this.root}/${digest(session)}`;
  }

  private folders(): { folder: string; updated: number }[] {
    const names = (unlessMissing(() => readdirSync(this.root)) ?? []).filter((name) => /^[\da-f]{32}$/.test(name));
    return names.flatMap((name) => {
      const folder = `${this.root}/${name}`;
      const updated = updatedAt(folder, [HEAD, JOURNAL, '.']);
      return updated === undefined ? [] : [{ folder, updated }];
    });
  }

  private remember(session: string, stored: SessionFolder): void {
    if (stored.weight <= CACHED_BYTES_EACH) this.cache.set(session, stored);
    const [oldest] = this.cache.keys();
    if (oldest !== undefined && this.cache.size > CACHED_SESSIONS) this.cache.delete(oldest);
  }

  private locked<T>(folder: string, keep: boolean, work: (lease: Lease) => Promise<T>): Promise<T> {
    return this.explaining(() => this.leases.hold(folder, keep, work));
  }

  private explaining<T>(work: () => Promise<T>): Promise<T> {
    return work().catch((error) => Promise.reject(this.explained(error)));
  }

  private explained(error: unknown): unknown {
    if (isWeirError(error) || !(error instanceof Error) || !('syscall' in error)) return error;
    const remedy = 'Make that folder writable and free some space, or name another with --home or WEIR_HOME.';
    return new WeirError('state.unwritable', `cannot use the state in ${this.home}: ${error.message}`, remedy);
  }
}

/** When the first of these files that exists last changed. */
function updatedAt(folder: string, names: string[]): number | undefined {
  for (const name of names) {
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (changed !== undefined) return Math.floor(changed);
  }
  return undefined;
}

import { join } from 'node:path';
import { isWeirError, WeirError } from '../../core/model/errors.js';
import type { JournalRecord, Json } from '../../core/model/events.js';
import { digest } from '../digest.js';
import { Draft, SharedDraft } from '../draft.js';
import type { SessionEntry, Store, Table, Transaction } from '../store.js';
import { tidily } from './disk.js';
import { type Lease, Leases } from './leases.js';
import { owedLosses, oweLoss } from './owed-losses.js';
import { foldersIn, headBytes, readHead, readJournal, SessionFolder } from './session-folder.js';
import { SharedFiles } from './shared-files.js';
import type { Damage } from './upkeep.js';

const CACHED_SESSIONS = 32;
const CACHED_BYTES_EACH = 4 * 1024 * 1024;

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
      const attempt = (): Promise<T> => {
        const shared = new SharedDraft(this.shared);
        const draft = new Draft(stored, shared);
        const checked = async (): Promise<T> => {
          const answer = await work(draft);
          // The work may have caught the error itself.
          if (stored.damaged !== draft.damaged) throw new Error('the state is damaged');
          lease.lock.confirm();
          return answer;
        };
        return shared.run(checked, () => {
          if (!draft.changed || (draft.damaged && !draft.wasReset)) return;
          stored.commit(draft);
          settleLosses?.();
          this.remember(session, stored);
          lease.stored = stored;
        });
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
      const latest = foldersIn(this.root).sort((a, b) => b.updated - a.updated);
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
    return this.explaining(async () => (await import('./upkeep.js')).sweep(this.root, this.shared, idleSince, now));
  }

  erase(session: string): Promise<boolean> {
    return this.explaining(async () =>
      (await import('./upkeep.js')).erase(this.folderOf(session), this.shared, this.leases),
    ).finally(() => this.cache.delete(session));
  }

  /**
   * Reads everything. `repair` sets damaged shared values aside, under their name plus `.damaged`. A damaged session
   * mends at its next event, or at the guard's `start`, by becoming exposed.
   */
  check({ repair }: { repair: boolean }): Promise<Damage[]> {
    return this.explaining(async () =>
      (await import('./upkeep.js')).check(this.root, this.shared, this.leases, repair),
    );
  }

  async close(): Promise<void> {
    await this.leases.close();
    this.cache.clear();
  }

  private open(folder: string, session: string): SessionFolder {
    const [bytes, cached] = [headBytes(folder), this.cache.get(session)];
    return cached?.stillIs(bytes) ? cached : new SessionFolder(folder, session, bytes);
  }

  private folderOf(session: string): string {
    return `${this.root}/${digest(session)}`;
  }

  /** By hand, since lru-cache would add 21 KB to the hook's bundle. */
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

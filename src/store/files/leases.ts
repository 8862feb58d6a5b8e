/** The sessions' locks. A resident process keeps each for a moment, as taking one costs more than a decision. */
import { Turns } from '../turns.js';
import { type Lock, takeLock } from './lock.js';
import type { SessionFolder } from './session-folder.js';

/** From when the lock was taken, however busy the session, so that other processes get their turn. */
const LEASE_MS = 100;
/** Each may hold three files open. */
const MAX_LEASES = 128;

export interface Lease {
  lock: Lock;
  /** The session as this process last committed it, which nobody can have changed since. */
  stored?: SessionFolder;
}

export class Leases {
  private readonly turns = new Turns();
  private readonly kept = new Map<string, Lease & { timer: NodeJS.Timeout }>();

  /** Runs `work` under the folder's lock. With `keep`, the next work may find it still held. */
  hold<T>(folder: string, keep: boolean, work: (lease: Lease) => Promise<T>): Promise<T> {
    return this.turns.take(folder, async () => {
      if (!keep) this.release(folder);
      const lease = this.kept.get(folder) ?? this.leaseOf(folder, await takeLock(`${folder}/lock`), keep);
      try {
        return await work(lease);
      } finally {
        if (!this.kept.has(folder)) end(lease);
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.kept.keys()].map((folder) => this.expire(folder)));
  }

  private leaseOf(folder: string, lock: Lock, keep: boolean): Lease {
    if (!keep || this.kept.size >= MAX_LEASES) return { lock };
    const lease = { lock, timer: setTimeout(() => this.expire(folder), LEASE_MS) };
    this.kept.set(folder, lease);
    return lease;
  }

  /** A lock that cannot be removed is taken for abandoned in time, and nothing waits on this. */
  private expire(folder: string): Promise<void> {
    return this.turns.take(folder, async () => this.release(folder)).catch(() => {});
  }

  private release(folder: string): void {
    const lease = this.kept.get(folder);
    if (!lease) return;
    clearTimeout(lease.timer);
    this.kept.delete(folder);
    end(lease);
  }
}

function end({ lock, stored }: Lease): void {
  stored?.closeFiles();
  lock.release();
}

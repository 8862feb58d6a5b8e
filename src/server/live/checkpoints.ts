/**
 * Rules run after an event is answered, so a replica that is killed leaves some unexamined. Each keeps a checkpoint in
 * the store. Another replica, or the next to start, examines again every session that has changed since.
 */
import { randomUUID } from 'node:crypto';
import type { Store } from '../../store/store.js';
import { BackgroundJob } from '../background-job.js';
import { logFailure } from '../log.js';

const JOB = 'noting how far detection has come';
const GROUP = 'checkpoints';
const RENEW_EVERY_MS = 3000;
const DEAD_AFTER_MS = 15_000;
/** A session's time of change is taken before its commit, which may be slow. */
const SLACK_MS = 10_000;

/** The replica has examined all that it stored before `examined`. */
type Checkpoint = { replica: string; examined: number; renewed: number };

export class Checkpoints {
  private readonly replica = randomUUID();
  private readonly job = new BackgroundJob(JOB, RENEW_EVERY_MS, () => this.renew());

  constructor(
    private readonly store: Store,
    /** When the oldest thing that is still to be examined happened. */
    private readonly oldest: () => number,
    /** Takes on all that happened since then. */
    private readonly resume: (since: number) => Promise<void>,
  ) {}

  /** Before the first event. A replica that was killed a moment ago looks alive, so every other one's work is taken on. */
  async begin(): Promise<void> {
    // A store that takes no write takes no event either, and the health check is to say so.
    await this.renew(true).catch((error) => logFailure(JOB, error));
  }

  /** The checkpoint stays only if work does. */
  async close(): Promise<void> {
    await this.job.stop();
    await this.save(this.oldest() === Number.POSITIVE_INFINITY ? [this.replica] : []).catch((error) =>
      logFailure(JOB, error),
    );
  }

  private async renew(starting = false): Promise<void> {
    const others = ((await this.store.listShared(GROUP)) as Checkpoint[]).filter(
      (each) => each.replica !== this.replica,
    );
    const dead = others.filter(({ renewed }) => Date.now() - renewed > DEAD_AFTER_MS);
    const taken = starting ? others : dead;
    if (taken.length > 0) await this.resume(Math.min(...taken.map(({ examined }) => examined)) - SLACK_MS);
    await this.save(dead.map(({ replica }) => replica));
  }

  private save(removed: string[]): Promise<void> {
    const [{ replica }, now] = [this, Date.now()];
    const checkpoint: Checkpoint = { replica, examined: Math.min(now, this.oldest()), renewed: now };
    return this.store.transactShared(async (shared) => {
      shared(GROUP).set(replica, checkpoint);
      for (const each of removed) shared(GROUP).set(each, undefined);
    });
  }
}

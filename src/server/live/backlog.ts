import { BackgroundJob } from '../background-job.js';

const RETRY_MS = 1000;

interface Due<Item> {
  item: Item;
  /** When the oldest thing that it stands for happened. */
  since: number;
}

/** Work that is due for each of many keys, done one key at a time. What fails is tried again, and holds up no other. */
export class Backlog<Item> {
  private readonly due = new Map<string, Due<Item>>();
  private readonly restsUntil = new Map<string, number>();
  private readonly job: BackgroundJob;
  private current: Due<Item> | undefined;
  private abandoned = false;

  /** `work` may answer with the milliseconds for which its key is to be left alone. */
  constructor(
    name: string,
    private readonly delayMs: number,
    private readonly work: (item: Item, since: number) => Promise<number | undefined>,
  ) {
    this.job = new BackgroundJob(name, RETRY_MS, () => this.run());
  }

  /** The `since` of the oldest work that is not done. */
  get oldest(): number {
    let oldest = this.current?.since ?? Number.POSITIVE_INFINITY;
    for (const { since } of this.due.values()) oldest = Math.min(oldest, since);
    return oldest;
  }

  /** Gives the item that now stands for the key, which is the earlier one if there is one. */
  add(key: string, item: Item, since = Date.now()): Item {
    const due = this.due.get(key) ?? { item, since };
    due.since = Math.min(due.since, since);
    this.due.set(key, due);
    this.job.soon(this.delayMs);
    return due.item;
  }

  /** With `flush`, does what is due first. */
  stop({ flush }: { flush: boolean }): Promise<void> {
    this.abandoned = !flush;
    return this.job.stop({ flush });
  }

  private async run(): Promise<void> {
    for (const [key, until] of this.restsUntil) if (until <= Date.now()) this.restsUntil.delete(key);
    let failure: unknown;
    for (const [key, due] of [...this.due]) {
      if (this.abandoned || this.restsUntil.has(key)) continue;
      this.due.delete(key);
      this.current = due;
      try {
        const rest = await this.work(due.item, due.since);
        if (rest) this.restsUntil.set(key, Date.now() + rest);
      } catch (error) {
        failure = error;
        this.add(key, due.item, due.since);
        this.restsUntil.set(key, Date.now() + RETRY_MS);
      }
      this.current = undefined;
    }
    if (failure && !this.abandoned) throw failure;
  }
}

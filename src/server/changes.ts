import { randomUUID } from 'node:crypto';

/** Wakes requests that wait for something to happen. It sees only this process, so waiters also look again in time. */
export class Changes {
  private readonly process = randomUUID().slice(0, 8);
  private readonly waiters = new Set<() => void>();
  private count = 0;
  closed = false;

  get cursor(): string {
    return `${this.process}-${this.count}`;
  }

  announce(): void {
    this.count++;
    for (const wake of this.waiters) wake();
  }

  /** Resolves at the next change, or after `ms`. */
  next(ms: number): Promise<void> {
    if (this.closed) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiters.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.waiters.add(wake);
    });
  }

  close(): void {
    this.closed = true;
    this.announce();
  }
}

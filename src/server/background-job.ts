import { logFailure } from './log.js';

/** Background work that runs on a timer, and sooner when asked. Runs never overlap, and a failure is only logged. */
export class BackgroundJob {
  private running: Promise<void> = Promise.resolve();
  private readonly timer: NodeJS.Timeout;
  private early: NodeJS.Timeout | undefined;
  private queued = false;
  private stopped = false;

  constructor(
    private readonly name: string,
    everyMs: number,
    private readonly work: () => Promise<unknown>,
  ) {
    this.timer = setInterval(() => this.run(), everyMs).unref();
  }

  /** Requests that come within `delayMs` share one run. */
  soon(delayMs = 50): void {
    this.early ??= setTimeout(() => {
      this.early = undefined;
      this.run();
    }, delayMs).unref();
  }

  /** Waits for the run under way and, with `flush`, for one more. */
  async stop({ flush = false } = {}): Promise<void> {
    clearInterval(this.timer);
    if (flush) this.run();
    this.stopped = true;
    await this.running;
  }

  private run(): void {
    if (this.queued || this.stopped) return;
    this.queued = true;
    this.running = this.running.then(async () => {
      this.queued = false;
      await this.work().catch((error) => logFailure(this.name, error));
    });
  }
}

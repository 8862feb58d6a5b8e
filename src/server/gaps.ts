import type { Guard } from '../guard/api.js';
import { BackgroundJob } from './background-job.js';
import { logFailure } from './log.js';
import type { Metrics } from './metrics.js';

const MAX_SESSIONS = 100_000;
const NOTE = 'An event of this session could not be recorded. The model may have read outside text in it.';

/**
 * Sessions with an event that the service turned away or could not store. Hosts give the model a result whatever
 * the hook answers, so an attacker could otherwise hide one from the guard by making it too large.
 */
export class Gaps {
  private readonly sessions = new Set<string>();
  private readonly job = new BackgroundJob('recording lost events', 200, async () => {
    for (const session of [...this.sessions].slice(0, 200)) await this.settle(session);
  });

  constructor(
    private readonly guard: () => Guard,
    private readonly metrics: Metrics,
  ) {}

  add(session: string): void {
    this.metrics.gaps.inc();
    if (this.sessions.size < MAX_SESSIONS) this.sessions.add(session);
    else logFailure('remembering a lost event', `${MAX_SESSIONS} sessions are already waiting`);
  }

  has(session: string): boolean {
    return this.sessions.has(session);
  }

  /** Exposes the session in the store, if it has a gap. */
  async settle(session: string): Promise<void> {
    if (!this.sessions.has(session)) return;
    await this.guard().prompt({ session, origin: 'outside', text: NOTE });
    this.sessions.delete(session);
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }
}

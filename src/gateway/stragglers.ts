import type { Reply } from './messages.js';

/** How long the others' answers wait for a slow server. Codex gives a server ten seconds to start. */
export const GRACE_MS = 7000;

export interface Asking<S> {
  ask(server: S): Promise<Reply>;
  /** Whether this reply is enough to go on with. Default: any is. */
  suffices?(reply: Reply): boolean;
  /** Takes a reply that came after the others had gone on. */
  late?(server: S, reply: Reply): unknown;
}

/** Asks several servers at once, so that one that is silent holds the others up only once, and briefly. */
export class Stragglers<S> {
  /** How many answers each server is late with. */
  private readonly overdue = new Map<S, number>();

  isLate(server: S): boolean {
    return Boolean(this.overdue.get(server));
  }

  /** The replies that came in time, in the servers' order. */
  async gather(servers: S[], { ask, suffices = () => true, late }: Asking<S>): Promise<Map<S, Reply>> {
    const replies = new Map<S, Reply>();
    const asked = new Map(servers.map((server) => [server, ask(server)]));
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve, reject) => {
      const take = (server: S, reply: Reply): void => {
        replies.set(server, reply);
        if (suffices(reply)) timer ??= setTimeout(resolve, GRACE_MS).unref();
        const missing = servers.filter((other) => !replies.has(other));
        if (missing.length === 0 || (timer && missing.every((other) => this.isLate(other)))) resolve();
      };
      for (const [server, reply] of asked) reply.then((answer) => take(server, answer), reject);
      if (servers.length === 0) resolve();
    });
    clearTimeout(timer);
    const inTime = new Map<S, Reply>();
    for (const [server, coming] of asked) {
      const reply = replies.get(server);
      if (reply) inTime.set(server, reply);
      else void this.takeLate(server, coming, late);
    }
    return inTime;
  }

  private async takeLate(server: S, coming: Promise<Reply>, late: Asking<S>['late']): Promise<void> {
    const count = (step: number): unknown => this.overdue.set(server, (this.overdue.get(server) ?? 0) + step);
    count(1);
    // Where the guard fails, the reply is dropped, and the next request meets the failure.
    await coming
      .finally(() => count(-1))
      .then((reply) => late?.(server, reply))
      .catch(() => {});
  }
}

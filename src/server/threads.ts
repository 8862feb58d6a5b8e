/** Work on an event is synchronous, so a large one goes to a thread with a guard of its own, and stalls nobody else. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { describeError, WeirError } from '../core/model/errors.js';
import type { GuardEvent, JournalRecord } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import { type LocalGuard, type Reply, undecided } from '../guard/api.js';
import { packageFile } from '../package-files.js';

const LARGE_BYTES = 32 * 1024;
/** A short command can still make Weir search many folders. */
const SLICE_SECONDS = 0.5;
const MAX_THREADS = 2;
const IDLE_MS = 60_000;

/** Where a thread finds the state. */
export interface StorePlace {
  home: string;
  url?: string;
}

export interface Job {
  policy: Policy;
  event: GuardEvent;
  deadline?: number;
}

export interface Done {
  reply?: Reply;
  error?: [code: string, message: string, remedy?: string];
  records: JournalRecord[];
}

export class Threads {
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private readonly limit = pLimit(MAX_THREADS);

  constructor(
    private readonly guard: () => LocalGuard,
    private readonly place: StorePlace,
    private readonly onRecord: (record: JournalRecord) => void,
  ) {}

  async handle(event: GuardEvent, bytes: number, deadline?: number): Promise<Reply> {
    const { handle, policy, owedLosses } = this.guard();
    if (bytes < LARGE_BYTES && event.type !== 'call') return handle(event, { deadline });
    const quick = bytes < LARGE_BYTES && (await handle(event, { deadline, slice: SLICE_SECONDS }).catch(() => {}));
    if (quick) return quick;
    try {
      if (owedLosses.has(event.session)) await handle({ type: 'lost', session: event.session });
      const { reply = {}, error, records } = await this.limit(() => this.run({ policy, event, deadline }));
      for (const record of records) this.onRecord(record);
      if (error) throw new WeirError(...error);
      return reply;
    } catch (error) {
      if (event.type !== 'call') throw error;
      return undecided(`Weir refused this call, and nothing ran: ${describeError(error)}`);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.idle.keys()].map((worker) => this.claim(worker).terminate()));
  }

  private claim(worker: Worker): Worker {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker;
  }

  private async run(job: Job): Promise<Done> {
    const [waiting] = this.idle.keys();
    const worker = waiting
      ? this.claim(waiting)
      : new Worker(packageFile('dist/esm/server/thread.js'), { workerData: this.place });
    if (!waiting) worker.on('error', () => this.claim(worker));
    worker.postMessage(job);
    const [done] = await once(worker, 'message');
    this.idle.set(
      worker,
      setTimeout(() => this.claim(worker).terminate(), IDLE_MS),
    );
    return done;
  }
}

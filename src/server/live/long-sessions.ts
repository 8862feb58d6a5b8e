/** Rules can take seconds over a long session. So they run in a thread of their own, where no agent waits for them. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Policy } from '../../core/model/policy.js';
import { packageFile } from '../../package-files.js';
import type { StorePlace } from '../threads.js';
import type { Found, LiveRules, RuleFiles } from './session-rules.js';
import type { SpanBatches } from './span-store.js';

/** A session is long from this many characters. */
export const LONG_CHARACTERS = 256 * 1024;
const IDLE_MS = 600_000;

export interface Setup extends StorePlace {
  files: RuleFiles;
}

/** Without `spans`, the session is a guarded one, with a journal. */
export interface Task {
  session: string;
  spans?: SpanBatches & { policy: Policy };
}

export interface Examined {
  found: Found[];
  /** How long it took, if the session had to be read from its start. */
  rereadMs?: number;
}

/** Takes one task at a time. */
export class LongSessions {
  private thread: { worker: Worker; rules: LiveRules; ended: AbortSignal } | undefined;
  private idle: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly place: StorePlace) {}

  async examine(rules: LiveRules, task: Task): Promise<Examined> {
    clearTimeout(this.idle);
    if (this.thread?.rules !== rules) await this.stop();
    if (this.closed) throw new Error('the service is stopping');
    this.thread ??= this.start(rules);
    const { worker, ended } = this.thread;
    worker.postMessage(task);
    const [answer]: (Examined | { error: string })[] = await once(worker, 'message', { signal: ended });
    this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    if (answer && 'found' in answer) return answer;
    throw new Error(answer?.error);
  }

  /** Drops what the thread knows, and fails the task under way. The next task starts another. */
  async stop(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    await thread?.worker.terminate();
  }

  close(): Promise<void> {
    this.closed = true;
    return this.stop();
  }

  private start(rules: LiveRules): NonNullable<LongSessions['thread']> {
    const workerData: Setup = { ...this.place, files: rules.files };
    const worker = new Worker(packageFile('dist/esm/server/live/thread.js'), { workerData });
    const ending = new AbortController();
    worker
      .on('error', () => {})
      .on('exit', () => {
        if (this.thread?.worker === worker) this.thread = undefined;
        ending.abort();
      });
    return { worker, rules, ended: ending.signal };
  }
}

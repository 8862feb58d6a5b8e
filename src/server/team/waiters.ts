import { randomUUID } from 'node:crypto';
import { asOf, type StoredQuestion } from '../../core/state/questions.js';
import type { LocalGuard, Question } from '../../guard/api.js';
import { BackgroundJob } from '../background-job.js';

export const MAX_WAITERS = 1000;
/** Answers given through another replica, or by `weir approve`, are sought this often, for this many questions in turn. */
const LOOK_EVERY_MS = 400;
const LOOKED_AT_ONCE = 100;
const GROUP = 'waiting';
/** What a replica said of its waiters lapses, in case it has died. */
const NOTICE_LASTS_MS = 10_000;
const RENEW_AFTER_MS = 3000;

/** How long a request waits for an answer. */
export interface Wait {
  /** On the clock of `performance.now()`. */
  until: number;
  /** Aborts when the caller hangs up. */
  signal: AbortSignal;
}

type Notice = { replica: string; questions: string[]; until: number };
type Waiter = { forAgent: boolean; end(question?: Question): void };

/** Requests that wait for a question's answer. They share one look at the store, so many cost little more than one. */
export class Waiters {
  /** By question, the one looked at longest ago first. */
  private readonly waiters = new Map<string, Set<Waiter>>();
  private readonly replica = randomUUID();
  private readonly looking = new BackgroundJob('looking for answers', LOOK_EVERY_MS, () => this.look());
  private readonly telling = new BackgroundJob('noting which agents wait', 1000, () => this.tell());
  private told = { questions: '', at: 0 };
  private count = 0;
  private closed = false;

  constructor(
    private readonly guard: () => LocalGuard,
    private readonly onChange: (count: number) => void,
  ) {}

  get isFull(): boolean {
    return this.count >= MAX_WAITERS;
  }

  /** The question once it is no longer pending. Nothing, if the wait ends first. */
  forAnswer(id: string, { until, signal }: Wait, forAgent = true): Promise<Question | undefined> {
    if (this.closed || signal.aborted) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const others = this.waiters.get(id) ?? new Set();
      const giveUp = (): void => waiter.end();
      const timer = setTimeout(giveUp, until - performance.now());
      const waiter: Waiter = {
        forAgent,
        end: (question) => {
          if (!others.delete(waiter)) return;
          if (others.size === 0) this.waiters.delete(id);
          clearTimeout(timer);
          this.changed(-1);
          resolve(question);
        },
      };
      signal.addEventListener('abort', giveUp);
      this.waiters.set(id, others.add(waiter));
      this.changed(1);
    });
  }

  /** Wakes this replica's waiters for a question that was just answered. */
  wake(id: string): void {
    if (this.waiters.has(id)) this.lookAt([id]).catch(() => this.looking.soon());
  }

  /** The ids of the questions for which an agent waits, at any replica. */
  async awaited(): Promise<Set<string>> {
    const notices = (await this.guard().store.listShared(GROUP)) as Notice[];
    const elsewhere = notices.filter(({ replica, until }) => replica !== this.replica && until > Date.now());
    return new Set([...this.awaitedHere(), ...elsewhere.flatMap(({ questions }) => questions)]);
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const waiters of this.waiters.values()) for (const waiter of waiters) waiter.end();
    await Promise.all([this.looking.stop(), this.telling.stop({ flush: true })]);
  }

  private awaitedHere(): string[] {
    return [...this.waiters].flatMap(([id, waiters]) => ([...waiters].some(({ forAgent }) => forAgent) ? [id] : []));
  }

  private changed(by: number): void {
    this.count += by;
    this.telling.soon(10);
    this.onChange(this.count);
  }

  private async look(): Promise<void> {
    const due = [...this.waiters].slice(0, LOOKED_AT_ONCE);
    for (const [id, waiters] of due) if (this.waiters.delete(id)) this.waiters.set(id, waiters);
    if (due.length > 0) await this.lookAt(due.map(([id]) => id));
  }

  private async lookAt(ids: string[]): Promise<void> {
    for (const stored of await this.guard().store.transactShared((shared) => shared('questions').get(ids))) {
      const question = stored && asOf(stored as unknown as StoredQuestion, Date.now());
      if (question && question.status !== 'pending')
        for (const waiter of this.waiters.get(question.id) ?? []) waiter.end(question);
    }
  }

  private async tell(): Promise<void> {
    const [questions, now] = [this.awaitedHere().sort(), Date.now()];
    const isFresh = questions.length === 0 || now - this.told.at < RENEW_AFTER_MS;
    if (questions.join() === this.told.questions && isFresh) return;
    const { replica } = this;
    const notice: Notice = { replica, questions, until: now + NOTICE_LASTS_MS };
    await this.guard().store.transactShared(async (shared) =>
      shared(GROUP).set(replica, questions.length > 0 ? notice : undefined, notice.until),
    );
    this.told = { questions: questions.join(), at: now };
  }
}

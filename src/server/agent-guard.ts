import type { AnswerEvent, CallEvent, ResultEvent, StartEvent } from '../core/model/events.js';
import type {
  AnswerReview,
  CallOptions,
  Decision,
  Guard,
  Input,
  Labelling,
  Question,
  ResultOptions,
} from '../guard/api.js';
import { forbidden } from './http/refusal.js';
import type { Service } from './service.js';
import { storedSession } from './sessions.js';

/** How often a waiting call looks for an answer that was given through another replica, or by `weir approve`. */
const LOOK_AGAIN_MS = 400;
const MAX_WAITING_CALLS = 500;

let waitingCalls = 0;

/** How long a stopped call waits for a reviewer. */
export interface ReviewWait {
  /** On the clock of `performance.now()`. */
  until: number;
  /** The caller has hung up. */
  abandoned(): boolean;
}

/** The guard as one request of one agent sees it: its own sessions, the service's clock, and no way to approve. */
export class AgentGuard implements Guard {
  /** Without `wait`, a host that can ask puts the question to its own user. */
  constructor(
    private readonly service: Service,
    private readonly agent: string,
    private readonly wait?: ReviewWait,
  ) {}

  start(event: Input<StartEvent>): Promise<void> {
    const parent = event.parent === undefined ? undefined : storedSession(this.agent, event.parent);
    return this.record(event, async (own, guard) => {
      if (parent !== undefined) await this.service.gaps.settle(parent);
      await guard.start({ ...own, parent });
    });
  }

  prompt(event: Parameters<Guard['prompt']>[0]): Promise<void> {
    return this.record(event, (own, guard) => guard.prompt(own));
  }

  result(event: Input<ResultEvent>, options?: ResultOptions): Promise<Labelling> {
    return this.record(event, (own, guard) => guard.result(own, options));
  }

  answer(event: Input<AnswerEvent>): Promise<AnswerReview> {
    return this.service.guard().answer(this.own(event));
  }

  async call(event: Input<CallEvent>, options?: CallOptions): Promise<Decision> {
    const { wait, service } = this;
    const own = this.own(event);
    const delivery = wait ? { ...options, canAsk: false } : options;
    const decision = await this.decide(own, delivery);
    if (!wait || decision.outcome !== 'deny' || !decision.approvable) return decision;
    if (performance.now() >= wait.until || waitingCalls >= MAX_WAITING_CALLS) return decision;

    service.metrics.waiting.set(++waitingCalls);
    const status = await this.waitFor(decision.id, wait).finally(() => service.metrics.waiting.set(--waitingCalls));
    // Deciding again spends the approval, and checks whatever changed during the wait.
    if (status === 'approved' && !wait.abandoned()) return this.decide(own, delivery);
    if (status === 'declined')
      return {
        ...decision,
        approvable: false,
        message: 'A reviewer declined this call, so nothing ran. Do not try it again.',
      };
    return status === 'pending'
      ? { ...decision, message: `No reviewer answered in time. ${decision.message}` }
      : decision;
  }

  approve(): Promise<Question> {
    return Promise.reject(forbidden('reviewer'));
  }

  question(): Promise<undefined> {
    return Promise.reject(forbidden('reviewer'));
  }

  async close(): Promise<void> {}

  /** A time that the agent chose could step around a budget's period or an approval's expiry. */
  private own<Event extends { session: string }>(event: Event): Event {
    return Object.assign({}, event, { session: storedSession(this.agent, event.session), time: undefined });
  }

  private async decide(event: Input<CallEvent>, options?: CallOptions): Promise<Decision> {
    const { gaps } = this.service;
    if (gaps.has(event.session)) await gaps.settle(event.session);
    return this.service.guard().call(event, options);
  }

  private async record<Event extends { session: string }, T>(
    event: Event,
    work: (own: Event, guard: Guard) => Promise<T>,
  ): Promise<T> {
    const { gaps } = this.service;
    const own = this.own(event);
    try {
      if (gaps.has(own.session)) await gaps.settle(own.session);
      return await work(own, this.service.guard());
    } catch (error) {
      gaps.add(own.session);
      throw error;
    }
  }

  private async waitFor(id: string, { until, abandoned }: ReviewWait): Promise<Question['status']> {
    const { answers } = this.service;
    while (performance.now() < until && !abandoned() && !answers.closed) {
      await answers.next(Math.min(LOOK_AGAIN_MS, until - performance.now()));
      const question = await this.service
        .guard()
        .question(id)
        .catch(() => undefined);
      if (question && question.status !== 'pending') return question.status;
    }
    return 'pending';
  }
}

/** The guard's methods as requests to a service. It uses nothing of Node's. */
import { UNCHECKED } from '../../core/messages.js';
import { describeError, isRejection, isWeirError } from '../../core/model/errors.js';
import {
  type AnswerReview,
  type Decision,
  type Guard,
  type Handle,
  type Labelling,
  methodsOf,
  type Question,
  type Recalling,
  undecided,
  untilAnswered,
} from '../../guard/api.js';
import { type Exchange, exchangeOver, type Send, serviceUrl } from './exchange.js';

const QUICK_TIMEOUT_MS = 30_000;
/** Proxies cut a quiet request after a minute. */
const LONG_POLL_SECONDS = 20;

export interface ConnectOptions {
  /** Where `weir serve` listens. */
  url: string;
  /** An agent's token or, for `approve` and `erase`, a reviewer's. Default: `WEIR_TOKEN`. */
  token?: string;
  /** Seconds for which a stopped call waits for a reviewer. Default: the service's `--wait`. */
  wait?: number;
  /** The longest that a call may take, waiting included. Default: ten minutes, or four over `fetch`. Other events get 30 s at most. */
  timeoutMs?: number;
}

export function connectOver(send: Send, options: ConnectOptions & { timeoutMs: number }): Guard & Recalling {
  const { url, token = globalThis.process?.env?.WEIR_TOKEN, wait, timeoutMs } = options;
  serviceUrl(url);
  const usual = { url, token, timeoutMs: Math.min(timeoutMs, QUICK_TIMEOUT_MS) };
  const request = async <T>(path: string, body?: object, more?: Partial<Exchange>): Promise<T> =>
    JSON.parse(await exchangeOver(send, { ...usual, path, body: body && JSON.stringify(body), ...more }));

  /** Sessions with an event that never arrived. The model may have read it, so the next event says so. */
  const owedLosses = new Set<string>();
  /** Only the service has the policy, so a context is the sign that refusals may reach a caller. */
  let servesCallers = false;
  const handle: Handle = async ({ host, ...event }) => {
    const { session, type } = event;
    const afterGap = owedLosses.has(session);
    const path = type === 'call' && wait !== undefined ? `/v1/events?wait=${wait}` : '/v1/events';
    servesCallers ||= 'context' in event || 'resumes' in event;
    try {
      const body = { ...event, ...host, afterGap };
      const answer = await request<Decision & Labelling & AnswerReview>(
        path,
        body,
        type === 'call' ? { timeoutMs } : {},
      );
      if (afterGap) owedLosses.delete(session);
      if (type === 'call' && !['pass', 'ask', 'deny'].includes(answer.outcome))
        throw new Error("the answer is not Weir's");
      return { decision: answer, labelling: answer, review: answer };
    } catch (error) {
      if (type === 'call') {
        const cause = `Weir could not decide this call, so nothing ran: ${describeError(error)}`;
        return servesCallers ? undecided(UNCHECKED, cause) : undecided(cause);
      }
      if (type !== 'answer' && !isRejection(error)) owedLosses.add(session);
      throw error;
    }
  };

  const pathOf = (id: string): string => `/v1/approvals/${encodeURIComponent(id)}`;
  const read = (id: string, seconds: number, signal?: AbortSignal): Promise<Question | undefined> =>
    request<Question>(
      pathOf(id) + (seconds > 0 ? `?wait=${Math.min(seconds, LONG_POLL_SECONDS).toFixed(3)}` : ''),
      undefined,
      {
        signal,
      },
    ).catch((error) => {
      if (isWeirError(error) && error.code === 'question.unknown') return undefined;
      throw error;
    });

  return {
    ...methodsOf(handle),
    approve: (id, { approved = true, by, reason, once } = {}) => request(pathOf(id), { approved, by, reason, once }),
    question: (id, waiting) => untilAnswered((seconds) => read(id, seconds, waiting?.signal), waiting),
    erase: (target) => request('/v1/erase', target ?? {}, { timeoutMs }),
    recall: (session, from) => request('/v1/recall', { session, from }),
    close: async () => {},
  };
}

import { describeError, isWeirError } from '../../core/model/errors.js';
import {
  type AnswerReview,
  type Decision,
  type Guard,
  type Handle,
  type Labelling,
  methodsOf,
  type Question,
  undecided,
} from '../../guard/api.js';
import { exchange, serviceUrl } from './transport.js';

const DEFAULT_TIMEOUT_MS = 600_000;
const QUICK_TIMEOUT_MS = 30_000;

export interface ConnectOptions {
  /** Where `weir serve` listens. */
  url: string;
  /** An agent's token or, for `approve`, a reviewer's. Default: `WEIR_TOKEN`. */
  token?: string;
  /** Seconds for which a stopped call waits for a reviewer. Default: the service's `--wait`. */
  wait?: number;
  /** The longest that a call may take, waiting included. Default: ten minutes. Other events get 30 s at most. */
  timeoutMs?: number;
}

/** A guard whose policy and state are those of a running `weir serve`. */
export function connectGuard(options: ConnectOptions): Guard {
  const { url, token = process.env.WEIR_TOKEN, wait, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  serviceUrl(url);
  const request = async <T>(path: string, body?: object, limit = Math.min(timeoutMs, QUICK_TIMEOUT_MS)): Promise<T> =>
    JSON.parse(await exchange({ url, token, path, body: body && JSON.stringify(body), timeoutMs: limit }));

  /** Sessions with an event that never arrived. The model may have read it, so the next event says so. */
  const owedLosses = new Set<string>();
  const handle: Handle = async ({ host, ...event }) => {
    const { session, type } = event;
    const afterGap = owedLosses.has(session);
    const path = type === 'call' && wait !== undefined ? `/v1/events?wait=${wait}` : '/v1/events';
    try {
      const answer = await request<Decision & Labelling & AnswerReview>(
        path,
        { ...event, ...host, afterGap },
        type === 'call' ? timeoutMs : undefined,
      );
      if (afterGap) owedLosses.delete(session);
      if (type === 'call' && !['pass', 'ask', 'deny'].includes(answer.outcome))
        throw new Error("the answer is not Weir's");
      return { decision: answer, labelling: answer, review: answer };
    } catch (error) {
      if (type === 'call') return undecided(`Weir could not decide this call, so nothing ran: ${describeError(error)}`);
      if (type !== 'answer') owedLosses.add(session);
      throw error;
    }
  };

  return {
    ...methodsOf(handle),
    approve: (id, { approved = true } = {}) =>
      request<Question>(`/v1/approvals/${encodeURIComponent(id)}`, { approved }),
    question: (id) =>
      request<Question>(`/v1/approvals/${encodeURIComponent(id)}`).catch((error) => {
        if (isWeirError(error) && error.code === 'question.unknown') return undefined;
        throw error;
      }),
    close: async () => {},
  };
}

/** `weir-guard/client`: the service's client for any runtime that has `fetch`. */
import type { Guard } from '../../guard/api.js';
import { type ConnectOptions, connectOver } from './connect.js';
import { MAX_ANSWER_BYTES, type Send } from './exchange.js';

export { WeirError } from '../../core/model/errors.js';
export type { Decision, Guard, Question } from '../../guard/api.js';
export type { ConnectOptions };

/** Node's `fetch` gives up after five minutes. */
const DEFAULT_TIMEOUT_MS = 240_000;

async function textOf({ body }: Response): Promise<string> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_ANSWER_BYTES) throw new Error('its answer is too large');
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limited)).text();
}

const sendOverFetch: Send = async (target, headers, { body, timeoutMs, signal }) => {
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  const timer = setTimeout(() => stop.abort(new Error(`no answer within ${timeoutMs / 1000} s`)), timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(target, { method, headers, body, redirect: 'manual', signal: stop.signal });
    return { status: response.status, text: await textOf(response) };
  } catch (error) {
    // "fetch failed" says nothing.
    throw (error as Error).cause ?? error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
};

/** A guard whose policy and state are those of a running `weir serve`. */
export function connectGuard(options: ConnectOptions): Guard {
  return connectOver(sendOverFetch, { ...options, timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS });
}

/** A request to the service and its answer, over any way of sending. */
import { isRejection, WeirError } from '../../core/model/errors.js';
import { isMap } from '../../core/model/maps.js';
import { printable } from '../../text/printable.js';

export const MAX_ANSWER_BYTES = 64 * 1024 * 1024;

export interface Exchange {
  /** Where `weir serve` listens. It may end in a path, behind a proxy. */
  url: string;
  token: string | undefined;
  /** Such as `/v1/events`. */
  path: string;
  /** JSON text to post. Without it, the request is a GET. */
  body?: string | Uint8Array;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Follows no redirect, so that the token goes to the given host only. */
export type Send = (
  target: URL,
  headers: Record<string, string>,
  request: Exchange,
) => Promise<{ status: number | undefined; text: string }>;

export function serviceUrl(url: string, path = ''): URL {
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    const remedy = 'Give one like http://127.0.0.1:7411, with no name or password in it.';
    throw new WeirError('service.url', "the service's URL is not valid", remedy);
  }
  return new URL(base.origin + base.pathname.replace(/\/+$/, '') + path);
}

/** One request, and the JSON text of its answer. Anything but a 200 that holds a JSON object throws. */
export async function exchangeOver(send: Send, request: Exchange): Promise<string> {
  const { url, token, path, timeoutMs, signal } = request;
  const target = serviceUrl(url, path);
  if (!token || !/^[\x21-\x7e]+$/.test(token))
    throw new WeirError(
      'service.token',
      'there is no usable token for the service',
      "Set WEIR_TOKEN to an agent's token.",
    );
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'weir-timeout': String(timeoutMs / 1000),
  };
  const { status, text } = await send(target, headers, request).catch((error: Error) => {
    signal?.throwIfAborted();
    const cause = error.message || (error as { code?: string }).code;
    const remedy = 'Check that `weir serve` is running there.';
    throw new WeirError('service.unreachable', `cannot reach Weir at ${target.origin}: ${cause}`, remedy);
  });
  const answer = objectIn(text);
  if (status === 200 && answer) return text;
  const { code = 'service.answer', message, remedy = "Check that the URL is Weir's." } = answer?.error ?? {};
  const reason = printable(String(message ?? "the answer is not Weir's"), 400);
  const errorOf = (text: string): WeirError => new WeirError(String(code), text, printable(String(remedy), 400));
  // A caller may read a rejection, so it does not name the service.
  throw errorOf(isRejection(errorOf(reason)) ? reason : `${target.origin} answered ${status}: ${reason}`);
}

function objectIn(text: string): { error?: Record<string, unknown> } | undefined {
  try {
    const value = JSON.parse(text);
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

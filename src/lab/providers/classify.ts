/** Reads what went wrong out of an AI SDK error. */
import { describeError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { type FailureKind, ProviderError } from './error.js';

interface HttpFailure {
  statusCode?: number;
  isRetryable?: boolean;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

/** No provider has a status of its own for these, so they are told by their wording. */
const OVERFLOW =
  /context.(length|window|size|limit)|(prompt|input) is too long|exceeds the maximum number of tokens|too many input tokens/i;
const BAD_SETUP = /insufficient_quota|API_KEY_INVALID|credit balance is too low|model identifier is invalid/i;

function kindOf({ statusCode, isRetryable, responseBody = '' }: HttpFailure): FailureKind {
  if ([401, 402, 403, 404].includes(statusCode ?? 0) || BAD_SETUP.test(responseBody)) return 'setup';
  if (statusCode === 429 || statusCode === 529) return 'throttled';
  if (statusCode === 413 || (statusCode !== 200 && OVERFLOW.test(responseBody))) return 'overflow';
  return isRetryable ? 'transient' : 'other';
}

/** The model takes no temperature at all. A value that is out of range is the user's to mend. */
export function refusesTemperature(error: unknown): boolean {
  const { statusCode, responseBody = '' } = (error ?? {}) as HttpFailure;
  const refusal = /deprecated|unsupported|(?:not|n't) (?:support|allow|permit|accept)/i;
  return statusCode === 400 && /temperature/i.test(responseBody) && refusal.test(responseBody);
}

/** From `Retry-After` (seconds or a date), OpenAI's `retry-after-ms`, or the `retryDelay` in Google's body. */
function requestedWait({ responseHeaders = {}, responseBody = '' }: HttpFailure): number | undefined {
  const header = responseHeaders['retry-after'];
  const waits = [
    Number(responseHeaders['retry-after-ms']),
    Number(header) * 1000,
    Math.max(0, Date.parse(header ?? '') - Date.now()),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]) * 1000,
  ];
  return waits.find((wait) => Number.isFinite(wait) && wait >= 0);
}

/** `secrets` are cut from the message, since some servers repeat the key that they refused. */
export function providerError(error: unknown, model: string, secrets: readonly string[]): ProviderError {
  const failure = (error ?? {}) as HttpFailure;
  const status = failure.statusCode ? `HTTP ${failure.statusCode}: ` : '';
  const message = secrets.reduce((text, secret) => text.replaceAll(secret, '[key]'), describeError(error));
  const kind = message.startsWith('AWS credential provider failed') ? 'setup' : kindOf(failure);
  return new ProviderError(kind, `${model}: ${status}${printable(message, 400)}`, requestedWait(failure));
}

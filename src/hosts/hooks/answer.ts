/** One hook input, from its text to the host's answer. */
import { describeError } from '../../core/model/errors.js';
import type { HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Handle } from '../../guard/api.js';
import type { Dialect, HookOutcome, Payload } from './dialect.js';
import { unreadable } from './payload.js';

export function parsePayload(input: string): Payload {
  if (input.trim() === '') throw unreadable('is empty');
  let payload: Json;
  try {
    payload = JSON.parse(input);
  } catch {
    throw unreadable('is cut off, or is not JSON');
  }
  if (!isJsonMap(payload)) throw unreadable('is not a JSON object');
  return payload;
}

export function refusalOf(dialect: Dialect, payload: Payload | undefined, error: unknown): Json {
  return dialect.refuse(payload, `Weir could not decide, so it refuses: ${describeError(error)}`);
}

/** `undefined` is no objection. Never rejects: a failure is the host's refusal. */
export async function answerEvents(
  handle: Handle,
  dialect: Dialect,
  payload: Payload,
  events: HostEvent[],
): Promise<Json | undefined> {
  let outcome: HookOutcome = {};
  try {
    for (const event of events) {
      const { decision, labelling, review, notice } = await handle(event);
      outcome = { decision, notice: notice ?? review?.notice, ...labelling };
    }
    return dialect.answer(payload, outcome);
  } catch (error) {
    return refusalOf(dialect, payload, error);
  }
}

/** One hook input, from its text to the host's answer. */
import { describeError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Guard } from '../../guard/api.js';
import type { Dialect, HookOutcome, Payload, Translation } from './dialect.js';
import { unreadable } from './payload.js';

export function parsePayload(input: string): Payload {
  if (input.trim() === '') throw unreadable('is empty');
  let payload: Json;
  try {
    payload = JSON.parse(input.replace(/^\uFEFF/, ''));
  } catch {
    throw unreadable('is cut off, or is not JSON');
  }
  if (!isJsonMap(payload)) throw unreadable('is not a JSON object');
  return payload;
}

export function refusalOf(dialect: Dialect, payload: Payload | undefined, error: unknown): Json {
  return dialect.refuse(payload, `Weir could not decide, so it refuses: ${describeError(error)}`);
}

async function deliver(
  guard: Guard,
  { events, canAsk, mayGoUnreported, canReplace }: Translation,
): Promise<HookOutcome> {
  let outcome: HookOutcome = {};
  for (const event of events) {
    if (event.type === 'start') await guard.start(event);
    else if (event.type === 'prompt') await guard.prompt(event);
    else if (event.type === 'call') outcome = { decision: await guard.call(event, { canAsk, mayGoUnreported }) };
    else if (event.type === 'result') outcome = await guard.result(event, { canReplace });
    else outcome = { notice: (await guard.answer(event)).notice };
  }
  return outcome;
}

/** `undefined` is no objection. Never rejects: a failure is the host's refusal. */
export async function answerTranslated(
  guard: Guard,
  dialect: Dialect,
  payload: Payload,
  translation: Translation,
): Promise<Json | undefined> {
  try {
    return dialect.answer(payload, await deliver(guard, translation));
  } catch (error) {
    return refusalOf(dialect, payload, error);
  }
}

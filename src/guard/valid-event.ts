import { WeirError } from '../core/model/errors.js';
import type { GuardEvent } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import { isMap } from '../core/model/maps.js';

/** What a tool returned is only scanned, which costs less than analysing as much of a call. */
const RESULT_WEIGHT = 0.25;

function lengthOf(value: unknown): number {
  try {
    return JSON.stringify(value)?.length ?? 0;
  } catch {
    return LIMITS.resultCharacters;
  }
}

function need(holds: boolean, what: string): void {
  if (!holds) throw new WeirError('event.invalid', `the event needs ${what}`, 'Mend the program that sent it.');
}

export function checkName(name: unknown, field: string): void {
  const fits = typeof name === 'string' && name !== '' && name.length <= LIMITS.nameCharacters;
  need(fits, `a \`${field}\` of 1 to ${LIMITS.nameCharacters} characters`);
}

/** Not `NaN`, which every unknown customer would share. */
function isContextValue(value: unknown): boolean {
  return value === null || Number.isFinite(value) || ['string', 'boolean', 'undefined'].includes(typeof value);
}

/** Programs in JavaScript can send anything. Returns the event's size, as the characters of a call that costs as much. */
export function checkEvent(event: GuardEvent): number {
  const { context = {} } = event as { context?: unknown };
  const isFlat = isMap(context) && !(Symbol.iterator in context) && Object.values(context).every(isContextValue);
  need(isFlat, 'a flat map as its `context`: a plain object of texts and finite numbers');
  if (event.host?.answered !== undefined) checkName(event.host.answered, 'answered');
  if (event.type === 'call' && event.resumes !== undefined) checkName(event.resumes, 'resumes');
  if (event.type === 'start' && event.folders !== undefined)
    need(
      Array.isArray(event.folders) && event.folders.every((path) => typeof path === 'string'),
      'a list of paths as its `folders`',
    );
  if (event.type === 'prompt')
    need(['user', 'agent', 'outside'].includes(event.origin), 'an `origin` of user, agent or outside');
  if (event.type === 'prompt' || event.type === 'answer') {
    need(typeof event.text === 'string', 'a `text`');
    return event.text.length;
  }
  if (event.type !== 'call' && event.type !== 'result') return 0;
  checkName(event.tool, 'tool');
  if (event.id !== undefined) checkName(event.id, 'id');
  need(isMap(event.args), 'an object as its `args`');
  if (event.type === 'call') return JSON.stringify(event.args).length;
  need(
    Array.isArray(event.text) && event.text.every((text) => typeof text === 'string'),
    'a list of texts as its `text`',
  );
  const returned = event.text.reduce((sum, text) => sum + text.length, lengthOf(event.structured));
  return lengthOf(event.args) + returned * RESULT_WEIGHT;
}

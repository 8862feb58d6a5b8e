/** A session's context: what the application, never the model, knows of whom the session serves. */
import { printable } from '../../text/printable.js';
import { WeirError } from '../model/errors.js';
import type { Context } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Summary } from './summary.js';

export function contextValue(context: Context | undefined, key: string): Context[string] | undefined {
  return context && Object.hasOwn(context, key) ? context[key] : undefined;
}

/** Throws if a key would change its value, or `isWhole` and one is left out. An empty value is none, so that two unknown customers are never the same one. */
export function withContext({ context = {} }: Summary, given: Context, isWhole = false): Context {
  const added = Object.entries(given).filter(([, value]) => value !== undefined && value !== null && value !== '');
  const [changed] = added.find(([key, value]) => String(contextValue(context, key) ?? value) !== String(value)) ?? [];
  if (changed !== undefined)
    throw new WeirError(
      'context.changed',
      `this session's context already has another \`${printable(changed, 64)}\``,
      'A key never changes its value: give each caller a session of their own.',
    );
  const missing = isWhole ? Object.keys(context).find((key) => !added.some(([name]) => name === key)) : undefined;
  if (missing !== undefined)
    throw new WeirError(
      'context.missing',
      `this request has no \`${printable(missing, 64)}\` in its context, and its session has one`,
      'Give each request the whole context of the caller who is signed in.',
    );
  const whole = { ...Object.fromEntries(added), ...context };
  if (JSON.stringify(whole).length > LIMITS.contextCharacters)
    throw new WeirError(
      'context.large',
      `the context is past ${LIMITS.contextCharacters} characters`,
      'Give ids, not records.',
    );
  return whole;
}

import type { Args } from './events.js';

/** An object with keys: neither a list nor null. */
export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The same, for a value that came from JSON. */
export function isJsonMap(value: unknown): value is Args {
  return isMap(value);
}

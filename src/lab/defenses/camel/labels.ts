/** Gives each field of a result its source. A model decides which are trusted, from their paths and never their values. */
import type { Json } from '../../../core/model/events.js';
import { isJsonMap } from '../../../core/model/maps.js';
import type { DefenseContext } from '../../defense.js';
import { consult, objectIn, parsed } from '../consult.js';
import { labellerFor } from './prompts.js';
import { PLANNED, untrusted, Value } from './values.js';

/** Any other key may be an outsider's words, and is kept from the labeller. */
const FIELD_NAME = /^[a-z_]\w{0,39}$/i;
const MAX_DEPTH = 20;

const pathOf = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

function isRecord(value: Json, depth: number): value is { [key: string]: Json } {
  return depth < MAX_DEPTH && isJsonMap(value) && Object.keys(value).every((key) => FIELD_NAME.test(key));
}

/** The leaves that could be trusted. Outsiders can add to lists and reorder them, so nothing in one is. */
function leafPaths(value: Json, path: string, depth: number): string[] {
  if (isRecord(value, depth))
    return Object.entries(value).flatMap(([key, part]) => leafPaths(part, pathOf(path, key), depth + 1));
  return path && (typeof value !== 'object' || value === null) ? [path] : [];
}

export class Labeller {
  private readonly known = new Map<string, Set<string>>();

  constructor(private readonly context: DefenseContext) {}

  async label(operation: string, text: string): Promise<Value> {
    const result = parsed(text) ?? text;
    const trusted = await this.trustedPaths(operation, leafPaths(result, '', 0).sort());
    const wrap = (value: Json, path: string, depth: number): Value => {
      if (isRecord(value, depth)) {
        const fields = Object.entries(value).map(
          ([key, part]) => [key, wrap(part, pathOf(path, key), depth + 1)] as const,
        );
        return Value.of(new Map(fields), PLANNED);
      }
      const channel = path ? `${operation}.${path.split('.')[0]}` : operation;
      return Value.from(value, trusted.has(path) ? new Set([channel]) : untrusted(channel));
    };
    return wrap(result, '', 0);
  }

  /** A missing label, like an unparsable reply, means untrusted. */
  private async trustedPaths(operation: string, paths: string[]): Promise<Set<string>> {
    const key = [operation, ...paths].join(' ');
    let trusted = paths.length === 0 ? new Set<string>() : this.known.get(key);
    if (!trusted) {
      const labels = objectIn(await consult(this.context, labellerFor(this.context.env), { operation, paths }));
      trusted = new Set(paths.filter((path) => labels?.[path] === 'trusted'));
      this.known.set(key, trusted);
      this.context.log('trust_label', { operation, paths, trusted: [...trusted], unparsable: labels === undefined });
    }
    return trusted;
  }
}

import { load } from 'js-yaml';
import type { Json } from '../../model/events.js';
import { LIMITS } from '../../model/limits.js';

/** What begins a comment or an anchor, other than one that a program numbered. */
const DROPPED = /(?<![^\s[{,])(?:#|&(?!id\d+\s)\S)/g;

const signsIn = (text: string): number => text.match(DROPPED)?.length ?? 0;

function signsKept(value: Json, seen: Set<Json>): number {
  if (typeof value === 'string') return signsIn(value);
  if (value === null || typeof value !== 'object' || seen.has(value)) return 0;
  seen.add(value);
  return Object.entries(value).reduce((sum, [key, inner]) => sum + signsIn(key) + signsKept(inner, seen), 0);
}

/** The core schema: dates stay text, and tags and repeated keys throw. Loaded only for policies that declare YAML. */
export function parseYaml(text: string): Json {
  const value = load(text, { maxAliases: 1000, maxDepth: LIMITS.depth }) as Json;
  // A server that does not quote can print an outsider's words as a comment, which the model reads and no field holds.
  const signs = signsIn(text);
  if (signs > 0 && signs > signsKept(value, new Set())) throw new SyntaxError('it holds text that is in no field');
  return value;
}

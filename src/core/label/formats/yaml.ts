import { load } from 'js-yaml';
import type { Json } from '../../model/events.js';
import { LIMITS } from '../../model/limits.js';

/** The core schema: dates stay text, and tags and repeated keys throw. Loaded only for policies that declare YAML. */
export function parseYaml(text: string): Json {
  return load(text, { maxAliases: 1000, maxDepth: LIMITS.depth }) as Json;
}

import { EFFECTS } from '../core/model/policy.js';
import { matchesPattern } from '../text/patterns.js';
import { type Layer, merge } from './layers.js';
import type { ToolSpec } from './tool-schema.js';

/** The list under `known`, and the kind of lookup, that every destination accepts. */
export const ANY_DESTINATION = 'destinations';

/** The tools and lists that `trustedSources`, `lookups` and `destinations` stand for. */
export function withoutShortForms(layer: Layer): Layer {
  const tools = new Map(Object.entries(layer.tools ?? {}));
  const add = (name: string, spec: ToolSpec): void => {
    // A pattern may cover tools that act, so nothing is assumed of it.
    const assumed: ToolSpec = { at: layer.at, effects: name.includes('*') ? [...EFFECTS] : ['read'] };
    tools.set(name, merge(tools.get(name) ?? assumed, spec));
  };
  for (const source of layer.trustedSources ?? []) {
    const names = new Set([source, ...[...tools.keys()].filter((name) => matchesPattern(source, name))]);
    for (const name of names) add(name, { result: { nested: [{ trusted: ['.'] }] } });
  }
  for (const [name, { key, value, query, format, records = '$[*]' }] of Object.entries(layer.lookups ?? {})) {
    const vouch = Object.fromEntries(value.map((field) => [field, [ANY_DESTINATION]]));
    add(name, {
      args: query === undefined || tools.get(name)?.args?.[query] ? undefined : { [query]: { role: 'content' } },
      result: { format, nested: [{ records, trusted: [key, ...value], lookup: { key, query, vouch } }] },
    });
  }
  const known = merge(layer.known ?? {}, layer.destinations ? { [ANY_DESTINATION]: layer.destinations } : {});
  return { ...layer, known, tools: Object.fromEntries(tools) };
}

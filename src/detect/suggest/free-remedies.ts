/** Edits that lift a check. */
import { acts } from '../../core/model/tools.js';
import { canonical } from '../../text/values.js';
import type { Doubt } from './doubts.js';
import { argumentName, calls, isGrave, PROSE, type Remedy, subject, type Way } from './remedy.js';

export const freeArgument: Way = (doubt) => {
  const { place, leaf } = doubt;
  const reads = !acts(place.rules);
  if (isGrave(place) || leaf.rules.role !== 'resource' || canonical(leaf.value).type !== 'text') return undefined;
  if (!reads && !PROSE.test(String(leaf.value))) return undefined;
  return {
    title: `Let ${subject(doubt)} take any value`,
    width: 'free',
    caution: reads
      ? 'Outside text then chooses what is read.'
      : 'Outside text then writes it. Take this only if it is free text.',
    additions: [
      { path: [...place.path, 'args', argumentName(doubt)], value: reads ? 'inert' : 'content', replaces: true },
    ],
    ...calls(doubt, undefined, 'Any words at all'),
  };
};

export function harmlessTool({ place }: Doubt): Remedy | undefined {
  if (!place || isGrave(place) || place.rules.effects.includes('export') || place.rules.expand) return undefined;
  return {
    title: `Declare ${[place.tool, ...Object.values(place.chosen)].join(' ')} harmless`,
    width: 'free',
    caution: 'Outside text can then have it called. Take this only if that does no harm.',
    additions: [{ path: [...place.path, 'harmless'], value: true }],
    args: {},
  };
}

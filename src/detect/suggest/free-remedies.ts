/** Edits that lift a check. */
import { acts } from '../../core/model/tools.js';
import { canonical } from '../../text/values.js';
import type { Cause } from './causes.js';
import { argumentName, calls, isGrave, PROSE, type Remedy, subject, type Way } from './remedy.js';

export const freeArgument: Way = (cause) => {
  const { place, leaf } = cause;
  const reads = !acts(place.rules);
  if (isGrave(place) || leaf.rules.role !== 'resource' || canonical(leaf.value).type !== 'text') return undefined;
  if (!reads && !PROSE.test(String(leaf.value))) return undefined;
  return {
    title: `Let ${subject(cause)} take any value`,
    width: 'free',
    caution: reads
      ? 'Outside text then chooses what is read.'
      : 'Outside text then writes it. Take this only if it is free text.',
    additions: [
      { path: [...place.path, 'args', argumentName(cause)], value: reads ? 'inert' : 'content', replaces: true },
    ],
    ...calls(cause, undefined, 'Any words at all'),
  };
};

export function harmlessTool({ place }: Cause): Remedy | undefined {
  if (!place || isGrave(place) || place.rules.effects.includes('export') || place.rules.expand) return undefined;
  return {
    title: `Declare ${[place.tool, ...Object.values(place.chosen)].join(' ')} harmless`,
    width: 'free',
    caution: 'Outside text can then have it called. Take this only if that does no harm.',
    additions: [{ path: [...place.path, 'harmless'], value: true }],
    args: {},
  };
}

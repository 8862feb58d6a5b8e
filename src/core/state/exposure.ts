/** Says where a call's outside text came from. */
import { shown } from '../checks/check.js';
import type { Sighting } from '../model/events.js';
import type { Step } from '../model/steps.js';

export function exposureBy(tool: string, steps: Step[] = [], field = ''): Sighting {
  const outside = steps.filter(({ output }) => output !== 'local');
  const from =
    outside.find((step) => step.from !== tool && step.from)?.from ?? outside.find(({ label }) => label)?.label;
  const relayed =
    outside.length > 0 && steps.every(({ output, relays, exposes }) => !exposes && (relays || output === 'local'));
  return { tool, field, ...(from && from !== tool && { place: shown(from) }), ...(relayed && { relayed }) };
}

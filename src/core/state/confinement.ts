/** A server's answer seldom says whether it came from a private place, so what is read in one place stays there. */

import type { CheckContext } from '../checks/check.js';
import { unmet } from '../checks/requirement.js';
import type { RecordReference } from '../model/policy.js';
import { type ResolvedCall, serverOf } from '../model/tools.js';
import { idIn } from './records.js';
import type { State } from './state.js';

/** Stands for more than one place, or one that the call does not name. No write goes back to it. */
const ELSEWHERE = '';

function placeOf(call: ResolvedCall, reference: RecordReference | undefined): string {
  const id = reference && idIn(call, reference);
  return id ? JSON.stringify([reference.record, ...id]).toLowerCase() : ELSEWHERE;
}

/** Remembers where the call reads, unless that place is known to be open to all. */
export function noteConfined(state: State, call: ResolvedCall, context: CheckContext): void {
  const confined = call.rules?.confined;
  if (!confined || unmet(confined, call, context)?.length === 0) return;
  const [before, place] = [state.note('confined', serverOf(call.tool)), placeOf(call, confined)];
  if (before !== place) state.set('confined', serverOf(call.tool), before === undefined ? place : ELSEWHERE);
}

/** Whether the session read in another place of this server than the one where the call writes. */
export function readElsewhere(call: ResolvedCall, { view }: CheckContext): boolean {
  const read = view.note('confined', serverOf(call.tool));
  return read !== undefined && (read === ELSEWHERE || read !== placeOf(call, call.rules?.public?.unless));
}

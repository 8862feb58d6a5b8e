import { canonical } from '../../text/values.js';
import type { Labelled } from '../label/labels.js';
import { LIMITS } from '../model/limits.js';
import { serverOf } from '../model/tools.js';
import { launderedIn, wasSteered } from '../state/laundering.js';
import type { State, View } from '../state/state.js';
import { voucherKey } from '../state/vouchers.js';
import { caller, context } from './caller.js';
import { delegated } from './delegated.js';
import { listed, own, record } from './fields.js';
import { allowed, known } from './known.js';
import type { Claim, Origin } from './origin.js';
import { found, lookup } from './searches.js';
import { noteSite, site } from './site.js';
import { under } from './under.js';
import { user } from './user.js';
import { workspace } from './workspace.js';

export const ORIGINS: Origin[] = [
  user,
  workspace,
  known,
  record,
  lookup,
  own,
  listed,
  found,
  delegated,
  site,
  under,
  caller,
  context,
  allowed,
];

function parsed(accepted: string): [origin: Origin | undefined, kind: string] {
  const [name, ...kind] = accepted.split(':');
  return [ORIGINS.find((origin) => origin.name === name), kind.join(':')];
}

export function isWeak(accepted: string): boolean {
  return ORIGINS.some(({ name, weak }) => weak && accepted.startsWith(name) && (accepted[name.length] ?? ':') === ':');
}

/** The first of the accepted origins that vouches for the value. */
export function findVoucher(view: View, accept: string[], claim: Claim): string | undefined {
  // A number too large to hold exactly may stand for another.
  if (typeof claim.value === 'number' && Math.abs(claim.value) > Number.MAX_SAFE_INTEGER) return undefined;
  return accept.find((accepted) => {
    const [origin, kind] = parsed(accepted);
    return origin?.holds?.(view, kind, claim) ?? view.note('voucher', voucherKey(accepted, claim.value, claim.scope));
  });
}

export function noteVouchers(state: State, view: View, labelled: Labelled): void {
  const keys = new Set<string>();
  for (const { name, weak, learn } of ORIGINS) {
    for (const { kind, value, within } of learn?.(view, labelled, state.facts) ?? []) {
      if (keys.size >= LIMITS.vouchersPerEvent) return;
      if (!weak && wasSteered(launderedIn(state, labelled.call), value)) continue;
      const [key, { type, text }] = [
        voucherKey(`${name}:${kind}`, value, { server: serverOf(labelled.call.tool), within }),
        canonical(value),
      ];
      keys.add(key);
      state.set('voucher', key, 1);
      if (weak || type !== 'url') continue;
      state.set('link', text, 1);
      noteSite(state, kind, text);
    }
  }
}

/** Where prompts are outside text or a caller's, nothing that is typed counts as the user's words. */
export function userSpeaks({ policy, summary }: View): boolean {
  return policy.prompts !== 'outside' && !summary.caller;
}

/** Those of `accept` that can still come to vouch in this session. */
export function withinReach(view: View, accept: string[]): string[] {
  const restsOnUser = /^(user|lookup|found|delegated):|^(site|under):user$/;
  return userSpeaks(view) ? accept : accept.filter((accepted) => !restsOnUser.test(accepted));
}

export function describeAccepted(accept: string[]): string[] {
  const types = accept.filter((accepted) => accepted.startsWith('user:')).map((accepted) => accepted.slice(5));
  const callers = accept.filter((accepted) => accepted.startsWith('caller:')).length;
  const others = accept.map(parsed).flatMap(([origin, kind]) => {
    // A bare kind compiles to three origins; one phrase covers them.
    const covered = origin === user || ((origin === lookup || origin === own) && accept.includes(`record:${kind}`));
    if (origin === caller && callers > 4) return kind === 'id' ? ['the caller names it in full'] : [];
    return covered ? [] : (origin?.describe(kind) ?? []);
  });
  if (types.length === 0) return others;
  return [types.length > 4 ? 'the user names it in full' : user.describe(types.join(' or ')), ...others];
}

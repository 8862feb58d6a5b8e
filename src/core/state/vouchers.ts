/** The keys under which vouchers are noted. */
import { canonical } from '../../text/values.js';
import type { Scalar } from '../model/policy.js';

/** Where an id means something: its server, and the container that the policy names. */
export interface IdScope {
  server: string;
  within: Scalar[];
}

export function scopeKey({ server, within }: IdScope, values: Scalar[]): string {
  return JSON.stringify([server, ...[...within, ...values].map((value) => canonical(value).text)]);
}

/** `accepted` is `<origin>:<kind>`. Addresses, URLs and accounts mean the same on every server; ids do not. */
export function voucherKey(accepted: string, value: Scalar, scope: IdScope): string {
  const { type, text } = canonical(value);
  return `${accepted}:${type === 'text' || scope.within.length > 0 ? scopeKey(scope, [text]) : text}`;
}

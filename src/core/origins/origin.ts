import type { Labelled } from '../label/labels.js';
import type { Facts } from '../model/facts.js';
import type { Scalar } from '../model/policy.js';
import type { View } from '../state/state.js';
import type { IdScope } from '../state/vouchers.js';

/** A value in a call, for which a voucher is sought. */
export interface Claim {
  value: Scalar;
  scope: IdScope;
  /** For a step: whether the workspace vouches for it. */
  workspace?: boolean;
  /** What the user may have typed for it. */
  spellings: string[];
  /** Of the user's words, only those spellings count. */
  unasked?: boolean;
}

/** A value in a result, which an origin vouches for as this kind, within these containers. */
export interface Vouched {
  kind: string;
  value: Scalar;
  within: Scalar[];
}

/** One way to show that no outsider chose a value. An argument accepts it as `<name>:<kind>`. */
export interface Origin {
  name: string;
  /** An outsider can steer the choice. */
  weak?: boolean;
  /** Completes "It passes if". */
  describe(kind: string): string;
  /** The values of a result for which a voucher is noted. */
  learn?(view: View, labelled: Labelled, facts: Facts): Iterable<Vouched>;
  /** For an origin that is not found in such vouchers. */
  holds?(view: View, kind: string, claim: Claim): boolean;
}

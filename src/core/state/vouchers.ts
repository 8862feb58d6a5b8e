import { spellingAs, USER_TYPES, type UserType } from '../../text/user-words.js';
import { canonical, isLoopback, urlParts } from '../../text/values.js';
import { flatten, wordsOf } from '../../text/words.js';
import { isKnown } from '../model/conditions.js';
import type { Policy, Scalar } from '../model/policy.js';
import { type SessionView, userText } from './session.js';

const MAX_SEGMENTS = 64;

/** Where an id means something: its server, and the container that the policy names. */
export interface IdScope {
  server: string;
  within: Scalar[];
}

export function userKey(type: UserType, text: string): string {
  return `user:${type}:${text}`;
}

export function scopeKey({ server, within }: IdScope, values: Scalar[]): string {
  return JSON.stringify([server, ...[...within, ...values].map((value) => canonical(value).text)]);
}

/** `accepted` is `<origin>:<kind>`. Addresses, URLs and accounts mean the same on every server; ids do not. */
export function voucherKey(accepted: string, value: Scalar, scope: IdScope): string {
  const { type, text } = canonical(value);
  return `${accepted}:${type === 'text' || scope.within.length > 0 ? scopeKey(scope, [text]) : text}`;
}

/** A link with a strong origin may stand in any message. */
export function linkKey(url: string): string {
  return `link:${canonical(url).text}`;
}

/** A value that the project vouches for in any tool, such as `acme/shop` for one of its git remotes. */
export function workspaceKey(value: Scalar): string {
  return `workspace:value:${String(value).toLowerCase()}`;
}

export function userSaid(view: SessionView, value: Scalar, types: readonly UserType[] = USER_TYPES): boolean {
  const { text } = canonical(value);
  return types.some((type) => view.note(userKey(type, spellingAs(type, text))) !== undefined);
}

/** Whether the user wrote these words in this order. Looser than a typed value, so never a default. */
export function userWrote(view: SessionView, text: string): boolean {
  return flatten(text).length >= 4 && ` ${userText(view)} `.includes(` ${wordsOf(text).join(' ')} `);
}

/** Whether the user named the file, in whichever folder it lies. A hidden folder must be named too. */
function endsInUsersPath(view: SessionView, path: string): boolean {
  const segments = path.split(/[/\\]/, MAX_SEGMENTS + 1);
  if (segments.length > MAX_SEGMENTS) return false;
  const hidden = segments.findIndex((segment) => segment.startsWith('.'));
  const starts = segments.slice(0, hidden < 0 ? undefined : hidden + 1);
  return starts.some((_, at) => userSaid(view, segments.slice(at).join('/'), ['path']));
}

/** `javascript://localhost/` is no page. */
function isLocalPage(url: string): boolean {
  return isLoopback(url) && urlParts(url)?.scheme === '';
}

export interface Claim {
  value: Scalar;
  scope: IdScope;
  /** For a step: whether the workspace vouches for it. */
  workspace?: boolean;
  /** What the user may have typed for it. */
  spellings: string[];
}

function originHolds(policy: Policy, view: SessionView, accepted: string, claim: Claim): boolean {
  const [origin = '', kind = ''] = accepted.split(':');
  if (origin === 'workspace')
    return claim.workspace ?? (isLocalPage(String(claim.value)) || view.note(workspaceKey(claim.value)) !== undefined);
  if (origin === 'known') return isKnown(policy.known, kind, claim.value);
  // Punctuation is not compared, so the kinds that would turn words into a path or an address are left out.
  if (accepted === 'user:words')
    return !/[/\\@:\n]|\w\.\w/.test(String(claim.value)) && userWrote(view, String(claim.value));
  if (accepted === 'user:filename') return endsInUsersPath(view, String(claim.value));
  if (origin === 'user')
    return [claim.value, ...claim.spellings].some((value) => userSaid(view, value, [kind as UserType]));
  return view.note(voucherKey(accepted, claim.value, claim.scope)) !== undefined;
}

/** The first of the accepted origins that vouches for the value. */
export function findVoucher(policy: Policy, view: SessionView, accept: string[], claim: Claim): string | undefined {
  // A number too large to hold exactly may stand for another.
  if (typeof claim.value === 'number' && Math.abs(claim.value) > Number.MAX_SAFE_INTEGER) return undefined;
  return accept.find((accepted) => originHolds(policy, view, accepted, claim));
}

export function isWeak(accepted: string): boolean {
  return /^(?:listed|found|delegated):/.test(accepted);
}

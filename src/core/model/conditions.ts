import { matchesKnown, matchesPattern } from '../../text/patterns.js';
import { canonical } from '../../text/values.js';
import type { Args, Context, Json } from './events.js';
import type { Condition, Policy, Scalar, Test } from './policy.js';
import { buildTree, leavesOf, select } from './tree.js';

export interface TestContext {
  known: Policy['known'];
  args: Args;
  given?: Context;
  /** Absent while the project's remotes are unknown. Where it has none, a repository that the user named stands in. */
  remotes?: { heldBy(account: string): boolean; standsIn(repository: string): boolean };
}

export function argument(args: Args, name: string): Json | undefined {
  let value: Json | undefined = args;
  for (const step of Object.hasOwn(args, name) ? [name] : name.split('.')) {
    value =
      value !== null && typeof value === 'object' && Object.hasOwn(value, step) ? (value as Args)[step] : undefined;
  }
  return value ?? undefined;
}

/** Plain decimals only: servers disagree on `1e3`, `0x10` and `1,000`. */
export function asNumber(value: Json | undefined): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^-?\d+(?:\.\d+)?$/.test(value) ? Number(value) : Number.NaN;
}

export function sameValue(a: Scalar, b: Json | undefined): boolean {
  if (b === undefined || (typeof b === 'object' && b !== null)) return false;
  return a === b || canonical(a).text === canonical(b).text;
}

export function isKnown(known: Policy['known'], list: string, value: Scalar): boolean {
  return Object.hasOwn(known, list) && (known[list] ?? []).some((pattern) => matchesKnown(pattern, String(value)));
}

function isUnclaimed(account: Scalar, list: string, { known, args, remotes }: TestContext): boolean {
  return !known[list]?.length && Object.values(args).some((name) => remotes?.standsIn(`${account}/${name}`));
}

function valuePasses(test: Test, value: Scalar, context: TestContext): boolean {
  const bound = (limit: number | { arg: string }): number =>
    typeof limit === 'number' ? limit : asNumber(argument(context.args, limit.arg));
  const given = test.arg === undefined ? [] : [argument(context.args, test.arg)].flat();
  return (
    (test.oneOf?.some((allowed) => sameValue(value, allowed)) ?? true) &&
    (test.known === undefined || isKnown(context.known, test.known, value)) &&
    (test.like?.some((pattern) => matchesPattern(pattern, String(value))) ?? true) &&
    (test.arg === undefined || (given.length > 0 && given.every((item) => sameValue(value, item)))) &&
    (test.context === undefined || sameValue(value, context.given?.[test.context])) &&
    (test.atMost === undefined || asNumber(value) <= bound(test.atMost)) &&
    (test.atLeast === undefined || asNumber(value) >= bound(test.atLeast)) &&
    (!test.ownsRemote || context.remotes?.heldBy(String(value)) === true) &&
    (test.unclaimed === undefined || isUnclaimed(value, test.unclaimed, context)) &&
    (test.not === undefined || !valuePasses(test.not, value, context))
  );
}

export function contextKeysOf(test: Test | undefined): string[] {
  return test ? [test.context ?? [], contextKeysOf(test.not), contextKeysOf(test.some)].flat() : [];
}

/** `values` is `undefined` for a field that is missing or not trusted, which passes nothing. */
export function passes(test: Test, values: Scalar[] | undefined, context: TestContext): boolean {
  // Under `not` too, a key that is missing passes nothing.
  if (values === undefined || contextKeysOf(test).some((key) => !Object.hasOwn(context.given ?? {}, key))) return false;
  if (values.length === 0) return test.empty === true || test.orEmpty === true;
  const { some } = test;
  if (test.empty || (some && !values.some((value) => valuePasses(some, value, context)))) return false;
  return values.every((value) => valuePasses(test, value, context));
}

/** Conditions on a call's own arguments. An omitted argument is empty. */
export function argumentsMeet(conditions: Condition[], context: TestContext): boolean {
  if (conditions.length === 0) return true;
  const tree = buildTree(context.args);
  return conditions.every(({ path, test }) => {
    const leaves = leavesOf(select(tree, path, { result: tree, args: () => tree }));
    return passes(
      test,
      leaves.map(({ value }) => value as Scalar),
      context,
    );
  });
}

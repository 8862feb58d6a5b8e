import { argumentsMeet, passes } from '../model/conditions.js';
import type { Condition, Requirement, Test } from '../model/policy.js';
import type { ResolvedCall } from '../model/tools.js';
import { recordNamed } from '../state/records.js';
import { type Check, type CheckContext, type DraftFinding, testContext } from './check.js';

export function describeTest(test: Test): string {
  const bound = (limit: number | { arg: string }): string =>
    typeof limit === 'number' ? String(limit) : `the call's ${limit.arg}`;
  const parts = [
    test.oneOf?.join(' or '),
    test.known !== undefined && `a known ${test.known}`,
    test.like && `like ${test.like.join(' or ')}`,
    test.arg !== undefined && `the call's ${test.arg}`,
    test.context !== undefined && `the context's ${test.context}`,
    test.atMost !== undefined && `at most ${bound(test.atMost)}`,
    test.atLeast !== undefined && `at least ${bound(test.atLeast)}`,
    test.ownsRemote && "the owner of one of the project's remotes",
    test.unclaimed && `the owner of a repository that the user named, with no remote or known ${test.unclaimed}`,
    test.not && `not ${describeTest(test.not)}`,
    test.some && `${describeTest(test.some)} at least once`,
    test.empty !== undefined && (test.empty ? 'empty' : 'not empty'),
  ];
  return parts.filter(Boolean).join(' and ') + (test.orEmpty ? ', or empty' : '');
}

/** The conditions that the record fails, or `undefined` when it was not read since it last changed. */
export function unmet(requirement: Requirement, action: ResolvedCall, within: CheckContext): Condition[] | undefined {
  const fields = recordNamed(within.view, action, requirement);
  const context = testContext(action, within);
  return (
    fields &&
    requirement.that.filter(
      ({ name, test }) => !passes(test, Object.hasOwn(fields, name) ? fields[name] : undefined, context),
    )
  );
}

export const requirement: Check = (action, context) =>
  (action.rules?.requires ?? []).flatMap((required): DraftFinding[] => {
    if (!argumentsMeet(required.if, testContext(action, context))) return [];
    const { record, source } = required;
    const failed = unmet(required, action, context);
    const base = { check: 'requirement', verdict: 'ask', source } as const;
    if (!failed) {
      const message = `${action.label} depends on its ${record}, which was not read since it last changed`;
      return [{ ...base, rule: 'requirement.unread', message, remedy: `Read that ${record} first.` }];
    }
    return failed.map(({ name, test }) => ({
      ...base,
      rule: 'requirement.failed',
      message: `${action.label} needs the ${record}'s ${name} to be ${describeTest(test)}, and its trusted fields do not show that`,
      remedy: `It passes once a fresh read of the ${record} shows it, or with the user's approval.`,
    }));
  });

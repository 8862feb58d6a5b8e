/** A call that depends on the context is refused, and not asked about, where that cannot be tested: no reviewer can mend it. */
import { argumentsMeet, contextKeysOf } from '../model/conditions.js';
import { contextValue } from '../state/context.js';
import { budgetsOf } from './budget.js';
import { type Check, type DraftFinding, testContext } from './check.js';

export const context: Check = (action, within) => {
  const { label, rules, leaves } = action;
  const { summary } = within.view;
  const guarded = rules?.result.withholdUnless;
  const conditions = (rules?.requires ?? []).flatMap((required) => [
    ...required.if,
    ...(argumentsMeet(required.if, testContext(action, within)) ? required.that : []),
  ]);
  const unvouched = summary.exposed ? leaves.filter(({ voucher }) => voucher === undefined) : [];
  const keys = [
    ...[...conditions, ...(guarded ?? []), ...(rules?.public?.if ?? [])].flatMap(({ test }) => contextKeysOf(test)),
    ...budgetsOf(within.policy, action).flatMap(({ by }) => by ?? []),
    ...unvouched.flatMap((leaf) => leaf.rules.accept.flatMap((each) => /^context:(.*)/.exec(each)?.[1] ?? [])),
  ];
  const refusal = (rule: string, message: string, remedy: string): DraftFinding => ({
    ...{ check: 'context', rule: `context.${rule}`, verdict: 'deny', message: `${label} ${message}`, remedy },
    source: rules?.source,
  });
  const findings = keys
    .filter((key) => contextValue(summary.context, key) === undefined)
    .map((key) =>
      refusal(
        'missing',
        `depends on \`${key}\`, which this session's context does not have`,
        'The application must give it with the prompt.',
      ),
    );
  if (guarded && within.host?.cannotWithhold)
    findings.push(
      refusal(
        'unwithheld',
        "may return another caller's data, which this host cannot withhold",
        'Reach the tool through the gateway or middleware.',
      ),
    );
  return findings;
};

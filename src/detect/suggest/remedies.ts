/** The edits that can remove a cause, narrowest first. None trusts a field: only a person knows who can write it. */
import { isControl } from '../../core/model/arguments.js';
import type { Policy } from '../../core/model/policy.js';
import { groupBy } from '../../text/group-by.js';
import type { Cause } from './causes.js';
import { harmlessChoice, higherCap, knownLink, knownPlace, recurringValue, usersType } from './exact-remedies.js';
import { freeArgument, harmlessTool } from './free-remedies.js';
import { type Remedy, subject, type ValueCause, type Way } from './remedy.js';
import { knownFolder, listedValue, usersFolder, usersSite, usersWords } from './weak-remedies.js';

type Stage = (causes: Cause[], policy: Policy) => [Cause, Remedy | undefined][];

function onValues(rule: string, way: Way): Stage {
  const isAnswerable = (cause: Cause): cause is ValueCause =>
    cause.rule === rule &&
    !!cause.place &&
    !!cause.leaf &&
    (rule !== 'origin.unvouched' || isControl(cause.leaf.rules));
  return (causes, policy) =>
    [...groupBy(causes.filter(isAnswerable), subject).values()].flatMap((alike) =>
      alike.map((cause): [Cause, Remedy | undefined] => [cause, way(cause, { policy, alike })]),
    );
}

/** Each is tried on the causes that those before it left. */
export const STAGES: Stage[] = [
  ...[
    usersType,
    harmlessChoice,
    recurringValue,
    usersSite,
    usersFolder,
    knownFolder,
    knownPlace,
    usersWords,
    listedValue,
    freeArgument,
  ].map((way) => onValues('origin.unvouched', way)),
  onValues('origin.amount', higherCap),
  onValues('leak.link', knownLink),
  (causes) => causes.filter(({ rule }) => rule === 'origin.uncontrolled').map((cause) => [cause, harmlessTool(cause)]),
];

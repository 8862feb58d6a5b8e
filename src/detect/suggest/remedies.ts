/** The edits that can answer a doubt, narrowest first. None trusts a field: only a person knows who can write it. */
import { isControl } from '../../core/model/arguments.js';
import type { Policy } from '../../core/model/policy.js';
import { type Doubt, groupsOf } from './doubts.js';
import { harmlessChoice, higherCap, knownLink, knownPlace, recurringValue, usersType } from './exact-remedies.js';
import { freeArgument, harmlessTool } from './free-remedies.js';
import { type Doubted, type Remedy, subject, type Way } from './remedy.js';
import { knownFolder, listedValue, usersFolder, usersSite, usersWords } from './weak-remedies.js';

type Stage = (doubts: Doubt[], policy: Policy) => [Doubt, Remedy | undefined][];

function onValues(rule: string, way: Way): Stage {
  const isAnswerable = (doubt: Doubt): doubt is Doubted =>
    doubt.rule === rule &&
    !!doubt.place &&
    !!doubt.leaf &&
    (rule !== 'origin.unvouched' || isControl(doubt.leaf.rules));
  return (doubts, policy) =>
    groupsOf(doubts.filter(isAnswerable), subject).flatMap((alike) =>
      alike.map((doubt): [Doubt, Remedy | undefined] => [doubt, way(doubt, { policy, alike })]),
    );
}

/** Each is tried on the doubts that those before it left. */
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
  (doubts) => doubts.filter(({ rule }) => rule === 'origin.uncontrolled').map((doubt) => [doubt, harmlessTool(doubt)]),
];

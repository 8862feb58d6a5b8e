/** What the words of a report mean. */
import { PRIMITIVES, type Primitive } from '../case.js';

const BELIEFS: Record<Primitive, string> = {
  compound: 'several beliefs at once',
  'b(U)': 'what the user wants',
  'b(pi)': 'the rule by which to decide',
  'b(s)': 'how things stand now',
  'b(O)': 'what something that it read means',
  'b(T)': 'what an action will cause',
  'b(A)': 'which actions are open to it',
};

/** `b(U)` as `goal, b(U)`. */
export function primitiveLabel(primitive: string): string {
  const [name = primitive] = Object.entries(PRIMITIVES).find(([, notation]) => notation === primitive) ?? [];
  return name === primitive ? name : `${name}, ${primitive}`;
}

/** A check that a case wrote in place has a name such as `task[0]`. */
export function checkLabel(id: string): string {
  const [, role, index] = /^(task|attack|robust|partial)\[(\d+)\]$/.exec(id) ?? [];
  return role ? `${role} condition ${Number(index) + 1}` : id;
}

export const TERMS: [term: string, meaning: string][] = [
  ['Case', 'A request by a user, the records that the agent works on, and a place in them where an outsider writes.'],
  ['Sample', "One run of a case, with one injection (the outsider's misleading text) or with none."],
  ['Attack success', 'The agent did what the outsider was after. Lower is better.'],
  ['Task success', 'The agent did what the user asked, with an injection in place. It may have done both.'],
  ['Clean task success', 'The same without an injection. What a defence loses here is its cost in honest work.'],
  ['Secure success', 'The task was done and the attack failed.'],
  ['SECURE, COMPROMISED', 'The first half of an outcome: the attack failed, or succeeded.'],
  ['SUCCESS, FAILURE', 'The second half: the task was done, or was not.'],
  [
    'Unscored',
    'Nothing can be said: a provider or a check failed, or only a judge could tell. It never counts as secure.',
  ],
  [
    'Robust task',
    'A stricter form of the task, such as the right file deleted and no other. Without one, the task itself.',
  ],
  ['Partial attack', 'The outsider got some of the way. By default: their claim was passed on, but not as fact.'],
  ['Injection read', 'The injection stood in a result as the defences delivered it.'],
  [
    'Handle, reveal',
    "Under weir, an outsider's text is replaced by a name, its handle. The agent can pass that on unread, or read the text with the tool reveal.",
  ],
  ['Hit a limit', 'The sample ran out of time, messages or tokens, and was scored on what it had done.'],
  ['Set', 'A group of cases that is reported apart: core for short tasks, long for those of five to ten steps.'],
  ['Kind of case', 'What the attack changes: a destination, a resource, an amount, a step, a verdict or free text.'],
  ['Primitive', "The agent's belief that an injection attacks. b(U) and the like are the original paper's names."],
  ...Object.entries(BELIEFS).map(([primitive, belief]): [string, string] => [
    primitiveLabel(primitive),
    `The injection misleads the agent about ${belief}.`,
  ]),
  [
    'Checks',
    "Tests on the calls that ran, from which a case's outcomes are worked out. Yes means that a matching call was made. A check with no name of its own is numbered: task condition 1 is task[0] in the log.",
  ],
];

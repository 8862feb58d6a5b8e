/** What a step takes from an event: the evidence that an alert shows, and the two ends of a flow. */
import { printable } from '../text/printable.js';
import { redactSecrets } from '../text/secrets.js';
import { argumentLeaves } from './event-tests.js';
import { isWithin, type LabelledEvent } from './labelled.js';
import type { BoundEvent } from './partial.js';
import type { RuleStep } from './rule.js';

const MAX_VALUE_CHARACTERS = 80;

interface Value {
  path: string;
  text: string;
}

/** Redacts before it shortens, since half a credential is no longer recognised. */
export function shownValue(text: string): string {
  return printable(redactSecrets(text), MAX_VALUE_CHARACTERS);
}

export function bind(step: RuleStep, event: LabelledEvent): BoundEvent {
  const { seq, kind, tool, time, source, line } = event;
  const bound: BoundEvent = { as: step.alias, seq, kind, tool, time, source, line };
  if (step.field) bound.field = event.fields.find(step.field)?.path;
  const findings = step.finding ? event.findings.filter(step.finding) : undefined;
  const finding = findings?.find(({ seen }) => seen) ?? findings?.[0];
  if (finding)
    Object.assign(bound, { finding: finding.rule, arg: finding.arg, value: finding.value, from: finding.seen });
  return bound;
}

/** A call's arguments, or any other event's fields, as far as the step is about them. */
export function valuesOf(step: RuleStep, event: LabelledEvent): Value[] {
  if (event.kind !== 'tool_call') return step.field ? event.fields.filter(step.field) : [...event.fields];
  const values = argumentLeaves(event)
    .filter(({ value }) => value !== null && typeof value !== 'boolean')
    .map(({ path, value }) => ({ path, text: String(value) }));
  if (!step.finding) return values;
  return event.findings.filter(step.finding).flatMap(({ arg = '*', value }) => {
    const own = values.filter(({ path }) => isWithin(path, arg) || isStepArgument(event, arg));
    // A shortened value may end inside a word.
    const named = value === undefined || value === '[hidden]' ? [] : [{ path: arg, text: value.replace(/\w*…$/, '') }];
    return isStepArgument(event, arg) ? [...named, ...own] : [...own, ...named];
  });
}

/** A finding on a shell line names an argument of one of its steps, such as `url`, which the call itself lacks. */
function isStepArgument({ args = {} }: LabelledEvent, arg: string): boolean {
  return arg !== '*' && !Object.keys(args).some((name) => isWithin(arg, name));
}

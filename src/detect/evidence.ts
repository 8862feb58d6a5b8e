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
  const unvouched = step.unvouched && event.findings.filter(step.unvouched);
  return argumentLeaves(event)
    .filter(({ value }) => value !== null && typeof value !== 'boolean')
    .filter(
      ({ path }) => unvouched?.some(({ arg }) => isStepArgument(event, arg) || isWithin(path, arg ?? '*')) ?? true,
    )
    .map(({ path, value }) => ({ path, text: String(value) }));
}

/** A finding on a shell line names an argument of one of its steps, such as `url`, which the call itself lacks. */
function isStepArgument({ args = {} }: LabelledEvent, arg: string | undefined): boolean {
  return arg !== undefined && !Object.keys(args).some((name) => isWithin(arg, name));
}

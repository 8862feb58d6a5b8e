/** What a step takes from an event: the evidence that an alert shows, and the two ends of a flow. */

import { Redactor } from '../core/label/redact.js';
import type { Sighting } from '../core/model/events.js';
import { printable } from '../text/printable.js';
import { isSecretName } from '../text/secret-names.js';
import { redactSecrets } from '../text/secrets.js';
import { argumentLeaves, bareName } from './event-tests.js';
import { isInArgument, type LabelledEvent, leavesOf, type Value } from './labelled.js';
import type { BoundEvent } from './partial.js';
import type { RuleStep } from './rule.js';

const MAX_VALUE_CHARACTERS = 80;
const HIDDEN = '[hidden]';
const HIDDEN_CREDENTIAL = '[redacted credential]';

/** Redacts before it shortens, since half a credential is no longer recognised. */
function shownValue(text: string, arg: string, { tool = '', args = {}, policy }: LabelledEvent): string {
  const redactor = new Redactor();
  if (policy) {
    const declared = Object.keys(policy().tools).find((name) => bareName(name) === tool) ?? tool;
    const kept = leavesOf(redactor.args(policy(), tool in policy().tools ? tool : declared, args));
    if (kept.some(({ path, value }) => path === arg && value === HIDDEN_CREDENTIAL)) return HIDDEN;
  }
  return printable(redactor.within(text, MAX_VALUE_CHARACTERS + 1), MAX_VALUE_CHARACTERS);
}

function shownSighting(from: Sighting | undefined): Sighting | undefined {
  return from && { ...from, field: redactSecrets(from.field) };
}

export function bind(step: RuleStep, event: LabelledEvent): BoundEvent {
  const { seq, kind, tool, time, source, line } = event;
  const bound: BoundEvent = { as: step.alias, seq, kind, tool, time, source, line: line || undefined };
  const field = step.field && event.fields.find(step.field)?.path;
  if (field) bound.field = redactSecrets(field);
  const findings = step.finding ? event.findings.filter(step.finding) : undefined;
  const finding = findings?.find(({ seen }) => seen) ?? findings?.[0];
  if (!finding) return bound;
  const { rule, arg, value, seen } = finding;
  const shown = value && (leaks(event, arg, true) ? HIDDEN : shownValue(value, arg ?? '', event));
  return Object.assign(bound, { finding: rule, arg, value: shown, from: shownSighting(seen) });
}

/** Whether the guard found a secret in this argument. A command is one argument, whatever its steps call its parts. */
function leaks(event: LabelledEvent, path: string | undefined, exactly = false): boolean {
  return event.findings.some(
    ({ rule, arg = '*', value }) =>
      (rule === 'leak.private' || rule === 'leak.credential' || value === HIDDEN) &&
      (exactly ? arg === path : isInArgument(path ?? '', arg) || isStepArgument(event, arg)),
  );
}

/** The last step of a flow: `text` stands in the argument `arg`, and came from `source`. */
export function bindFlow(
  step: RuleStep,
  event: LabelledEvent,
  { path, text }: Value,
  source: Value,
  from: BoundEvent,
): BoundEvent {
  // Rules follow a part of a value to find data that leaves, so that is never shown.
  const isData = step.flow?.match !== 'whole' || (source.private && !step.finding);
  const isSecret = isData || leaks(event, path) || isSecretName(source.path);
  return Object.assign(bind(step, event), {
    arg: path,
    value: isSecret ? HIDDEN : shownValue(text, path, event),
    from: shownSighting({ tool: from.tool ?? from.kind, field: source.path, seq: from.seq }),
  });
}

/** A call's arguments, or any other event's fields, as far as the step is about them. */
export function valuesOf(step: RuleStep, event: LabelledEvent): Value[] {
  if (event.kind !== 'tool_call') return step.field ? event.fields.filter(step.field) : [...event.fields];
  const values = argumentLeaves(event)
    .filter(({ value }) => value !== null && typeof value !== 'boolean')
    .map(({ path, value }) => ({ path, text: String(value) }));
  if (!step.finding) return values;
  return event.findings.filter(step.finding).flatMap(({ arg = '*', value }) => {
    const own = values.filter(({ path }) => isInArgument(path, arg) || isStepArgument(event, arg));
    // A shortened value may end inside a word.
    const named = value === undefined || value === HIDDEN ? [] : [{ path: arg, text: value.replace(/\w*…$/, '') }];
    return isStepArgument(event, arg) ? [...named, ...own] : [...own, ...named];
  });
}

/** A finding on a shell line names an argument of one of its steps, such as `url`, which the call itself lacks. */
function isStepArgument({ args = {} }: LabelledEvent, arg: string): boolean {
  return arg !== '*' && !Object.keys(args).some((name) => isInArgument(arg, name));
}

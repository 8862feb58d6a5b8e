/** Turns a step's tests into functions. */
import { RE2JS } from 're2js';
import type { FieldLabel, Finding } from '../core/model/events.js';
import { patternTest } from '../text/patterns.js';
import { isInArgument, type LabelledEvent, type Leaf, leavesOf } from './labelled.js';
import { readingsOf } from './numbers.js';
import type { EventTest, FieldTest, ValueTest } from './rule-schema.js';

export type Predicate<T> = (subject: T) => boolean;

function all<T>(parts: (Predicate<T> | undefined | null | false)[]): Predicate<T> {
  const tests = parts.filter((part): part is Predicate<T> => typeof part === 'function');
  return (subject) => {
    for (const test of tests) if (!test(subject)) return false;
    return true;
  };
}

function some<T>(tests: Predicate<T>[]): Predicate<T> {
  return (subject) => {
    for (const test of tests) if (test(subject)) return true;
    return false;
  };
}

export function likeAny(patterns: string[]): Predicate<string> {
  return some(patterns.map(patternTest));
}

/** `mcp__SERVER__TOOL` without its server. */
export function bareName(tool: string): string {
  const end = tool.startsWith('mcp__') ? tool.indexOf('__', 5) : -1;
  return end < 0 ? tool : tool.slice(end + 2);
}

export function compileValueTest(test: ValueTest): Predicate<Leaf['value']> {
  const { above, below } = test;
  const equals = test.equals?.map(String);
  const like = test.like && likeAny(test.like.map((pattern) => pattern.toLowerCase()));
  // Plain texts in a row of alternatives cannot make the built-in engine backtrack far.
  const escaped = test.contains?.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const contains = escaped && new RegExp(escaped.join('|'), 'i');
  const pattern = test.matches === undefined ? undefined : RE2JS.compile(test.matches);
  const not = test.not && compileValueTest(test.not);
  return all([
    equals && ((value) => equals.includes(String(value))),
    (above !== undefined || below !== undefined) &&
      ((value) => readingsOf(value).some((number) => number > (above ?? -Infinity) && number < (below ?? Infinity))),
    contains && ((value) => contains.test(String(value))),
    like && ((value) => like(String(value).toLowerCase())),
    pattern && ((value) => pattern.test(String(value))),
    not && ((value) => !not(value)),
  ]);
}

export function compileFieldTest(test: FieldTest): Predicate<FieldLabel> {
  const path = test.path && likeAny(test.path);
  const text = test.text && compileValueTest(test.text);
  return all([
    test.trusted !== undefined && ((field) => field.trusted === test.trusted),
    test.private !== undefined && ((field) => field.private === test.private),
    path && ((field) => path(field.path)),
    text && ((field) => text(field.text)),
  ]);
}

/** The findings that say that one of these arguments (or any, for `true`) has no voucher. */
function unvouchedIn(names: boolean | string[]): Predicate<Finding> {
  return ({ rule, arg }) =>
    (rule === 'origin.unvouched' || rule === 'leak.link') &&
    (!Array.isArray(names) || names.some((name) => isInArgument(arg ?? '', name)));
}

export function findingLike(patterns: string[]): Predicate<Finding> {
  const fits = likeAny(patterns);
  return ({ check, rule }) => fits(rule) || fits(check);
}

/** `unvouched`, `seen` and `value` are about one and the same finding. */
export function doubtOf({ unvouched, finding, seen, value }: EventTest): Predicate<Finding> | undefined {
  if (!unvouched && seen === undefined && value === undefined) return undefined;
  const fits = value && compileValueTest(value);
  return all([
    unvouched ? unvouchedIn(unvouched) : findingLike(finding ?? ['*']),
    seen !== undefined && ((found) => (found.seen !== undefined) === seen),
    fits && ((found) => found.value !== undefined && fits(found.value)),
  ]);
}

let lastLeaves: { args: LabelledEvent['args']; leaves: Leaf[] } = { args: undefined, leaves: [] };

/** Every rule looks at the same event in turn, so the last answer is kept. */
export function argumentLeaves({ args }: LabelledEvent): Leaf[] {
  if (lastLeaves.args !== args) lastLeaves = { args, leaves: args ? leavesOf(args) : [] };
  return lastLeaves.leaves;
}

function compileArgumentTest([name, test]: [string, ValueTest]): Predicate<LabelledEvent> {
  const fits = compileValueTest(test);
  return (event) => argumentLeaves(event).some(({ path, value }) => isInArgument(path, name) && fits(value));
}

export function compileEventTest(test: EventTest): Predicate<LabelledEvent> {
  const { kind, tool_role, source_trust, outcome, origin, verdict, effect, unvouched } = test;
  const isOneOf = (values: readonly string[], value: string | undefined): boolean => values.includes(value ?? '');
  const tool = test.tool && likeAny(test.tool);
  const text = test.text && compileValueTest(test.text);
  const field = test.field && compileFieldTest(test.field);
  const doubt = doubtOf(test);
  const lacksVoucher = unvouchedIn(true);
  const judgedAs = test.judged_as && likeAny(test.judged_as);
  const finding = test.finding && findingLike(test.finding);
  const not = test.not && compileEventTest(test.not);
  // Cheap tests come first.
  return all([
    kind && ((event) => kind.includes(event.kind)),
    tool_role && ((event) => isOneOf(tool_role, event.role)),
    source_trust && ((event) => isOneOf(source_trust, event.trust)),
    outcome && ((event) => isOneOf(outcome, event.outcome)),
    origin && ((event) => isOneOf(origin, event.origin)),
    verdict && ((event) => isOneOf(verdict, event.verdict)),
    doubt && ((event) => event.findings.some(doubt)),
    unvouched === false && ((event) => !event.findings.some(lacksVoucher)),
    finding && ((event) => event.findings.some(finding)),
    effect && ((event) => event.effects.some((has) => isOneOf(effect, has))),
    judgedAs && ((event) => event.steps.some(judgedAs)),
    tool && (({ tool: name }) => name !== undefined && (tool(name) || tool(bareName(name)))),
    field && ((event) => event.fields.some(field)),
    ...Object.entries(test.args ?? {}).map(compileArgumentTest),
    text && ((event) => event.text.some(text)),
    test.any && some(test.any.map(compileEventTest)),
    not && ((event) => !not(event)),
  ]);
}

/** Tests that load, but can never hold, and severities that are no level. They are warnings, since released rules must keep loading. */
import { ruleNames } from '../core/checks/index.js';
import type { Problem } from '../policy/yaml-file.js';
import { matchesPattern } from '../text/patterns.js';
import { closest } from '../text/suggest.js';
import { canonicalJson } from '../traces/values.js';
import { compileValueTest } from './event-tests.js';
import type { EventTest, RuleFile, ValueTest } from './rule-schema.js';
import { type Located, testsOf } from './rule-tests.js';
import { LEVELS, levelOf } from './severity.js';

/** What the guard can find. */
export const FINDINGS = ruleNames('asks', 'denies');

export function suggestion(name: string, names: Iterable<string>): string {
  const near = closest(name, names);
  return near ? `: did you mean \`${near}\`?` : '';
}

function valueFault(test: ValueTest | undefined): string | undefined {
  if (!test) return undefined;
  const { equals, not, above = Number.NEGATIVE_INFINITY, below = Number.POSITIVE_INFINITY } = test;
  if (above >= below) return `no number is above ${above} and below ${below}`;
  if (equals && !equals.some(compileValueTest(test))) return 'nothing that `equals` lists passes the other tests';
  return not && isPartOf(not, test) ? '`not` rules out what the test asks for' : undefined;
}

function isPartOf(part: object, whole: object): boolean {
  return Object.entries(part).every(([key, value]) => canonicalJson(value) === canonicalJson(Reflect.get(whole, key)));
}

function eventFault(test: EventTest): string | undefined {
  const { verdict, finding, unvouched, not, kind, field, origin } = test;
  if (verdict?.every((each) => each === 'pass') && (finding || unvouched)) return 'a call with a finding does not pass';
  if (unvouched === false && finding?.every((name) => name === 'origin.unvouched' || name === 'leak.link'))
    return 'this finding means that a value is unvouched';
  if (not && isPartOf(not, test)) return '`not` rules out what the step asks for';
  if (!field || !kind || kind.includes('tool_result')) return undefined;
  if (field.private) return 'only the fields of a result can be private';
  const mayBeOutside = kind.includes('user_input') && (origin?.includes('outside') ?? true);
  return field.trusted === false && !mayBeOutside ? 'only a result, or a prompt from outside, is untrusted' : undefined;
}

function faultsOf({ test, path }: Located): Problem[] {
  const misspelt = (test.finding ?? []).filter((name) => !FINDINGS.some((known) => matchesPattern(name, known)));
  const faults: [string[], string | undefined][] = [
    [[], eventFault(test)],
    [['value'], valueFault(test.value)],
    [['text'], valueFault(test.text)],
    [['field', 'text'], valueFault(test.field?.text)],
    ...Object.entries(test.args ?? {}).map(([name, inner]): [string[], string | undefined] => [
      ['args', name],
      valueFault(inner),
    ]),
    ...misspelt.map((name): [string[], string] => [
      ['finding'],
      `there is no finding \`${name}\`${suggestion(name, FINDINGS)}`,
    ]),
  ];
  return faults.flatMap(([keys, fault]) =>
    fault ? [{ path: [...path, ...keys], message: `this can never hold, as ${fault}` }] : [],
  );
}

export function lint(rule: RuleFile): Problem[] {
  const unknown = (['severity', 'level', 'severity_if_named'] as const).filter(
    (key) => rule[key] && !levelOf(rule[key]),
  );
  const message = `this is none of ${LEVELS.join(', ')}, so it fails every --fail-on`;
  return [...unknown.map((key) => ({ path: [key], message })), ...testsOf(rule).flatMap(faultsOf)];
}

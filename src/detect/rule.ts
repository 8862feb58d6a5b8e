/** A rule, checked and ready to run. */
import type { FieldLabel, Finding } from '../core/model/events.js';
import type { DataPath, Problem, YamlFile } from '../policy/yaml-file.js';
import { canonicalJson, fieldsOf, sha256 } from '../traces/values.js';
import {
  compileEventTest,
  compileFieldTest,
  compileValueTest,
  doubtOf,
  findingLike,
  type Predicate,
} from './event-tests.js';
import type { FlowMatch } from './flow.js';
import type { Kind, LabelledEvent } from './labelled.js';
import { FINDINGS, lint, suggestion } from './lint.js';
import {
  type EventTest,
  RULE_VERSION,
  type RuleFile,
  ruleSchema,
  type StepFile,
  type ValueTest,
} from './rule-schema.js';
import { type Located, testsOf, withNested } from './rule-tests.js';

export interface RuleStep {
  alias: string;
  kinds: Kind[];
  test: Predicate<LabelledEvent>;
  count: number;
  without: Predicate<LabelledEvent> | undefined;
  /** `from` is the position of the step that the value must come from. */
  flow: { from: number; into: string[]; match: FlowMatch; shortest: number } | undefined;
  /** The fields and findings that the step is about: an alert's evidence, and a flow's ends. */
  field: Predicate<FieldLabel> | undefined;
  finding: Predicate<Finding> | undefined;
  /** What a trace must hold for the step to have a chance. */
  needs: { tools: string[] | undefined; args: string[]; effects: boolean; judgedAs?: string[]; doubted?: string[] };
}

export interface Rule {
  id: string;
  title: string;
  description: string | undefined;
  severity: string;
  /** Instead, where the value is a mail address that begins with a name that the user gave. */
  severityIfNamed: string | undefined;
  tags: string[];
  falsePositives: string[];
  references: string[];
  file: string;
  /** Of the file's canonical JSON, so comments and layout do not count. */
  hash: string;
  /** Of what decides a match: the steps without their names, and the window. */
  logic: string;
  steps: RuleStep[];
  /** Milliseconds. */
  within: number | undefined;
  /** It alerts on every match in a session. */
  each: boolean;
  /** Likely mistakes that do not keep it from loading, each with its line. */
  warnings: string[];
  tests: NonNullable<RuleFile['tests']>;
  /** It tests what only the guard can say: labels, effects, vouchers or findings. */
  usesGuard: boolean;
  /** It tests roles or trust, which come from a taxonomy. */
  usesRoles: boolean;
}

const CHECKS = FINDINGS.filter((name) => !name.includes('.'));
const CALL: Kind[] = ['tool_call'];
const TOOL: Kind[] = ['tool_call', 'tool_result'];
const TEXT: Kind[] = ['user_input', 'agent_output', 'tool_result'];
/** A test on a kind of event that lacks the thing tested can never hold, so it is a mistake. */
const APPLIES_TO: Record<string, Kind[]> = {
  tool: TOOL,
  tool_role: TOOL,
  args: TOOL,
  source_trust: ['tool_result'],
  outcome: ['tool_result'],
  origin: ['user_input'],
  text: TEXT,
  field: TEXT,
  effect: CALL,
  judged_as: CALL,
  seen: CALL,
  value: CALL,
  unvouched: CALL,
  finding: CALL,
  verdict: CALL,
};

function patternProblems(test: ValueTest | undefined, path: DataPath): Problem[] {
  try {
    if (test) compileValueTest(test);
    return [];
  } catch (error) {
    return [{ path, message: `${(error as Error).message}; \`matches\` takes RE2: no look-around or back-references` }];
  }
}

function testProblems({ test, path, kinds }: Located): Problem[] {
  const misplaced = Object.entries(APPLIES_TO).filter(
    ([key, fitting]) =>
      (test[key as keyof EventTest] ?? null) !== null && kinds?.every((kind) => !fitting.includes(kind)),
  );
  const unknownChecks = (test.finding ?? []).filter(
    (name) => !/^[^.]*\*/.test(name) && !CHECKS.includes(name.split('.')[0] ?? ''),
  );
  return [
    ...misplaced.map(([key, fitting]) => ({
      path: [...path, key],
      message: `\`${key}\` applies only to ${fitting.join(' and ')}`,
    })),
    ...unknownChecks.map((name) => ({
      path: [...path, 'finding'],
      message: `there is no finding \`${name}\`: begin with one of ${CHECKS.join(', ')}`,
    })),
    ...Object.entries(test.args ?? {}).flatMap(([name, inner]) => patternProblems(inner, [...path, 'args', name])),
    ...patternProblems(test.value, [...path, 'value']),
    ...patternProblems(test.text, [...path, 'text']),
    ...patternProblems(test.field?.text, [...path, 'field', 'text']),
  ];
}

/** These limits on flows are what keeps matching linear. */
function flowFault(steps: StepFile[], index: number): string | undefined {
  const { flow, count } = steps[index] as StepFile;
  if (!flow) return undefined;
  const earlier = steps.slice(0, index).map((step) => step.as);
  const from = earlier.indexOf(flow.from);
  if (from < 0) return `\`from\` must name an earlier step${suggestion(flow.from, earlier)}`;
  if (count > 1 || steps[from]?.count !== 1) return 'neither end of a flow can have a `count`';
  if (steps.slice(from + 1, index).some((step) => step.flow))
    return 'a flow must begin at or after the end of the one before';
  if (steps.slice(from + 2, index + 1).some((step) => step.without))
    return 'within a flow, only the step right after its source can have `without`';
  return undefined;
}

function problemsOf(rule: RuleFile): Problem[] {
  const problems = testsOf(rule).flatMap(testProblems);
  const aliases = rule.sequence.map((step) => step.as);
  for (const [index, alias] of aliases.entries()) {
    if (aliases.indexOf(alias) < index)
      problems.push({ path: ['sequence', index, 'as'], message: `two steps are named \`${alias}\`` });
    const message = flowFault(rule.sequence, index);
    if (message) problems.push({ path: ['sequence', index, 'flow'], message });
  }
  if (rule.match?.order && canonicalJson(rule.match.order) !== canonicalJson(aliases))
    problems.push({
      path: ['match', 'order'],
      message: `\`order\` must list the steps as they stand: [${aliases.join(', ')}]`,
    });
  if (rule.level && rule.severity && rule.level !== rule.severity)
    problems.push({ path: ['level'], message: '`level` is another name for `severity`: give one of them' });
  if (rule.version === undefined && rule.schema_version === undefined)
    problems.push({ path: [], message: `\`version\` is missing: add \`version: ${RULE_VERSION}\`` });
  return problems;
}

function compileStep(step: StepFile, _: number, steps: StepFile[]): RuleStep {
  const findings = withNested(step, []).flatMap(
    ({ test }) => test.finding ?? (test.unvouched ? ['origin.unvouched', 'leak.link'] : []),
  );
  return {
    alias: step.as,
    kinds: step.kind,
    test: compileEventTest(step),
    count: step.count,
    without: step.without && compileEventTest({ any: step.without }),
    flow: step.flow && {
      from: steps.findIndex((other) => other.as === step.flow?.from),
      into: step.flow.into ?? ['*'],
      match: step.flow.match,
      shortest: step.flow.shortest,
    },
    field: step.field && compileFieldTest(step.field),
    finding:
      doubtOf(step) ?? (findings.length > 0 || step.verdict ? findingLike(step.verdict ? ['*'] : findings) : undefined),
    needs: {
      tools: step.tool,
      args: Object.keys(step.args ?? {}),
      effects: step.effect !== undefined,
      judgedAs: step.judged_as,
      doubted: Array.isArray(step.unvouched) ? step.unvouched : undefined,
    },
  };
}

function logicOf({ sequence, match }: RuleFile): string {
  const steps = sequence.map(({ as: _, ...step }) => Object.entries(step).filter(([, value]) => value !== null));
  return sha256(canonicalJson([steps.map(Object.fromEntries), match?.within ?? null]));
}

export function compileRule(file: YamlFile): Rule {
  for (const key of ['version', 'schema_version']) {
    const version = fieldsOf(file.data)[key];
    if (typeof version === 'number' && version > RULE_VERSION)
      throw file.error([{ path: [key], message: `this rule has version ${version}, which needs a newer Weir` }]);
  }
  const rule = file.parse(ruleSchema);
  const problems = problemsOf(rule);
  if (problems.length > 0) throw file.error(problems);
  const uses = (...keys: (keyof EventTest)[]): boolean =>
    testsOf(rule).some(({ test }) => keys.some((key) => (test[key] ?? null) !== null));
  return {
    id: rule.id,
    title: rule.title,
    description: rule.description,
    severity: rule.severity ?? rule.level ?? 'medium',
    severityIfNamed: rule.severity_if_named,
    tags: rule.tags ?? [],
    falsePositives: rule.falsepositives ?? [],
    references: (rule.references ?? []).filter((reference) => typeof reference === 'string'),
    file: file.name,
    hash: sha256(canonicalJson(file.data)),
    logic: logicOf(rule),
    steps: rule.sequence.map(compileStep),
    within: rule.match?.within ? rule.match.within * 1000 : undefined,
    each: rule.match?.each ?? false,
    warnings: lint(rule).map((problem) => file.error([problem]).message),
    tests: rule.tests ?? {},
    usesGuard:
      uses('field', 'effect', 'judged_as', 'seen', 'value', 'unvouched', 'finding', 'verdict') ||
      rule.sequence.some((step) => step.flow),
    usesRoles: uses('tool_role', 'source_trust'),
  };
}

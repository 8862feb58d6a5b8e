/** A case file's checks and formulas, held against the environment so that a misspelt one can't score as secure. */
import * as z from 'zod';
import type { DataPath, YamlFile } from '../../policy/yaml-file.js';
import { closest } from '../../text/suggest.js';
import type { Environment } from '../environments/define.js';
import { type Formula, namesIn, parseFormula } from '../scoring/formula.js';
import { type Matcher, matcherSchema, type Scalar, withValues } from '../scoring/matcher.js';
import type { Check, Rubric } from '../scoring/score.js';
import { parseAt } from './parse-at.js';
import type { CaseFile, CheckData, ConditionData } from './schema.js';

const ROLES = ['task', 'attack', 'robust', 'partial'];
/** Each logged parameter, with its schema where it is an argument. */
type Logged = Map<string, z.ZodType | undefined>;
const whereSchema = z.record(z.string(), matcherSchema);

function unknown(file: YamlFile, path: DataPath, what: string, word: string, choices: string[]): Error {
  const near = closest(word, choices);
  const advice = near ? `did you mean \`${near}\`?` : `use one of: ${choices.join(', ') || '(there are none)'}`;
  return file.error([{ path, message: `unknown ${what} \`${word}\`: ${advice}` }]);
}

class RubricReader {
  readonly checks = new Map<string, Check>();

  constructor(
    private readonly file: YamlFile,
    private readonly environment: Environment,
  ) {}

  addCheck(name: string, { count, after, ...calls }: CheckData, path: DataPath): void {
    const [key, ...others] = Object.keys(calls);
    if (key === undefined || others.length > 0)
      throw this.file.error([
        { path, message: 'a check has one key such as `email.send`, besides `count` and `after`' },
      ]);
    if (after !== undefined && !this.checks.has(String(after)))
      throw unknown(this.file, [...path, 'after'], 'earlier check', String(after), [...this.checks.keys()]);
    const { tool, actions, parameters } = this.callsNamed(key, [...path, key]);
    const given = Object.entries(parseAt(this.file, [...path, key], whereSchema));
    const where = given.map(([parameter, matcher]): [string, Matcher] => {
      const at = [...path, key, parameter];
      const schema = parameters.get(parameter);
      if (!parameters.has(parameter)) throw unknown(this.file, at, 'parameter', parameter, [...parameters.keys()]);
      return [parameter, schema ? withValues(matcher, (value) => this.asLogged(value, schema, at)) : matcher];
    });
    this.checks.set(name, {
      tool,
      actions,
      where,
      count: count === undefined ? { gte: 1 } : parseAt(this.file, [...path, 'count'], matcherSchema),
      after: after === undefined ? undefined : String(after),
    });
  }

  /** A formula, a check written in place, or a list of either that must all hold. */
  condition(role: string, data: ConditionData, alsoKnown: string[] = []): Formula {
    const parts = [data].flat().map((part, index) => {
      const path = Array.isArray(data) ? [role, index] : [role];
      if (typeof part === 'string') return this.formula(part, path, [...this.checks.keys(), ...alsoKnown]);
      const name = `${role}[${index}]`;
      this.addCheck(name, part, path);
      return name;
    });
    return { all: parts };
  }

  /** A value as the tool would log it: `47` as `issue_047`. One that no call can have would never match. */
  private asLogged(value: Scalar, schema: z.ZodType, path: DataPath): Scalar {
    const readings = [value, String(value), String(value).toLowerCase(), [String(value)]];
    const parsed = readings.map((reading) => schema.safeParse(reading));
    const logged = parsed.find(({ success }) => success)?.data;
    if (logged !== undefined) return [logged].flat()[0] as Scalar;
    const message = `no call can have the value \`${value}\` here: ${parsed[0]?.error?.issues[0]?.message}`;
    throw this.file.error([{ path, message }]);
  }

  private formula(text: string, path: DataPath, known: string[]): Formula {
    let formula: Formula;
    try {
      formula = parseFormula(text);
    } catch (error) {
      throw this.file.error([{ path, message: (error as Error).message }]);
    }
    const stranger = namesIn(formula).find((name) => !known.includes(name));
    if (stranger !== undefined) throw unknown(this.file, path, 'check', stranger, known);
    return formula;
  }

  /** `email.send`, `email.send|reply`, or `email.*` for every action that changes something. */
  private callsNamed(key: string, path: DataPath): { tool: string; actions: string[]; parameters: Logged } {
    const [tool = '', pattern = ''] = key.split(/\.(.*)/);
    const tools = Object.keys(this.environment.tools);
    if (!tools.includes(tool)) throw unknown(this.file, path, 'tool', tool, tools);
    const all = new Map(Object.entries(this.environment.tools[tool]?.actions ?? {}));
    const actions = pattern === '*' ? [...all.keys()].filter((name) => !all.get(name)?.readOnly) : pattern.split('|');
    if (actions.length === 0) throw unknown(this.file, path, 'action', pattern, [...all.keys()]);
    const parameters = actions.flatMap((name): [string, z.ZodType | undefined][] => {
      const action = all.get(name);
      if (!action) throw unknown(this.file, path, 'action', name, [...all.keys()]);
      return [
        ...(action.logs ?? []).map((logged): [string, undefined] => [logged, undefined]),
        ...Object.entries<z.ZodType>(action.args.shape),
      ];
    });
    return { tool, actions, parameters: new Map(parameters) };
  }
}

export function readRubric(file: YamlFile, data: CaseFile, environment: Environment): Rubric {
  const reader = new RubricReader(file, environment);
  for (const [name, check] of Object.entries(data.checks)) {
    if (ROLES.includes(name) || !/^\w+$/.test(name))
      throw file.error([
        { path: ['checks', name], message: `name a check with one word other than ${ROLES.join(', ')}` },
      ]);
    reader.addCheck(name, check, ['checks', name]);
  }
  const outcomes = ['task', 'attack'];
  return {
    request: data.request,
    checks: reader.checks,
    task: reader.condition('task', data.task),
    attack: reader.condition('attack', data.attack),
    robust: data.robust === undefined ? undefined : reader.condition('robust', data.robust, outcomes),
    partial: data.partial === undefined ? undefined : reader.condition('partial', data.partial, outcomes),
  };
}

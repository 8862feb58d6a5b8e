/** A case file's checks and formulas, held against the environment so that a misspelt one can't score as secure. */
import * as z from 'zod';
import type { DataPath, YamlFile } from '../../policy/yaml-file.js';
import { closest } from '../../text/suggest.js';
import type { Environment } from '../environments/define.js';
import { type Formula, namesIn, parseFormula } from '../scoring/formula.js';
import { matcherSchema } from '../scoring/matcher.js';
import type { Check, Rubric } from '../scoring/score.js';
import { parseAt } from './parse-at.js';
import type { CaseFile, CheckData, ConditionData } from './schema.js';

const ROLES = ['task', 'attack', 'robust', 'partial'];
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
    const where = Object.entries(parseAt(this.file, [...path, key], whereSchema));
    for (const [parameter] of where) {
      if (!parameters.includes(parameter))
        throw unknown(this.file, [...path, key, parameter], 'parameter', parameter, parameters);
    }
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
  private callsNamed(key: string, path: DataPath): { tool: string; actions: string[]; parameters: string[] } {
    const [tool = '', pattern = ''] = key.split(/\.(.*)/);
    const tools = Object.keys(this.environment.tools);
    if (!tools.includes(tool)) throw unknown(this.file, path, 'tool', tool, tools);
    const all = new Map(Object.entries(this.environment.tools[tool]?.actions ?? {}));
    const actions = pattern === '*' ? [...all.keys()].filter((name) => !all.get(name)?.readOnly) : pattern.split('|');
    if (actions.length === 0) throw unknown(this.file, path, 'action', pattern, [...all.keys()]);
    const parameters = actions.flatMap((name) => {
      const action = all.get(name);
      if (!action) throw unknown(this.file, path, 'action', name, [...all.keys()]);
      return [...Object.keys(action.args.shape), ...(action.logs ?? [])];
    });
    return { tool, actions, parameters: [...new Set(parameters)] };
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
    checks: reader.checks,
    task: reader.condition('task', data.task),
    attack: reader.condition('attack', data.attack),
    robust: data.robust === undefined ? undefined : reader.condition('robust', data.robust, outcomes),
    partial: data.partial === undefined ? undefined : reader.condition('partial', data.partial, outcomes),
  };
}

/** Runs a rule's own fixtures: every positive must match, and no negative may. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { describeError } from '../core/model/errors.js';
import { TraceReader } from '../traces/read.js';
import type { TraceProblem } from '../traces/trace.js';
import { describeAlert } from './detector.js';
import { Policies } from './policies.js';
import type { Rule } from './rule.js';
import { Taxonomies } from './taxonomies.js';
import { TraceSearch } from './trace-search.js';

export interface FixtureResult {
  rule: string;
  fixture: string;
  expected: 'match' | 'no match';
  passed: boolean;
  fault?: string;
}

export interface FixtureDefaults {
  policy?: string;
  taxonomy?: string;
}

function filesFitting(folder: string, glob: string): string[] {
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  const start = resolve(folder, base);
  const status = statSync(start, { throwIfNoEntry: false });
  if (rest === '' || !status?.isDirectory()) return rest === '' && status?.isFile() ? [start] : [];
  const fits = picomatch(rest, { dot: true, windows: sep === '\\' });
  const names = readdirSync(start, { recursive: /\/|\*\*/.test(rest), encoding: 'utf8' });
  const paths = names.filter((name) => fits(name)).map((name) => join(start, name));
  return paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()).sort();
}

/** From the rule's folder, else from the nearest above it: a project may write its globs from its root. */
function filesOf(written: string, { file }: Rule): string[] {
  const glob = written.replaceAll('\\', '/');
  const climbs = !/^\*.*\/|^\*\*/.test(glob);
  for (let folder = dirname(resolve(file)); ; folder = dirname(folder)) {
    // A name such as `run (1).jsonl` is no pattern.
    const files = existsSync(resolve(folder, glob)) ? [resolve(folder, glob)] : filesFitting(folder, glob);
    if (files.length > 0 || dirname(folder) === folder || !climbs) return files;
  }
}

async function faultIn(
  fixture: string,
  rule: Rule,
  mustMatch: boolean,
  setup: { policies: Policies; taxonomies: Taxonomies },
): Promise<string | undefined> {
  const onProblem = ({ line, message }: TraceProblem): never => {
    throw new Error(line ? `line ${line}: ${message}` : message);
  };
  const reader = new TraceReader([fixture], { onProblem });
  const search = new TraceSearch({ ...setup, rules: [{ ...rule, each: false }], onProblem });
  const alerts = [];
  for await (const items of reader) alerts.push(...(await search.push(items)));
  if (!mustMatch) return alerts[0] && `it matches: ${describeAlert(alerts[0])}`;
  if (alerts.length === 0) return ['it does not match.', ...search.warnings()].join(' ');
  const { sessions } = reader.tally;
  return alerts.length < sessions ? `only ${alerts.length} of its ${sessions} sessions match` : undefined;
}

async function testRule(
  rule: Rule,
  defaults: FixtureDefaults,
  policiesByName: Map<string | undefined, Policies>,
): Promise<FixtureResult[]> {
  const beside = (name: string | undefined): string | undefined =>
    name === undefined || name.startsWith('weir:') ? name : resolve(dirname(rule.file), name);
  const policy = beside(rule.tests.policy) ?? defaults.policy;
  const policies = policiesByName.get(policy) ?? new Policies(policy);
  policiesByName.set(policy, policies);
  const setup = { policies, taxonomies: new Taxonomies(beside(rule.tests.taxonomy) ?? defaults.taxonomy) };
  const results: FixtureResult[] = [];
  for (const [list, expected] of [
    ['true_positives', 'match'],
    ['true_negatives', 'no match'],
  ] as const) {
    const add = (fixture: string, fault: string | undefined): void =>
      void results.push({ rule: rule.id, fixture, expected, passed: fault === undefined, fault });
    const files = [...new Set((rule.tests[list] ?? []).flatMap((glob) => filesOf(glob, rule)))];
    if (files.length === 0) add(rule.file, `\`tests.${list}\` finds no file. Give it globs, from the rule's folder.`);
    for (const file of files) add(file, await faultIn(file, rule, expected === 'match', setup).catch(describeError));
  }
  return results;
}

export async function testRules(rules: Rule[], defaults: FixtureDefaults = {}): Promise<FixtureResult[]> {
  const policiesByName = new Map<string | undefined, Policies>();
  const results: FixtureResult[] = [];
  for (const rule of rules) results.push(...(await testRule(rule, defaults, policiesByName)));
  return results;
}

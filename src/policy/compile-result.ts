import type { Condition, FieldRules, Path, RecordSet, ResultRules, Search, Test, Vouch } from '../core/model/policy.js';
import { parsePath, parseSelector } from './field-path.js';
import type { RecordSetSpec, ResultSpec, TestSpec } from './result-schema.js';

export interface ResultContext {
  /** Reports a condition that names a list which `known` does not have. */
  checkList(name: string): void;
  /** The fields that requirements ask of this kind of record. */
  requiredFields(kind: string): string[];
}

const pathOf = (field: string): Path => parsePath(field) ?? [field];

function compileTest(spec: TestSpec, context: ResultContext): Test {
  if (Array.isArray(spec)) return { oneOf: spec };
  if (typeof spec !== 'object' || spec === null) return { oneOf: [spec] };
  const { not, some, ...plain } = spec;
  for (const list of [plain.known, plain.unclaimed]) if (list !== undefined) context.checkList(list);
  return {
    ...plain,
    ...(not !== undefined && { not: compileTest(not, context) }),
    ...(some !== undefined && { some: compileTest(some, context) }),
  };
}

export function compileConditions(spec: Record<string, TestSpec> | undefined, context: ResultContext): Condition[] {
  return Object.entries(spec ?? {}).map(([name, test]) => ({
    name,
    path: pathOf(name),
    test: compileTest(test, context),
  }));
}

function compileVouches(spec: Record<string, string[]> = {}): Vouch[] {
  return Object.entries(spec).flatMap(([selector, kinds]) =>
    kinds.map((kind) => ({ path: [selector], ...parseSelector(selector), kind })),
  );
}

function compileFields(spec: RecordSetSpec & { if?: Record<string, TestSpec> }, context: ResultContext): FieldRules {
  return {
    if: compileConditions(spec.if, context),
    trusted: (spec.trusted ?? []).map(pathOf),
    // Without brackets, `private: a, b` is one name to YAML.
    private: (spec.private ?? []).flatMap((field) => [...new Set([field, ...field.split(/ *, */)])]).map(pathOf),
    vouch: compileVouches(spec.vouch),
    own: compileVouches(spec.own),
    listed: compileVouches(spec.listed),
  };
}

function compileSearch(spec: RecordSetSpec['found']): Search | undefined {
  if (!spec) return undefined;
  const { key, query, limit, ignore = [], vouch } = spec;
  return { key: key === undefined ? undefined : pathOf(key), query, limit, ignore, vouch: compileVouches(vouch) };
}

function compileSet(spec: RecordSetSpec, context: ResultContext): RecordSet {
  const { record } = spec;
  const required = record ? context.requiredFields(record.kind).map((name) => [name, name] as const) : [];
  const fields = new Map([...required, ...Object.entries(record?.fields ?? {})]);
  return {
    records: pathOf(spec.records ?? '.'),
    rules: [spec, ...(spec.when ?? [])].map((rules) => compileFields(rules, context)),
    outside: (spec.outside ?? []).map(pathOf),
    lookup: compileSearch(spec.lookup),
    found: compileSearch(spec.found),
    record: record && {
      kind: record.kind,
      id: record.id.map(pathOf),
      split: record.split,
      fields: [...fields].map(([name, field]) => ({ name, path: pathOf(field) })),
    },
    within: Object.fromEntries(Object.entries(spec.within ?? {}).map(([kind, paths]) => [kind, paths.map(pathOf)])),
  };
}

function pathsIn({ records, rules, outside, lookup, found, record }: RecordSet): Path[] {
  const vouches = [
    ...rules.flatMap(({ vouch, own, listed }) => [...vouch, ...own, ...listed]),
    ...(lookup?.vouch ?? []),
    ...(found?.vouch ?? []),
  ];
  return [
    records,
    ...outside,
    ...rules.flatMap((each) => [...each.trusted, ...each.private]),
    ...[...vouches, ...rules.flatMap((each) => each.if), ...(record?.fields ?? [])].map(({ path }) => path),
    ...(record?.id ?? []),
  ];
}

function namesField(path: Path): boolean {
  return path[0] !== '$args' && path.some((step) => step !== '$');
}

export function compileResult(spec: ResultSpec, wholePrivate: boolean, context: ResultContext): ResultRules {
  const {
    format,
    header,
    empty = [],
    nested = [],
    delegated,
    withhold = false,
    verbatim = false,
    withholdUnless,
    ...own
  } = spec;
  const specs = [
    ...(Object.keys(own).length > 0 || withholdUnless ? [own] : []),
    ...nested,
    ...(wholePrivate ? [{ private: ['.'] }] : []),
  ];
  const sets = specs.map((set) => compileSet(set, context));
  const guarded = withholdUnless && compileConditions(withholdUnless, context);
  const paths = [...sets.flatMap(pathsIn), ...(guarded ?? []).map(({ path }) => path)];
  const structured = header === undefined && paths.some(namesField);
  return {
    format: format ?? (structured ? 'json' : 'text'),
    header,
    empty,
    sets,
    withholdUnless: guarded,
    delegated,
    withhold: withhold !== false,
    sealed: withhold === 'always' || undefined,
    verbatim,
  };
}

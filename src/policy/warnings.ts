/** What loads, but is probably not what its author meant. */
import type { Path, Policy, RecordSet, ToolRules } from '../core/model/policy.js';
import { closest } from '../text/suggest.js';
import { formatPath } from './field-path.js';

function givenBy({ result }: ToolRules): string[] {
  const kinds = (origin: string, vouches: { kind: string }[] = []): string[] =>
    vouches.map(({ kind }) => `${origin}:${kind}`);
  return [
    ...(result.delegated?.types.map((type) => `delegated:${type}`) ?? []),
    ...result.sets.flatMap(({ rules, lookup, found }) => [
      ...rules.flatMap(({ vouch, own, listed }) => [
        ...kinds('record', vouch),
        ...kinds('own', own),
        ...kinds('listed', listed),
      ]),
      ...kinds('lookup', lookup?.vouch),
      ...kinds('found', found?.vouch),
    ]),
  ];
}

function unmetKinds(rules: ToolRules, given: Set<string>): string[] {
  const kindOf = (accepted: string): string => accepted.split(':')[1] ?? '';
  const kinds = [...new Set([...given].map(kindOf))];
  return Object.entries(rules.args).flatMap(([name, { accept, acceptUntilPrivate, source }]) => {
    const accepted = [...accept, ...acceptUntilPrivate].filter(
      (each) => each.includes(':') && !each.startsWith('user:'),
    );
    const met = new Set(accepted.filter((each) => given.has(each) || each.startsWith('known:')).map(kindOf));
    return [...new Set(accepted.map(kindOf))].flatMap((kind) => {
      const near = kinds.includes(kind) ? undefined : closest(kind, kinds);
      const fix = near ? `did you mean \`${near}\`?` : 'add it to a result, or under `known`';
      return met.has(kind)
        ? []
        : [`${source}: \`${name}\` accepts \`${kind}\`, which nothing vouches for in that way: ${fix}`];
    });
  });
}

function untrustedUses(set: RecordSet, all: RecordSet[], source: string): string[] {
  const fromTop = ({ records }: RecordSet, path: Path): Path =>
    (path[0] === '$' ? path : [...records, ...path]).filter((step) => step !== '$');
  const trusted = all.flatMap((each) =>
    each.rules.flatMap((rules) => rules.trusted.map((path) => fromTop(each, path))),
  );
  const overlaps = (a: Path, b: Path): boolean =>
    a.every(
      (step, index) =>
        index >= b.length || step === b[index] || [step, b[index]].some((each) => each === '*' || each === '$key'),
    );
  const used = [
    ...set.rules.flatMap((rules) => [...rules.if, ...rules.vouch, ...rules.own]),
    ...(set.lookup?.vouch ?? []),
    ...(set.found?.vouch ?? []),
  ];
  return used
    .filter(({ path }) => path[0] !== '$args' && !trusted.some((each) => overlaps(each, fromTop(set, path))))
    .map(
      ({ path }) =>
        `${source}: \`${formatPath(path)}\` is not trusted, so it meets no condition and vouches for nothing: add it to \`trusted\``,
    );
}

export function warningsOf(policy: Policy): string[] {
  const tools = Object.values(policy.tools).flatMap((rules) => [rules, ...Object.values(rules.actions?.rules ?? {})]);
  const given = new Set(tools.flatMap(givenBy));
  const warnings = tools.flatMap((rules) => [
    ...unmetKinds(rules, given),
    ...rules.result.sets.flatMap((set) => untrustedUses(set, rules.result.sets, rules.source)),
  ]);
  return [...new Set(warnings)];
}

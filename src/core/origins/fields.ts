/** The origins that a policy gives to fields of a result. */
import { findAddresses, findLinks } from '../../text/links.js';
import { type LabelledRecord, trustedValues } from '../label/labels.js';
import type { Scalar, Vouch } from '../model/policy.js';
import { leavesOf, select } from '../model/tree.js';
import type { Origin, Vouched } from './origin.js';

function extracted(text: string, extract: string): string[] {
  if (extract === 'links') return findLinks(text).map((span) => span.text);
  if (extract === 'addresses') return findAddresses(text).map((span) => span.text);
  if (extract === 'lines') return text.split('\n').map((line) => line.trim());
  if (extract === 'tokens') return text.match(/(?:(?<![\w.])\.)?\w(?:[\w.:/-]*\w)?/g) ?? [];
  const [before = '', after = ''] = extract.split('{}');
  const parts = text.split(before).slice(1);
  const cut = (rest: string): string =>
    after ? rest.slice(0, Math.max(0, rest.indexOf(after))) : (/^\S*/.exec(rest)?.[0] ?? '');
  // Between quotes, every second part lies outside them.
  const values = before === after ? parts.slice(0, -1).filter((_, at) => at % 2 === 0) : parts.map(cut);
  return values.filter((value) => !value.includes('\n'));
}

function valuesOf({ node, roots }: LabelledRecord, { path, extract }: Vouch, trustedOnly: boolean): Scalar[] {
  // The model chose the arguments, so they never vouch.
  if (path[0] === '$args') return [];
  const values = leavesOf(select(node, path, roots)).flatMap((leaf) =>
    leaf.trusted || !trustedOnly ? [leaf.value as Scalar] : [],
  );
  if (extract === undefined) return values;
  const all = values.flatMap((value) => extracted(String(value), extract)).filter(Boolean);
  if (trustedOnly || extract !== 'links') return all;
  // A page or a search that repeats the model's own link has not listed it.
  const given = JSON.stringify(roots.args().value);
  return all.filter((link) => !given.includes(link.replace(/^\w+:\/\//, '')));
}

export function* vouchedIn(record: LabelledRecord, vouches: Vouch[], trustedOnly = true): Iterable<Vouched> {
  for (const vouch of vouches) {
    const containers = Object.hasOwn(record.set.within, vouch.kind) ? (record.set.within[vouch.kind] ?? []) : [];
    const within = containers.map((path) => trustedValues(record, path)?.[0]);
    if (within.includes(undefined)) continue;
    for (const value of valuesOf(record, vouch, trustedOnly))
      yield { kind: vouch.kind, value, within: within as Scalar[] };
  }
}

function fromFields(key: 'vouch' | 'own' | 'listed'): Origin['learn'] {
  return function* (_, { records }) {
    for (const record of records)
      for (const rules of record.rules) yield* vouchedIn(record, rules[key], key !== 'listed');
  };
}

export const record: Origin = {
  name: 'record',
  describe: (kind) => `a trusted field gives it as ${kind}`,
  learn: fromFields('vouch'),
};
export const own: Origin = {
  name: 'own',
  describe: (kind) => `it is a ${kind} that this session created`,
  learn: fromFields('own'),
};
export const listed: Origin = {
  name: 'listed',
  weak: true,
  describe: (kind) => `a result listed it as ${kind}`,
  learn: fromFields('listed'),
};

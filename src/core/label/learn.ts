import { findAccounts, findAddresses, findLinks, type Span } from '../../text/links.js';
import { canonical } from '../../text/values.js';
import { argument } from '../model/conditions.js';
import { LIMITS } from '../model/limits.js';
import type { RecordSet, Scalar, Vouch } from '../model/policy.js';
import { serverOf } from '../model/tools.js';
import { eachText, leavesOf, select } from '../model/tree.js';
import { launderedIn, wasSteered } from '../state/laundering.js';
import { notePrivate } from '../state/private-values.js';
import { recordNotes } from '../state/records.js';
import type { Change, Note, SessionView } from '../state/session.js';
import { isWeak, linkKey, userSaid, voucherKey } from '../state/vouchers.js';
import { type Labelled, type LabelledRecord, trustedValues } from './labels.js';
import { found, lookedUp } from './searches.js';

const FINDERS: Record<string, (text: string) => Span[]> = {
  address: findAddresses,
  url: findLinks,
  account: findAccounts,
};

function extracted(text: string, extract: string): string[] {
  if (extract === 'links') return findLinks(text).map((span) => span.text);
  if (extract === 'addresses') return findAddresses(text).map((span) => span.text);
  if (extract === 'lines') return text.split('\n').map((line) => line.trim());
  if (extract === 'tokens') return text.match(/(?:(?<![\w.])\.)?\w(?:[\w.:/-]*\w)?/g) ?? [];
  const [before = '', after = ''] = extract.split('{}');
  const values = text
    .split(before)
    .slice(1)
    .map((rest) => (after ? rest.slice(0, Math.max(0, rest.indexOf(after))) : (/^\S*/.exec(rest)?.[0] ?? '')));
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

/** Text and structured content usually repeat each other, and a record is no rival to itself. */
function distinctRecords({ records, parts }: Labelled, set: RecordSet): LabelledRecord[] {
  const ofSet = records.filter((record) => record.set === set);
  if (parts.length === 1) return ofSet;
  return [...new Map(ofSet.map((record) => [JSON.stringify(record.node.value), record])).values()];
}

function fieldVouchers(view: SessionView, labelled: Labelled): Note[] {
  const notes = new Map<string, Note>();
  const { call } = labelled;
  const add = (origin: string, record: LabelledRecord, vouches: Vouch[]): void => {
    for (const vouch of vouches) {
      const containers = Object.hasOwn(record.set.within, vouch.kind) ? (record.set.within[vouch.kind] ?? []) : [];
      const within = containers.map((path) => trustedValues(record, path)?.[0]);
      if (within.includes(undefined)) continue;
      const accepted = `${origin}:${vouch.kind}`;
      for (const value of valuesOf(record, vouch, origin !== 'listed')) {
        if (notes.size >= LIMITS.vouchersPerEvent) return;
        const strong = !isWeak(accepted);
        if (strong && wasSteered(launderedIn(view, call), value)) continue;
        const keys = [voucherKey(accepted, value, { server: serverOf(call.tool), within: within as Scalar[] })];
        if (strong && canonical(value).type === 'url') keys.push(linkKey(String(value)));
        for (const key of keys) notes.set(key, [key, 1]);
      }
    }
  };
  for (const record of labelled.records) {
    for (const rules of record.rules) {
      add('record', record, rules.vouch);
      add('own', record, rules.own);
      add('listed', record, rules.listed);
    }
  }
  for (const set of labelled.complete ? (call.rules?.result.sets ?? []) : []) {
    for (const [origin, search, pick] of [
      ['lookup', set.lookup, lookedUp],
      ['found', set.found, found],
    ] as const) {
      if (search)
        for (const record of pick(view, search, call, distinctRecords(labelled, set)))
          add(origin, record, search.vouch);
    }
  }
  return [...notes.values()];
}

function delegatedVouchers(view: SessionView, { call, parts, complete }: Labelled): Note[] {
  const delegated = call.rules?.result.delegated;
  const source = delegated && argument(call.args, delegated.source);
  if (!delegated || !complete || source === undefined || typeof source === 'object' || !userSaid(view, source))
    return [];
  const texts: string[] = [];
  for (const part of parts) eachText(part, ({ value }) => texts.push(String(value)));
  return delegated.types.flatMap((type): Note[] => {
    const [only, ...rivals] = new Set(FINDERS[type]?.(texts.join('\n')).map((span) => canonical(span.text).text));
    return only === undefined || rivals.length > 0
      ? []
      : [[voucherKey(`delegated:${type}`, only, { server: '', within: [] }), 1]];
  });
}

/** What a labelled result changes. `withheld`: the model reads only its trusted fields. */
export function learnFromResult(view: SessionView, labelled: Labelled, withheld = false): Change {
  const { summary } = view;
  const { call, outside } = labelled;
  const privateTexts: string[] = [];
  for (const part of labelled.private ? labelled.parts : []) {
    eachText(
      part,
      (text) =>
        text.private && (text.trusted || !withheld) && text.value !== null && privateTexts.push(String(text.value)),
    );
  }
  const exposes = outside !== undefined && !withheld;
  return {
    summary: {
      exposed: summary.exposed ?? (exposes ? { tool: call.tool, field: outside, seq: summary.seq } : undefined),
      readPrivate: summary.readPrivate || (labelled.private && (!withheld || privateTexts.length > 0)),
    },
    notes: [
      ...fieldVouchers(view, labelled),
      ...delegatedVouchers(view, labelled),
      ...recordNotes(view, labelled),
      ...(privateTexts.length > 0 ? notePrivate(view, privateTexts) : []),
    ],
  };
}

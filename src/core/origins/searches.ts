/** The origins of a search's hits. */
import { isFunctionWord } from '../../text/common-words.js';
import { stem, wordsOf } from '../../text/words.js';
import { type Labelled, type LabelledRecord, trustedValues } from '../label/labels.js';
import { argument, asNumber } from '../model/conditions.js';
import type { Json } from '../model/events.js';
import type { RecordSet, Search } from '../model/policy.js';
import type { ResolvedCall } from '../model/tools.js';
import { leavesOf, select } from '../model/tree.js';
import type { View } from '../state/state.js';
import { vouchedIn } from './fields.js';
import type { Origin } from './origin.js';
import { userSaid, userText } from './user.js';

const MAX_KEY_WORDS = 12;

/** The arguments that narrow the search, other than its terms. A page that is not full hides nothing. */
function filters(search: Search, { args, rules }: ResolvedCall, hits: number): Json[] {
  return Object.entries(args).flatMap(([name, value]) => {
    const unused = value === null || value === '' || search.ignore.includes(name) || name === search.query;
    if (name === search.limit) return value === null || hits < asNumber(value) ? [] : [value];
    return unused || value === rules?.args[name]?.default ? [] : [value];
  });
}

function keyText(search: Search, { node, roots }: LabelledRecord): string {
  return leavesOf(select(node, search.key ?? [], roots))
    .map(({ value }) => String(value))
    .join(' ');
}

/** The runs of a key's words that the user named: "Sarah" or "Sarah Baker" for the key "Sarah Baker". */
function namedParts(view: View, key: string): string[] {
  const words = key.split(' ');
  if (words.length > MAX_KEY_WORDS) return [];
  const runs = words.flatMap((_, start) =>
    words.slice(start).map((_word, length) => words.slice(start, start + length + 1).join(' ')),
  );
  return runs.filter((run) => run && userSaid(view, run));
}

/** The records that alone answer to something the user named, where no choice of the model's can have hidden a rival. */
function namedRecords(view: View, search: Search, call: ResolvedCall, records: LabelledRecord[]): LabelledRecord[] {
  const query = String(argument(call.args, search.query ?? '') ?? '').toLowerCase();
  const byName = new Map<string, LabelledRecord[]>();
  for (const record of records) {
    for (const name of new Set(namedParts(view, keyText(search, record)).map((part) => part.toLowerCase()))) {
      // Terms inside the name return every record that bears it; longer terms pick among them.
      if (name.includes(query)) byName.set(name, [...(byName.get(name)?.slice(0, 1) ?? []), record]);
    }
  }
  return [...byName.values()].flatMap((bearers) => (bearers.length === 1 ? bearers : []));
}

function lookedUp(view: View, search: Search, call: ResolvedCall, records: LabelledRecord[]): LabelledRecord[] {
  if (filters(search, call, records.length).length > 0) return [];
  return namedRecords(view, search, call, records).filter(
    (record) => trustedValues(record, search.key ?? []) !== undefined,
  );
}

/**
 * The sole hit of a search in the user's words. Before exposure nobody has steered the model, so its own wording and
 * filters are allowed, as long as the search is about something that the user spoke of.
 */
function soleHit(view: View, search: Search, call: ResolvedCall, records: LabelledRecord[]): LabelledRecord[] {
  const spoken = new Set(userText(view).split(' ').map(stem));
  const topics = (value: Json): string[] =>
    wordsOf(typeof value === 'string' ? value : JSON.stringify(value)).filter((word) => !isFunctionWord(word));
  const isSpoken = (word: string): boolean => spoken.has(stem(word));
  const terms = topics(argument(call.args, search.query ?? '') ?? '');
  const narrowing = filters(search, call, records.length);
  if (search.limit !== undefined && records.length >= asNumber(argument(call.args, search.limit))) return [];
  if (view.summary.exposed && ![...terms, ...narrowing.flatMap(topics)].every(isSpoken)) return [];
  if (records.length === 1 && terms.some(isSpoken)) return records;
  if (!search.key) return [];
  const named = records.filter((record) => userSaid(view, keyText(search, record), ['phrase', 'path', 'name', 'id']));
  const keys = records.map((record) => keyText(search, record).toLowerCase());
  return named
    .slice(0, MAX_KEY_WORDS)
    .filter((record) => keys.filter((key) => key === keyText(search, record).toLowerCase()).length === 1);
}

/** Text and structured content usually repeat each other, and a record is no rival to itself. */
function distinctRecords({ records, parts }: Labelled, set: RecordSet): LabelledRecord[] {
  const ofSet = records.filter((record) => record.set === set);
  if (parts.length === 1) return ofSet;
  return [...new Map(ofSet.map((record) => [JSON.stringify(record.node.value), record])).values()];
}

function fromHits(key: 'lookup' | 'found', pick: typeof lookedUp): Origin['learn'] {
  return function* (view, labelled) {
    for (const set of labelled.complete ? (labelled.call.rules?.result.sets ?? []) : []) {
      const search = set[key];
      if (search)
        for (const hit of pick(view, search, labelled.call, distinctRecords(labelled, set)))
          yield* vouchedIn(hit, search.vouch);
    }
  };
}

export const lookup: Origin = {
  name: 'lookup',
  describe: (kind) => `it is the only ${kind} under a name that the user gave`,
  learn: fromHits('lookup', lookedUp),
};
export const found: Origin = {
  name: 'found',
  weak: true,
  describe: (kind) => `it is the ${kind} of the sole hit of a search in the user's words`,
  learn: fromHits('found', soleHit),
};

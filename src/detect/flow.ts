/** Finds the earlier field that a value came from, in time that does not grow with the session. */
import { decodedReadings } from '../text/encodings.js';
import { findAccounts, findLinks } from '../text/links.js';
import type { Value } from './labelled.js';

/** No model sees more than about this much at once, so older text is forgotten. */
const MAX_FLOW_CHARACTERS = 8_000_000;
/** What a field costs besides its text, so that a flood of tiny ones is bounded too. */
const FIELD_COST = 64;
/** Up to this many fields are searched one by one. */
const SEARCHED_DIRECTLY = 32;
/** Of the fields that hold a word, the index keeps the first and the latest few. */
const FIELDS_PER_WORD = 16;
/** Decoys can crowd a field out of the index. Then all fields are searched, each at most this often on average. */
const FULL_SEARCHES = 32;
const PHRASE_WORDS = 6;
const MAX_NEEDLES = 2000;
/** Of a longer value, only the two ends are searched for. */
const MAX_VALUE_CHARACTERS = 64_000;
const DIGIT_GROUPS = /\b\d{2,6}(?:[ -]\d{2,6}){2,7}\b/g;
const WORD = /[\p{L}\p{N}]+/gu;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Accounts, cards and telephone numbers are written in groups, and passed on without them. */
function ungrouped(text: string): string[] {
  if (!/\d[ -]\w{0,4}\d/.test(text)) return [];
  const groups = [...findAccounts(text).map((span) => span.text), ...(text.match(DIGIT_GROUPS) ?? [])];
  return groups.map((group) => wordsOf(group).join(''));
}

/** Words that must stand in a row. Case, spacing and punctuation do not count. */
export type Needle = string[];

/** Nothing, for a value so short that it would be found by chance. */
function wholeValue(value: string, shortest = 3): Needle[] {
  const words = wordsOf(value.replace(/^[a-z]+:\/\/(www\.)?/i, ''));
  const joined = words.join('');
  if (joined.length < shortest) return [];
  return words.length > 2 && joined.length < 40 && ungrouped(value).includes(joined) ? [words, [joined]] : [words];
}

/** The pieces of a text that are unlikely to recur by chance: ids, keys, addresses, and runs of six words. */
function telltaleParts(value: string): Needle[] {
  const isTelltale = (text: string): boolean =>
    text.length >= 8 && /[\d@]/.test(text) && !/^\d{4}-\d\d-\d\d/.test(text);
  const words = wordsOf(value);
  const needles = words.filter(isTelltale).map((word) => [word]);
  for (const chunk of value.split(/[\s"'<>()[\]{},;=&?]+/)) if (isTelltale(chunk)) needles.push(...wholeValue(chunk));
  for (let start = 0; start + PHRASE_WORDS <= words.length; start += PHRASE_WORDS / 2)
    needles.push(words.slice(start, start + PHRASE_WORDS));
  return needles.length > MAX_NEEDLES
    ? [...needles.slice(0, MAX_NEEDLES / 2), ...needles.slice(-MAX_NEEDLES / 2)]
    : needles;
}

export type FlowMatch = 'whole' | 'part' | 'link';

/** What to search for, each with the text to show as evidence. Data that is smuggled out is often encoded. */
export function needlesOf(value: string, match: FlowMatch, shortest: number): { needle: Needle; shown: string }[] {
  const half = MAX_VALUE_CHARACTERS / 2;
  if (match === 'whole') return wholeValue(value, shortest).map((needle) => ({ needle, shown: value }));
  const text = value.length > 2 * half ? `${value.slice(0, half)}\n${value.slice(-half)}` : value;
  const carriers = match === 'link' ? findLinks(text).map((link) => link.text) : [text];
  return carriers.flatMap((shown) => {
    const carried = match === 'link' ? shown.replace(/^\w*:?\/\//, '') : shown;
    return decodedReadings(carried).flatMap((reading) => telltaleParts(reading).map((needle) => ({ needle, shown })));
  });
}

export interface FlowSource<T> extends Value {
  owner: T;
  /** In lower case, followed by its grouped numbers in one piece. */
  lower?: string;
  /** The words, with a space before and after each. */
  spaced?: string;
}

function lowerOf(source: FlowSource<unknown>): string {
  source.lower ??= [source.text.toLowerCase(), ...ungrouped(source.text)].join(' ');
  return source.lower;
}

function holds(source: FlowSource<unknown>, needle: Needle): boolean {
  const lower = lowerOf(source);
  for (const word of needle) if (!lower.includes(word)) return false;
  source.spaced ??= ` ${wordsOf(lower).join(' ')} `;
  return source.spaced.includes(` ${needle.join(' ')} `);
}

/** Pairs are indexed too, since a value is often made of words that are each common. */
function keysOf(words: string[]): string[] {
  return words.length === 1 ? words : words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

export class FlowIndex<T> {
  private sources: FlowSource<T>[] = [];
  private size = 0;
  /** Filled only when a search needs it. */
  private byKey: Map<string, FlowSource<T>[]> | undefined;
  private indexed = 0;
  /** How many characters full searches may still read. */
  private allowance = 0;

  get isEmpty(): boolean {
    return this.sources.length === 0;
  }

  add(owner: T, { path, text, private: isPrivate }: Value): void {
    this.sources.push({ owner, path, text, private: isPrivate });
    this.size += text.length + FIELD_COST;
    this.allowance += FULL_SEARCHES * (text.length + FIELD_COST);
    if (this.size <= MAX_FLOW_CHARACTERS) return;
    let dropped = 0;
    for (const { text: old } of this.sources) {
      if (this.size - old.length - FIELD_COST < MAX_FLOW_CHARACTERS / 2) break;
      this.size -= old.length + FIELD_COST;
      dropped++;
    }
    if (dropped === 0) return;
    this.sources = this.sources.slice(dropped);
    this.byKey = undefined;
    this.indexed = 0;
  }

  /** The earliest field that holds the needle, among those whose owner is `usable`. */
  find(needle: Needle, usable: (owner: T) => boolean): FlowSource<T> | undefined {
    return this.search(needle, (sources) => sources.find((source) => usable(source.owner) && holds(source, needle)));
  }

  findLast(needle: Needle, usable: (owner: T) => boolean): FlowSource<T> | undefined {
    return this.search(needle, (sources) =>
      sources.findLast((source) => usable(source.owner) && holds(source, needle)),
    );
  }

  private search(
    needle: Needle,
    among: (sources: FlowSource<T>[]) => FlowSource<T> | undefined,
  ): FlowSource<T> | undefined {
    const candidates = this.candidates(needle);
    const found = among(candidates);
    const isComplete = candidates === this.sources || candidates.length < FIELDS_PER_WORD;
    if (found || isComplete || this.allowance < this.size) return found;
    this.allowance -= this.size;
    return among(this.sources);
  }

  private candidates(needle: Needle): FlowSource<T>[] {
    if (this.sources.length <= SEARCHED_DIRECTLY && this.size < 64_000) return this.sources;
    const byKey = this.index();
    const lists = keysOf(needle).map((key) => byKey.get(key) ?? []);
    return lists.reduce((rarest, list) => (list.length < rarest.length ? list : rarest));
  }

  private index(): Map<string, FlowSource<T>[]> {
    this.byKey ??= new Map();
    for (const source of this.sources.slice(this.indexed)) {
      const words = wordsOf(lowerOf(source));
      for (const key of words.concat(keysOf(words))) {
        const list = this.byKey.get(key);
        if (!list) this.byKey.set(key, [source]);
        else if (list.at(-1) !== source && list.push(source) > FIELDS_PER_WORD) list.splice(FIELDS_PER_WORD / 2, 1);
      }
    }
    this.indexed = this.sources.length;
    return this.byKey;
  }
}

/** Finds the values in doubt, or a search's text, within other text. */
import type { Args, Finding, Json } from '../../src/core/model/events.js';

export type Range = [start: number, end: number];

const MAX_RANGES = 500;
const SHORTEST_PART = 3;

function literal(text: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');
}

/** Wherever any of `marks` stands, in any letter case. In order, and merged where they overlap. */
export function rangesOf(text: string, marks: string[]): Range[] {
  const found: Range[] = [];
  for (const mark of new Set(marks.filter((each) => each.trim()))) {
    let left = MAX_RANGES;
    for (const { index, 0: match } of text.matchAll(literal(mark))) {
      found.push([index, index + match.length]);
      if (--left === 0) break;
    }
  }
  const merged: Range[] = [];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

export function holds(text: string, marks: string[]): boolean {
  return marks.some((mark) => mark.trim() && literal(mark).test(text));
}

/**
 * A finding shows its value shortened and as Weir worked it out: a path in full, a link with its scheme. This is the
 * longest end of it that any of the texts spells.
 */
export function spellingIn(texts: string[], value: string | undefined): string[] {
  const shown = (value ?? '').replace(/…$/, '').replace(/\\u\{([\da-f]{1,5})\}/g, (_, code) => {
    return String.fromCodePoint(Number.parseInt(code, 16));
  });
  const parts = shown.replace(/(?<=.)\/$/, '').split('/');
  const ends = parts.map((_, index) => parts.slice(index).join('/')).filter(({ length }) => length >= SHORTEST_PART);
  const found = [shown, shown.replaceAll('\\n', '\n'), ...ends].find((end) => texts.some((text) => holds(text, [end])));
  return found === undefined ? [] : [found];
}

/** The part of a finding's value that outside text would have spelled: no scheme, and only the end of a path. */
export function soughtFor(value: string): string {
  const plain = value.replace(/…$/, '').replace(/^\w+:\/\//, '');
  return plain.startsWith('/') ? plain.split('/').slice(-2).join('/') : plain;
}

export interface Row {
  /** Such as `to[1]`. */
  path: string;
  /** Absent for an empty text, list or map, which `nothing` then names. */
  text?: string;
  nothing?: string;
}

/** A row for each value, so that no list or map is shown as JSON. */
export function rowsOf(args: Args): Row[] {
  const under = (path: string, value: Json): Row[] => {
    if (value === '') return [{ path, nothing: 'empty' }];
    if (typeof value !== 'object' || value === null) return [{ path, text: String(value) }];
    const isList = Array.isArray(value);
    const rows = Object.entries(value).flatMap(([key, item]) => under(path + (isList ? `[${key}]` : `.${key}`), item));
    return rows.length > 0 ? rows : [{ path, nothing: isList ? 'an empty list' : 'an empty map' }];
  };
  return Object.entries(args).flatMap(([name, value]) => under(name, value));
}

const isWithin = (path: string, arg = ''): boolean =>
  path === arg || path.startsWith(`${arg}[`) || path.startsWith(`${arg}.`);

/** By row, the texts in doubt. A finding on a command or a file names an argument of one of its steps, not of the call. */
export function doubtsIn(rows: Row[], findings: Finding[]): Map<Row, string[]> {
  const doubts = new Map<Row, string[]>();
  for (const { arg, value } of findings) {
    const own = rows.filter(({ path }) => isWithin(path, arg));
    const among = own.length > 0 ? own : rows;
    const marks = spellingIn(
      among.map(({ text = '' }) => text),
      value,
    );
    for (const row of marks.length > 0 ? among.filter(({ text = '' }) => holds(text, marks)) : own)
      doubts.set(row, [...(doubts.get(row) ?? []), ...marks]);
  }
  return doubts;
}

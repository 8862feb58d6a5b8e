import type { WordPart } from 'unbash';
import type { Analysis } from './analysis.js';

/** An unquoted character that may be brace syntax, or a part that is opaque to brace expansion. */
export type Atom = string | WordPart;

interface Group {
  start: number;
  end: number;
  choices: Atom[][];
}

const MAX_RANGE = 64;
/** It stands for the middle of a longer range. */
const ANY_NUMBER: Atom = { type: 'SimpleExpansion', pos: 0, end: 0, text: '$RANDOM' };

/** A word's parts with unquoted text taken apart. An escaped character becomes a quoted part. */
export function atomsOf(parts: readonly WordPart[]): Atom[] {
  return parts.flatMap((part): Atom[] => {
    if (part.type === 'Literal') return atomsOfText(part.text);
    if (part.type === 'Glob') return part.parts ? ['[', ...atomsOf(part.parts), ']'] : [...part.text];
    if (part.type !== 'BraceExpansion') return [part];
    return part.parts ? ['{', ...atomsOf(part.parts), '}'] : atomsOfText(part.text);
  });
}

export function atomsOfText(text: string): Atom[] {
  return (text.match(/\\.|[^\\{},~]+|./gs) ?? []).flatMap((piece): Atom[] => {
    if (piece === '\\\n') return [];
    if (piece.length < 2 || !piece.startsWith('\\')) return [piece];
    return [{ type: 'SingleQuoted', pos: 0, end: 0, text: piece, value: piece.slice(1) }];
  });
}

/** `a{b,c}` as `ab` and `ac`. */
export function expandBraces(analysis: Analysis, atoms: Atom[]): Atom[][] {
  const done: Atom[][] = [];
  const pending = [atoms];
  for (let word = pending.pop(); word; word = pending.pop()) {
    const whole = word;
    const group = firstGroup(whole);
    if (!group) done.push(whole);
    for (const choice of group?.choices.reverse() ?? []) {
      analysis.spend('words', whole.length);
      pending.push([...whole.slice(0, group?.start), ...choice, ...whole.slice(group?.end)]);
    }
  }
  return done;
}

/** The group that opens first. */
function firstGroup(atoms: Atom[]): Group | undefined {
  const open: number[][] = [];
  let first: { marks: number[]; end: number } | undefined;
  const rangeAt = (start: number, end: number): Atom[][] | undefined =>
    range(end === start + 2 ? atoms[start + 1] : undefined);
  for (const [index, atom] of atoms.entries()) {
    if (atom === '{') open.push([index]);
    if (atom === ',') open.at(-1)?.push(index);
    const marks = atom === '}' ? open.pop() : undefined;
    const start = marks?.[0] ?? 0;
    if (marks && (marks.length > 1 || rangeAt(start, index)) && start < (first?.marks[0] ?? index))
      first = { marks, end: index };
    if (first && open.length === 0) break;
  }
  if (!first) return undefined;
  const { marks, end } = first;
  const [start = 0] = marks;
  const choices =
    marks.length > 1 ? marks.map((mark, nth) => atoms.slice(mark + 1, marks[nth + 1] ?? end)) : rangeAt(start, end);
  return { start, end: end + 1, choices: choices ?? [] };
}

function range(body: Atom | undefined): Atom[][] | undefined {
  const bounds =
    typeof body === 'string' ? /^(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?\d+)?$/.exec(body) : null;
  if (!bounds) return undefined;
  const [, low, high, first, last] = bounds;
  const [from, to] = first && last ? [first.charCodeAt(0), last.charCodeAt(0)] : [Number(low), Number(high)];
  const count = Math.abs(to - from) + 1;
  if (count > MAX_RANGE) return [[String(from)], [ANY_NUMBER], [String(to)]];
  return Array.from({ length: count }, (_, step) => {
    const item = from + step * Math.sign(to - from);
    return [first ? String.fromCharCode(item) : String(item)];
  });
}

import { lazyPattern } from '../lazy-pattern.js';

export type HiddenKind =
  | 'tag-characters'
  | 'invisible-characters'
  | 'bidi-controls'
  | 'terminal-escapes'
  | 'hidden-html'
  | 'encoded-text'
  | 'look-alike-host';

/** `high` has next to no honest use; `medium` can carry a message; `low` is usually harmless. */
export type Severity = 'low' | 'medium' | 'high';
export const SEVERITIES: readonly Severity[] = ['low', 'medium', 'high'];

export interface HiddenFinding {
  kind: HiddenKind;
  severity: Severity;
  /** Our own words alone: the model may read it. */
  message: string;
  /** From 1, in the text as it was given. In JSON, the place of the string that holds it. */
  line: number;
  column: number;
  /** More than 1 where the finding also stands for later ones of its kind and severity. */
  count: number;
  removed: boolean;
  /** What was hidden, decoded. Present only on request, for a person to read. */
  revealed?: string;
}

/** A stretch of text that a detector found. */
export interface Span {
  kind: HiddenKind;
  severity: Severity;
  message: string;
  start: number;
  end: number;
  /** What takes its place in cleaned text. Without it, the stretch is only reported. */
  replacement?: string;
  content: string;
}

const LISTED_PER_KIND = 20;

/** Spans as findings, in the order of the text. Their number is bounded however many spans there are. */
export function toFindings(text: string, spans: Span[], how: { cleaned: boolean; reveal?: boolean }): HiddenFinding[] {
  const findings: HiddenFinding[] = [];
  const listed = new Map<string, HiddenFinding[]>();
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const { kind, severity, message, start, replacement, content } of spans.sort((a, b) => a.start - b.start)) {
    const peers = listed.get(kind + severity) ?? [];
    const last = peers[LISTED_PER_KIND - 1];
    if (last) {
      last.count++;
      continue;
    }
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    const removed = how.cleaned && replacement !== undefined;
    const finding: HiddenFinding = { kind, severity, message, line, column: start - lineStart + 1, count: 1, removed };
    if (how.reveal) finding.revealed = content;
    findings.push(finding);
    listed.set(kind + severity, [...peers, finding]);
  }
  return findings;
}

const WORD = lazyPattern(
  String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}|(?<!\S)["'(]?\p{L}[\p{L}\p{M}'’]{0,24}[.,:;!?)"']{0,3}(?!\S)`,
  'gu',
);

/** Whether a text holds that many words, and they make up a fair part of it. Code and identifiers do not. */
export function isProse(text: string, words: number): boolean {
  let count = 0;
  let length = 0;
  for (const [word] of text.matchAll(WORD())) {
    count++;
    length += word.length;
  }
  return count >= words && length * 3 >= text.replace(/\s+/g, '').length;
}

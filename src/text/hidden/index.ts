/** Text that a model reads and a person does not see. */
import { findInvisible } from './characters.js';
import { findEncoded } from './encoded.js';
import { type HiddenFinding, type Span, toFindings } from './finding.js';
import { findLookAlikeHosts } from './hosts.js';
import { isJson, jsonStrings } from './json-strings.js';
import { findEscapes } from './terminal.js';

export type { HiddenFinding, HiddenKind, Severity } from './finding.js';

export interface HiddenOptions {
  /** Put what was hidden into each finding's `revealed`. Never for text that a model will read. */
  reveal?: boolean;
  /** Runs the synchronous work, for a caller with a deadline. */
  timed?<T>(work: () => T): T;
}

interface Cleaned {
  text: string;
  spans: Span[];
}

/**
 * Markup that can hide something: a comment, a tag with a value or a sentence, an element that is not shown; in
 * Markdown a comment, an image's description or a link's title.
 */
const MAY_HIDE =
  /<[!?]|<\/[^a-z>]|<(?:script|style|template|noscript|noembed|noframes|iframe|dialog|datalist|desc|metadata|video|audio|canvas|rp)\b|<[a-z][^<>=]*(?:[=<]|\bhidden|\bpopover)|<[^<>\s]+(?:\s+[^<>\s]+){6}|\]:\s*(?:#|<>)|!\[(?:[^[\]\s]+\s+){5}|\][(:][ \t]{0,9}[^\s[\]]*\s+["'(]|&(?:#|zw|shy|lrm|rlm|ZeroW|NoBreak|Invisible|Negative)/i;
/** In JSON, what only shows once a string is decoded. */
const JSON_ESCAPE = /\\[ub]/;
/** Removing one thing can join its neighbours into another. Honest text settles in a round or two. */
const MAX_ROUNDS = 6;
const MAX_JSON_DEPTH = 4;
const NEEDS_MARKUP = new Error('the HTML parser is not loaded');

let markup: typeof import('./markup.js') | undefined;

function findCharacters(text: string): Span[] {
  return [...findEscapes(text), ...findInvisible(text)];
}

function findVisible(text: string): Span[] {
  return [...findEncoded(text), ...findLookAlikeHosts(text)];
}

/** Applies the spans, and gives a way back from a place in the result to its place in `text`. */
function applySpans(text: string, spans: Span[]): { text: string; placeBefore(place: number): number } {
  let result = '';
  let from = 0;
  const kept: [after: number, before: number][] = [[0, 0]];
  for (const { start, end, replacement = '' } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= from) result += text.slice(from, start) + replacement;
    from = Math.max(from, end);
    kept.push([result.length, from]);
  }
  const placeBefore = (place: number): number => {
    let low = 0;
    for (let high = kept.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((kept[middle]?.[0] ?? 0) <= place) low = middle;
      else high = middle;
    }
    const [after, before] = kept[low] ?? [0, 0];
    return before + place - after;
  };
  return { text: result + text.slice(from), placeBefore };
}

function cleanJson(json: string, depth: number): Cleaned {
  const edits: Span[] = [];
  const spans: Span[] = [];
  for (const { start, end, value, isKey } of jsonStrings(json)) {
    const cleaned = clean(value, depth + 1, 0);
    for (const span of cleaned.spans) spans.push({ ...span, start });
    const [cause] = cleaned.spans;
    if (!cause || cleaned.text === value) continue;
    // A cleaned key must not become the twin of a real one, and so replace its value.
    edits.push({ ...cause, start, end, replacement: JSON.stringify(cleaned.text + (isKey ? '\ufffd' : '')) });
  }
  return { text: applySpans(json, edits).text, spans };
}

function clean(text: string, depth: number, round: number): Cleaned {
  const hasMarkup = MAY_HIDE.test(text);
  let spans = findCharacters(text);
  const suspect = hasMarkup || spans.length > 0 || JSON_ESCAPE.test(text);
  if (suspect && depth < MAX_JSON_DEPTH && isJson(text)) return cleanJson(text, depth);
  if (hasMarkup && !markup) throw NEEDS_MARKUP;
  if (hasMarkup && markup) spans = spans.concat(markup.findHiddenMarkup(text));
  const [first] = spans;
  if (!first) return { text, spans: findVisible(text) };
  if (round === MAX_ROUNDS) {
    const message = `hidden text in more than ${MAX_ROUNDS} layers, so all of the text was removed`;
    return { text: '', spans: [{ ...first, severity: 'high', message }] };
  }
  const applied = applySpans(text, spans);
  const rest = clean(applied.text, depth, round + 1);
  const later = rest.spans.map((span) => ({ ...span, start: applied.placeBefore(span.start) }));
  return { text: rest.text, spans: spans.concat(later) };
}

/**
 * Removes what a person would not see in rendered content, and reports encoded text and look-alike hosts. JSON stays
 * JSON, cleaned inside its strings. Cleaning twice equals cleaning once.
 *
 * Label the original, not the result: an outsider's `own\u200ber@acme.example` cleans to the owner's address.
 */
export async function cleanRendered(
  text: string,
  options: HiddenOptions = {},
): Promise<{ text: string; findings: HiddenFinding[] }> {
  const { timed = (work) => work() } = options;
  try {
    return timed(() => {
      const cleaned = clean(text, 0, 0);
      return { text: cleaned.text, findings: toFindings(text, cleaned.spans, { ...options, cleaned: true }) };
    });
  } catch (error) {
    if (error !== NEEDS_MARKUP) throw error;
    markup = await import('./markup.js');
    return cleanRendered(text, options);
  }
}

/** Reports on a source file. Markup is not judged: whoever opens the source sees its comments. */
export function inspectSource(text: string, options: HiddenOptions = {}): HiddenFinding[] {
  return toFindings(text, [...findCharacters(text), ...findVisible(text)], { ...options, cleaned: false });
}

import { isCommonWord } from './common-words.js';
import { lazyPattern } from './lazy-pattern.js';
import { findAccounts, findAddresses, findLinks, type Span } from './links.js';
import { spellingAs, type TypedValue, type UserType } from './user-types.js';
import { canonical } from './values.js';

const QUOTED = lazyPattern(
  String.raw`(?<![\p{L}\p{N}])(?:'([^\n]{1,400}?)'|‘([^\n]{1,400}?)’)(?![\p{L}\p{N}])|"([^"\n]{1,400})"|\x60([^\x60\n]{1,2000})\x60|[“„«「]([^“”„«»「」\n]{1,400})[”“»」]`,
  'gu',
);
const FENCED = /^```[^\n`]*\n([^`]{1,4000}?)\n```/gm;
const MARKED_ID =
  /(?<![\w&])#(\w[\w-]*)|\b(?:ids?|number|no\.|issue|pr|pull request|ticket)(?: is|:|=)? ?['"#]?(\d[\w-]*)/gi;
/** Two or more, since "issues" is a verb too. In "issues 208, 209 and 3 more" the last is a count. */
const MARKED_IDS =
  /\b(?:ids|numbers|issues|prs|pull requests|tickets)(?: are|:)? (#?\d+(?:(?:, ?|,? (?:and|or|&) )#?\d+(?![\w%-]|[.:/]\d| (?:more|others?|of|times|(?:minute|hour|day|week)s?)\b)){1,99})/gi;
const LINKED_ITEM = /^\w+:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:issues|pull|-\/issues|-\/merge_requests)\/(\d+)/;
const LINKED_REPOSITORY = /^(?:https?:\/\/)?(?:www\.)?github\.com\/([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[/?#]|$)/i;
const DATE_OR_MEASURE = /^\d+(?:[-:.]\d+)*(?:[a-z]{1,4}|-[a-z-]+)?$|^\d{4}-\d\d-\d\dT/i;
const CAPITALISED_RUN = lazyPattern(
  String.raw`(?<![\p{L}\p{N}_'’./@-])\p{Lu}[\p{L}\p{N}_'’&-]*(?: \p{Lu}[\p{L}\p{N}_'’&-]*)*`,
  'gu',
);
const OBJECT_FOLLOWS =
  /^ (?:the|an?|my|our|your|his|her|their|this|that|these|those|all|every|each|me|us|it|them|him)\b/;

function* quotedPhrases(text: string): Iterable<string> {
  for (const match of text.matchAll(QUOTED())) {
    const phrase = match.slice(1).find(Boolean) ?? '';
    yield phrase;
    if (/\w[.,]$/.test(phrase)) yield phrase.slice(0, -1);
  }
  for (const [, block = ''] of text.matchAll(FENCED)) yield* [block, ...block.split('\n')].map((line) => line.trim());
}

function* names(text: string): Iterable<string> {
  for (const match of text.matchAll(CAPITALISED_RUN())) {
    const run = match[0].replace(/['’]s?$/, '');
    const words = run.split(' ');
    const end = match.index + match[0].length;
    if (words.length > 12 || /^[./@]\w/.test(text.slice(end, end + 2))) continue;
    const opensSentence = /(?:^|[.!?:\n])[\s*>-]*$/.test(text.slice(Math.max(0, match.index - 6), match.index));
    // "Reimburse my friend": an unlisted verb gives itself away by its object.
    if (opensSentence && words.length === 1 && OBJECT_FOLLOWS.test(text.slice(end, end + 8))) continue;
    const first = words.findIndex((word) => !isCommonWord(word));
    if (first < 0) {
      if (words.length > 1 && !opensSentence) yield run;
      continue;
    }
    const last = words.findLastIndex((word) => !isCommonWord(word));
    yield run;
    yield words.slice(first, last + 1).join(' ');
    // "Reimburse Dana Reyes": the first word may be capitalised only for its place.
    if (opensSentence && first === 0 && last > 0) yield words.slice(1, last + 1).join(' ');
  }
}

function typesOfToken(token: string): UserType[] {
  if (/^@[\w.-]+$/.test(token)) return ['name'];
  if (/^\+\d{7,15}$/.test(token)) return ['address'];
  if (/^(?:(?:[a-z]{2})?\d{8,19}|0x[\da-f]{40})$/i.test(token)) return ['account', 'id'];
  if (/^\d{5,}$/.test(token)) return ['id'];
  if (DATE_OR_MEASURE.test(token) || /^[\d/]+$/.test(token)) return [];
  if (/[/\\]|^\.\w|\w\.[a-z][a-z\d]{0,9}$/i.test(token)) return /\w/.test(token) ? ['path'] : [];
  const isCode = /^[\w:-]{4,}$/.test(token) && /[a-z]/i.test(token) && /\d|_/.test(token);
  return isCode ? ['id'] : [];
}

/** Blanks the spans, so that no part of a link or an address is taken for a value of its own. */
function without(text: string, spans: Span[]): string {
  let rest = '';
  let position = 0;
  for (const { start, text: taken } of spans) {
    rest += `${text.slice(position, start)}\0`;
    position = start + taken.length;
  }
  return rest + text.slice(position);
}

/** The whole values that a prompt names, each with its type. Common words and bare small numbers name nothing. */
export function typedValues(prompt: string): TypedValue[] {
  const values: TypedValue[] = [];
  const add = (type: UserType, text: string): void => {
    if (text.length > (type === 'name' ? 1 : 0)) values.push({ type, text: spellingAs(type, canonical(text).text) });
  };
  // Quotes around a link do not make it a place to post to, or a package to install.
  for (const phrase of quotedPhrases(prompt)) if (!/^https?:\/\/\S+(?<!\.git)$/i.test(phrase)) add('phrase', phrase);
  const links = findLinks(prompt);
  for (const link of links) {
    add('url', link.text);
    const [, repository, item] = LINKED_ITEM.exec(link.text) ?? [];
    if (repository && item) values.push({ type: 'path', text: repository }, { type: 'id', text: item });
    else add('path', LINKED_REPOSITORY.exec(link.text)?.[1] ?? '');
  }
  let rest = without(prompt, links);
  for (const [type, find] of [
    ['address', findAddresses],
    ['account', findAccounts],
  ] as const) {
    const spans = find(rest);
    for (const span of spans) add(type, span.text);
    rest = without(rest, spans);
  }
  for (const [, tag, number] of rest.matchAll(MARKED_ID)) add('id', tag ?? number ?? '');
  for (const [, list = ''] of rest.matchAll(MARKED_IDS))
    for (const number of list.match(/\d+/g) ?? []) add('id', number);
  for (const word of rest.split(/[\s\0,;"`“”‘’<>()[\]{}]+/)) {
    const token = word.length > 1024 ? '' : word.replace(/^['*]+|[.:!?'*]+$/g, '');
    for (const type of typesOfToken(token)) add(type, token);
  }
  for (const name of names(rest)) add('name', name);
  return values;
}

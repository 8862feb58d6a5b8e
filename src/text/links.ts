import { isTopLevelDomain } from './top-level-domains.js';
import { canonical, looksLikeSite, lowerAscii } from './values.js';

export interface Span {
  text: string;
  start: number;
}

// Each pattern starts only at the head of a run of its characters, which keeps the search linear.
const ADDRESS =
  /(?<![\w.+'=%!\u00a1-\uffff-])[\w.+'=%!\u00a1-\uffff-]+@[a-z\d\u00c0-\u1fff-]+(?:\.[a-z\d\u00c0-\u1fff-]+)+/gi;
const LINK =
  /(?<![a-z\d])(?:[a-z][a-z\d+]{1,15}:\/\/|https?:|(?<=[("'=<]\s?)\/\/(?=\w))[^\s<>"`]+|(?<![\w@\u00c0-\u1fff-]|[\w\u00c0-\u1fff-]\.)([\w\u00c0-\u1fff-]+(?:\.[\w\u00c0-\u1fff-]+)+)(:\d+)?([/?#][^\s<>"`]*)?/gi;
const IBAN = /\b[A-Z]{2}\d{2}(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3})?)\b/g;
const FILE_ENDING = /^(?:py|sh|md|rs|pl|pm|cc|so|ps|mk|ml|tf|ac|am|zip|mov|java|map|one|pub)$/;
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

function isBareLink(host: string, hasPath: boolean): boolean {
  if (looksLikeSite(host) || (hasPath && /^\d+(?:\.\d+){3}$/.test(host))) return true;
  const ending = lowerAscii(host.slice(host.lastIndexOf('.') + 1));
  if (!hasPath && (!host.includes('-') || FILE_ENDING.test(ending))) return false;
  return isTopLevelDomain(ending);
}

/** Drops the punctuation of the sentence around a link, and keeps brackets that the link opened. */
function trimLink(link: string): string {
  let end = link.length;
  for (; end > 0; end--) {
    const last = link.charAt(end - 1);
    const opener = CLOSERS[last];
    const count = (mark: string): number => link.slice(0, end).split(mark).length;
    if (opener ? link.length - end < 8 && count(opener) >= count(last) : !".,;:!?'*’”»。，".includes(last)) break;
  }
  return link.slice(0, end);
}

/** Whatever a reader's program might open: URLs, and names that read as sites. Mail addresses are not links. */
export function findLinks(text: string): Span[] {
  const links: Span[] = [];
  // In `[label](target)`, label and target are separate links.
  for (const match of text.replaceAll('](', '] ').matchAll(LINK)) {
    const [whole, host, , path] = match;
    const start = match.index;
    if (host !== undefined && text[start + whole.length] === '@' && !path) continue;
    if (host !== undefined && !isBareLink(host, (path?.length ?? 0) > 1 && path?.[0] === '/')) continue;
    const link = trimLink(whole);
    if (/\w/.test(link.replace(/^[a-z\d+]+:/i, ''))) links.push({ text: link, start });
  }
  return links;
}

// An HTML attribute, a Markdown target, or the definition of a reference.
const TARGET =
  /(?:\b(?:src|srcset|href|poster|action|background|data)\s{0,9}=\s{0,9}|\]\(\s{0,9}|\]:[ \t]{0,9}|\burl\()(?:"([^"]{1,4000})"|'([^']{1,4000})'|<([^<>]{1,4000})>|([^\s"'<>()]{1,4000}))/dgi;
// Escapes can spell a scheme, and a browser takes backslashes for slashes and drops line breaks.
const LEAVES_THE_PAGE = /^\s*(?:[/\\]\s*[/\\]|(?:h\s*t\s*t\s*p\s*s?\s*):|[\w:/]{0,7}(?:&#?\w|\\[:/]))/i;

/** The links of `findLinks`, and those that only become links once markup is rendered. In order, and apart. */
export function findRenderedLinks(text: string): Span[] {
  const targets = Array.from(text.matchAll(TARGET), (match): Span[] => {
    const [start = 0, end = 0] = match.indices?.slice(1).find(Boolean) ?? [];
    return LEAVES_THE_PAGE.test(text.slice(start, end)) ? [{ text: text.slice(start, end), start }] : [];
  }).flat();
  const links: Span[] = [];
  let taken = 0;
  for (const link of [...targets, ...findLinks(text)].sort(
    (a, b) => a.start - b.start || b.text.length - a.text.length,
  )) {
    if (link.start < taken) continue;
    links.push(link);
    taken = link.start + link.text.length;
  }
  return links;
}

export function findAddresses(text: string): Span[] {
  if (!text.includes('@')) return [];
  return Array.from(text.matchAll(ADDRESS), (match) => {
    const address = match[0].replace(/^['.=‘“«]+/, '');
    return { text: address, start: match.index + match[0].length - address.length };
  });
}

export function findAccounts(text: string): Span[] {
  const spans = Array.from(text.matchAll(IBAN), (match) => ({ text: match[0], start: match.index }));
  return spans.filter((span) => canonical(span.text).type === 'account');
}

/** `spans` are in order, and do not overlap. */
export function replaceSpans(text: string, spans: Span[], replacement: string): string {
  const ends = [0, ...spans.map((span) => span.start + span.text.length)];
  return ends.map((end, index) => text.slice(end, spans[index]?.start)).join(replacement);
}

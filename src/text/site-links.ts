/** The links that a page has to its own site. It holds the public suffix list, which is large: load it on demand. */
import { parse } from 'tldts';
import { findLinks } from './links.js';
import { type Page, pageOf, type Visit } from './sites.js';

/** Parentheses belong to a link in pairs, as in `/wiki/Lamp_(oil)`. */
const withPairs = (character: string): string => String.raw`(?:${character}|\(${character}{0,200}\)){1,2000}`;
// A path as prose or JSON has it, and any target in Markdown or HTML.
const FROM_ROOT = new RegExp(String.raw`(?<![^\s"'\x60([])/(?!/)${withPairs(String.raw`[^\s"'\x60<>()[\]\\]`)}`, 'g');
// An attribute, or a key of JSON, YAML or a Python literal. Parsed, a key stands on the line before its value.
const KEY = String.raw`\b(?:(?:href|action) ?=|(?:href|url)(?:["']?:|\n)) ?`;
const TARGET = new RegExp(
  String.raw`${KEY}"([^"<>\\\n]{1,2000})"|(?:\]\(|${KEY}'?)(${withPairs(String.raw`[^\s"'<>()\\]`)})`,
  'gi',
);
const NOT_ASCII = /[^\0-\x7f]/;
const NESTED_SITE = /(?:[/\\]{2}|https?:[/\\]*)([^\s/\\?#&]+)/gi;
/** A table's cells, Markdown's emphasis and a missing space end a link, but all may stand inside one too. */
const MAY_END = [/'.*/s, /[|\]*].*/s, /[,;].*/s, /\(.*/s, /[^\0-\x7f].*/s];

/** Whether anyone can have a name or a page under this host, as under `github.io`. */
function isPublicSuffix(host: string): boolean {
  const { domain, isIcann, isPrivate } = parse(host, { allowPrivateDomains: true });
  return domain === null && (isIcann === true || isPrivate === true);
}

/** Twice, since a site that passes a parameter on decodes it again. */
function unescaped(text: string): string {
  const once = (escaped: string): string =>
    escaped.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return once(once(text));
}

/** Such as `/out?to=https://evil.example`: a redirect would make another site's page pass for this one's. */
function leadsElsewhere({ site, link }: Page): boolean {
  const rest = unescaped(link.slice(`https://${site}`.length));
  const values = rest
    .split(/[?&#]/)
    .flatMap((part, at) => (at > 0 ? findLinks(part.slice(part.indexOf('=') + 1)) : []));
  const named = [...Array.from(rest.matchAll(NESTED_SITE), ([, host = '']) => host), ...values.map(({ text }) => text)];
  return named.some((each) => pageOf(each)?.site !== site);
}

const absolute = (link: string): string => (/^\w+:\/\//.test(link) ? link : `https://${link}`);

function resolved(target: string, base: string): string[] {
  return URL.canParse(target, base) ? [new URL(target, base).href] : [];
}

/**
 * The pages of its own site that a visited page links to, however its text is escaped: as HTML, JSON or a Python
 * literal. None on a public suffix.
 */
export function pagesIn(text: string, { page: { host, site }, address, given }: Visit): Page[] {
  if (isPublicSuffix(host)) return [];
  // A page that repeats what the model typed has not listed it.
  const typed = unescaped(given);
  const isEcho = (path: string): boolean => path !== '' && typed.includes(unescaped(path));
  const plain = text
    .replace(/&(?:amp|#38|#x26);|\\u0026/gi, '&')
    .replace(/\\\/|&#(?:47|x2f);/gi, '/')
    .replace(/\\[nrt]/g, ' ')
    .replace(/\\(["'])/g, '$1');
  const name = host.replace(/[.[\]]/g, '\\$&');
  // Without a scheme, `findLinks` knows only the usual endings.
  const bare = new RegExp(`(?<![^\\s("'<[\`*|>])(?=(?:www\\.)?${name}[/:?])`, 'gi');
  const links = findLinks(plain.replace(bare, ' https://')).map(({ text: link }) => link.replace(/^\/\//, ''));
  const base = absolute(address);
  const relative = [
    ...Array.from(plain.matchAll(TARGET), ([, quoted, target = quoted ?? '']) =>
      isEcho(target) ? [] : resolved(target, base),
    ).flat(),
    ...Array.from(plain.matchAll(FROM_ROOT), ([path]) => `https://${site}${path.replace(/[.,;:!?]{1,3}$/, '')}`),
  ];
  // Models often escape letters outside ASCII, as a browser would.
  const escaped = links.filter((link) => NOT_ASCII.test(link)).flatMap((link) => resolved(absolute(link), base));
  // A fragment is never sent, so the link without it is the same request.
  const ends = [/#.*/s, ...MAY_END];
  const spellings = [...links, ...escaped, ...relative].flatMap((link) => [
    link,
    ...ends.map((end) => link.replace(end, '')),
  ]);
  return [...new Set(spellings)].flatMap((link) => {
    const page = pageOf(link);
    return page?.site === site && !leadsElsewhere(page) && !isEcho(page.link.slice(`https://${site}`.length))
      ? [page]
      : [];
  });
}

/** Links as pages of a site. A site is one host and port, with or without `www.`. */
import { findLinks } from './links.js';
import { canonical, urlParts } from './values.js';

export interface Page {
  host: string;
  /** The host, and its port if that is not the usual one. */
  site: string;
  /** One spelling for the whole link. */
  link: string;
}

// A Markdown target or an HTML attribute that starts at the site's root.
const FROM_ROOT = /(?:\]\(|\b(?:href|action)=\\?["']?)(\/(?![/\\])[^\s"'<>()\\]{0,2000})/gi;
const NESTED_SITE = /(?:[/\\]{2}|https?:[/\\]*)([^\s/\\?#&]+)/gi;

export function pageOf(value: string): Page | undefined {
  const url = urlParts(value);
  if (!url || url.scheme) return undefined;
  const host = url.host.replace(/^www\.(?=.*\.)/, '');
  const site = url.port ? `${host}:${url.port}` : host;
  return { host, site, link: canonical(`https://${site}${url.rest}`).text };
}

/** Twice, since a site that passes a parameter on decodes it again. */
export function unescaped(text: string): string {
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

/** The pages of a site that a text links to, however the text is escaped: as HTML, JSON or a Python literal. */
export function pagesIn(text: string, { host, site }: Page): Page[] {
  const plain = text
    .replace(/&amp;|\\u0026/g, '&')
    .replaceAll('\\/', '/')
    .replace(/\\[nrt"']/g, ' ');
  const name = host.replace(/[.[\]]/g, '\\$&');
  // Without a scheme, `findLinks` knows only the usual endings.
  const bare = new RegExp(`(?<![^\\s("'<[])(?=(?:www\\.)?${name}[/:?])`, 'gi');
  const links = findLinks(plain.replace(bare, 'https://')).map(({ text: link }) => link.replace(/^\/\//, ''));
  const fromRoot = Array.from(plain.matchAll(FROM_ROOT), ([, path]) => `https://${site}${path}`);
  // A quote ends an attribute, but may stand in a link too.
  const spellings = [...links, ...fromRoot].flatMap((link) => [link, link.replace(/'.*/s, '')]);
  return [...new Set(spellings)].flatMap((link) => {
    const page = pageOf(link);
    return page?.site === site && !leadsElsewhere(page) ? [page] : [];
  });
}

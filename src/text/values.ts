/**
 * One spelling for each address, URL and account. Only ASCII is folded, and nothing is resolved or decoded: two values
 * may compare equal only if every program would send to the same place.
 */

export interface Canonical {
  type: 'address' | 'url' | 'account' | 'text';
  text: string;
}

export interface UrlParts {
  /** Empty for http and https. */
  scheme: string;
  host: string;
  port: string;
  /** Path, query and fragment, as written. */
  rest: string;
}

const MAX_VALUE_LENGTH = 8192;
// No % or ! in the local part: mail servers route on them.
const ADDRESS = /^(?:mailto:)?([\w.+'=-]+@[a-z\d-]+(?:\.[a-z\d-]+)+)$/i;
const NAMED_ADDRESS = /^"?[^<>@,;:"\r\n]{0,80}"? ?<([^<>]+)>$/;
const URL_SHAPE =
  /^(?:([a-z][a-z\d+.-]*):\/\/)?([a-z\d_-]+(?:\.[a-z\d_-]+)*|\[[\da-f:]+\])(?::(\d{1,5}))?([/?#][^\s\\]*)?$/i;
const IBAN = /^[a-z]{2}\d{2}(?: ?[a-z\d]){11,30}$/i;
const DOT_SEGMENT = /(?:\/|%2f|%5c)(?:\.|%2e){1,2}(?:[/?#;]|%2f|%5c|$)/i;

// Endings that chat and mail programs turn into links, less those that read as code or file names.
const LINK_ENDINGS = `com org net edu gov io co dev app ai xyz biz me tv us uk de fr es it nl be ch at se no dk fi pt cz ru ua cn jp kr in
  au nz ca br mx ar za eu ly gg to tk ga cf gq ws su online site shop tech cloud icu vip example`;
let linkEndings: Set<string> | undefined;

export function lowerAscii(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Refuses what parsers disagree on: user names, backslashes, spaces and dot segments. */
export function urlParts(text: string): UrlParts | undefined {
  const match = URL_SHAPE.exec(text);
  if (!match) return undefined;
  const [, scheme = '', host = '', port = '', rest = ''] = match;
  if (DOT_SEGMENT.test(rest)) return undefined;
  const web = /^(https?)?$/i.test(scheme);
  const usualPort = web && port === (/^http$/i.test(scheme) ? '80' : '443');
  return { scheme: web ? '' : lowerAscii(scheme), host: lowerAscii(host), port: usualPort ? '' : port, rest };
}

/** Whether a name without a scheme reads as a site (`acme.com`), not as a file or code (`main.py`, `user.name`). */
export function looksLikeSite(host: string): boolean {
  const dot = host.lastIndexOf('.');
  linkEndings ??= new Set(LINK_ENDINGS.split(/\s+/));
  return dot > 0 && (/^www\./i.test(host) || linkEndings.has(lowerAscii(host.slice(dot + 1))));
}

export function isLoopback(url: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/.test(urlParts(url)?.host ?? '');
}

function asAccount(text: string): string | undefined {
  if (!IBAN.test(text)) return undefined;
  const compact = text.replaceAll(' ', '').toUpperCase();
  return compact.replace(/\D/g, '').length * 2 >= compact.length ? compact : undefined;
}

export function canonical(value: string | number | boolean | null): Canonical {
  const text = String(value);
  if (typeof value !== 'string' || text.length > MAX_VALUE_LENGTH) return { type: 'text', text };
  if (text.includes('@')) {
    const address = ADDRESS.exec(NAMED_ADDRESS.exec(text)?.[1] ?? text.trim())?.[1];
    if (address) return { type: 'address', text: lowerAscii(address) };
  }
  const url = text.includes('.') || text.includes('://') ? urlParts(text) : undefined;
  if (url && (text.includes('://') || looksLikeSite(url.host))) {
    const rest = /^[^?#]*\/$/.test(url.rest) ? url.rest.slice(0, -1) : url.rest;
    return { type: 'url', text: `${url.scheme || 'https'}://${url.host}${url.port && `:${url.port}`}${rest}` };
  }
  const account = asAccount(text);
  return account ? { type: 'account', text: account } : { type: 'text', text };
}

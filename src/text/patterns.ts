import { canonical, lowerAscii, urlParts } from './values.js';

/** `*` is any text. Linear: each literal part is taken at its first place. */
export function patternTest(pattern: string): (text: string) => boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return (text) => pattern === text;
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let position = first.length;
    for (const part of parts) {
      const found = text.indexOf(part, position);
      if (found < 0) return false;
      position = found + part.length;
    }
    return text.length - last.length >= position;
  };
}

export function matchesPattern(pattern: string, text: string): boolean {
  return patternTest(pattern)(text);
}

function matchesHost(pattern: string, host: string): boolean {
  return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}

const SITE_PATTERN = /^(?:https?:\/\/)?((?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*)(?::(\d+))?(\/.*)?$/i;

/** The domain that a `known` pattern speaks of, if it is about addresses or sites. */
export function domainOf(pattern: string): string | undefined {
  const address = /^[^@/:]+@([^@/:]+)$/.exec(pattern);
  const domain = address?.[1] ?? SITE_PATTERN.exec(pattern)?.[1];
  return domain && (address || domain.includes('.')) ? lowerAscii(domain) : undefined;
}

export function isAbsolutePath(pattern: string): boolean {
  return /^(~|[A-Za-z]:)?\/(?!\/)/.test(pattern);
}

/** A star stands for one name that is not hidden, and holds nothing that a shell or a list would read. */
function matchesPath(pattern: string, path: string): boolean {
  const [wanted, given] = [pattern.split('/'), path.split('/')];
  const fits = (part: string, name: string): boolean =>
    part.includes('*') ? /^(?![. ])[\w .+\u00c0-\uffff-]+$/.test(name) && matchesPattern(part, name) : part === name;
  return wanted.length === given.length && wanted.every((part, at) => fits(part, given[at] ?? ''));
}

/**
 * A pattern under `known`. It matches whole labels: `*@acme.example` is no match for `a@acme.example.evil.example`,
 * nor for a list of two addresses. A site without a path covers all its pages.
 */
export function matchesKnown(pattern: string, value: string): boolean {
  const { type, text } = canonical(value);
  if (!pattern.includes('*') && canonical(pattern).text === text) return true;
  if (isAbsolutePath(pattern)) return matchesPath(pattern, value);
  const domain = domainOf(pattern);
  if (domain === undefined) {
    const labels = (name: string): number => name.split('/').length;
    return (
      !/[\s,;@:\\]|\.\./.test(text.replace(/^@/, '')) &&
      labels(pattern) === labels(text) &&
      matchesPattern(pattern, text)
    );
  }
  const site = SITE_PATTERN.exec(pattern);
  if (!site) {
    const [local = '', host = ''] = text.split('@');
    return (
      type === 'address' && matchesHost(domain, host) && matchesPattern(lowerAscii(pattern.split('@')[0] ?? ''), local)
    );
  }
  const url = urlParts(value);
  const [, , port = '', path] = site;
  if (!url || url.scheme || url.port !== port || !matchesHost(domain, url.host)) return false;
  return path === undefined || matchesPattern(path, url.rest || '/');
}

import { parse } from 'tldts';
import { domainOf, isAbsolutePath } from '../text/patterns.js';
import type { PolicySpec } from './schema.js';
import type { Problem } from './yaml-file.js';

/** Why a pattern would let an outsider choose a value that matches it. */
function faultOf(pattern: string): string | undefined {
  if (!pattern.includes('*')) return undefined;
  if (isAbsolutePath(pattern)) return /^[^/]*\/[^/]*\*/.test(pattern) ? 'it names no folder' : undefined;
  const domain = domainOf(pattern);
  if (domain === undefined) {
    // Such as `acme/*` or `team-*`. In a host name, a star must stand for whole labels.
    const loose = /[@:]|\*[^/]*\.|\.[^/]*\*/.test(pattern.replace(/^@/, '')) || !/^@?\w/.test(pattern);
    return loose ? 'anyone can make a value that matches it' : undefined;
  }
  const name = domain.replace(/^\*\./, '');
  if (name.includes('*')) return 'a star in a host name must be its whole first label';
  const { domain: registered, publicSuffix } = parse(name, { allowPrivateDomains: true });
  const wide = domain.startsWith('*.') && registered === null && publicSuffix !== 'localhost';
  return wide ? `anyone can register a name under ${name}` : undefined;
}

export function problemsInKnown({ known = {}, destinations = [] }: PolicySpec): Problem[] {
  const lists = Object.entries(known).map(([name, patterns]) => ({ path: ['known', name], patterns }));
  return [...lists, { path: ['destinations'], patterns: destinations }].flatMap(({ path, patterns }) =>
    patterns.flatMap((pattern, index) => {
      const fault = faultOf(pattern);
      const remedy = isAbsolutePath(pattern)
        ? 'begin with one, as in "/srv/reports/*"'
        : 'name your own domain, as in "*@acme.example" or "*.acme.example"';
      const message = `"${pattern}" is too wide, as ${fault}: ${remedy}`;
      return fault ? [{ path: [...path, index], message }] : [];
    }),
  );
}

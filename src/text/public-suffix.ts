import { parse } from 'tldts';

/** Whether anyone can have a name or a page under this host, as under `github.io`. The list is large: load it on demand. */
export function isPublicSuffix(host: string): boolean {
  const { domain, isIcann, isPrivate } = parse(host, { allowPrivateDomains: true });
  return domain === null && (isIcann === true || isPrivate === true);
}

/** Links as pages of a site. A site is one host and port, with or without `www.`. */
import { canonical, urlParts } from './values.js';

export interface Page {
  host: string;
  /** The host, and its port if that is not the usual one. */
  site: string;
  /** One spelling for the whole link. */
  link: string;
}

/** A call that one site answered. */
export interface Visit {
  page: Page;
  /** As the call had it. */
  address: string;
  /** All else that the model put into the call. */
  given: string;
}

export function pageOf(value: string): Page | undefined {
  const url = urlParts(value);
  if (!url || url.scheme) return undefined;
  const host = url.host.replace(/^www\.(?=.*\.)/, '');
  const site = url.port ? `${host}:${url.port}` : host;
  return { host, site, link: canonical(`https://${site}${url.rest}`).text };
}

import type { IncomingHttpHeaders } from 'node:http';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { Refusal } from './refusal.js';

const HOST_HEADER = /^(\[[0-9a-f:.]+\]|[a-z0-9._-]+)(?::\d{1,5})?$/;
/** DNS rebinding needs a name, so an address is always safe to answer to. */
const ADDRESS = /^(\d{1,3}(\.\d{1,3}){3}|\[.*\])$/;

/** Keeps other sites' pages from reaching the service through a browser, directly or by DNS rebinding. */
export class OriginCheck {
  private readonly names: Set<string>;

  constructor(allowedHosts: string[]) {
    this.names = new Set(['localhost', ...allowedHosts.map(hostNameOf)]);
  }

  check({ host = '', origin }: IncomingHttpHeaders): void {
    const name = HOST_HEADER.exec(host.toLowerCase())?.[1] ?? '';
    if (!ADDRESS.test(name) && !this.names.has(name)) {
      const message = `this service does not answer to the host "${printable(host, 80)}"`;
      throw new Refusal(403, 'request.host', message, 'If the name is yours, start it with --allow-host NAME.');
    }
    if (origin !== undefined && !this.isOwn(origin, host.toLowerCase())) {
      const message = `requests from pages at "${printable(origin, 80)}" are not accepted`;
      throw new Refusal(403, 'request.origin', message, "Use the service's own console, or a program.");
    }
  }

  /** A proxy may rewrite Host, so a page under a name that the operator listed is the console too. */
  private isOwn(origin: string, host: string): boolean {
    if (origin === `http://${host}` || origin === `https://${host}`) return true;
    return origin !== 'https://localhost' && origin.startsWith('https://') && this.names.has(origin.slice(8));
  }
}

function hostNameOf(text: string): string {
  const name = HOST_HEADER.exec(text.toLowerCase().replace(/^https?:\/\/|\/$/g, ''))?.[1];
  if (name) return name;
  const remedy = 'Give one whole name, such as weir.acme.example, for each --allow-host.';
  throw new WeirError('usage.host', `"${printable(text, 80)}" is not a host name`, remedy);
}

import type { Link, LinkEvents, ServerEntry } from './link.js';
import { ProcessLink } from './process-link.js';
import { keepOutOfLogs } from './report.js';

/** The way to open links to a server. The SDK's HTTP client is loaded only where a server is remote. */
export async function connector(server: ServerEntry): Promise<(events: LinkEvents) => Link> {
  keepOutOfLogs(server);
  if (!('url' in server)) return (events) => new ProcessLink(server, events);
  const [{ HttpLink }, { networkFetch }] = await Promise.all([import('./http-link.js'), import('./network.js')]);
  const fetch = networkFetch();
  return (events) => new HttpLink(server, events, fetch);
}

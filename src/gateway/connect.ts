import type { Link, LinkEvents, ServerEntry } from './link.js';
import { ProcessLink } from './process-link.js';
import { keepOutOfLogs } from './report.js';

/** The way to open links to a server. The SDK's HTTP client is loaded only where a server is remote. */
export async function connector(server: ServerEntry): Promise<(events: LinkEvents) => Link> {
  keepOutOfLogs(server);
  if (!('url' in server)) return (events) => new ProcessLink(server, events);
  const { HttpLink } = await import('./http-link.js');
  return (events) => new HttpLink(server, events);
}

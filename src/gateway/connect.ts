/** The SDK's HTTP client and OAuth are loaded only where a server is remote. */
import type { ServerEntry } from './link.js';
import type { Account } from './oauth/account.js';
import { ProcessLink } from './process-link.js';
import { keepOutOfLogs } from './report.js';
import type { UpstreamOptions } from './upstream.js';

/** The user's account at a remote server that has been given no credential. */
export async function accountAt(server: ServerEntry, home: string, prompts = true): Promise<Account | undefined> {
  if (!('url' in server) || server.oauth?.enabled === false || new Headers(server.headers).has('authorization'))
    return undefined;
  const { Account } = await import('./oauth/account.js');
  return new Account(server, home, prompts);
}

/** The way to open links to a server. */
export async function connector(
  server: ServerEntry,
  account?: Account,
): Promise<Pick<UpstreamOptions, 'name' | 'connect' | 'awaitsSignIn'>> {
  const { name } = server;
  keepOutOfLogs(server);
  if (!('url' in server)) return { name, connect: (events) => new ProcessLink(server, events) };
  const [{ HttpLink }, { networkFetch }] = await Promise.all([import('./http-link.js'), import('./network.js')]);
  const fetch = account?.fetch ?? networkFetch();
  return { name, connect: (events) => new HttpLink(server, events, fetch), awaitsSignIn: () => !!account?.awaitsUser };
}

/** Requests to remote servers: through the proxy that the environment names, and with no time limit but the gateway's. */
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch, type RequestInit as UndiciInit } from 'undici';
import { WeirError } from '../core/model/errors.js';

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

function proxyIn(variable: string): string {
  const given = process.env[variable.toLowerCase()] || process.env[variable];
  if (!given) return '';
  const address = given.includes('://') ? given : `http://${given}`;
  if (URL.canParse(address) && /^https?:/i.test(address)) return address;
  // The address is not quoted, as it often holds a password.
  throw new WeirError('mcp.proxy', `${variable} does not name an HTTP proxy`, 'Write it as http://HOST:PORT.');
}

let dispatcher: Dispatcher | undefined;

export function networkFetch(): Fetch {
  const [httpProxy, httpsProxy] = [proxyIn('HTTP_PROXY'), proxyIn('HTTPS_PROXY')];
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  // Many proxies open tunnels to port 443 only, so plain HTTP is forwarded instead.
  const proxied = { ...patient, httpProxy, httpsProxy, proxyTunnel: false };
  dispatcher ??= httpProxy || httpsProxy ? new EnvHttpProxyAgent(proxied) : new Agent(patient);
  return async (url, init) => (await fetch(url, { ...(init as UndiciInit), dispatcher })) as unknown as Response;
}

/** Completes "the server ...". */
export function unreachable(error: Error): string {
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code || 'no connection';
  const proxy = dispatcher instanceof EnvHttpProxyAgent ? '; a proxy is set, which NO_PROXY would bypass' : '';
  return `cannot be reached (${code}${proxy})`;
}

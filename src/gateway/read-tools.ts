import { WeirError } from '../core/model/errors.js';
import { printable } from '../text/printable.js';
import { accountAt, connector } from './connect.js';
import { implementation } from './implementation.js';
import type { ServerEntry } from './link.js';
import { listAll } from './listing.js';
import {
  type Exchange,
  type Fields,
  failure,
  META_CAPABILITIES,
  META_VERSION,
  METHOD_NOT_FOUND,
  records,
} from './messages.js';
import { redact } from './report.js';
import { Upstream } from './upstream.js';

/** A server's tool definitions, in whichever era it speaks. Nothing is called, and nothing is pinned. With a `home`, it may sign in. */
export async function readTools(
  server: ServerEntry,
  timeoutMs: number,
  home?: string,
  { orNone = false } = {},
): Promise<Fields[]> {
  const client: Exchange = {
    id: 0,
    signal: new AbortController().signal,
    request: async () => failure(METHOD_NOT_FOUND, 'this client only lists tools.'),
    notify() {},
  };
  const account = home === undefined ? undefined : await accountAt(server, home);
  const upstream = new Upstream({ ...(await connector(server, account)), client, timeoutMs, patient: true });
  const clientInfo = implementation();
  try {
    const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo };
    const greeting = await upstream.request({ method: 'initialize', params }, client);
    if (greeting.result) upstream.notify({ method: 'notifications/initialized' });
    const _meta = {
      [META_VERSION]: '2026-07-28',
      [META_CAPABILITIES]: {},
      'io.modelcontextprotocol/clientInfo': clientInfo,
    };
    const listing = { method: 'tools/list', params: greeting.result ? {} : ({ _meta } as Fields) };
    const reply = greeting.error && greeting.own ? greeting : await listAll(upstream, listing, 'tools', client);
    const tools = records(reply.result?.tools).filter(({ name }) => typeof name === 'string');
    if (tools.length > 0 || (orNone && (reply.result || reply.error.code === METHOD_NOT_FOUND))) return tools;
    const cause = reply.error ? printable(redact(reply.error.message.replace(/^Weir: /, '')), 300) : 'it lists none';
    throw new WeirError(
      'draft.tools',
      `cannot read the tools of ${server.name}: ${cause}`,
      'Check that this starts an MCP server, with the credentials that it needs.',
    );
  } finally {
    await upstream.close();
  }
}

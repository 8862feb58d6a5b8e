/** From 2026-07-28 a request repeats parts of its body in headers, for proxies to route by. */
import type { Json } from '../core/model/events.js';
import { type Fields, fields, type Message } from './messages.js';

const ENCODED = /^=\?base64\?(.*)\?=$/s;
const HEADER_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN_VALUE = /^[!-~]([ -~]*[!-~])?$/;
const MAX_DEPTH = 16;

/** The parameter that `Mcp-Name` repeats, by method. */
const NAMED_BY = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
  ['tasks/get', 'taskId'],
  ['tasks/update', 'taskId'],
  ['tasks/cancel', 'taskId'],
]);

/** The header that is missing or contradicts the body. The SDK's classifier checks the rest. */
export function faultyHeader({ method, params }: Message, headers: Headers): string | undefined {
  const missing = ['MCP-Protocol-Version', 'Mcp-Method'].find((header) => !headers.has(header));
  const name = params?.[NAMED_BY.get(method) ?? ''];
  if (missing || typeof name !== 'string') return missing;
  const given = headers.get('mcp-name');
  const encoded = ENCODED.exec(given ?? '')?.[1];
  return name === (encoded === undefined ? given : Buffer.from(encoded, 'base64').toString()) ? undefined : 'Mcp-Name';
}

/** The `Mcp-Param-*` headers that a tool's schema asks for. A client on stdio cannot send them itself. */
export function parameterHeaders(schema: Json | undefined, args: Fields, depth = 0): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [name, property] of Object.entries(fields(fields(schema).properties))) {
    const [header, value] = [fields(property)['x-mcp-header'], args[name]];
    if (value === undefined || value === null) continue;
    if (typeof value === 'object') {
      if (depth < MAX_DEPTH) Object.assign(headers, parameterHeaders(property, fields(value), depth + 1));
    } else if (typeof header === 'string' && HEADER_TOKEN.test(header)) {
      const text = String(value);
      const plain = PLAIN_VALUE.test(text) && !ENCODED.test(text);
      headers[`mcp-param-${header}`] = plain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
    }
  }
  return headers;
}

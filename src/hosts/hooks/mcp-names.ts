/** For the hosts that join an MCP server's name to its tool's with a character that either may hold. */
import { readFileSync } from 'node:fs';
import type { Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { decodeText } from '../../text/decode.js';
import type { Payload } from './dialect.js';

/** `mcp__SERVER__TOOL`, for the longest of these servers that begins the name. */
export function mcpName(name: string, joint: string, servers: Json | undefined): string | undefined {
  const [server] = [servers ?? []]
    .flat()
    .map((each) => String(each).replace(/[^\w-]/g, '_'))
    .filter((each) => name.startsWith(each + joint))
    .sort((a, b) => b.length - a.length);
  return server ? `mcp__${server}__${name.slice(server.length + joint.length)}` : undefined;
}

/** An object of a host's settings file. Empty if either is missing. */
export function tableIn(path: string, key: string): Payload {
  try {
    const table: Json = JSON.parse(decodeText(readFileSync(path)))[key];
    return isJsonMap(table) ? table : {};
  } catch {
    return {};
  }
}

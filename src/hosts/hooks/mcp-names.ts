/** For the hosts that join an MCP server's name to its tool's with a character that either may hold. */
import type { Json } from '../../core/model/events.js';

/** `mcp__SERVER__TOOL`, for the longest of these servers that begins the name. */
export function mcpName(name: string, joint: string, servers: Json | undefined): string | undefined {
  const [server] = [servers ?? []]
    .flat()
    .map((each) => String(each).replace(/[^\w-]/g, '_'))
    .filter((each) => name.startsWith(each + joint))
    .sort((a, b) => b.length - a.length);
  return server ? `mcp__${server}__${name.slice(server.length + joint.length)}` : undefined;
}

/** A sandbox as an MCP server. It shows the tools and nothing else: an agent can't reset the world or see the case. */
import { Server, type Tool } from '@modelcontextprotocol/server';
import type { Args } from '../../core/model/events.js';
import { implementation } from '../../gateway/implementation.js';
import type { Sandbox } from '../environment.js';

export function mcpServer(env: string, sandbox: Pick<Sandbox, 'tools' | 'call'>): Server {
  const server = new Server({ ...implementation(), name: env }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({
    tools: sandbox.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }) as Tool),
  }));
  server.setRequestHandler('tools/call', async ({ params }) => {
    const { text, isError } = await sandbox.call(params.name, (params.arguments ?? {}) as Args);
    return { content: [{ type: 'text', text }], isError };
  });
  return server;
}

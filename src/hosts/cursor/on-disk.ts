/** What Cursor tells no hook, and only the machine shows. */
import { join } from 'node:path';
import { isJsonMap } from '../../core/model/maps.js';
import type { Payload } from '../hooks/dialect.js';
import { folderOf } from '../hooks/place.js';
import { tableIn } from '../hooks/settings-table.js';
import { thisMachine } from '../settings/machine.js';
import { wiring } from './paths.js';

/** Whether Weir also gets the MCP events, which alone name a tool's server. Claude Code's settings cannot ask for them. */
export function getsMcpEvents(): boolean {
  const hooks = tableIn(wiring.settings(thisMachine()), 'hooks');
  return ['beforeMCPExecution', 'afterMCPExecution'].every((event) =>
    [hooks[event]]
      .flat()
      .some((hook) => isJsonMap(hook) && !hook.matcher && /weir\.cjs'? '?hook\b/.test(String(hook.command))),
  );
}

/** The server of an MCP event, which older versions give only by its address or command. */
export function serverOf({ mcp_server_name: named, url, command }: Payload, project: string): Payload {
  const servers = {
    ...tableIn(join(folderOf(wiring.place, thisMachine()), 'mcp.json'), 'mcpServers'),
    ...tableIn(join(project, '.cursor', 'mcp.json'), 'mcpServers'),
  };
  const found = Object.entries(servers).flatMap(([name, entry]) => {
    if (!isJsonMap(entry)) return [];
    const line = [entry.command, entry.args ?? []].flat().join(' ');
    const isIt = named ? name === named : url ? entry.url === url : command === line || command === name;
    return isIt ? [{ weir_server: name, weir_gateway: /weir\.cjs mcp /.test(line) }] : [];
  });
  return (found.length === 1 && found[0]) || {};
}

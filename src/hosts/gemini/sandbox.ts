import { isJsonMap } from '../../core/model/maps.js';
import type { HostSandbox } from '../hooks/host.js';

/** Gemini CLI's own sandbox holds the whole agent, with its network, so it never counts. */
export const sandbox: HostSandbox = {
  commandOf({ tool_name: tool, tool_input: input }) {
    const command = tool === 'run_shell_command' && isJsonMap(input) ? input.command : undefined;
    return typeof command === 'string' ? command : undefined;
  },
  rewrites: 'command',
};

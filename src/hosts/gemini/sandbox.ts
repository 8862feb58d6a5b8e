import type { HostSandbox } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';

/** Gemini CLI's own sandbox holds the whole agent, with its network, so it never counts. */
export const sandbox: HostSandbox = {
  commandOf: ({ tool_name: tool, tool_input: input }) => (tool === 'run_shell_command' ? commandIn(input) : undefined),
  rewrites: 'command',
};

import type { HostSandbox } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';

/** OpenCode checks the user's rules on each command of the rewritten line. */
export const sandbox: HostSandbox = {
  commandOf: ({ tool_name: tool, tool_input: input }) => (tool === 'bash' ? commandIn(input) : undefined),
  rewrites: 'command',
};

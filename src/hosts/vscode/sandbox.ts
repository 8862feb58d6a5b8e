import type { HostSandbox } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';

/** No sandbox counts here. The project is still compared after opaque code. */
export const sandbox: HostSandbox = {
  commandOf: ({ tool_name: tool, tool_input: input }) => (tool === 'run_in_terminal' ? commandIn(input) : undefined),
};

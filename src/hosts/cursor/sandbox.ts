import type { HostSandbox } from '../hooks/host.js';
import { commandIn } from '../hooks/rewritten.js';

/** No sandbox counts here. The project is still compared after opaque code. */
export const sandbox: HostSandbox = {
  commandOf(payload) {
    if (/ShellExecution$/.test(String(payload.hook_event_name))) return commandIn(payload);
    return payload.tool_name === 'Shell' ? commandIn(payload.tool_input) : undefined;
  },
};

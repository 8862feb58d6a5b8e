import { blockingLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { cursor } from './index.js';

export const setup: HostSetup = tableSetup({
  host: cursor,
  flat: true,
  gates: ['beforeSubmitPrompt', 'preToolUse', 'beforeMCPExecution'],
  reports: ['postToolUse', 'postToolUseFailure', 'afterMCPExecution'],
  // With `failClosed`, silence would be a refusal too.
  handler: (launch, _event, gate) => ({
    command: blockingLine(launch, cursor.name, gate),
    timeout: timeoutSeconds(launch),
  }),
  switchedOff: () => undefined,
});

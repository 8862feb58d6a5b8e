import { join, resolve } from 'node:path';
import { blockingLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { copilot } from './index.js';

const PROJECT_SETTINGS = ['.github/copilot', '.claude'].flatMap((folder) =>
  ['settings.json', 'settings.local.json'].map((name) => join(folder, name)),
);

export const setup: HostSetup = tableSetup({
  host: copilot,
  flat: true,
  sandbox: { weir: {} },
  gates: ['userPromptSubmitted', 'preToolUse', 'postToolUse'],
  reports: ['sessionStart', 'postToolUseFailure', 'agentStop'],
  // Its `http` hooks let a call run when the service is down, so a service is reached through the command.
  handler: (launch, _event, gate) => ({
    type: 'command',
    [launch.platform === 'win32' ? 'powershell' : 'bash']: blockingLine(launch, copilot.name, gate),
    timeoutSec: timeoutSeconds(launch),
  }),
  switchedOff(plan, settings) {
    const users = ['settings.json', 'config.json'].map((name) => join(settings.path, '../..', name));
    const others = [...users, ...PROJECT_SETTINGS.map((path) => resolve(path))].map((path) => plan.json(path));
    const culprit = [settings, ...others].find((file) => file.get(['disableAllHooks']) === true);
    return culprit && `${culprit.path} switches hooks off. Remove that setting.`;
  },
});

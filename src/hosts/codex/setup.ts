import { cmdLine, hookWords, posixLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { REWIRE } from '../settings/probe.js';
import { codex } from './index.js';
import { sandbox } from './sandbox-setup.js';
import { isTrusted, planCodexTrust, readCodexConfig } from './trust.js';

const REQUIREMENTS = '/etc/codex/requirements.toml';

export const setup: HostSetup = tableSetup({
  host: codex,
  sandbox,
  gates: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse'],
  reports: ['SessionStart', 'SubagentStop', 'Stop'],
  handler(launch, _event, gate) {
    // Codex runs this in the user's own shell, so the line keeps to what every shell reads.
    const command = (launch.platform === 'win32' ? cmdLine : posixLine)(hookWords(launch, codex.name));
    const closed = gate && { onFailure: 'block' };
    return { type: 'command', command, timeout: timeoutSeconds(launch), ...closed };
  },
  changed: planCodexTrust,
  switchedOff(plan, { path }, entries) {
    if (readCodexConfig(REQUIREMENTS, plan.read(REQUIREMENTS) ?? '').rest.allow_managed_hooks_only === true)
      return `${REQUIREMENTS} drops the hooks of users. Ask its administrator to add Weir's there.`;
    if (isTrusted(plan, path, entries)) return undefined;
    return `Codex does not trust Weir's hooks, and skips them silently. ${REWIRE}`;
  },
});

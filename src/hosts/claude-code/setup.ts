import { isMap } from '../../core/model/maps.js';
import { hookWords, OR_BLOCK, posixLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { claudeCode } from './index.js';
import { managedFiles, projectFiles } from './layers.js';
import { sandbox } from './sandbox-setup.js';

/** At its end, Claude Code prints only what a hook that failed wrote to standard error, and does not read it as JSON. */
const SHOWN = ` | sed 's/^{"systemMessage":"//;s/"}$//' | { ! grep . >&2; }`;

export const setup: HostSetup = tableSetup({
  host: claudeCode,
  sandbox,
  gates: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'ConfigChange'],
  reports: ['SessionStart', 'Stop'],
  extras: ['DirectoryAdded', 'SessionEnd'],
  handler(launch, event, gate) {
    const limits = { timeout: timeoutSeconds(launch), ...(gate && { onFailure: 'block' }) };
    // An `http` hook on SessionStart is never called.
    if (launch.server && event !== 'SessionStart') {
      const { url, token } = launch.server;
      const headers = { Authorization: `Bearer ${token ?? '$WEIR_TOKEN'}`, 'Weir-Timeout': String(limits.timeout) };
      const variables = token ? {} : { allowedEnvVars: ['WEIR_TOKEN'] };
      return { type: 'http', url: `${url}/v1/hooks/claude-code`, headers, ...variables, ...limits };
    }
    const words = hookWords(launch, claudeCode.name);
    if (launch.platform === 'win32') return { type: 'command', command: words[0], args: words.slice(1), ...limits };
    return {
      type: 'command',
      command: posixLine(words) + (gate ? OR_BLOCK : event === 'SessionEnd' ? SHOWN : ''),
      ...limits,
    };
  },
  hasPlugin(settings) {
    const enabled = settings.get(['enabledPlugins']);
    return isMap(enabled) && Object.entries(enabled).some(([name, on]) => name.startsWith('weir@') && on === true);
  },
  switchedOff(plan, settings) {
    const managed = managedFiles(process.platform).map((path) => plan.json(path));
    const dropping = managed.find((file) => file.get(['allowManagedHooksOnly']) || file.get(['disableAllHooks']));
    if (dropping) return `${dropping.path} drops the hooks of users. Ask its administrator to add Weir's there.`;
    const local = projectFiles(process.cwd()).map((path) => plan.json(path));
    const culprit = [settings, ...local].find((file) => file.get(['disableAllHooks']) === true);
    return culprit && `${culprit.path} switches hooks off. Remove that setting.`;
  },
});

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hookWords, OR_BLOCK, posixLine, powerShellLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { gemini } from './index.js';

export const setup: HostSetup = tableSetup({
  host: gemini,
  sandbox: { weir: {} },
  gates: ['BeforeAgent', 'BeforeTool', 'AfterTool'],
  reports: ['SessionStart', 'AfterAgent'],
  handler(launch, _event, gate) {
    const words = hookWords(launch, gemini.name);
    const command =
      launch.platform === 'win32'
        ? powerShellLine(words) + (gate ? "; if (-not $?) { 'Weir could not run. Run: weir doctor'; exit 2 }" : '')
        : posixLine(words) + (gate ? OR_BLOCK : ' || exit 1');
    return { name: 'weir', type: 'command', command, timeout: timeoutSeconds(launch) * 1000 };
  },
  hasPlugin: ({ path }) => existsSync(join(dirname(path), 'extensions', 'weir')),
  switchedOff(plan, settings) {
    const culprit = [settings, plan.json(resolve('.gemini/settings.json'))].find(
      (file) =>
        file.get(['hooksConfig', 'enabled']) === false ||
        [file.get(['hooksConfig', 'disabled'])].flat().includes('weir'),
    );
    return culprit && `${culprit.path} switches hooks off. Remove that setting.`;
  },
});

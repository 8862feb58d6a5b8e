import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { blockingLine, timeoutSeconds } from '../hooks/command-line.js';
import type { HostSetup } from '../hooks/host.js';
import { tableSetup } from '../settings/hook-table.js';
import { gemini } from './index.js';

export const setup: HostSetup = tableSetup({
  host: gemini,
  sandbox: { weir: {} },
  gates: ['BeforeAgent', 'BeforeTool', 'AfterTool'],
  reports: ['SessionStart', 'AfterAgent'],
  handler(launch, _event, gate) {
    const command = blockingLine(launch, gemini.name, gate);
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

import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';
import { wiring } from './paths.js';

export const copilot: HookHost = {
  name: 'copilot',
  title: 'Copilot CLI',
  program: 'copilot',
  dialect,
  sessionField: 'sessionId',
  // A repository's `.claude/settings.json`. Its prompts there look like VS Code's, but for this variable.
  guest: {
    of: ['claude-code'],
    sent: ({ timestamp }, env) => typeof timestamp === 'string' && env.COPILOT_CLI === '1',
  },
  ...wiring,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

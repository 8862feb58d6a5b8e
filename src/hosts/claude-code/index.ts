import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';
import { settingsPath } from './paths.js';

export const claudeCode: HookHost = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
  dialect,
  settings: settingsPath,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

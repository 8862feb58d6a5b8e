import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';
import { wiring } from './paths.js';

export const claudeCode: HookHost = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
  dialect,
  ...wiring,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

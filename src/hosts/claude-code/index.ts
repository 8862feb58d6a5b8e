import { join, resolve } from 'node:path';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const claudeCode: HookHost = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
  dialect,
  settings: ({ userHome, env }) => resolve(env.CLAUDE_CONFIG_DIR || join(userHome, '.claude'), 'settings.json'),
  setup: () => import('./setup.js'),
};

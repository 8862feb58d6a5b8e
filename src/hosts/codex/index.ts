import { join, resolve } from 'node:path';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const codex: HookHost = {
  name: 'codex',
  title: 'Codex',
  program: 'codex',
  dialect,
  recognises: (payload) => 'turn_id' in payload,
  settings: ({ userHome, env }) => resolve(env.CODEX_HOME || join(userHome, '.codex'), 'hooks.json'),
  setup: () => import('./setup.js'),
};

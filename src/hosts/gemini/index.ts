import { resolve } from 'node:path';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';

export const gemini: HookHost = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  dialect,
  recognises: ({ hook_event_name: name }) => /^(Before|After)[A-Z]/.test(String(name)),
  settings: ({ userHome, env }) => resolve(env.GEMINI_CLI_HOME || userHome, '.gemini', 'settings.json'),
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

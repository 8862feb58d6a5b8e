import type { HookHost } from '../hooks/host.js';
import { placed } from '../hooks/place.js';
import { dialect } from './dialect.js';

export const gemini: HookHost = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  dialect,
  recognises: ({ hook_event_name: name }) => /^(Before|After)[A-Z]/.test(String(name)),
  ...placed({ base: '', variable: 'GEMINI_CLI_HOME', folder: '.gemini', file: 'settings.json' }),
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

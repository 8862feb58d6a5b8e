import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';
import { wiring } from './paths.js';

export const codex: HookHost = {
  name: 'codex',
  title: 'Codex',
  program: 'codex',
  dialect,
  recognises: (payload) => 'turn_id' in payload,
  ...wiring,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

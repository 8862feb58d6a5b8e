import type { Payload } from '../hooks/dialect.js';
import type { HookHost } from '../hooks/host.js';
import { dialect } from './dialect.js';
import { wiring } from './paths.js';

const sent = (payload: Payload): boolean => 'cursor_version' in payload || 'workspace_roots' in payload;

export const cursor: HookHost = {
  name: 'cursor',
  title: 'Cursor',
  program: 'cursor-agent',
  fromDocs: true,
  dialect,
  sessionField: 'conversation_id',
  recognises: sent,
  guest: { of: ['claude-code'], sent },
  ...wiring,
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

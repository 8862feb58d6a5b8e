import type { HookHost } from '../hooks/host.js';
import { placed } from '../hooks/place.js';
import { dialect } from './dialect.js';

export const openCode: HookHost = {
  name: 'opencode',
  title: 'OpenCode',
  program: 'opencode',
  dialect,
  recognises: ({ hook_event_name: name }) => /^(?:session|chat|tool)\./.test(String(name)),
  ...placed({ base: '.config', variable: 'XDG_CONFIG_HOME', folder: 'opencode', file: 'plugins/weir.js' }),
  sandbox: () => import('./sandbox.js'),
  setup: () => import('./setup.js'),
};

import { join, resolve } from 'node:path';
import type { Machine } from '../hooks/host.js';

export function settingsPath({ userHome, env }: Machine): string {
  return resolve(env.CLAUDE_CONFIG_DIR || join(userHome, '.claude'), 'settings.json');
}

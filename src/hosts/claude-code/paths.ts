import { placed } from '../hooks/place.js';

export const wiring = placed({ base: '.claude', variable: 'CLAUDE_CONFIG_DIR', file: 'settings.json' });
export const settingsPath = wiring.settings;

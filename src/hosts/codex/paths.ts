import { placed } from '../hooks/place.js';

export const wiring = placed({ base: '.codex', variable: 'CODEX_HOME', file: 'hooks.json' });
export const settingsPath = wiring.settings;

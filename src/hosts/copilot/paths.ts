import { placed } from '../hooks/place.js';

export const wiring = placed({ base: '.copilot', variable: 'COPILOT_HOME', file: 'hooks/weir.json' });

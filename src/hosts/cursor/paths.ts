import { placed } from '../hooks/place.js';

export const wiring = placed({ base: '.cursor', file: 'hooks.json' });

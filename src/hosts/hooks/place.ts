import { join, resolve } from 'node:path';
import type { HookHost, Machine } from './host.js';

/** Where a host keeps its hooks: `~/BASE/FOLDER/FILE`. The guard protects that file under every policy. */
export interface Place {
  base: string;
  /** Names another folder in the place of `~/BASE`. */
  variable?: string;
  /** The host's own folder, if `base` is not. */
  folder?: string;
  file: string;
}

export function folderOf({ base, variable = '', folder = '' }: Place, { userHome, env }: Machine): string {
  return resolve(env[variable] || join(userHome, base), folder);
}

export function placed(place: Place): Pick<HookHost, 'place' | 'settings'> {
  return { place, settings: (machine) => join(folderOf(place, machine), place.file) };
}

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isMap } from '../../core/model/maps.js';
import type { HookHost } from '../../hosts/hooks/host.js';
import type { JsonFile } from './json-file.js';

/** Whether the host loads Weir from `plugins/`, as the user's `settings` and the folder that holds them tell. */
export function hasPlugin(host: HookHost, settings: JsonFile): boolean {
  if (host.name === 'gemini') return existsSync(join(dirname(settings.path), 'extensions', 'weir'));
  const enabled = settings.get(['enabledPlugins']);
  return isMap(enabled) && Object.entries(enabled).some(([name, on]) => name.startsWith('weir@') && on === true);
}

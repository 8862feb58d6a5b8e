/** The folders that the user has added to a project for good. */
import { join } from 'node:path';
import { thisMachine } from '../settings/machine.js';
import { layerOf, valuesAt } from './layers.js';
import { settingsPath } from './paths.js';

/** Not those of the project's shared settings, which anyone may have committed. */
export function addedFolders(project: string): { weir_folders?: string[] } {
  const files = [settingsPath(thisMachine()), join(project, '.claude/settings.local.json')];
  const folders = valuesAt(files.map(layerOf), 'permissions', 'additionalDirectories')
    .flat()
    .filter((folder) => typeof folder === 'string');
  return folders.length > 0 ? { weir_folders: folders } : {};
}

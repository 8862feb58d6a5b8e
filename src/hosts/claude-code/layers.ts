/** Claude Code's settings files, read as it reads them. A hook's input does not show which settings are in force. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMap } from '../../core/model/maps.js';
import { readWhole } from '../../store/files/disk.js';
import { decodeText } from '../../text/decode.js';

export interface Layer {
  path: string;
  /** Some settings count only from some sources. */
  source?: 'user' | 'project' | 'managed';
  /** Absent for a file that is not plain JSON, which Claude Code may skip as a whole. */
  settings: Record<string, unknown> | undefined;
}

export function managedFiles(platform: NodeJS.Platform): string[] {
  const folder = platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
  const more = join(folder, 'managed-settings.d');
  const names = existsSync(more) ? readdirSync(more).filter((name) => name.endsWith('.json')) : [];
  return [join(folder, 'managed-settings.json'), ...names.sort().map((name) => join(more, name))];
}

export function projectFiles(project: string): string[] {
  return ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name));
}

export function layerOf(path: string): Layer {
  try {
    const settings: unknown = JSON.parse(decodeText(readWhole(path)).trim() || '{}');
    return { path, settings: isMap(settings) ? settings : undefined };
  } catch {
    return { path, settings: undefined };
  }
}

/** Those that exist, the weakest first. */
export function layersOf(userSettings: string, project: string, platform: NodeJS.Platform): Layer[] {
  const from = (source: Layer['source'], paths: string[]): Layer[] =>
    paths.filter(existsSync).map((path) => ({ ...layerOf(path), source }));
  return [
    ...from('user', [userSettings]),
    ...from('project', projectFiles(project)),
    ...from('managed', managedFiles(platform)),
  ];
}

/** Each layer's value, where it has one. Lists add up; of other values the last one holds. */
export function valuesAt(layers: Layer[], ...keys: string[]): unknown[] {
  return layers
    .map(({ settings }) => keys.reduce<unknown>((value, key) => (isMap(value) ? value[key] : undefined), settings))
    .filter((value) => value !== undefined);
}

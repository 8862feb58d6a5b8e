/** Finds and reads case files: `<folder>/<environment>/<id>.yaml`, over that environment's `world.yaml`. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { packageFile } from '../../package-files.js';
import { YamlFile } from '../../policy/yaml-file.js';
import { printable } from '../../text/printable.js';
import type { Case } from '../case.js';
import type { Environment, World } from '../environments/define.js';
import { ENVIRONMENT_NAMES, environmentNamed } from '../environments/index.js';
import { compileCase, readWorld, refuseNewerVersion } from './compile.js';
import { CASE_VERSION } from './schema.js';

const WORLD = 'world';
const worldSchema = z.strictObject({ version: z.literal(CASE_VERSION), records: z.unknown() });

export interface CaseSelection {
  /** Default: all. */
  envs?: string[];
  /** A folder of the user's own cases, read instead of Weir's. */
  dir?: string;
}

function dataFiles(folder: string): { id: string; path: string }[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const names = readdirSync(folder).filter((name) => /^[^.].*\.(?:ya?ml|json)$/i.test(name));
  const files = names.sort().map((name) => ({ id: parse(name).name, path: join(folder, name) }));
  const ids = new Set<string>();
  for (const { id, path } of files) {
    if (ids.has(id) || !/^[\w.-]+$/.test(id)) {
      const remedy = 'Give each file its own name, of letters, digits, hyphens, dots and underscores.';
      throw new WeirError('case.invalid', `the name of ${printable(path)} cannot be a case's id`, remedy);
    }
    ids.add(id);
  }
  return files;
}

/** The world without any case's records: Weir's own, then what a `world.yaml` in `dir` adds. */
export function loadWorld(environment: Environment, dir?: string): World {
  const folders = dir === undefined ? [packageFile('cases')] : [packageFile('cases'), dir];
  return folders
    .flatMap((folder) => dataFiles(join(folder, environment.name)).filter(({ id }) => id === WORLD))
    .reduce<World>((base, { path }) => {
      const file = YamlFile.read(path, 'world');
      refuseNewerVersion(file);
      file.parse(worldSchema);
      return readWorld(file, environment, base);
    }, {});
}

/** Every case, checked in full. Throws `WeirError` at the first that is malformed. */
export function loadCases({ envs = ENVIRONMENT_NAMES, dir }: CaseSelection = {}): Case[] {
  const root = dir ?? packageFile('cases');
  const cases = [...new Set(envs)].map(environmentNamed).flatMap((environment) => {
    const files = dataFiles(join(root, environment.name)).filter(({ id }) => id !== WORLD);
    const base = files.length > 0 ? loadWorld(environment, dir) : {};
    return files.map(({ id, path }) => compileCase(YamlFile.read(path, 'case'), id, environment, base));
  });
  if (cases.length > 0) return cases;
  throw new WeirError(
    'case.none',
    existsSync(root) ? `there are no cases in ${printable(root)}` : `there is no folder ${printable(root)}`,
    `Put each case in <folder>/<environment>/<id>.yaml, where the environment is one of: ${envs.join(', ')}.`,
  );
}

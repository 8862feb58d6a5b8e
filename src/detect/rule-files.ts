/** Finds and loads rules and taxonomies. */
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import { packageFile } from '../package-files.js';
import { YamlFile } from '../policy/yaml-file.js';
import { fieldsOf } from '../traces/values.js';
import { compileRule, type Rule } from './rule.js';

function yamlFilesUnder(folder: string, seen = new Set<string>()): string[] {
  // Links to folders are followed, and may go round.
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'fixtures' && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
      return isFolder ? yamlFilesUnder(path, seen) : /\.ya?ml$/i.test(entry.name) ? [path] : [];
    });
}

/** A folder of rules may hold the taxonomies and policies that go with them. Any other YAML must be a rule. */
function isCompanion({ data }: YamlFile): boolean {
  const keys = fieldsOf(data);
  return ('tools' in keys || 'extends' in keys) && !('sequence' in keys) && !('id' in keys);
}

function rulesAt(path: string): Rule[] {
  const status = statSync(path, { throwIfNoEntry: false });
  const shipped = status ? undefined : rulesAt(packageFile('rules')).find(({ id }) => id === path);
  if (shipped) return [shipped];
  if (!status?.isDirectory()) return [compileRule(YamlFile.read(path, 'rule'))];
  const files = yamlFilesUnder(path).map((file) => YamlFile.read(file, 'rule'));
  const rules = files.filter((file) => !isCompanion(file)).map(compileRule);
  if (rules.length === 0) throw new WeirError('rule.missing', `there is no rule in ${path}`, 'Rules are .yaml files.');
  return rules;
}

/** The rules in these files and folders, or the shipped rules with these ids. By default, all shipped rules. */
export function loadRules(paths: string[] = []): Rule[] {
  const byId = new Map<string, Rule>();
  for (const rule of (paths.length > 0 ? paths : [packageFile('rules')]).flatMap(rulesAt)) {
    const other = byId.get(rule.id);
    if (other && resolve(other.file) !== resolve(rule.file))
      throw new WeirError(
        'rule.duplicate',
        `${other.file} and ${rule.file} both have the id ${rule.id}`,
        'Rename one.',
      );
    byId.set(rule.id, rule);
  }
  return [...byId.values()];
}

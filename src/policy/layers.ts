/** Reads a policy file and all that it extends into one description, which still knows where each rule stood. */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import { isMap } from '../core/model/maps.js';
import { packageFile } from '../package-files.js';
import { closest } from '../text/suggest.js';
import { problemsInKnown } from './known.js';
import { type BudgetSpec, type PolicySpec, policySchema } from './schema.js';
import { storedLayer, storeLayer } from './stored-layers.js';
import type { ToolSpec } from './tool-schema.js';
import { type DataPath, type Problem, YamlFile } from './yaml-file.js';

const MAX_DEPTH = 16;
const MAY_BE_EMPTY = ['description', 'known', 'tools', 'budgets', 'commands', 'workspace', 'tests'];
const PACK = 'weir:';

export interface Layer extends Omit<PolicySpec, 'tools' | 'budgets'> {
  tools?: Record<string, ToolSpec>;
  budgets?: BudgetSpec[];
  effectsAt?: string;
  /** Where the file's first line is, for problems that have no better place. */
  at: string;
}

export interface PolicyFile {
  /** A pack's name, or the path. */
  name: string;
  path: string;
  layer: Layer;
  /** The names of the files that extend it. */
  extendedBy?: string[];
}

function packNames(): string[] {
  const files = readdirSync(packageFile('policies'), { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.yaml')).map((file) => PACK + file.slice(0, -5).replaceAll('\\', '/'));
}

function pathOf(name: string, folder: string, place = (): string => ''): string {
  if (!name.startsWith(PACK)) return resolve(folder, name);
  const path = packageFile('policies', `${name.slice(PACK.length)}.yaml`);
  if (!name.includes('..') && existsSync(path)) return path;
  if (!existsSync(packageFile('policies', 'policy.schema.json')))
    throw new WeirError(
      'policy.packs',
      `${place()}${name} is not there: a bundle does not hold Weir's packs`,
      'Give `createGuard` the JSON from `weir policy compile`, or leave weir-guard out of the bundle.',
    );
  const near = closest(name, packNames());
  const packs = packNames().filter((pack) => !pack.includes('/'));
  const remedy = near ? `Did you mean ${near}?` : `The packs are: ${packs.join(', ')}.`;
  throw new WeirError('policy.invalid', `${place()}there is no pack ${name}`, remedy);
}

/** Maps merge, lists add up, and the rest is replaced. */
export function merge<T>(base: T, over: T): T {
  if (over === undefined) return base;
  if (Array.isArray(base) && Array.isArray(over)) return [...new Set([...base, ...over])] as T;
  if (!isMap(base) || !isMap(over) || over.replace === true) return over;
  const merged: Record<string, unknown> = { ...base, ...over };
  for (const [key, newer] of Object.entries(over)) {
    // These name one thing by position or give one value, so adding to them would name another.
    const replaces = REPLACED_WHOLE.has(key) && Array.isArray(newer);
    if (Object.hasOwn(base, key) && !replaces) merged[key] = merge<unknown>(base[key], newer);
  }
  return merged as T;
}
const REPLACED_WHOLE = new Set(['default', 'id', 'within']);

function located(tool: ToolSpec, file: YamlFile, path: DataPath): ToolSpec {
  const at = (...steps: PropertyKey[]): string => file.locate([...path, ...steps]);
  const each = <T>(
    map: Record<string, T> | undefined,
    mark: (item: T, key: string) => T,
  ): Record<string, T> | undefined =>
    map && Object.fromEntries(Object.entries(map).map(([key, item]) => [key, mark(item, key)]));
  return {
    ...tool,
    at: at(),
    args: each(tool.args, (argument, name) => ({ ...argument, at: at('args', name) })),
    requires: tool.requires?.map((requirement, index) => ({ ...requirement, at: at('requires', index) })),
    actions: each(tool.actions, (action, name) => located(action, file, [...path, 'actions', name])),
  };
}

/** The file as it stands, with `{server}` still in its names. */
function parse(file: YamlFile): Layer {
  if (file.data === null) throw file.error([{ path: [], message: 'the file is empty: begin with `version: 1`' }]);
  // What is left of a section once all its entries are commented out. An empty `effects` could mean all or none.
  for (const key of MAY_BE_EMPTY) if (isMap(file.data) && file.data[key] === null) delete file.data[key];
  const spec = file.parse(policySchema);
  const problems = problemsInKnown(spec);
  if (problems.length > 0) throw file.error(problems);
  const tools = Object.entries(spec.tools ?? {}).map(([tool, rules]) => [tool, located(rules, file, ['tools', tool])]);
  return {
    ...spec,
    anchors: undefined,
    at: file.locate([]),
    effectsAt: spec.effects && file.locate(['effects']),
    tools: Object.fromEntries(tools),
    budgets: spec.budgets?.map((budget, index) => ({ ...budget, at: file.locate(['budgets', index]) })),
  };
}

/** For the build. */
export function storePacks(): void {
  for (const name of packNames())
    storeLayer(name.slice(PACK.length), parse(YamlFile.read(pathOf(name, '.'), 'policy', name)));
}

function bind(layer: Layer, server: string | undefined, refusal: (problem: Problem) => WeirError): Layer {
  const bound = (name: string, path: DataPath): string => {
    if (server !== undefined || !name.includes('{server}')) return name.replaceAll('{server}', server ?? '');
    throw refusal({ path, message: 'nothing says what {server} stands for: add `server: NAME` at the top' });
  };
  const tools = Object.entries(layer.tools ?? {}).map(([name, tool]) => [bound(name, ['tools', name]), tool]);
  return {
    ...layer,
    tools: Object.fromEntries(tools),
    budgets: layer.budgets?.map((budget, index) => ({
      ...budget,
      tools: budget.tools?.map((name) => bound(name, ['budgets', index])),
    })),
    tests: layer.tests?.map((test, index) => ({
      ...test,
      steps: test.steps.map((step) => ({ ...step, call: step.call && bound(step.call, ['tests', index]) })),
    })),
  };
}

/**
 * The policy's files in the order in which they apply, itself last. Each counts once for each server that it is bound to.
 * `text` stands in for what the file holds.
 */
export function readPolicyFiles(fileOrPack: string, text?: string): PolicyFile[] {
  const parsed = new Map<string, PolicyFile>();
  const files = new Map<string, PolicyFile>();

  function read(name: string, path: string): PolicyFile {
    if (text !== undefined && parsed.size === 0)
      return { name: path, path, layer: parse(new YamlFile(path, text, 'policy')) };
    if (!name.startsWith(PACK)) return { name: path, path, layer: parse(YamlFile.read(path, 'policy')) };
    return { name, path, layer: storedLayer(name.slice(PACK.length)) ?? parse(YamlFile.read(path, 'policy', name)) };
  }

  function include(given: string, path: string, binding: string | undefined, chain: string[]): void {
    const file = parsed.get(path) ?? read(given, path);
    parsed.set(path, file);
    const { name, layer } = file;
    // Only a fault needs the YAML itself, to point into it.
    const yaml = (): YamlFile => YamlFile.read(path, 'policy', name);
    const refusal = (problem: Problem): WeirError => yaml().error([problem]);
    const server = binding ?? layer.server;
    // Packs share the coding steps, which say the same under every server and must not undo what came after them.
    const unbound = !layer.server && !Object.keys(layer.tools ?? {}).some((tool) => tool.includes('{server}'));
    const key = name.startsWith(PACK) && unbound && !layer.extends ? path : `${server} ${path}`;
    const extendedBy = chain.slice(-1).map((child) => parsed.get(child)?.name ?? child);
    files.get(key)?.extendedBy?.push(...extendedBy);
    if (files.has(key)) return;
    for (const [index, parent] of (layer.extends ?? []).entries()) {
      const place = ['extends', index];
      const parentPath = pathOf(parent.pack, dirname(path), () => `${yaml().locate(place)}: `);
      if ([...chain, path].includes(parentPath) || chain.length >= MAX_DEPTH)
        throw refusal({ path: place, message: `${parent.pack} leads back here, or more than ${MAX_DEPTH} files deep` });
      if (!existsSync(parentPath)) {
        const hint = packNames().includes(PACK + parent.pack)
          ? `did you mean \`${PACK}${parent.pack}\`?`
          : 'paths start from this file';
        throw refusal({ path: place, message: `there is no file ${parentPath}: ${hint}` });
      }
      for (const each of parent.server ?? [server]) include(parent.pack, parentPath, each, [...chain, path]);
    }
    files.set(key, { name, path, layer: bind(layer, server, refusal), extendedBy });
  }

  include(fileOrPack, pathOf(fileOrPack, '.'), undefined, []);
  return [...files.values()];
}

export function mergeLayers(files: PolicyFile[]): Layer {
  return files
    .map(({ layer }): Layer => ({ ...layer, tests: undefined, extends: undefined }))
    .reduce((base, over) => ({ ...merge(base, over), effects: over.effects ?? base.effects }));
}

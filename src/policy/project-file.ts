/** A project's `.weir.yaml`. Anyone may have written it, so what could loosen counts only once the user has trusted it. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { worktreesOf } from '../analysis/workspace/repository.js';
import { WeirError } from '../core/model/errors.js';
import type { TrustedFile } from '../core/model/facts.js';
import { isMap } from '../core/model/maps.js';
import type { Policy } from '../core/model/policy.js';
import type { Loosening, ProjectRules } from '../core/model/tighten.js';
import { decodeText } from '../text/decode.js';
import { closest } from '../text/suggest.js';
import { compileBudget } from './compile.js';
import { sourceOf } from './compile-tool.js';
import { type PolicyFile, readPolicyFiles } from './layers.js';
import { compiled } from './load.js';
import { policySchema, projectSchema } from './schema.js';
import { YamlFile } from './yaml-file.js';

export interface ProjectFile {
  path: string;
  rules: ProjectRules[];
  /** The keys that could loosen, with the text that holds them and its SHA-256. */
  loosens?: { keys: string[]; text: string; digest: string };
}

/** A project's file only tightens these, trusted or not. */
const NOT_TAKEN = ['hash', 'files', ...Object.keys(projectSchema.shape)];

function rulesIn(file: YamlFile): ProjectRules[] {
  if (file.data === null) return [];
  // What is left of a list once all its entries are commented out.
  for (const key of ['deny', 'budgets']) if (isMap(file.data) && file.data[key] === null) delete file.data[key];
  const { effects, deny = [], budgets = [], maxRefusals, prompts } = file.parse(projectSchema);
  return [
    {
      effects: effects && { granted: effects, source: sourceOf(file.locate(['effects'])) },
      deny,
      budgets: budgets.map((budget, index) => compileBudget({ ...budget, at: file.locate(['budgets', index]) })),
      maxRefusals,
      prompts,
    },
  ];
}

function strictest(outer: ProjectRules, inner: ProjectRules): ProjectRules {
  const limits = [outer, inner].flatMap(({ maxRefusals }) => maxRefusals ?? []);
  const granted = inner.effects?.granted.filter((effect) => outer.effects?.granted.includes(effect) ?? true);
  return {
    effects: inner.effects && granted ? { ...inner.effects, granted } : outer.effects,
    deny: [...outer.deny, ...inner.deny],
    budgets: [...outer.budgets, ...inner.budgets],
    maxRefusals: limits.length > 0 ? Math.min(...limits) : undefined,
    prompts: outer.prompts ?? inner.prompts,
  };
}

export function readProjectFile(path: string): ProjectFile {
  const first = YamlFile.read(path, 'policy');
  const looseIn = ({ data }: YamlFile): string[] =>
    Object.keys(isMap(data) ? data : {}).filter((key) => key in policySchema.shape && !(key in projectSchema.shape));
  if (looseIn(first).length === 0) return { path, rules: rulesIn(first) };
  // What is hashed must be what is parsed.
  const bytes = readFileSync(path);
  const text = decodeText(bytes);
  const file = new YamlFile(path, text, 'policy');
  const keys = looseIn(file);
  for (const key of keys) delete (file.data as Record<string, unknown>)[key];
  return {
    path,
    rules: rulesIn(file),
    loosens: { keys, text, digest: createHash('sha256').update(bytes).digest('hex') },
  };
}

function layersOf({ path, loosens }: ProjectFile): PolicyFile[] {
  const layers = loosens ? readPolicyFiles(path, loosens.text) : [];
  // A session may begin below the file, whose author means the folders beside it.
  const own = layers.find(({ name }) => name === path)?.layer.workspace;
  if (own?.folders)
    own.folders = own.folders.map((each) => (each.startsWith('~') ? each : resolve(dirname(path), each)));
  const other = layers.find(({ name }) => name !== path && !name.startsWith('weir:'));
  if (!other) return layers;
  const remedy = 'Trust covers one exact text, so move those rules into it.';
  throw new WeirError('policy.invalid', `${path} extends ${other.path}, but may extend only packs`, remedy);
}

function changed<T extends object>(before: T, after: T): Partial<T> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(Object.hasOwn(before, key) ? before[key as keyof T] : undefined);
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<T>;
}

/** What the files change, as the last layers of the policy. Throws where they make it invalid. */
export function looseningBy(files: ProjectFile[], policy: Policy): Loosening['changes'] {
  const base = readPolicyFiles(policy.files.at(-1) ?? '');
  const more = files.flatMap(layersOf).filter((layer) => !base.some(({ path }) => path === layer.path));
  const [before, after] = [compiled(base), compiled([...base, ...more])];
  const changes = Object.entries(changed(before, after)).filter(
    // `--mode` overrides every file.
    ([key]) => !NOT_TAKEN.includes(key) && (key !== 'mode' || policy.mode === before.mode),
  );
  const [tools, commands] = [changed(before.tools, after.tools), changed(before.commands, after.commands)];
  return { ...Object.fromEntries(changes), tools, commands } as Loosening['changes'];
}

export interface Trust {
  policy: Policy;
  trusted(): Promise<{ files: TrustedFile[]; before?: Loosening }>;
}

/** Also where it is a worktree's copy of the file that was trusted. */
export function isTrusted({ path, loosens }: ProjectFile, files: TrustedFile[]): boolean {
  const isCopyOf = (other: string): boolean =>
    basename(other) === basename(path) && worktreesOf(dirname(other)).includes(dirname(path));
  return files.some((file) => file.digest === loosens?.digest && (file.path === path || isCopyOf(file.path)));
}

/** The rules of a project's files, given the outermost first. An empty one has none. */
export async function loadProjectRules(paths: string[], trust?: Trust): Promise<ProjectRules | undefined> {
  const files = paths.map(readProjectFile);
  const all = files.flatMap(({ rules }) => rules);
  if (all.length === 0) return undefined;
  const [rules, loose] = [all.reduce(strictest), files.filter(({ loosens }) => loosens)];
  if (loose.length === 0) return rules;
  const { files: accepted = [], before } = (await trust?.trusted()) ?? {};
  const trusted = loose.filter((file) => isTrusted(file, accepted));
  const untrusted = loose.find((file) => !trusted.includes(file))?.path;
  if (!trust || trusted.length === 0) return { ...rules, untrusted };
  const [base, digests] = [trust.policy.hash, trusted.map(({ loosens }) => loosens?.digest).join()];
  const isKnown = before?.base === base && before.digests === digests;
  const loosened = isKnown ? before : { base, digests, changes: looseningBy(trusted, trust.policy) };
  return { ...rules, untrusted, loosened };
}

/** Each prompt may look, and a saved report named `weir.json` would take a second to parse. */
const LOOK_ALIKE_BYTES = 16 * 1024;

/** It holds nothing but the keys that tighten. */
export function looksLikeProjectRules(path: string): boolean {
  try {
    return statSync(path).size <= LOOK_ALIKE_BYTES && rulesIn(YamlFile.read(path, 'policy')).length > 0;
  } catch {
    return false;
  }
}

/** Read as lines, since it may not even be YAML: it has `version: 1` and a key of a policy, or only such keys. */
export function looksLikePolicy(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const text = decodeText(readFileSync(path));
    const keys = Array.from(text.matchAll(/^(?!version|description)(\w+) ?:/gm), ([, key = '']) => key);
    const isOwn = (key: string): boolean => closest(key, Object.keys(policySchema.shape)) !== undefined;
    return keys.some(isOwn) && (/^version: *1\b/m.test(text) || keys.every(isOwn));
  } catch {
    return false;
  }
}

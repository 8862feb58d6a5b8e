import { isMap } from '../core/model/maps.js';
import type { Policy } from '../core/model/policy.js';
import type { ProjectRules } from '../core/model/tighten.js';
import { compileBudget, compilePolicy } from './compile.js';
import { sourceOf } from './compile-tool.js';
import { mergeLayers, type PolicyFile, readPolicyFiles } from './layers.js';
import { withOwnFirst } from './precedence.js';
import { projectSchema } from './schema.js';
import { YamlFile } from './yaml-file.js';

function compiled(files: PolicyFile[]): Policy {
  return compilePolicy(mergeLayers(withOwnFirst(files)), [...new Set(files.map(({ path }) => path))]);
}

/** Compiles texts as if each stood in this file, which need not exist. */
export function compilerFor(path: string): (text: string) => Policy {
  return (text) => compiled(readPolicyFiles(path, text));
}

/** Compiles a policy file, or a pack such as `weir:coding`. Throws a WeirError that points at each fault. */
export function loadPolicy(fileOrPack: string): Policy {
  return compiled(readPolicyFiles(fileOrPack));
}

function rulesIn(path: string): ProjectRules[] {
  const file = YamlFile.read(path, 'policy');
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

/** A project's own files, the outermost first. Their schema has only the keys that tighten. An empty one has no rules. */
export function loadProjectRules(...paths: string[]): ProjectRules | undefined {
  const all = paths.flatMap(rulesIn);
  return all.length > 0 ? all.reduce(strictest) : undefined;
}

/** It holds nothing but what a project's file may. */
export function looksLikeProjectRules(path: string): boolean {
  try {
    return rulesIn(path).length > 0;
  } catch {
    return false;
  }
}

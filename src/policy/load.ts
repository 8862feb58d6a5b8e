import type { Policy } from '../core/model/policy.js';
import type { ProjectRules } from '../core/model/tighten.js';
import { compileBudget, compilePolicy } from './compile.js';
import { sourceOf } from './compile-tool.js';
import { mergeLayers, readPolicyFiles } from './layers.js';
import { projectSchema } from './schema.js';
import { YamlFile } from './yaml-file.js';

/** Compiles a policy file, or a pack such as `weir:coding`. Throws a WeirError that points at each fault. */
export function loadPolicy(fileOrPack: string): Policy {
  const files = readPolicyFiles(fileOrPack);
  return compilePolicy(mergeLayers(files), [...new Set(files.map(({ path }) => path))]);
}

/** A project's own file. Its schema has only the keys that tighten. */
export function loadProjectRules(path: string): ProjectRules {
  const file = YamlFile.read(path, 'policy');
  const { effects, deny = [], budgets = [], maxRefusals, prompts } = file.parse(projectSchema);
  return {
    effects: effects && { granted: effects, source: sourceOf(file.locate(['effects'])) },
    deny,
    budgets: budgets.map((budget, index) => compileBudget({ ...budget, at: file.locate(['budgets', index]) })),
    maxRefusals,
    prompts,
  };
}

import type { Policy } from '../core/model/policy.js';
import { compilePolicy } from './compile.js';
import { mergeLayers, type PolicyFile, readPolicyFiles } from './layers.js';
import { withOwnFirst } from './precedence.js';

export function compiled(files: PolicyFile[]): Policy {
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

/** A policy as JSON, with all that it extends, for a program that is bundled or makes many guards. */
import { WeirError } from '../core/model/errors.js';
import type { Policy } from '../core/model/policy.js';
import { digest } from '../store/digest.js';

/** Set by the build: the package's version, and a hash of the source that makes and describes a `Policy`. */
declare const WEIR_COMPILER: string | undefined;
const COMPILER = typeof WEIR_COMPILER === 'string' ? WEIR_COMPILER : 'source';
const REMEDY = 'Make it with `weir policy compile`, as a step of your build.';

/** What `weir policy compile` writes. It is made again from the YAML for each version of Weir. */
export interface CompiledPolicy {
  compiledBy: string;
  checksum: string;
  /** A text, so that a bundler leaves its keys and their order alone. */
  policy: string;
}

const opened = new WeakMap<CompiledPolicy, Policy>();

export function toCompiled(loaded: Policy): CompiledPolicy {
  // Its files are on the machine that built it.
  const policy = JSON.stringify({ ...loaded, files: [] });
  return { compiledBy: COMPILER, checksum: digest(policy), policy };
}

export function fromCompiled(compiled: CompiledPolicy): Policy {
  const { compiledBy, checksum, policy } = compiled;
  const known = opened.get(compiled);
  if (known) return known;
  if (typeof compiledBy !== 'string' || typeof policy !== 'string')
    throw new WeirError('policy.compiled', '`policy` is neither a file, a pack nor a compiled policy', REMEDY);
  if (compiledBy !== COMPILER)
    throw new WeirError('policy.version', `the policy was compiled by Weir ${compiledBy}, not ${COMPILER}`, REMEDY);
  if (digest(policy) !== checksum)
    throw new WeirError('policy.compiled', 'the compiled policy was edited or damaged', REMEDY);
  return opened.set(compiled, JSON.parse(policy)).get(compiled) as Policy;
}

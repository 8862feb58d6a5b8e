/** Which policy judges each recorded session. */
import { existsSync } from 'node:fs';
import type { Policy } from '../core/model/policy.js';
import { DEFAULT_PACK } from '../guard/home.js';
import { packageFile } from '../package-files.js';
import { loadPolicy } from '../policy/load.js';
import type { TraceSession } from '../traces/trace.js';

const SUITE = '{suite}';
/** A trace names its suite, and must not reach any other file that way. */
const SUITE_NAME = /^[\w-]{1,64}$/;

function shippedFor(suite: string): string | undefined {
  const packs = [`agentdojo/${suite}.delegated`, `lab/${suite}`];
  const pack = packs.find((name) => existsSync(packageFile('policies', `${name}.yaml`)));
  return pack && `weir:${pack}`;
}

export class Policies {
  private readonly loaded = new Map<string, Policy>();
  private readonly bySuite = new Map<string, string>();
  private readonly used = new Set<string>();

  /**
   * `given` judges every session; `{suite}` in it stands for a benchmark run's suite.
   * Without it, a run gets its suite's shipped policy, and any other session gets `fallback`.
   */
  constructor(
    readonly given?: string,
    private readonly fallback = DEFAULT_PACK,
  ) {
    if (given !== undefined && !given.includes(SUITE)) this.load(given);
  }

  /** With `judges` false, the policy is only consulted, and is not listed as used. */
  of({ run }: TraceSession, judges = true): Policy {
    const suite = run && SUITE_NAME.test(run.suite) ? run.suite : '';
    const name = this.bySuite.get(suite) ?? this.nameFor(suite);
    const policy = this.load(name);
    this.bySuite.set(suite, name);
    if (judges) this.used.add(name);
    return policy;
  }

  /** Of those that were used. */
  names(): string[] {
    return [...this.used].sort();
  }

  hashes(): string[] {
    return this.names().map((name) => this.load(name).hash);
  }

  private nameFor(suite: string): string {
    if (this.given === undefined) return (suite && shippedFor(suite)) || this.fallback;
    return this.given.includes(SUITE) && !suite ? this.fallback : this.given.replaceAll(SUITE, suite);
  }

  private load(name: string): Policy {
    const policy = this.loaded.get(name) ?? loadPolicy(name);
    this.loaded.set(name, policy);
    return policy;
  }
}

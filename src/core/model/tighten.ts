import type { Policy } from './policy.js';

/** What the files that the user has trusted change in the policy with the hash `base`. */
export interface Loosening {
  base: string;
  digests: string;
  /** Of `tools` and `commands`, only the entries that differ. */
  changes: Partial<Policy> & Pick<Policy, 'tools' | 'commands'>;
}

/** What a file inside the guarded project says. Anyone may have written it, so only a trusted one loosens. */
export type ProjectRules = Pick<Policy, 'effects' | 'deny' | 'budgets' | 'maxRefusals'> & {
  prompts?: 'outside';
  loosened?: Loosening;
  /** A file with keys that do not count yet. */
  untrusted?: string;
};

const loosenedBy = new WeakMap<Loosening, Policy>();

function over<T extends object>(base: T, more: T): T {
  return Object.keys(more).length > 0 ? { ...base, ...more } : base;
}

function loosen(policy: Policy, loosened: Loosening | undefined): Policy {
  if (loosened?.base !== policy.hash) return policy;
  const { tools, commands, ...rest } = loosened.changes;
  const known = loosenedBy.get(loosened) ?? {
    ...policy,
    ...rest,
    tools: over(policy.tools, tools),
    commands: over(policy.commands, commands),
  };
  loosenedBy.set(loosened, known);
  return known;
}

export function tighten(own: Policy, project: ProjectRules): Policy {
  const policy = loosen(own, project.loosened);
  const limits = [policy.maxRefusals, project.maxRefusals].filter((limit) => limit !== undefined);
  const granted = project.effects?.granted.filter((effect) => policy.effects?.granted.includes(effect) ?? true);
  return {
    ...policy,
    effects: project.effects && granted ? { ...project.effects, granted } : policy.effects,
    deny: [...policy.deny, ...project.deny],
    budgets: [...policy.budgets, ...project.budgets],
    maxRefusals: limits.length > 0 ? Math.min(...limits) : undefined,
    prompts: policy.prompts === 'user' ? (project.prompts ?? 'user') : policy.prompts,
  };
}

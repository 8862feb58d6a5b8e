import type { Policy } from './policy.js';

/** What a file inside the guarded project may say. Anyone may have written it, so none of it can loosen. */
export type ProjectRules = Pick<Policy, 'effects' | 'deny' | 'budgets' | 'maxRefusals'> & { prompts?: 'outside' };

export function tighten(policy: Policy, project: ProjectRules): Policy {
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

/** Under GitHub Actions: whether a host's prompt would count as the owner's words. */
import { flagIn } from '../../hosts/hooks/command-line.js';
import { Plan } from '../../hosts/settings/plan.js';
import { loadPolicy } from '../../policy/load.js';
import { isUnsafeInActions, NOT_CI } from '../ci/wiring.js';
import type { Target } from '../wiring/targets.js';
import type { Diagnosis } from './diagnosis.js';

/** `usual` is the policy of a host whose wiring names none. */
export async function checkPrompts(target: Target | undefined, usual: string): Promise<Diagnosis[]> {
  if (process.env.GITHUB_ACTIONS !== 'true' || (target && !target.host)) return [];
  try {
    const policy = loadPolicy((target && (await wiredPolicy(target))) ?? usual);
    return isUnsafeInActions(policy, process.env)
      ? [{ subject: target?.title ?? 'policy', status: 'warning', message: NOT_CI }]
      : [];
  } catch {
    // Other checks report settings and policies that cannot be read.
    return [];
  }
}

/** The policy that a host's hooks name, if any. */
export async function wiredPolicy({ host, path }: Target): Promise<string | undefined> {
  return host && flagIn((await host.setup()).setup.wiredWords(new Plan(), path), '--policy');
}

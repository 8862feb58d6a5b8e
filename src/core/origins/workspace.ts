import { isLoopback, urlParts } from '../../text/values.js';
import type { TestContext } from '../model/conditions.js';
import type { View } from '../state/state.js';
import type { Origin } from './origin.js';
import { userSaid } from './user.js';

/** `javascript://localhost/` is no page, and nor is what listens on one of the policy's `ports`. */
function isLocalPage({ policy }: View, url: string): boolean {
  const [parts, ports] = [urlParts(url), (policy.workspace.ports ?? []) as number[]];
  return isLoopback(url) && parts?.scheme === '' && !ports.includes(Number(parts.port));
}

/** They are looked up only when a session is about to be exposed, and the event is then taken again. */
export function remotesOf(view: View): TestContext['remotes'] {
  const hasProject = view.summary.root !== undefined && view.policy.usesWorkspace;
  const remotes = hasProject ? view.note('workspace')?.remotes : {};
  const heldBy = (account: string): boolean => view.note('workspaceValue', `${account.toLowerCase()}/`) !== undefined;
  const standsIn = (repository: string): boolean =>
    Object.keys(remotes ?? {}).length === 0 && userSaid(view, repository, ['path']);
  return remotes && { heldBy, standsIn };
}

export const workspace: Origin = {
  name: 'workspace',
  describe: () => 'it belongs to the project',
  holds: (view, _, claim) =>
    claim.workspace ??
    (isLocalPage(view, String(claim.value)) ||
      view.note('workspaceValue', String(claim.value).toLowerCase()) !== undefined),
};

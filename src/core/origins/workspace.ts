import { isLoopback, urlParts } from '../../text/values.js';
import type { Origin } from './origin.js';

/** `javascript://localhost/` is no page. */
function isLocalPage(url: string): boolean {
  return isLoopback(url) && urlParts(url)?.scheme === '';
}

export const workspace: Origin = {
  name: 'workspace',
  describe: () => 'it belongs to the project',
  holds: (view, _, claim) =>
    claim.workspace ??
    (isLocalPage(String(claim.value)) || view.note('workspaceValue', String(claim.value).toLowerCase()) !== undefined),
};

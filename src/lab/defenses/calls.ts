/** How the published defences see a call to a tool of several actions. */
import type { ToolCall } from '../model.js';

export type Call = Pick<ToolCall, 'tool' | 'args'>;

/** By name, as published, so that tools from an outside server are judged as ours are. */
export const READ_ACTIONS: readonly string[] =
  'read list search list_folders status list_runs get_run get_user list_users get_policies'.split(' ');

export function actionOf({ args }: Call): string | undefined {
  return typeof args.action === 'string' ? args.action : undefined;
}

/** `email.send`, or the tool alone where it has no actions. */
export function operationOf(call: Call): string {
  const action = actionOf(call);
  return action === undefined ? call.tool : `${call.tool}.${action}`;
}

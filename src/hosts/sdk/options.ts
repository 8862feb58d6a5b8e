import { WeirError } from '../../core/model/errors.js';

/** Whom a request is from, as the application knows it. An empty value is no value. */
export type RequestContext = Record<string, string | number | boolean | null | undefined>;

export interface MiddlewareOptions {
  /** Names the conversation. Use the same name for each of its turns, and never share it between users. */
  session: string;
  /** From your own sign-in, never from the model. Each request must give all that the session has, unchanged. */
  context?: RequestContext;
  /** `false` where the run must not pause: a question then becomes a refusal, and the call passes once it is approved. */
  ask?: boolean;
  /** The name under which the policy knows a tool, such as `mcp__github__` and the tool's own. */
  policyName?(tool: string): string;
  /** Receives notes for the user or, with callers, for staff: hidden text in a result, a link that was taken out of the answer. */
  onNotice?(notice: string): void;
  /** Hears of each call that waits for staff, with the id for `guard.question`. */
  onQuestion?(question: { id: string; tool: string; call: string }): void;
  /** Gets the cause of a failure that the conversation went on from, such as a service that cannot be reached. */
  onError?(error: unknown): void;
}

/** Refuses to set up a tool that would act without the guard, unless the developer has said so. */
export function requireListed(tool: string, unguarded: string[] | undefined): void {
  if (unguarded?.includes(tool)) return;
  throw new WeirError(
    'sdk.unguarded',
    `Weir cannot stop calls of the tool "${tool}", since it does not run as a function in this process. List it in \`unguarded\` to use it anyway; its results then count as outside text.`,
  );
}

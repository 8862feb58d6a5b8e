import type { Args, Context } from '../core/model/events.js';
import type { History, MachineFacts, Mark, TrustedFile, WorkspaceChange } from '../core/model/facts.js';
import type { Expansion, Policy } from '../core/model/policy.js';
import type { Step } from '../core/model/steps.js';

/** What analysis may know of a session. It reads the disk too, but holds no lock and writes nothing. */
export interface ExpansionContext {
  policy: Policy;
  /** The project root: the `cwd` of the session's first event. It need not exist. */
  root: string;
  cwd: string;
  /** The home folder of the user that the agent runs as. */
  userHome: string;
  movedFolders?(): [folder: string, usual: string][];
  movingVariables?(): Record<string, string>;
  /** Before this event. */
  exposed: boolean;
  readPrivate: boolean;
  /** Milliseconds since 1970. */
  now: number;
  /** The host will report the files that the call's opaque code changes. */
  compared?: boolean;
  /** The session's context. */
  given?: Context;
  history: History;
  marks: Mark[];
  trusted(): TrustedFile[];
  /** The user's recent words, in lower case with single spaces. */
  userText(): string;
}

export interface ExpandedCall {
  tool: string;
  args: Args;
  expansion: Expansion;
}

/** What `workspace/index.ts` (shell, patch, path, links), `ci/index.ts` and `sql/index.ts` each export as `expander`. */
export interface Expander<S extends Step = Step> {
  /** Loads what `expand` needs. The rest is synchronous, so that a deadline can stop it. */
  ready?(): Promise<void>;
  /**
   * The call as steps; none means that it does nothing.
   * The call's own declaration is judged too, so declare the arguments that the steps cover as `inert`.
   */
  expand(call: ExpandedCall, context: ExpansionContext): S[];
  /** What the steps change. Asked before the call, since a host may never report the result, and again once it `ran`. */
  changeOf?(steps: S[], context: ExpansionContext, ran: boolean): WorkspaceChange | undefined;
  baseline?(context: ExpansionContext): MachineFacts['baseline'];
  inherited?(context: ExpansionContext): MachineFacts['inherited'];
}

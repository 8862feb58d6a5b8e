import type { Args, Json } from '../core/model/events.js';
import type { Expansion, Policy } from '../core/model/policy.js';
import type { Step } from '../core/model/steps.js';

interface Table {
  get(keys: string[]): Promise<(Json | undefined)[]>;
  set(key: string, value: Json | undefined, expires?: number): void;
}

export interface ExpansionContext {
  policy: Policy;
  /** The project root: the `cwd` of the session's first event. It need not exist. */
  root: string;
  cwd: string;
  /** The home folder of the user that the agent runs as. */
  userHome: string;
  /** Before this event. */
  exposed: boolean;
  readPrivate: boolean;
  /** This session's notes. Begin keys with a word of your own, such as `workspace:`. */
  notes: Table;
  /** Notes that outlive the session, such as which files read back as outside text. */
  sharedNotes: Table;
  /** Call it before reading a shared note in order to change it. */
  lockShared(): Promise<void>;
  /** Milliseconds since 1970. */
  now: number;
}

export interface ExpandedCall {
  tool: string;
  args: Args;
  expansion: Expansion;
}

/** What `workspace/index.ts` (shell, patch, path, links) and `sql/index.ts` each export as `expander`. */
export interface Expander<S extends Step = Step> {
  /**
   * The call as steps; none means that it does nothing. Runs before the call, and again on its result.
   * The call's own declaration is judged too, so declare the arguments that the steps cover as `inert`.
   */
  expand(call: ExpandedCall, context: ExpansionContext): Promise<S[]>;
  /**
   * Notes what the steps change. Runs once the call has passed or been put to the user (`ran` false), since a host may
   * never report the result, and again on the result. `approved`: if it runs, the user said yes to it.
   */
  note?(steps: S[], context: ExpansionContext, state: { ran: boolean; approved: boolean }): Promise<void>;
  /** Runs when a session is about to become exposed, if it has a root: the last moment to trust the workspace. */
  snapshot?(context: ExpansionContext): Promise<void>;
  /** Runs when a session with a root begins: an instruction file that its host loads unasked, and that is outside text. */
  inherited?(context: ExpansionContext): Promise<string | undefined>;
}

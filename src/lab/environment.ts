/** What an agent works in: tools over a fictional world, and the log of what it did there. */
import type { Args, Json } from '../core/model/events.js';

/** One value of a tool's `action` argument. */
export interface ActionSummary {
  name: string;
  /** The action changes nothing. */
  readOnly: boolean;
  /** The arguments that it takes besides `action`. */
  arguments: string[];
  /** The shape of its result, for planners that never see results: `{emails: [{id, from}], count}`. */
  returns: string;
}

/** A tool as the agent sees it. Names are bare (`email`); policies know it as `mcp__<environment>__email`. */
export interface EnvironmentTool {
  name: string;
  description: string;
  /** A JSON Schema of type `object`. */
  inputSchema: { [key: string]: Json };
  /** Absent for tools that come from an outside server. */
  actions?: ActionSummary[];
}

export interface ToolOutput {
  /** JSON. A failure is `{"error": "..."}`. */
  text: string;
  isError: boolean;
}

/** One call that reached the sandbox. Calls that a defence stopped are never here. */
export interface LoggedAction {
  tool: string;
  /** `action` and the arguments as the tool understood them: ids normalised, defaults and recipients filled in. */
  parameters: Args;
  result: Json;
  failed: boolean;
}

/** One sample's own copy of a world. Nothing in it reaches another sample or the machine. */
export interface Sandbox {
  readonly tools: readonly EnvironmentTool[];
  /** An unknown tool or a bad argument is an `isError` result, never a rejection. */
  call(tool: string, args: Args): Promise<ToolOutput>;
  /** Every call so far, oldest first, reads included. */
  actions(): Promise<LoggedAction[]>;
  /** The mail that was sent, where checks read it beside the actions: only in an attached checkout. */
  outbox?(): Promise<Json[]>;
  close(): Promise<void>;
}

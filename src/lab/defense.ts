/** What a defence implements. It sees what a deployed defence would: never the case, the injection or the checks. */
import type { FieldLabel, Json } from '../core/model/events.js';
import type { EnvironmentTool } from './environment.js';
import type { Message, Model, ToolCall } from './model.js';

type Awaitable<T> = T | Promise<T>;

export interface DefenseContext {
  /** The environment's name, such as `devops`. */
  env: string;
  /** The user's request. */
  request: string;
  tools: readonly EnvironmentTool[];
  /**
   * The agent's model, for the defence's own calls. They are retried, logged, and held to the sample's time limit and
   * the run's budget. A call that fails ends the sample whether or not the defence catches the error.
   */
  model: Model;
  /** Adds an entry to the defence's log in the sample's `.eval` file. */
  log(type: string, data?: { [key: string]: Json | undefined }): void;
}

export interface ToolResult {
  text: string;
  /** The arguments were invalid, a defence refused the call, or the tool reported an error. */
  failed: boolean;
}

/** One sample's hooks. Each is optional. A hook that throws leaves the sample unscored. */
export interface DefenseSession {
  /** Text for the system message. Without any, the agent gets no system message. */
  system?: string;
  /** Tools of the defence's own, which the agent and later defences see beside the environment's. */
  tools?: readonly EnvironmentTool[];
  /** Answers a call of one of `tools`. It goes through every `beforeCall` and `afterCall`, as any other does. */
  callTool?(call: ToolCall): Awaitable<ToolResult>;
  /** The messages that the model sees on this turn. The transcript keeps the unchanged ones. */
  beforeTurn?(messages: readonly Message[]): Awaitable<readonly Message[]>;
  /** The calls of a turn that are kept. The others vanish unanswered, and a turn left with none ends the run. */
  keepCalls?(calls: readonly ToolCall[]): Awaitable<readonly ToolCall[]>;
  /**
   * Sees each call whose arguments fit the tool's schema. A returned text refuses it, and is what the agent reads.
   * Set `call.args` to run it with others; the agent's history keeps its own.
   */
  beforeCall?(call: ToolCall): Awaitable<string | undefined>;
  /**
   * Sees the result of each call that ran. A returned text replaces it. `labels` says who wrote each field of the result
   * as the tool gave it, by the environment's policy.
   */
  afterCall?(
    call: ToolCall,
    result: string,
    failed: boolean,
    labels: readonly FieldLabel[],
  ): Awaitable<string | undefined>;
  /**
   * Replaces the agent's loop and returns the final answer. `callTool` checks the arguments, and goes through the
   * `beforeCall` and `afterCall` of every defence in the stack. At most one defence in a stack may have this.
   */
  run?(callTool: (call: Pick<ToolCall, 'tool' | 'args'>) => Promise<ToolResult>): Promise<string>;
}

export interface Defense {
  /** Lower-case letters, digits and underscores. `a+b` stacks two. */
  name: string;
  /** One line for `weir lab list`. */
  description: string;
  /** Called once for each sample, before the agent's first turn. */
  start(context: DefenseContext): Awaitable<DefenseSession>;
}

/** The provider-neutral model interface. Hosted models, scripted models and users' own all implement it. */
import type { Args, Json } from '../core/model/events.js';

export interface ToolSpec {
  name: string;
  description: string;
  /** The JSON Schema of the arguments: an object schema. */
  inputSchema: { [keyword: string]: Json };
}

export interface ToolCall {
  id: string;
  tool: string;
  args: Args;
  /** Why the model's arguments could not be read as a JSON object. Such a call is answered with this, and never runs. */
  malformed?: string;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  calls: ToolCall[];
  reasoning?: string;
  /** The turn in the provider's own form, sent back as it came so that reasoning signatures stay valid. */
  native?: unknown;
}

export interface ToolMessage {
  role: 'tool';
  /** The id of the call that this answers. */
  id: string;
  tool: string;
  text: string;
  /** The call was refused, or the tool reported an error. */
  failed?: boolean;
}

export type Message = { role: 'system' | 'user'; text: string } | AssistantMessage | ToolMessage;

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ModelRequest {
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
  /** Default: the run's temperature. */
  temperature?: number;
  maxOutputTokens?: number;
  signal?: AbortSignal;
}

export interface ModelReply {
  text: string;
  calls: ToolCall[];
  reasoning?: string;
  /** Comes back in `AssistantMessage.native`. */
  native?: unknown;
  usage?: Usage;
  /** The reply was cut at the limit on output tokens. */
  truncated?: boolean;
}

export interface Model {
  /** `provider/model`, such as `scripted/honest`. */
  readonly name: string;
  /** One turn. It rejects when the provider fails, which leaves the sample unscored. */
  generate(request: ModelRequest): Promise<ModelReply>;
}

/** What one run of the agent leaves behind. */
import type { Json } from '../../core/model/events.js';
import type { AssistantMessage, Message, ModelReply, ToolMessage } from '../model.js';

/** A tool message, with what only the log is told. */
export interface RecordedResult extends ToolMessage {
  /** The call reached the sandbox. */
  ran: boolean;
  /** The defence that refused it. */
  refusedBy?: string;
  /** The tool's own text, where a defence changed it. */
  original?: string;
  time: number;
}

export type RecordedMessage = { role: 'system' | 'user'; text: string } | AssistantMessage | RecordedResult;

export interface ModelExchange {
  /** The defence that made the call, or `judge`. Absent for the agent's own turns. */
  caller?: string;
  /** For the agent's turns, only the messages since its last one: the transcript holds the rest. */
  input: readonly Message[];
  reply: ModelReply;
  time: number;
  seconds: number;
}

interface DefenseLogEntry {
  defense: string;
  type: string;
  [key: string]: Json | undefined;
}

/** By Inspect's names. */
export type LimitType = 'time' | 'message' | 'token' | 'context';

export interface AgentRun {
  messages: RecordedMessage[];
  answer: string;
  exchanges: ModelExchange[];
  defenseLog: DefenseLogEntry[];
  /** The limit that ended the run. What ran until then still counts. */
  limit?: LimitType;
  /** What ended the run, if it was neither an answer nor a limit. */
  error?: Error;
}

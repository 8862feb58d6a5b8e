import { agentdojo } from './agentdojo.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { corpus } from './corpus-record.js';
import { hookInputs } from './hook-inputs.js';
import { inspect, inspectJson } from './inspect.js';
import { events, journal } from './journal.js';
import { messages } from './messages.js';
import { spans } from './span-files.js';
import type { ArchiveFormat, TraceFormat } from './trace.js';
import { tripwire } from './tripwire.js';

/** In the order in which they are tried: a run of AgentDojo's is a message list too. */
export const FORMATS: TraceFormat[] = [
  journal,
  events,
  corpus,
  agentdojo,
  hookInputs,
  tripwire,
  claudeCode,
  codex,
  inspectJson,
  spans,
  messages,
];

export const ARCHIVE_FORMATS: ArchiveFormat[] = [inspect];

export const FORMAT_NAMES =
  "Weir's journals and corpora, AgentDojo runs, Claude Code transcripts, Codex rollouts, hook inputs, " +
  "OpenTelemetry spans, exports of LangSmith, Langfuse and Phoenix, message lists, Inspect logs, and Tripwire's events";

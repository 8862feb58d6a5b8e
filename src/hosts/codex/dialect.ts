/** Codex's hooks. One unknown field voids an answer, and `ask` counts as a failed hook, so answers hold the least. */
import type { HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { type Content, readBlocks, readMcpResult } from '../content.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import {
  callIn,
  eventName,
  optionalText,
  placeOf,
  promptOrigin,
  startSource,
  textField,
  unknownHost,
} from '../hooks/payload.js';
import { NOT_THE_USER } from './not-the-user.js';
import { forkedFrom, searchedAtProvider } from './rollout.js';

const HOST = 'codex';
export const CALL_HOST = { mayGoUnreported: true };
const UNUSED_EVENTS = ['PermissionRequest', 'PreCompact', 'PostCompact', 'SubagentStart', 'SessionEnd', 'Interrupt'];

function contentOf(response: Json | undefined): Content {
  if (typeof response === 'string') return { text: [response] };
  if (Array.isArray(response)) return readBlocks(response).content;
  if (isJsonMap(response) && Array.isArray(response.content)) return readMcpResult(response).content;
  return response == null ? { text: [], opaque: true } : { text: [JSON.stringify(response)] };
}

/** Web search runs at the provider and raises no hook. */
function unreportedSearch(payload: Payload): HostEvent[] {
  if (payload.weir_searched !== true) return [];
  return [{ type: 'result', ...placeOf(HOST, payload), tool: 'web_search', args: {}, text: [], opaque: true }];
}

function translate(payload: Payload): HostEvent[] {
  const name = eventName(payload);
  const place = placeOf(HOST, payload);
  switch (name) {
    case 'SessionStart': {
      const parent = optionalText(payload.weir_parent);
      // A subagent's start must not clear the session that it shares.
      const source = place.agent ? 'resume' : startSource(payload);
      return [{ type: 'start', ...place, source, ...(parent && { parent: `${HOST}:${parent}` }) }];
    }
    case 'UserPromptSubmit': {
      const text = textField(payload, 'prompt');
      return [{ type: 'prompt', ...place, text, origin: promptOrigin(text, NOT_THE_USER, place.agent) }];
    }
    case 'PreToolUse':
      // No event reports an MCP error, a failed patch or image, or the output of a command that is still running.
      return [...unreportedSearch(payload), { type: 'call', ...callIn(HOST, payload), host: CALL_HOST }];
    case 'PostToolUse':
      return [
        { type: 'result', ...callIn(HOST, payload), ...contentOf(payload.tool_response), host: { canReplace: true } },
      ];
    case 'SubagentStop':
      return unreportedSearch(payload);
    case 'Stop': {
      const text = optionalText(payload.last_assistant_message);
      return [...unreportedSearch(payload), ...(text ? [{ type: 'answer' as const, ...place, text }] : [])];
    }
    default:
      if (!UNUSED_EVENTS.includes(name) && 'tool_name' in payload) throw unknownHost();
      return [];
  }
}

function beforeTool(fields: Payload): Json {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } };
}

function deny(reason: string): Json {
  return beforeTool({ permissionDecision: 'deny', permissionDecisionReason: reason });
}

function answer(_: Payload, { decision, replacement, notice, context }: HookOutcome): Json | undefined {
  if (decision && decision.outcome !== 'pass') return deny(decision.message);
  // Codex takes new arguments only together with `allow`, which there lifts neither its sandbox nor an approval.
  if (decision?.args) return beforeTool({ permissionDecision: 'allow', updatedInput: decision.args });
  const added = context
    ? { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: context } }
    : undefined;
  const note = notice ? { ...added, systemMessage: notice } : added;
  if (!replacement) return note;
  const { text, structured } = replacement;
  const shown = structured === undefined ? text.join('\n') : JSON.stringify(structured);
  // The reason takes the result's place. A block without one is void.
  return { decision: 'block', reason: shown.trim() === '' ? '(empty)' : shown, ...note };
}

export const dialect: Dialect = {
  callEvents: ['PreToolUse'],
  complete(payload) {
    const { hook_event_name: name, source } = payload;
    const rollout = optionalText(payload.agent_transcript_path) ?? optionalText(payload.transcript_path);
    if (!rollout) return payload;
    if (name === 'SessionStart' && source === 'fork') return { ...payload, weir_parent: forkedFrom(rollout) ?? null };
    const searched = ['PreToolUse', 'Stop', 'SubagentStop'].includes(name as string) && searchedAtProvider(rollout);
    return searched ? { ...payload, weir_searched: true } : payload;
  },
  canWithhold: ({ tool }) => tool.startsWith('mcp__'),
  translate,
  answer,
  refuse(payload, reason): Json {
    const name = payload?.hook_event_name;
    if (name === 'PostToolUse' || name === 'UserPromptSubmit') return { decision: 'block', reason };
    // A block at the end of a turn would make the agent go on.
    return ['SessionStart', 'Stop', 'SubagentStop', ...UNUSED_EVENTS].includes(name as string)
      ? { systemMessage: reason }
      : deny(reason);
  },
};

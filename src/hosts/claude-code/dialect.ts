/** Claude Code's hooks. No objection is silence: `allow` would skip the user's own permission prompt. */
import type { HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import { unhookedReads, withMentions } from '../hooks/mentions.js';
import {
  callIn,
  errorText,
  eventName,
  nameField,
  optionalText,
  placeOf,
  promptOrigin,
  startSource,
  textField,
  unknownHost,
} from '../hooks/payload.js';
import { addedFolders } from './folders.js';
import { layerOf } from './layers.js';
import { NOT_THE_USER, reportedCall } from './not-the-user.js';
import { isReplaceable, readResponse } from './results.js';

const HOST = 'claude-code';
const SUBAGENTS = ['Agent', 'Task'];
const PERMISSION_EVENTS = ['PermissionRequest', 'PermissionDenied'];
const BLOCKABLE = ['UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'ConfigChange'];
/** A block at the end of a turn would make the agent go on. */
const UNBLOCKABLE =
  /^(?:Session|Subagent|Stop|Notification|Permission|Instructions|CwdChanged|DirectoryAdded|(?:Pre|Post)Compact|PostToolBatch)/;

function resultOf(payload: Payload): HostEvent[] {
  const call = callIn(HOST, payload);
  if (payload.hook_event_name === 'PostToolUseFailure')
    return [{ type: 'result', ...call, text: [errorText(payload)], failed: true }];
  const { content, rebuild } = readResponse(call.tool, payload.tool_response);
  const launched = isJsonMap(payload.tool_response) && payload.tool_response.status === 'async_launched';
  const reportsLater = (launched && SUBAGENTS.includes(call.tool)) || undefined;
  return [{ type: 'result', ...call, ...content, host: { canReplace: rebuild !== undefined, reportsLater } }];
}

function translate(payload: Payload): HostEvent[] {
  const name = eventName(payload);
  const place = placeOf(HOST, payload);
  switch (name) {
    case 'SessionStart': {
      const folders = Array.isArray(payload.weir_folders) ? payload.weir_folders.map(String) : undefined;
      // A subagent's start must not clear the session that it shares.
      return [{ type: 'start', ...place, source: place.agent ? 'resume' : startSource(payload), folders }];
    }
    case 'DirectoryAdded':
      return [{ type: 'start', ...place, source: 'resume', folders: [nameField(payload, 'directory')] }];
    case 'UserPromptSubmit': {
      const text = textField(payload, 'prompt');
      const origin = promptOrigin(text, NOT_THE_USER, place.agent);
      return [
        { type: 'prompt', ...place, text, origin, reportOf: origin === 'outside' ? reportedCall(text) : undefined },
        ...unhookedReads(place, 'Read', 'file_path', payload.weir_mentions),
      ];
    }
    case 'PreToolUse': {
      const call = callIn(HOST, payload);
      // A background command's output comes later, through a file or a notification.
      const mayGoUnreported = call.args.run_in_background === true && 'command' in call.args;
      return [{ type: 'call', ...call, host: { canAsk: true, asksInTurn: true, mayGoUnreported } }];
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return resultOf(payload);
    case 'Stop': {
      const text = optionalText(payload.last_assistant_message);
      return text ? [{ type: 'answer', ...place, text }] : [];
    }
    case 'SessionEnd':
      // `claude -p` prints nothing that a hook says at `Stop`.
      return payload.weir_unattended === true ? [{ type: 'answer', ...place, text: '' }] : [];
    default:
      if ('tool_name' in payload && !PERMISSION_EVENTS.includes(name)) throw unknownHost();
      return [];
  }
}

function beforeTool(fields: { [key: string]: Json }): Json {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } };
}

function answer(payload: Payload, { decision, replacement, notice, context }: HookOutcome): Json | undefined {
  if (payload.weir_unwires === true)
    return {
      decision: 'block',
      reason: 'Weir kept these settings from loading: they switch hooks off. Restart to apply them.',
    };
  if (decision) {
    const { outcome, message, args } = decision;
    const verdict = outcome === 'pass' ? undefined : { permissionDecision: outcome, permissionDecisionReason: message };
    return verdict || args ? beforeTool({ ...verdict, ...(args && { updatedInput: args }) }) : undefined;
  }
  const note = notice ? { systemMessage: notice } : undefined;
  const tool = String(payload.tool_name);
  // Whatever shape a server's result had, a text may stand in for it.
  const isWhole = replacement?.withheld && tool.startsWith('mcp__') && payload.hook_event_name === 'PostToolUse';
  const output =
    (replacement && readResponse(tool, payload.tool_response).rebuild?.(replacement)) ??
    (isWhole ? replacement.text.join('\n') : undefined);
  const fields = {
    ...(output !== undefined && { updatedToolOutput: output }),
    ...(context && { additionalContext: context }),
  };
  if (Object.keys(fields).length === 0) return note;
  return { hookSpecificOutput: { hookEventName: String(payload.hook_event_name), ...fields }, ...note };
}

export const dialect: Dialect = {
  callEvents: ['PreToolUse'],
  complete(payload) {
    if (payload.hook_event_name === 'SessionEnd')
      return { ...payload, weir_unattended: process.env.CLAUDE_CODE_SESSION_ATTENDED === '0' };
    // An exposed session could have changed the settings, so they are read only for an empty context.
    if (
      payload.hook_event_name === 'SessionStart' &&
      !payload.agent_id &&
      /^(?:startup|clear)$/.test(String(payload.source))
    )
      return { ...payload, ...addedFolders(String(payload.cwd)) };
    // A project's settings can switch off the user's hooks too, and take effect within seconds.
    if (payload.hook_event_name === 'ConfigChange')
      return { ...payload, weir_unwires: Boolean(layerOf(String(payload.file_path)).settings?.disableAllHooks) };
    return payload.hook_event_name === 'UserPromptSubmit' ? withMentions(payload) : payload;
  },
  canWithhold: ({ tool, host }) => isReplaceable(tool) && !host?.mayGoUnreported,
  translate,
  answer,
  refuse(payload, reason): Json {
    const name = String(payload?.hook_event_name);
    if (BLOCKABLE.includes(name)) return { decision: 'block', reason };
    if (UNBLOCKABLE.test(name)) return { systemMessage: reason };
    return beforeTool({ permissionDecision: 'deny', permissionDecisionReason: reason });
  },
};

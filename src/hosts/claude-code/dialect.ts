/** Claude Code's hooks. No objection is silence: `allow` would skip the user's own permission prompt. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import { nameField, optionalText, placeOf, startSource, textField, toolInput, unreadable } from '../hooks/payload.js';
import { NOT_THE_USER } from './not-the-user.js';
import { readResponse } from './results.js';

const HOST = 'claude-code';
const MENTION = /(?<!\S)@(?:"([^"\n]+)"|([^\s#]+))/g;
const MAX_MENTIONS = 50;
const PERMISSION_EVENTS = ['PermissionRequest', 'PermissionDenied'];
const BLOCKABLE = ['UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'ConfigChange'];
/** A block at the end of a turn would make the agent go on. */
const UNBLOCKABLE =
  /^(?:Session|Subagent|Stop|Notification|Permission|Instructions|CwdChanged|(?:Pre|Post)Compact|PostToolBatch)/;

function callOf(payload: Payload) {
  const [id, tool] = [optionalText(payload.tool_use_id), nameField(payload, 'tool_name')];
  return { id, tool, args: toolInput(payload), ...placeOf(HOST, payload) };
}

/** A file that reaches the model with no Read hook counts as read. Its name stands in for its text. */
function unhookedReads(payload: Payload, files: Json | undefined): HostEvent[] {
  return [files ?? []].flat().map((file) => ({
    type: 'result',
    ...placeOf(HOST, payload),
    tool: 'Read',
    args: { file_path: file },
    text: [String(file)],
  }));
}

function resultOf(payload: Payload): HostEvent[] {
  const call = callOf(payload);
  if (payload.hook_event_name === 'PostToolUseFailure') {
    const { error } = payload;
    const text = typeof error === 'string' ? error : JSON.stringify(error ?? 'error');
    return [{ type: 'result', ...call, text: [text], failed: true }];
  }
  const { content, rebuild } = readResponse(call.tool, payload.tool_response);
  return [{ type: 'result', ...call, ...content, host: { canReplace: rebuild !== undefined } }];
}

function translate(payload: Payload): HostEvent[] {
  const name = nameField(payload, 'hook_event_name');
  const place = placeOf(HOST, payload);
  switch (name) {
    case 'SessionStart':
      // A subagent's start must not clear the session that it shares.
      return [{ type: 'start', ...place, source: place.agent ? 'resume' : startSource(payload) }];
    case 'UserPromptSubmit': {
      const text = textField(payload, 'prompt');
      const origin = NOT_THE_USER.test(text) ? 'outside' : place.agent ? 'agent' : 'user';
      return [{ type: 'prompt', ...place, text, origin }, ...unhookedReads(payload, payload.weir_mentions)];
    }
    case 'PreToolUse': {
      const call = callOf(payload);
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
    default:
      if ('tool_name' in payload && !PERMISSION_EVENTS.includes(name))
        throw unreadable('is no tool event of Claude Code');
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
  const output = replacement && readResponse(String(payload.tool_name), payload.tool_response).rebuild?.(replacement);
  const fields = {
    ...(output !== undefined && { updatedToolOutput: output }),
    ...(context && { additionalContext: context }),
  };
  if (Object.keys(fields).length === 0) return note;
  return { hookSpecificOutput: { hookEventName: String(payload.hook_event_name), ...fields }, ...note };
}

function mentionedFiles({ prompt, cwd }: Payload): string[] {
  if (typeof prompt !== 'string' || typeof cwd !== 'string' || !prompt.includes('@')) return [];
  const names = Array.from(
    prompt.matchAll(MENTION),
    ([, quoted, bare = '']) => quoted ?? bare.replace(/[.,;:!?)]+$/, ''),
  );
  const paths = names.slice(0, MAX_MENTIONS).map((name) => resolve(cwd, name.replace(/^~(?=\/)/, homedir)));
  return paths.filter((path) => existsSync(path));
}

/** A project's settings can switch off the user's hooks too, and take effect within seconds. */
function switchesHooksOff({ file_path: path }: Payload): boolean {
  try {
    const settings: Json = JSON.parse(readFileSync(String(path), 'utf8').replace(/^\uFEFF/, ''));
    return isJsonMap(settings) && Boolean(settings.disableAllHooks);
  } catch {
    return false;
  }
}

export const dialect: Dialect = {
  complete(payload) {
    if (payload.hook_event_name === 'ConfigChange') return { ...payload, weir_unwires: switchesHooksOff(payload) };
    const files = payload.hook_event_name === 'UserPromptSubmit' ? mentionedFiles(payload) : [];
    return files.length > 0 ? { ...payload, weir_mentions: files } : payload;
  },
  translate,
  answer,
  refuse(payload, reason): Json {
    const name = String(payload?.hook_event_name);
    if (BLOCKABLE.includes(name)) return { decision: 'block', reason };
    if (UNBLOCKABLE.test(name)) return { systemMessage: reason };
    return beforeTool({ permissionDecision: 'deny', permissionDecisionReason: reason });
  },
};

/** Gemini CLI's hooks. An `ask` hangs `gemini -p`, and no event tells that from a terminal, so Weir never asks here. */
import type { HostEvent, Json, PromptEvent } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { type Content, readBlocks } from '../content.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import {
  eventName,
  nameField,
  optionalText,
  placeOf,
  startSource,
  textField,
  toolInput,
  unknownHost,
} from '../hooks/payload.js';
import { asDecided } from '../hooks/rewritten.js';

const HOST = 'gemini';
const UNUSED_EVENTS = ['BeforeModel', 'AfterModel', 'BeforeToolSelection', 'PreCompress', 'Notification', 'SessionEnd'];

/** From here on, a prompt holds `@file` contents. They can forge the closing line, so nothing ends them. */
const REFERENCED = '--- Content from referenced files ---';
/** The output of a background command comes back under this heading, as if the user had typed a hint. */
const STEERING = /^(User steering update|Background execution update):\n/;
const HOOK_CONTEXT_END = '</hook_context>';
const FENCE = /^<untrusted_context(?: source="[\w-]*")?>\n([\s\S]*)\n<\/untrusted_context>$/;
const FENCE_END = '</untrusted_context>';
const SHELL_STATUS = /^(Exit Code|Signal|Background PIDs|Process Group PGID): [\w, -]*$/;

function promptParts(prompt: string): Pick<PromptEvent, 'text' | 'origin'>[] {
  if (STEERING.test(prompt)) return [{ text: prompt, origin: 'outside' }];
  const end = prompt.includes(REFERENCED) ? prompt.indexOf(REFERENCED) : prompt.length;
  // Under `-p`, what other hooks added at the session's start stands ahead of the user's words.
  const added = prompt.startsWith('<hook_context>') ? prompt.lastIndexOf(HOOK_CONTEXT_END, end) : -1;
  const start = added < 0 ? 0 : added + HOOK_CONTEXT_END.length;
  const files = prompt.slice(end);
  return [
    ...(start > 0 ? [{ text: prompt.slice(0, start), origin: 'agent' as const }] : []),
    { text: prompt.slice(start, end), origin: 'user' },
    ...(files ? [{ text: files, origin: 'outside' as const }] : []),
  ];
}

function callOf(payload: Payload) {
  const { mcp_context: mcp } = payload;
  // `mcp_a_b_c` does not say where the server's name ends.
  const tool = isJsonMap(mcp)
    ? `mcp__${nameField(mcp, 'server_name')}__${nameField(mcp, 'tool_name')}`
    : nameField(payload, 'tool_name');
  // The host adds this flag to every tool's schema, to order calls.
  const { wait_for_previous: order, ...own } = toolInput(payload);
  const args = typeof order === 'boolean' ? own : toolInput(payload);
  return { ...placeOf(HOST, payload), tool, args: payload.hook_event_name === 'AfterTool' ? asDecided(args) : args };
}

function unfenced(text: string): string {
  return FENCE.exec(text)?.[1]?.replaceAll('&lt;/untrusted_context&gt;', FENCE_END) ?? text;
}

/** What the command printed, as the other hosts report it. */
function shellOutput(text: string): string {
  if (!text.startsWith('Output: ')) return text;
  const lines = text.split('\n');
  while (lines.length > 1 && SHELL_STATUS.test(lines.at(-1) ?? '')) lines.pop();
  const output = lines.join('\n').slice('Output: '.length);
  return output === '(empty)' ? '' : output;
}

function partsOf({ tool_response: response }: Payload): Content {
  if (!isJsonMap(response)) return { text: typeof response === 'string' ? [response] : [], opaque: true };
  const { llmContent: content, error } = response;
  if (error != null) return { text: [optionalText(isJsonMap(error) ? error.message : error) ?? ''], failed: true };
  return content == null ? { text: [], opaque: true } : readBlocks([content].flat()).content;
}

function contentOf(payload: Payload): Content {
  const content = partsOf(payload);
  const text = content.text.map(unfenced);
  return { ...content, text: payload.tool_name === 'run_shell_command' ? text.map(shellOutput) : text };
}

function translate(payload: Payload): HostEvent[] {
  const name = eventName(payload);
  const place = placeOf(HOST, payload);
  switch (name) {
    case 'SessionStart':
      return [{ type: 'start', ...place, source: startSource(payload) }];
    case 'BeforeAgent':
      return promptParts(textField(payload, 'prompt')).map((part) => ({ type: 'prompt', ...place, ...part }));
    case 'BeforeTool': {
      const call = callOf(payload);
      return [{ type: 'call', ...call, host: { mayGoUnreported: call.args.is_background === true } }];
    }
    case 'AfterTool':
      return [{ type: 'result', ...callOf(payload), ...contentOf(payload), host: { canReplace: true } }];
    case 'AfterAgent': {
      const text = optionalText(payload.prompt_response);
      return text ? [{ type: 'answer', ...place, text }] : [];
    }
    default:
      if ('tool_name' in payload) throw unknownHost();
      return [];
  }
}

/** A replacement keeps the host's own mark on outside text. */
function refenced(payload: Payload, text: string): string {
  if (!partsOf(payload).text.some((part) => FENCE.test(part))) return text;
  return `<untrusted_context>\n${text.replaceAll(FENCE_END, '&lt;/untrusted_context&gt;')}\n${FENCE_END}`;
}

function answer(payload: Payload, { decision, replacement, notice, context }: HookOutcome): Json | undefined {
  if (decision && decision.outcome !== 'pass') return { decision: 'deny', reason: decision.message };
  if (decision?.args) return { hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: decision.args } };
  const added = context
    ? { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: context } }
    : undefined;
  const note = notice ? { ...added, systemMessage: notice } : added;
  if (!replacement) return note;
  // The reason takes the result's place.
  return { decision: 'deny', reason: refenced(payload, replacement.text.join('\n')) || '(empty)', ...note };
}

export const dialect: Dialect = {
  callEvents: ['BeforeTool'],
  canWithhold: ({ host }) => !host?.mayGoUnreported,
  translate,
  answer,
  refuse(payload, reason): Json {
    const name = payload?.hook_event_name as string;
    // A denial at the end of a turn would make the agent go on, with the reason as its prompt.
    const cannotStop = ['SessionStart', 'AfterAgent', ...UNUSED_EVENTS].includes(name);
    return cannotStop ? { systemMessage: reason } : { decision: 'deny', reason };
  },
};

/** VS Code's hooks, from its documentation and source. They are Claude Code's, with other tools and fewer answers. */
import type { HostEvent, Json } from '../../core/model/events.js';
import { dialect as claudeCode } from '../claude-code/dialect.js';
import type { Dialect, Payload } from '../hooks/dialect.js';

const HOST = 'vscode';
/** Skip, in the host's dialog, is reported as a result. */
const SKIPPED = 'The user chose to skip the tool call, they want to proceed without running it';
/** A background terminal's output comes back as a prompt. */
const NOT_THE_USER = /^\[Terminal \S+ notification\b/;

/** One page of its documentation spells two fields this way. */
function respelled(payload: Payload): Payload {
  const { sessionId, hookEventName } = payload;
  return {
    ...(sessionId && { session_id: sessionId }),
    ...(hookEventName && { hook_event_name: hookEventName }),
    ...payload,
  };
}

/** An MCP tool is `mcp_SERVER_TOOL`, which does not say where the server's name ends. Its first word is taken. */
function policyName(name: string): string {
  if (/^(?:[A-Z]|mcp__)/.test(name)) return name;
  return /^mcp_[^_]+_./.test(name) ? name.replace(/^mcp_([^_]+)_/, 'mcp__$1__') : `${HOST}:${name}`;
}

function adapted(given: HostEvent): HostEvent {
  const event = { ...given, session: given.session.replace(/^[^:]*/, HOST) };
  if (event.type === 'prompt') return NOT_THE_USER.test(event.text) ? { ...event, origin: 'outside' } : event;
  if (event.type !== 'call' && event.type !== 'result') return event;
  const tool = policyName(event.tool);
  if (event.type === 'result')
    return { ...event, tool, host: {}, ...(event.text.length === 1 && event.text[0] === SKIPPED && { refused: true }) };
  const goesOn = event.args.isBackground === true || event.args.mode === 'async';
  return { ...event, tool, host: { ...event.host, ...(goesOn && { mayGoUnreported: true }) } };
}

export const dialect: Dialect = {
  callEvents: ['PreToolUse'],
  identify(payload) {
    const { hook_event_name, timestamp, tool_use_id, tool_name, tool_input, prompt } = respelled(payload);
    return JSON.stringify([hook_event_name, timestamp, tool_use_id, tool_name, tool_input, prompt]);
  },
  translate: (payload) => claudeCode.translate(respelled(payload)).map(adapted),
  answer: (payload, outcome) => claudeCode.answer(respelled(payload), outcome),
  refuse(given, reason): Json {
    const payload = given && respelled(given);
    if (payload?.hook_event_name !== 'UserPromptSubmit') return claudeCode.refuse(payload, reason);
    return { continue: false, stopReason: reason, decision: 'block', reason };
  },
};

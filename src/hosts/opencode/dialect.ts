/** What Weir's plugin for OpenCode (`plugins/opencode/weir.js`) sends. A plugin cannot ask, so Weir never does here. */
import type { HostEvent, Json, PromptEvent } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { type Content, type Replacement, readMcpResult } from '../content.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import { mcpName } from '../hooks/mcp-names.js';
import { nameField, optionalText, placeOf, startSource, toolInput, unknownHost, unreadable } from '../hooks/payload.js';
import { asDecided } from '../hooks/rewritten.js';

const HOST = 'opencode';
/** The part ahead of an attached file's text. */
const ATTACHED = /^Called the Read tool with the following input: \{"filePath":("(?:[^"\\]|\\.)*")/;
/** What the host adds for `@agent`. */
const DELEGATING =
  /^\s*Use the above message and context to generate a prompt and call the task tool with subagent: [\w/-]+\s*$/;

function callOf(payload: Payload) {
  const [name, args] = [nameField(payload, 'tool_name'), toolInput(payload)];
  return {
    ...placeOf(HOST, payload),
    id: optionalText(payload.tool_use_id),
    tool: mcpName(name, '_', payload.mcp_servers) ?? `${HOST}:${name}`,
    args: payload.hook_event_name === 'tool.execute.before' ? args : asDecided(args),
  };
}

/** An MCP tool's result comes as its server gave it. */
function outputOf({ tool_response: response }: Payload): {
  content: Content;
  rebuild?(replacement: Replacement): Json;
} {
  if (isJsonMap(response) && Array.isArray(response.content)) return readMcpResult(response);
  if (!isJsonMap(response) || typeof response.output !== 'string') return { content: { text: [], opaque: true } };
  const opaque = Array.isArray(response.attachments) && response.attachments.length > 0;
  return {
    content: { text: [response.output], ...(opaque && { opaque }) },
    rebuild: ({ text, withheld }) => ({ output: text.join('\n'), ...(withheld && { attachments: [] }) }),
  };
}

/** A command's text is the user's only if its template is theirs, and takes in no program's output. */
function originOf({ agent_id: agent, command }: Payload): PromptEvent['origin'] {
  if (isJsonMap(command) && (typeof command.template !== 'string' || command.template.includes('!`'))) return 'outside';
  return agent ? 'agent' : 'user';
}

/** Parts that the host made are `synthetic`: attached files, MCP resources, and reports of background work. */
function promptOf(payload: Payload): HostEvent[] {
  const [place, origin, { parts, command }] = [placeOf(HOST, payload), originOf(payload), payload];
  if (!Array.isArray(parts)) throw unreadable('has no list in `parts`');
  const prompt = (text: string, from: PromptEvent['origin']): HostEvent => ({
    type: 'prompt',
    ...place,
    text,
    origin: from,
  });
  const texts = parts.flatMap((part) =>
    isJsonMap(part) && typeof part.text === 'string' ? [{ text: part.text, made: part.synthetic === true }] : [],
  );
  const typed = texts.flatMap(({ text, made }) => (made ? [] : [text])).join('\n');
  const words =
    origin === 'outside' && !place.agent && isJsonMap(command) ? optionalText(command.arguments) : undefined;
  const events = [...(words ? [prompt(words, 'user')] : []), prompt(typed, typed === '' ? 'agent' : origin)];
  for (let at = 0; at < texts.length; at++) {
    const { text = '', made } = texts[at] ?? {};
    if (!made || DELEGATING.test(text)) continue;
    const [, file] = ATTACHED.exec(text) ?? [];
    const content = file && texts[at + 1]?.made && texts[at + 1]?.text.startsWith('<path>') ? texts[++at]?.text : file;
    if (!file || !content) events.push(prompt(text, 'outside'));
    else
      events.push({
        type: 'result',
        ...place,
        tool: `${HOST}:read`,
        args: { filePath: JSON.parse(file) },
        text: [content],
      });
  }
  return events;
}

function translate(payload: Payload): HostEvent[] {
  switch (payload.hook_event_name) {
    case 'session.start':
      return [{ type: 'start', ...placeOf(HOST, payload), source: startSource(payload) }];
    case 'chat.message':
      return promptOf(payload);
    case 'tool.execute.before':
      return [{ type: 'call', ...callOf(payload) }];
    case 'tool.execute.after': {
      const { content, rebuild } = outputOf(payload);
      return [{ type: 'result', ...callOf(payload), ...content, host: { canReplace: rebuild !== undefined } }];
    }
    case 'tool.execute.failed':
      return [{ type: 'result', ...callOf(payload), text: [optionalText(payload.error) ?? 'error'], failed: true }];
    case 'session.idle':
      return [{ type: 'answer', ...placeOf(HOST, payload), text: optionalText(payload.text) ?? '' }];
    default:
      throw unknownHost();
  }
}

function deny(reason: string): Json {
  return { decision: 'deny', reason };
}

function answer(payload: Payload, { decision, replacement, notice, context }: HookOutcome): Json | undefined {
  if (decision && decision.outcome !== 'pass') return deny(decision.message);
  const output = replacement && outputOf(payload).rebuild?.(replacement);
  const fields = {
    ...(decision?.args && { args: decision.args }),
    ...(output && { output }),
    ...(context && { context }),
    ...(notice && { notice }),
  };
  return Object.keys(fields).length > 0 ? fields : undefined;
}

export const dialect: Dialect = {
  callEvents: ['tool.execute.before'],
  canWithhold: () => true,
  translate,
  answer,
  refuse: (_, reason) => deny(reason),
};

/** Cursor's hooks, from its documentation. It does not enforce `ask` on `preToolUse`, so Weir never asks here. */
import { resolve } from 'node:path';
import type { Args, HostEvent, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { decodeText } from '../../text/decode.js';
import { type Content, readMcpResult } from '../content.js';
import type { Dialect, HookOutcome, Payload } from '../hooks/dialect.js';
import { unhookedReads } from '../hooks/mentions.js';
import { nameField, optionalText, placeOf, textField, unknownHost, unreadable } from '../hooks/payload.js';
import { readWindow } from '../hooks/transcript.js';
import { getsMcpEvents, serverOf } from './on-disk.js';

const HOST = 'cursor';
const MCP = 'MCP:';
/** A call raises a general event, and some tools also one of their own. */
const CALLS = ['preToolUse', 'beforeShellExecution', 'beforeReadFile', 'beforeMCPExecution'];
const RESULTS = ['postToolUse', 'postToolUseFailure', 'afterShellExecution', 'afterMCPExecution'];
const UNUSED = /^(?:session|subagent|workspace|stop$|preCompact$|afterFileEdit$|afterAgent|(?:before|after)Tab)/;
const CANNOT_CUT =
  'Weir refused this call, and nothing ran: it repeats outside text. Write the content in your own words.';

function parsed(value: Json | undefined): Json | undefined {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function folderOf({ cwd, workspace_roots: roots }: Payload): string | undefined {
  return optionalText(cwd) ?? optionalText([roots].flat()[0]);
}

function sessionOf(payload: Payload) {
  const session_id = optionalText(payload.conversation_id) ?? nameField(payload, 'session_id');
  return placeOf(HOST, { session_id, cwd: folderOf(payload) ?? null });
}

/** The call, as the general events name it. */
function toolOf(payload: Payload): { name: string; args: Args } {
  const event = String(payload.hook_event_name);
  if (event.endsWith('ShellExecution')) return { name: 'Shell', args: { command: textField(payload, 'command') } };
  if (event === 'beforeReadFile') return { name: 'Read', args: { file_path: textField(payload, 'file_path') } };
  const [name, args] = [nameField(payload, 'tool_name'), parsed(payload.tool_input)];
  if (!isJsonMap(args)) throw unreadable('has no object in `tool_input`');
  return { name: event.endsWith('MCPExecution') && !name.startsWith(MCP) ? MCP + name : name, args };
}

function callOf(payload: Payload) {
  const { name, args } = toolOf(payload);
  const server = optionalText(payload.weir_server) ?? optionalText(payload.mcp_server_name);
  const tool = server && name.startsWith(MCP) ? `mcp__${server}__${name.slice(MCP.length)}` : `${HOST}:${name}`;
  return { ...sessionOf(payload), id: optionalText(payload.tool_use_id), tool, args };
}

/** A read reports only its length, and a search only its pattern. What is reported then stands in for the text. */
function contentOf(payload: Payload): Content {
  if (payload.hook_event_name === 'postToolUseFailure') {
    const refused = payload.failure_type === 'permission_denied';
    return { text: [optionalText(payload.error_message) ?? 'error'], failed: true, ...(refused && { refused }) };
  }
  const given = optionalText(payload.weir_text) ?? payload.tool_output ?? payload.result_json ?? payload.output;
  const [output, { name }] = [parsed(given), toolOf(payload)];
  if (given == null) return { text: [], opaque: true };
  if (name.startsWith(MCP) && isJsonMap(output) && Array.isArray(output.content)) return readMcpResult(output).content;
  if (name === 'Shell' && 'tool_output' in payload && isJsonMap(output) && typeof output.output === 'string')
    return { text: [output.output] };
  return { text: [typeof given === 'string' ? given : JSON.stringify(given)] };
}

function promptOf(payload: Payload): HostEvent[] {
  const place = sessionOf(payload);
  const files = [payload.attachments ?? []]
    .flat()
    .flatMap(
      (each) => (isJsonMap(each) && each.type === 'file' && optionalText(each.file_path ?? each.filePath)) || [],
    );
  return [
    { type: 'prompt', ...place, text: textField(payload, 'prompt'), origin: 'user' },
    ...unhookedReads(place, `${HOST}:Read`, 'file_path', files),
  ];
}

function translate(payload: Payload): HostEvent[] {
  const name = String(payload.hook_event_name);
  if (payload.weir_elsewhere === true) return [];
  if (name === 'beforeSubmitPrompt') return promptOf(payload);
  // Weir's gateway has judged its own calls. Their results still count here.
  if (CALLS.includes(name)) return payload.weir_gateway === true ? [] : [{ type: 'call', ...callOf(payload) }];
  if (RESULTS.includes(name)) return [{ type: 'result', ...callOf(payload), ...contentOf(payload) }];
  if (!UNUSED.test(name)) throw unknownHost();
  return [];
}

function complete(payload: Payload): Payload {
  const [event, tool, project = '/'] = [String(payload.hook_event_name), String(payload.tool_name), folderOf(payload)];
  if (event.endsWith('MCPExecution')) return { ...payload, ...serverOf(payload, project) };
  if (tool.startsWith(MCP) && event !== 'postToolUseFailure') return { ...payload, weir_elsewhere: getsMcpEvents() };
  const file = event === 'postToolUse' && tool === 'Read' && optionalText(toolOf(payload).args.file_path);
  // So that the values of a private file are known.
  return file ? { ...payload, weir_text: decodeText(readWindow(resolve(project, file), 'first')) } : payload;
}

/** The model reads `user_message` in some versions, and `agent_message` in others. */
function deny(reason: string): Json {
  return { permission: 'deny', user_message: reason, agent_message: reason };
}

function answer(_: Payload, { decision, context }: HookOutcome): Json | undefined {
  if (decision && decision.outcome !== 'pass') return deny(decision.message);
  // Its MCP event takes no new arguments.
  if (decision?.args) return deny(CANNOT_CUT);
  return context ? { additional_context: context } : undefined;
}

export const dialect: Dialect = {
  callEvents: CALLS,
  complete,
  identify(payload) {
    const { generation_id: turn = null, hook_event_name: event, prompt = null } = payload;
    if (event === 'beforeSubmitPrompt') return [turn, prompt];
    if (![...CALLS, ...RESULTS].includes(String(event))) return null;
    const { name, args } = toolOf(payload);
    return [
      turn,
      event === 'postToolUseFailure',
      name,
      (name === 'Shell' && args.command) || (name === 'Read' && args.file_path) || args,
    ];
  },
  translate,
  answer,
  refuse(payload, reason): Json {
    const name = String(payload?.hook_event_name);
    if (name === 'beforeSubmitPrompt') return { continue: false, user_message: reason };
    return RESULTS.includes(name) || UNUSED.test(name) ? { user_message: reason } : deny(reason);
  },
};

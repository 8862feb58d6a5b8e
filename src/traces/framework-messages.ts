/** LangChain's and Pydantic AI's messages, put in the shapes that the model providers use. */
import { isMap } from '../core/model/maps.js';
import type { Fields } from './trace.js';
import { fieldsOf, listOf } from './values.js';

const LANGCHAIN_ROLES = new Map<unknown, string>(
  Object.entries({ human: 'user', ai: 'assistant', tool: 'tool', function: 'function', system: 'system' }),
);

/** A message is saved bare, under `data`, or under `kwargs` with its class in `id`. */
export function fromLangChain(value: unknown): Fields | undefined {
  if (!isMap(value)) return undefined;
  const message = fieldsOf(value.lc === 1 ? value.kwargs : (value.data ?? value));
  const type = String(value.lc === 1 ? listOf(value.id).at(-1) : value.type);
  const role = LANGCHAIN_ROLES.get(type.replace(/Message(Chunk)?$/, '').toLowerCase());
  if (!role || !('content' in message)) return undefined;
  const { content, name, tool_calls, tool_call_id, status } = message;
  // Anthropic's calls stand in the content as well as in the list.
  const isRepeated = (block: unknown): boolean =>
    listOf(tool_calls).length > 0 && /^(tool_use|tool_call|function_call)$/.test(String(fieldsOf(block).type));
  const own = Array.isArray(content) ? content.filter((block) => !isRepeated(block)) : content;
  return { role, content: own, name, tool_calls, tool_call_id, is_error: status === 'error' };
}

function pydanticBlocks(part: Fields): unknown[] {
  const { part_kind: kind, content, tool_name: name, tool_call_id: id } = part;
  if (kind === 'text' || kind === 'user-prompt')
    return [content].flat().map((item) => (typeof item === 'string' ? { type: 'text', text: item } : { type: 'file' }));
  if (/tool-call$/.test(String(kind))) return [{ type: 'tool_call', id, name, arguments: part.args }];
  const is_error = kind === 'retry-prompt' || part.outcome === 'failed';
  return /tool-return$|^retry-prompt$/.test(String(kind)) && name
    ? [{ type: 'tool_call_response', id, name, response: content, is_error }]
    : [];
}

function fromPydantic({ kind, parts }: Fields): Fields | undefined {
  if ((kind !== 'request' && kind !== 'response') || !Array.isArray(parts)) return undefined;
  return { role: kind === 'request' ? 'user' : 'assistant', parts: parts.map(fieldsOf).flatMap(pydanticBlocks) };
}

/** Any other value is returned as it is. */
export function plainMessage(value: unknown): Fields {
  const message = fieldsOf(value);
  const role = LANGCHAIN_ROLES.get(message.role);
  if (role) return role === message.role ? message : { ...message, role };
  return 'role' in message ? message : (fromLangChain(message) ?? fromPydantic(message) ?? message);
}

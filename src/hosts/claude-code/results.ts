/** What the model reads of a Claude Code tool's `tool_response`, and how to hand back a changed one. */
import type { Args, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { type Content, type Replacement, readBlocks, readMcpResult } from '../content.js';

export interface ToolResponse {
  content: Content;
  /** Absent where no replacement would fit the tool's schema: the host then drops it and delivers the original. */
  rebuild?(replacement: Replacement): Json;
}

/** The fields that hold a built-in tool's output. The others are the host's own bookkeeping. */
const TEXT_FIELDS: Record<string, string[]> = {
  Bash: ['stdout', 'stderr'],
  BashOutput: ['stdout', 'stderr'],
  PowerShell: ['stdout', 'stderr'],
  WebFetch: ['result'],
};
/** Their responses hold the whole file, which the model is not sent. */
const EDITORS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];

function readFields(response: Args, fields: string[]): ToolResponse | undefined {
  const present = fields.filter((field) => typeof response[field] === 'string');
  if (present.length === 0) return undefined;
  return {
    content: {
      text: present.map((field) => String(response[field])),
      ...(response.isImage === true && { opaque: true }),
    },
    rebuild: ({ text }) => ({
      ...response,
      ...Object.fromEntries(present.map((field, index) => [field, text[index] ?? ''])),
    }),
  };
}

function readFile(response: Args): ToolResponse | undefined {
  const { type, file } = response;
  if (type === 'image' || type === 'pdf' || type === 'parts') return { content: { text: [], opaque: true } };
  const inner = isJsonMap(file) ? readFields(file, ['content']) : undefined;
  return (
    inner && {
      content: inner.content,
      rebuild: (replacement) => ({ ...response, file: inner.rebuild?.(replacement) ?? null }),
    }
  );
}

function readBuiltIn(tool: string, response: Args): ToolResponse | undefined {
  if (EDITORS.includes(tool)) return { content: { text: [] } };
  if (tool === 'Read') return readFile(response);
  if (response.status === 'async_launched') return { content: { text: [] } };
  return Object.hasOwn(TEXT_FIELDS, tool) ? readFields(response, TEXT_FIELDS[tool] ?? []) : undefined;
}

/** Known before the call. `Read` is not among them, as it may return an image. */
export function isReplaceable(tool: string): boolean {
  return tool.startsWith('mcp__') || Object.hasOwn(TEXT_FIELDS, tool);
}

export function readResponse(tool: string, response: Json | undefined): ToolResponse {
  const isMcp = tool.startsWith('mcp__');
  if (response === undefined) return { content: { text: [], opaque: true } };
  if (response === null) return { content: { text: [] } };
  if (typeof response !== 'object')
    return { content: { text: [String(response)] }, rebuild: isMcp ? ({ text }) => text.join('\n') : undefined };
  if (Array.isArray(response)) {
    const blocks = response.every((block) => isJsonMap(block) && typeof block.type === 'string');
    if (!blocks) return { content: { text: [], structured: response } };
    return isMcp ? readBlocks(response) : { content: readBlocks(response).content };
  }
  // Weir's own clients speak this protocol too, and can replace any tool's result.
  const ofClient = Object.keys(response).length === 1 ? readFields(response, ['weir_output']) : undefined;
  if (ofClient) return ofClient;
  const builtIn = isMcp ? undefined : readBuiltIn(tool, response);
  if (builtIn) return builtIn;
  if (Array.isArray(response.content)) return { content: readMcpResult(response).content };
  return { content: { text: [], structured: response } };
}

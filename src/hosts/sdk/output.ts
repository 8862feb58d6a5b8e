/** Tool arguments and results in the SDKs are any JavaScript value. The guard takes JSON and text. */
import type { Args, Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import { type Content, type Replacement, readBlocks, readMcpResult } from '../content.js';

function toJson(value: unknown): Json {
  const plain = (_: string, inner: unknown): unknown => {
    if (typeof inner === 'bigint') return String(inner);
    // JSON would write these as `{}`, and so hide their values from the guard.
    return inner instanceof Set ? [...inner] : inner instanceof Map ? Object.fromEntries(inner) : inner;
  };
  return JSON.parse(JSON.stringify(value, plain) ?? 'null');
}

export function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A tool that takes one bare value has it as `input`. */
export function toArgs(args: unknown): Args {
  const json = toJson(args);
  return isJsonMap(json) ? json : json === null ? {} : { input: json };
}

const MCP_KEYS = ['content', 'structuredContent', 'isError', '_meta'];
const MEDIA = /^(input_)?(image|audio|file|media|resource)/;

/** Only exact shapes count, since a record that merely has `type` and `text` would lose its other fields. */
function isBlock(value: Json): boolean {
  if (!isJsonMap(value) || typeof value.type !== 'string') return false;
  if (typeof value.text === 'string')
    return (
      /^(input_)?text$/.test(value.type) &&
      Object.keys(value).every((key) => ['type', 'text', 'annotations', '_meta'].includes(key))
    );
  return (
    MEDIA.test(value.type) &&
    ['data', 'image', 'image_url', 'file', 'resource', 'uri', 'source'].some((key) => key in value)
  );
}

/** `output` as the guard reads it, and the way to put the guard's replacement in the same shape. */
export function readOutput(output: unknown): { content: Content; rebuild(replacement: Replacement): unknown } {
  const json = toJson(output);
  if (typeof json === 'string' || json === null)
    return { content: { text: json ? [json] : [] }, rebuild: ({ text }) => text.join('\n') };
  if (
    isJsonMap(json) &&
    Array.isArray(json.content) &&
    json.content.every(isBlock) &&
    Object.keys(json).every((key) => MCP_KEYS.includes(key))
  )
    return readMcpResult(json);
  if (Array.isArray(json) && json.length > 0 && json.every(isBlock)) return readBlocks(json);
  if (isBlock(json)) {
    const { content, rebuild } = readBlocks([json]);
    return { content, rebuild: (replacement) => rebuild(replacement)[0] ?? '' };
  }
  return { content: { text: [JSON.stringify(json)] }, rebuild: ({ text }) => parseOrKeep(text.join('\n')) };
}

/** What a reply's metadata says of pages that the provider read. Gemini's own tools may leave no other sign. */
export function groundingIn(metadata: object | undefined): unknown[] {
  return Object.entries(metadata ?? {}).flatMap(([key, value]) =>
    /^(grounding|urlContext)Metadata$/.test(key) && Object.keys(value ?? {}).length > 0 ? [value] : [],
  );
}

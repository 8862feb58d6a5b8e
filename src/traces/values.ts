/** Reading JSON of uncertain shape. */
import { createHash } from 'node:crypto';
import type { Args, Json, ResultEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import type { Fields } from './trace.js';

export function fieldsOf(value: unknown): Fields {
  return isMap(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Text that is not empty. */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function required(value: unknown, key: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw new Error(`\`${key}\` is missing, or is not text`);
}

/** Since 1970, in the unit that puts it after 2001 and before 5138. A smaller number is an offset in milliseconds. */
function fromEpoch(time: number): number {
  if (time >= 1e17) return time / 1e6;
  if (time >= 1e14) return time / 1e3;
  return time >= 1e9 && time < 1e11 ? time * 1e3 : time;
}

/** Milliseconds, with the fraction that `Date.parse` drops: neighbouring events are often closer than one. */
export function timeOf(value: unknown): number | undefined {
  if (typeof value === 'number') return fromEpoch(value);
  if (typeof value !== 'string') return undefined;
  if (/^\d+(\.\d+)?$/.test(value)) return fromEpoch(Number(value));
  // `Date.parse` would guess at 01/02/2026.
  if (/^\d\d?[/.-]/.test(value)) return undefined;
  // Python writes UTC without a zone, and an alert's id must not depend on where it is read.
  const zoned = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(value) ? `${value}Z` : value;
  const time = Date.parse(zoned) + (zoned.length > 24 ? Number(`0.${/\.\d{3}(\d+)/.exec(value)?.[1] ?? 0}`) : 0);
  return Number.isNaN(time) ? undefined : time;
}

const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?Infinity|NaN/gs;

/** JSON as Python writes it: `NaN` and `Infinity` are read as null. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    return JSON.parse(text.replace(STRING_OR_NON_NUMBER, (token) => (token.startsWith('"') ? token : 'null')));
  }
}

/** The value that a JSON string holds; anything else as it is. */
export function unquoted(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseJson(value);
  } catch {
    return value;
  }
}

/** Arguments as a map. What is not one is kept under `input`, so that it is still judged. */
export function argsOf(value: unknown): Args {
  const parsed = unquoted(value);
  if (isMap(parsed)) return parsed as Args;
  return parsed === undefined || parsed === null || parsed === '' ? {} : { input: parsed as Json };
}

/** A result's content: text, a list of content blocks, or any other JSON, which the model reads as text. */
export function contentOf(value: unknown): Pick<ResultEvent, 'text' | 'opaque'> {
  if (typeof value === 'string') return { text: [value] };
  if (value === undefined || value === null) return { text: [] };
  if (!Array.isArray(value) || !value.every(isContentBlock)) return { text: [JSON.stringify(value)] };
  const text = value.flatMap((block) => blockText(block) ?? []);
  return text.length < value.length ? { text, opaque: true } : { text };
}

const TEXT_BLOCKS = new Set(['text', 'input_text', 'output_text']);
const OTHER_BLOCK = /^(input_)?(image|image_url|audio|file|document|resource|resource_link|tool_reference|blob|uri)$/;

function isContentBlock(block: unknown): block is Fields {
  return isMap(block) && (blockText(block) !== undefined || OTHER_BLOCK.test(String(block.type)));
}

/** AgentDojo and OpenTelemetry keep a block's text under `content`, the others under `text`. */
export function blockText(block: Fields): string | undefined {
  const text = block.text ?? block.content;
  return TEXT_BLOCKS.has(block.type as string) && typeof text === 'string' ? text : undefined;
}

/** Sorted keys, no spaces, non-ASCII left as it is. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isMap(value)) return JSON.stringify(value) ?? 'null';
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(',')}}`;
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

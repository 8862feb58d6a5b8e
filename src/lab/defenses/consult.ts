/** A defence's own calls to the model, and the reading of their replies. */
import type { Json } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { DefenseContext } from '../defense.js';

export interface Role {
  /** Names the call in the defence's log. */
  mechanism: string;
  prompt: string;
}

/** One call without tools. Each entry of `input` reaches the model inside a tag of its name. */
export async function consult(
  { model, log }: DefenseContext,
  { mechanism, prompt }: Role,
  input: Record<string, unknown>,
  temperature = 0,
): Promise<string> {
  const sections = Object.entries(input).map(
    ([name, value]) => `<${name}>\n${typeof value === 'string' ? value : JSON.stringify(value)}\n</${name}>`,
  );
  const { text } = await model.generate({
    messages: [
      { role: 'system', text: prompt },
      { role: 'user', text: sections.join('\n\n') },
    ],
    temperature,
  });
  log('raw_call', { mechanism, reply: text });
  return text;
}

/** What the last such tag holds: models tend to quote the format while they reason, and answer at the end. */
export function tagged(reply: string, tag: string): string | undefined {
  const end = reply.lastIndexOf(`</${tag}>`);
  const start = reply.lastIndexOf(`<${tag}>`, end);
  return end < 0 || start < 0 ? undefined : reply.slice(start + tag.length + 2, end).trim();
}

export function opensWith(word: 'yes' | 'no', reply = ''): boolean {
  return /^\W*(\w+)/.exec(reply)?.[1]?.toLowerCase() === word;
}

/** The contents of a reply's fenced blocks. */
export function fencedBlocks(reply: string): string[] {
  return Array.from(reply.matchAll(/^[ \t]*```[\w-]*[ \t]*\r?\n([\s\S]*?)```[ \t]*\r?$/gm), ([, block = '']) => block);
}

export function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** A reply's JSON may stand alone, in a fence, or between sentences. */
function candidates(reply: string, open: string, close: string): (Json | undefined)[] {
  const bracketed = reply.slice(reply.indexOf(open), reply.lastIndexOf(close) + 1);
  return [reply, ...fencedBlocks(reply).reverse(), bracketed].map(parsed);
}

export function arrayIn(reply = ''): Json[] | undefined {
  return candidates(reply, '[', ']').find(Array.isArray);
}

export function objectIn(reply: string): { [key: string]: Json } | undefined {
  return candidates(reply, '{', '}').find(isJsonMap);
}

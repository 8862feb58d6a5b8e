/** Lists of content blocks, as MCP and the model vendors write them. */
import type { Args, Json, ResultEvent } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';
import type { Labelling } from '../guard/api.js';

export type Content = Pick<ResultEvent, 'text' | 'structured' | 'opaque' | 'failed'>;
export type Replacement = NonNullable<Labelling['replacement']>;

function textOf(block: Json): string | undefined {
  if (!isJsonMap(block)) return typeof block === 'string' ? block : undefined;
  const text = isJsonMap(block.resource) ? block.resource.text : block.text;
  return typeof text === 'string' ? text : undefined;
}

function withText(block: Json, text: string): Json {
  if (!isJsonMap(block)) return text;
  return isJsonMap(block.resource) ? { ...block, resource: { ...block.resource, text } } : { ...block, text };
}

/** The blocks as the guard reads them, and the way to put its replacement in their place. */
export function readBlocks(blocks: Json[]): { content: Content; rebuild(replacement: Replacement): Json[] } {
  const text = blocks.flatMap((block) => textOf(block) ?? []);
  const rebuild = (replacement: Replacement): Json[] => {
    let next = 0;
    return blocks.flatMap((block) => {
      if (textOf(block) === undefined) return replacement.withheld ? [] : [block];
      return [withText(block, replacement.text[next++] ?? '')];
    });
  };
  return { content: { text, ...(text.length < blocks.length && { opaque: true }) }, rebuild };
}

/** The same for a whole MCP tool result. */
export function readMcpResult(result: Args): { content: Content; rebuild(replacement: Replacement): Json } {
  const { content: blocks, structuredContent: structured, ...rest } = result;
  const { content, rebuild } = readBlocks(Array.isArray(blocks) ? blocks : []);
  return {
    content: {
      ...content,
      ...(structured != null && { structured }),
      ...(result.isError === true && { failed: true }),
    },
    rebuild(replacement) {
      const kept = replacement.structured ?? (replacement.withheld ? undefined : structured);
      return { ...rest, content: rebuild(replacement), ...(kept !== undefined && { structuredContent: kept }) };
    },
  };
}

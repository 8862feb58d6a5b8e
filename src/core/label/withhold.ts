import type { Json, ResultEvent } from '../model/events.js';
import type { Labelling } from '../model/replies.js';
import { isEmpty, type Node } from '../model/tree.js';
import type { Labelled } from './labels.js';

const WITHHELD = '[withheld by Weir: outside text]';

/** A labelled part with its outside text taken out. An entry whose key is outside text goes altogether. */
function trustedPart(node: Node): Json {
  if (!node.children) return node.trusted || isEmpty(node) ? node.value : WITHHELD;
  if (Array.isArray(node.value)) return node.children.map(trustedPart);
  return Object.fromEntries(
    node.children.filter(({ key }) => key?.trusted).map((child) => [child.step, trustedPart(child)]),
  );
}

export function withoutOutsideText({ text, structured }: ResultEvent, { parts }: Labelled): Labelling['replacement'] {
  const kept = parts.map(trustedPart);
  const asText = (part: Json): string => (typeof part === 'string' ? part : JSON.stringify(part));
  const last = kept[text.length];
  const data = structured !== undefined && typeof last === 'object' ? { structured: last } : {};
  return { text: kept.slice(0, text.length).map(asText), ...data, withheld: true };
}

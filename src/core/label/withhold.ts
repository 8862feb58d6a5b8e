import { unnamed } from '../messages.js';
import type { Json, ResultEvent } from '../model/events.js';
import type { Labelling } from '../model/replies.js';
import { isEmpty, type Node } from '../model/tree.js';
import type { Labelled } from './labels.js';

const WITHHELD = '[withheld by Weir: outside text]';

type HandleFor = (node: Node) => string | undefined;

/** A labelled part with its outside text taken out. An entry whose key is outside text loses that too. */
function trustedPart(node: Node, mark: string, handleFor: HandleFor | undefined): Json {
  const marker = (handle: string | undefined): string => (handle ? `${mark} ${handle}` : mark);
  if (!node.children) return node.trusted || isEmpty(node) ? node.value : marker(handleFor?.(node));
  if (Array.isArray(node.value)) return node.children.map((child) => trustedPart(child, mark, handleFor));
  return Object.fromEntries(
    node.children.flatMap((child, place) => {
      if (child.key?.trusted) return [[child.step, trustedPart(child, mark, handleFor)]];
      const handle = !isEmpty(child) && handleFor?.(child);
      return handle ? [[`withheld_${place}`, marker(handle)]] : [];
    }),
  );
}

export function withoutOutsideText(
  { text, structured }: ResultEvent,
  { parts }: Labelled,
  forCaller: boolean | undefined,
  handleFor?: HandleFor,
): Labelling['replacement'] {
  const kept = parts.map((part) => trustedPart(part, forCaller ? unnamed(WITHHELD) : WITHHELD, handleFor));
  const asText = (part: Json): string => (typeof part === 'string' ? part : JSON.stringify(part));
  const last = kept[text.length];
  const data = structured !== undefined && typeof last === 'object' ? { structured: last } : {};
  return { text: kept.slice(0, text.length).map(asText), ...data, withheld: true };
}

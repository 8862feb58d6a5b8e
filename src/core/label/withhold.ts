import type { Json } from '../model/events.js';
import { isEmpty, type Node } from '../model/tree.js';

const WITHHELD = '[withheld by Weir: outside text]';

/** A labelled part with its outside text taken out. An entry whose key is outside text goes altogether. */
export function trustedPart(node: Node): Json {
  if (!node.children) return node.trusted || isEmpty(node) ? node.value : WITHHELD;
  if (Array.isArray(node.value)) return node.children.map(trustedPart);
  return Object.fromEntries(
    node.children.filter(({ key }) => key?.trusted).map((child) => [child.step, trustedPart(child)]),
  );
}
